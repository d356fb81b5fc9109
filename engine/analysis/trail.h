#pragma once

#include "log/eventset.h"
#include "log/log.h"

namespace thresher {

/// A value that ties events together, such as a request's id.
struct NamedId {
    std::string field; ///< Empty if it is only a word of the text.
    std::string value;
};

/// The value of an event that is likeliest to stand for its request or trace, if any looks like
/// one.
std::optional<NamedId> idOf(const EventView &event);

/// Every event that holds an id, in time order. Events of one time keep the order of the log, and
/// one without a time stays behind the one before it.
struct Trail {
    struct Step {
        EventNumber event = 0;
        /// Microseconds since the step before. Empty for the first, and for one without a time.
        std::optional<std::int64_t> gap;
    };

    /// A value that more events hold names no single request, and a search serves it better.
    static constexpr std::uint64_t MostEvents = 100'000;

    NamedId id;
    EventSetPointer events;
    std::vector<Step> steps;
    std::vector<std::uint32_t> stepOfMember; ///< By EventSet::rowOf().

    std::int64_t duration = 0; ///< The sum of the gaps.
    std::int64_t longestGap = 0;
    std::size_t sourceCount = 0;

    EventNumber settledEvents = 0; ///< Of the log that was searched.
};

using TrailPointer = std::shared_ptr<const Trail>;

/// Looks for the id anywhere in the events of all sources, in any letter case, and not as a part of
/// a longer word: `req-1` is in `[req-1]`, but not in `req-12`. It fails past Trail::MostEvents.
[[nodiscard]] Result<TrailPointer> followId(const Log &log, const NamedId &id,
                                            const Progress &progress = {});

/// The same, for a log that has grown from the one of `earlier`. It reads only what is new.
[[nodiscard]] Result<TrailPointer> extendTrail(const Log &log, const Trail &earlier,
                                               const Progress &progress = {});

} // namespace thresher
