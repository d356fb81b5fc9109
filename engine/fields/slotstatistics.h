#pragma once

#include "fields/summary.h"
#include "log/eventset.h"
#include "log/log.h"
#include "shape/grouping.h"

namespace thresher {

struct PatternStatistics {
    std::uint64_t events = 0; ///< Those that match the pattern.
    std::uint64_t unmatched = 0; ///< None for a template; a cluster's pattern may leave some out.
    std::vector<FieldSummary> perSlot; ///< For the first MaxMeasuredSlots slots.
};

constexpr std::size_t MaxMeasuredSlots = 64;

/// For when no events are at hand: measures the samples of a group's shapes, each counted once.
[[nodiscard]] Result<PatternStatistics> measureSamples(const Grouping &grouping, GroupIndex group,
                                                       const Progress &progress = {});

// These read events of a log with Keep::Events again, so they are not for the GUI thread.
// `grouping` is of this log's shapes, and holds templates or clusters.

/// Measures the slots of a group over its events in `within`, in bounded memory.
[[nodiscard]] Result<PatternStatistics> measureSlots(const Log &log, const EventSet &within,
                                                     const Grouping &grouping, GroupIndex group,
                                                     const Progress &progress = {});

/// A filter by the value in one slot. It stays meaningful when the log is grouped again.
struct SlotFilter {
    std::string pattern;
    std::size_t slot = 0; ///< From 0.
    std::string name; ///< The slot's, for showing.
    std::string value;

    bool operator==(const SlotFilter &) const = default;
};

/// The members of `within` whose clustered text matches the filter's pattern with its value.
[[nodiscard]] Result<EventSet> eventsWithValue(const Log &log, const EventSet &within,
                                               const SlotFilter &filter,
                                               const Progress &progress = {});

} // namespace thresher
