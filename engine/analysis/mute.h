#pragma once

#include "log/eventset.h"
#include "log/log.h"
#include "shape/grouping.h"
#include <bitset>

namespace thresher {

/// A row that the user muted or chose to see alone, described by its text so that it holds under
/// other settings and in other logs. The texts are UTF-8 with Wildcards.
struct Mute {
    std::string pattern; ///< The row's pattern, by which the user knows the mute.
    /// Whether all that fits the pattern is covered, each Wildcard standing for at most one word.
    bool coversPattern = false;
    std::vector<std::string> shapes; ///< Further shapes that are covered.
    QString byField; ///< If not empty, the mute holds only while grouping by this field,
    std::string by; ///< and for this value of it.
    /// Indexed by Outcome. What is harmless when it is muted may be a failure in a later log.
    std::bitset<OutcomeCount> outcomes = std::bitset<OutcomeCount>().set();
    Level upToLevel = Level::Fatal;

    bool operator==(const Mute &) const = default;
};

using MuteList = std::vector<Mute>;

/// A mute that covers exactly this group's shapes in its census. The time taken grows with the
/// census.
Mute muteOf(const Grouping &grouping, GroupIndex group);

/// A census without the shapes that the user does not want to see.
struct MutedCensus {
    CensusPointer census; ///< With the same shape ids; the same object if nothing is hidden.
    std::uint64_t hiddenEvents = 0;
    std::vector<bool> isHidden; ///< Indexed by ShapeId.
    Level worstHidden = Level::None;
};

/// Hides what `muted` covers and, unless `only` is empty, all that `only` does not cover.
/// It touches no events.
MutedCensus applyMutes(const CensusPointer &census, const MuteList &muted,
                       const MuteList &only = {});

/// The members of `within` that are not hidden, for the timeline and the event view.
/// It makes one pass over the log's index.
EventSet unmutedEvents(const Log &log, const EventSet &within, const MutedCensus &muted);

} // namespace thresher
