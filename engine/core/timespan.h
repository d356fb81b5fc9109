#pragma once

#include "core/timestamp.h"

#include <algorithm>

namespace thresher {

/// The earliest and the latest time of some events. Both are null while no event has one.
struct TimeSpan {
    Timestamp firstSeen;
    Timestamp lastSeen;

    void widen(Timestamp time) { widen({time, time}); }

    void widen(const TimeSpan &other)
    {
        if (!other.firstSeen.isNull() && (firstSeen.isNull() || other.firstSeen < firstSeen))
            firstSeen = other.firstSeen;
        lastSeen = std::max(lastSeen, other.lastSeen);
    }
};

} // namespace thresher
