#pragma once

#include "explain/population.h"
#include "fields/fieldcolumn.h"

namespace thresher::explaining {

/// Some events of a log, at a byte for each event and feature.
class LogPopulation final : public Population {
public:
    /// `hits` and `stretch` are parts of `events`. `progress` must outlive it.
    [[nodiscard]] static Result<LogPopulation> create(std::span<const FieldColumnPointer> columns,
                                                      const EventSet &events, const EventSet &hits,
                                                      const EventSet &stretch,
                                                      const Progress &progress);

    const std::vector<Feature> &features() const override { return m_features; }
    bool hasMoreFields() const override { return m_hasMoreFields; }
    Result<Breakdown> count(const Scope &scope, const Rule &rule) override;

private:
    class Builder;
    using Rows = std::vector<std::uint32_t>;

    explicit LogPopulation(const Progress &progress);

    Rows rowsWith(const Term &term, const Rows &rows) const;
    Rows rowsWith(const Rule &rule, const Rows &rows) const;
    const Rows &rowsIn(const Scope &scope);

    const Progress *m_progress;
    std::vector<Feature> m_features;
    bool m_hasMoreFields = false;
    std::vector<std::uint8_t> m_cells; ///< For each event: which member of Counts it adds to.
    std::vector<std::vector<Bin>> m_bins; ///< By feature, and then by event.
    std::optional<Scope> m_latestScope;
    Rows m_latestRows;
};

} // namespace thresher::explaining
