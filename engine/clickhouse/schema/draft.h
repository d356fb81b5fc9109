#pragma once

#include "clickhouse/mining/mining.h"
#include "clickhouse/schema/design.h"
#include "clickhouse/schema/slotparts.h"

namespace thresher::clickhouse {

/// A template whose values have types, but no columns yet.
struct Draft {
    std::vector<SlotPart> parts;
    std::vector<std::string> names; ///< Of the parts: in lower case, and not unique.
    std::string after;
    std::vector<std::size_t> lines; ///< Positions in the sample.
};

/// Mines the templates of a service's whole lines, with each time and each field as one value.
/// The lines must outlive it, and it must outlive its drafts.
class Drafter {
public:
    explicit Drafter(std::span<const SampledLine> lines);

    /// Must succeed before templates() or draft() is called.
    [[nodiscard]] Result<> mine(const Progress &progress);

    const TimeMarker &marker() const { return m_marker; }
    const Grouping &templates() const { return *m_mined.grouping; }

    Draft draft(GroupIndex group) const;

private:
    std::span<const SampledLine> m_lines;
    TimeMarker m_marker;
    std::vector<std::string> m_markedLines;
    MinedLines m_mined;
};

} // namespace thresher::clickhouse
