#pragma once

#include "fields/summary.h"
#include "log/eventtap.h"

namespace thresher {

/// The fields of some events.
struct FieldCatalogue {
    std::uint64_t events = 0; ///< A field's coverage is its count over this.
    /// Those that one of the events has: the most widespread first, and then by name.
    std::vector<FieldSummary> fields;
    bool hasMoreFields = false; ///< The log has more than MaxListedFields.

    /// Null if none of the events has it.
    const FieldSummary *find(std::string_view name) const;

    bool operator==(const FieldCatalogue &) const = default;
};

/// Leaves out the fields that no event has, and orders the rest.
FieldCatalogue catalogueOf(std::uint64_t events, std::vector<FieldSummary> fields);

/// What a catalogue is to hold.
struct CatalogueRequest {
    std::string field; ///< Empty for all.
    Listing listing;

    bool operator==(const CatalogueRequest &) const = default;
};

/// Makes a catalogue while a log is scanned.
class CatalogueTap final : public EventTap {
public:
    explicit CatalogueTap(CatalogueRequest request);

    void restart() override;
    std::unique_ptr<Worker> createWorker() override;

    const CatalogueRequest &request() const { return m_request; }
    FieldCatalogue result() const;

private:
    class Gatherer;

    CatalogueRequest m_request;
    std::uint64_t m_events = 0;
    absl::flat_hash_map<std::string, ValueCounter> m_counters;
    ValueBudget m_budget;
};

} // namespace thresher
