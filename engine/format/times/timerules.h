#pragma once

#include "core/result.h"
#include "format/times/timeguess.h"
#include "format/times/writtentime.h"

#include <QTimeZone>

namespace thresher::parsing {

/// The zone that a user means by a name, an abbreviation or an offset; otherwise an invalid one.
QTimeZone zoneNamed(const QByteArray &name);

/// Supplies what a source's times leave out. The rules are fixed before the source is read, so an
/// event's time never depends on the events before it.
class TimeRules {
public:
    /// Rules for a source last written at `modified`. It fails if the settings are wrong.
    [[nodiscard]] static Result<TimeRules> create(const FormatSettings &settings,
                                                  const QDateTime &modified);

    /// The parts that `dating` leaves at their defaults go by the day of the last change.
    void setDating(const Dating &dating);

    /// The minute of a time that is no epoch value, counted on its own clock from 1970.
    std::int64_t clockMinute(const WrittenTime &time) const;

    /// The offset of the user's zone at that minute, or ClockTail::NoOffset.
    std::int16_t offsetAt(std::int64_t clockMinute) const;

private:
    TimeRules() = default;

    QDate dateOf(const WrittenTime &time) const;

    QDate m_lastDay;
    int m_usualYear = 0;
    QTimeZone m_zone;
    Dating m_dating;
};

} // namespace thresher::parsing
