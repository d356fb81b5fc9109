#include "format/times/timerules.h"

#include "core/tr.h"
#include "values/zones.h"

namespace thresher::parsing {

namespace {

constexpr std::int64_t JulianDayOf1970 = 2'440'588;

} // namespace

QTimeZone zoneNamed(const QByteArray &name)
{
    if (name.isEmpty())
        return {};
    // The zone data comes first, as its CET has summer time and the abbreviation has not.
    if (QTimeZone zone = systemZoneNamed(name); zone.isValid())
        return zone;
    const std::string text = name.toUpper().toStdString();
    ClockTail tail;
    readClockSuffixes(text, tail);
    const bool isOffset = tail.end == text.size() && tail.offsetMinutes != ClockTail::NoOffset;
    return isOffset ? QTimeZone(tail.offsetMinutes * 60) : QTimeZone();
}

Result<TimeRules> TimeRules::create(const FormatSettings &settings, const QDateTime &modified)
{
    TimeRules rules;
    if (!settings.timeZone.isEmpty()) {
        rules.m_zone = zoneNamed(settings.timeZone);
        if (!rules.m_zone.isValid()) {
            return usageError(
                {Tr::tr("The time zone “%1” is unknown.").arg(QString::fromUtf8(settings.timeZone)),
                 {Setting::TimeZone,
                  Tr::tr("Give %1 a name such as Europe/Paris, or an offset such as +02:00.")}});
        }
    }
    if (settings.year && (*settings.year < 1900 || *settings.year > 2999))
        return usageError({Tr::tr("The year must be between 1900 and 2999."),
                           {Setting::Year, Tr::tr("Correct %1.")}});

    rules.m_lastDay = modified.isValid() ? modified.date() : QDate::currentDate();
    rules.m_usualYear = settings.year.value_or(rules.m_lastDay.year());
    rules.setDating({});
    return rules;
}

void TimeRules::setDating(const Dating &dating)
{
    m_dating = dating;
    if (dating.firstYear == 0)
        m_dating.yearOfMonth.fill(m_usualYear);
    if (!dating.firstDay.isValid())
        m_dating.firstDay = m_lastDay;
}

std::int64_t TimeRules::clockMinute(const WrittenTime &time) const
{
    return (dateOf(time).toJulianDay() - JulianDayOf1970) * MinutesInADay + time.minuteOfDay;
}

std::int16_t TimeRules::offsetAt(std::int64_t clockMinute) const
{
    if (!m_zone.isValid())
        return ClockTail::NoOffset;
    const QDateTime clock = QDateTime::fromSecsSinceEpoch(clockMinute * 60, QTimeZone::utc());
    const int nearby = m_zone.offsetFromUtc(clock);
    return static_cast<std::int16_t>(m_zone.offsetFromUtc(clock.addSecs(-nearby)) / 60);
}

QDate TimeRules::dateOf(const WrittenTime &time) const
{
    if (time.kind == DateKind::Full)
        return {time.date[0], time.date[1], time.date[2]};
    if (time.kind == DateKind::None)
        return m_dating.firstDay.addDays(time.minuteOfDay < m_dating.firstMinute ? 1 : 0);
    const QDate date = m_dating.dateOf(OpenDate::of(time));
    return date.isValid() ? date : m_dating.firstDay;
}

} // namespace thresher::parsing
