#include "format/times/timeevidence.h"

#include "format/times/writtentime.h"

namespace thresher {

using namespace parsing;

void TimeEvidence::addDay(const WrittenTime &time)
{
    constexpr std::int64_t microsInADay = MinutesInADay * 60 * MicrosInASecond;
    const auto add = [&](QDate day) {
        if (day.isValid() && (days.empty() || *days.rbegin() != day))
            days.insert(day);
    };
    static const QDate epoch(1970, 1, 1);
    const auto [first, second, third] = time.date;
    if (time.kind == DateKind::Epoch) {
        add(epoch.addDays(time.epochMicros / microsInADay));
    } else if (time.kind == DateKind::Full) {
        add({first, second, third});
    } else if (time.kind == DateKind::Numbers && third >= 100) {
        add({third, first, second});
        add({third, second, first});
    }
}

OpenDate OpenDate::of(const WrittenTime &time)
{
    constexpr int leapYear = 2000;
    if (time.kind == DateKind::Numbers)
        return {time.dateSeparator, true, time.date};
    return {time.dateSeparator, false, {time.date[1], time.date[2], leapYear}};
}

void TimeEvidence::Dates::add(const OpenDate &date)
{
    if (all.empty())
        first = date;
    all.insert(date);
}

void TimeEvidence::Dates::append(const Dates &later)
{
    if (all.empty())
        first = later.first;
    all.insert(later.all.begin(), later.all.end());
}

void TimeEvidence::add(const WrittenTime &time)
{
    const bool hasZone =
        time.kind == DateKind::Epoch || time.tail.offsetMinutes != ClockTail::NoOffset;
    const int minute = time.minuteOfDay % MinutesInADay;
    if (time.kind == DateKind::None) {
        clocks.first = clocks.minutes.none() ? minute : clocks.first;
        clocks.last = minute;
        clocks.lastOffsetMinutes =
            hasZone ? std::optional<int>(time.tail.offsetMinutes) : std::nullopt;
        clocks.minutes.set(minute);
        return;
    }
    if (time.kind == DateKind::Numbers)
        (time.hasClock ? withYear : withoutClock).add(OpenDate::of(time));
    else if (time.kind == DateKind::NoYear || time.kind == DateKind::TwoNumbers)
        withoutYear.add(OpenDate::of(time));
    if (time.hasClock) {
        addDay(time);
        datedMinutes.set(minute);
        (hasZone ? hasDatedWithZone : hasDatedWithoutZone) = true;
    }
}

void TimeEvidence::append(const TimeEvidence &later)
{
    withYear.append(later.withYear);
    withoutYear.append(later.withoutYear);
    withoutClock.append(later.withoutClock);
    if (later.clocks.minutes.any()) {
        clocks = {clocks.minutes | later.clocks.minutes,
                  clocks.minutes.any() ? clocks.first : later.clocks.first, later.clocks.last,
                  later.clocks.lastOffsetMinutes};
    }
    days.insert(later.days.begin(), later.days.end());
    datedMinutes |= later.datedMinutes;
    hasDatedWithZone |= later.hasDatedWithZone;
    hasDatedWithoutZone |= later.hasDatedWithoutZone;
}

const TimeEvidence::Dates &TimeEvidence::datesInOpenOrder() const
{
    if (withYear.all.empty() && withoutYear.first.separator != 0)
        return withoutYear;
    return datedMinutes.none() ? withoutClock : withYear;
}

bool TimeEvidence::goesByClocks() const
{
    return clocks.minutes.any() && clocks.minutes.count() >= datedMinutes.count();
}

bool TimeEvidence::hasTimesWithZone() const
{
    return hasDatedWithZone || (goesByClocks() && clocks.lastOffsetMinutes);
}

bool TimeEvidence::hasTimesWithoutZone() const
{
    return hasDatedWithoutZone || (goesByClocks() && !clocks.lastOffsetMinutes);
}

} // namespace thresher
