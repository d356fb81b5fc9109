#pragma once

#include "core/timestamp.h"

#include <QDateTime>

#include <algorithm>

namespace thresher {

/// Where a source's events go when sources are merged: by the latest time that the source has shown
/// so far. A wild date does not count, as it would hold back all that follows it.
class TimeRank {
public:
    /// Takes the time of the source's next event, and returns that event's rank.
    Timestamp add(Timestamp time)
    {
        if (time.isNull())
            return m_rank;
        const bool isNear = !m_rank.isNull() && time.micros() - m_rank.micros() < Leap;
        if (isNear || isBelieved(time))
            m_rank = std::max(m_rank, time);
        m_previous = time;
        return m_rank;
    }

private:
    /// Few logs are silent for a year, and a wrong clock is mostly wrong by more.
    static constexpr std::int64_t Leap = std::int64_t{366} * 24 * 60 * 60 * 1'000'000;

    /// A leap counts once a second event bears it out. One far into the future never does, unless
    /// the whole source is there.
    bool isBelieved(Timestamp time) const
    {
        static const std::int64_t horizon = QDateTime::currentMSecsSinceEpoch() * 1000 + Leap;
        const bool isBorneOut =
            !m_previous.isNull() && std::abs(time.micros() - m_previous.micros()) < Leap;
        return time.micros() < horizon ? m_rank.isNull() || isBorneOut
                                       : m_rank.isNull() && isBorneOut;
    }

    Timestamp m_rank;
    Timestamp m_previous;
};

} // namespace thresher
