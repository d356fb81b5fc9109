#include "format/times/timereader.h"

#include "format/times/timerules.h"
#include "platform/compiler.h"

#include <QByteArrayView>

#include <cmath>

namespace thresher::parsing {

namespace {

double numberIn(std::string_view text)
{
    return QByteArrayView(text.data(), static_cast<qsizetype>(text.size())).toDouble();
}

/// An epoch value in any unit and notation, from 1973 to 2286.
Timestamp timeOfNumber(std::string_view text)
{
    // .NET's JSON writes milliseconds as /Date(1772359200000+0100)/.
    constexpr std::string_view dotNetMark = "/Date(";
    if (text.starts_with(dotNetMark))
        text = text.substr(0, endOfRun(text, dotNetMark.size(), isAsciiDigit))
                   .substr(dotNetMark.size());
    double number = numberIn(text);
    if (!(number >= 1e8 && number < 1e19))
        return {};
    while (number >= 1e11)
        number /= 1000;
    return number < 1e10 ? Timestamp::fromUtc(std::llround(number * MicrosInASecond)) : Timestamp();
}

} // namespace

Timestamp timeOfDayNumber(std::string_view text)
{
    constexpr double dayOf1970 = 25'569;
    const double day = numberIn(text);
    if (!(day >= 36'526 && day < 55'154))
        return {};
    // Such numbers are often written with too few decimals to tell fractions of a second.
    return Timestamp::fromClock(std::llround((day - dayOf1970) * 86'400) * MicrosInASecond);
}

THRESHER_FLATTEN Timestamp TimeReader::readValue(std::string_view value)
{
    value = trimmed(value);
    if (value.starts_with('['))
        value.remove_prefix(1);
    const TimeMatch match = read(value);
    return match ? match.time : timeOfNumber(value);
}

Q_NEVER_INLINE TimeMatch TimeReader::readAfresh(std::string_view text)
{
    const std::optional<WrittenTime> time = scanTime(text);
    if (!time
        || (time->kind == DateKind::Full
            && !QDate::isValid(time->date[0], time->date[1], time->date[2])))
        return {};
    if (m_seen)
        m_seen->add(*time);
    if (time->kind == DateKind::Epoch)
        return {Timestamp::fromUtc(time->epochMicros), time->tail.end, time->kind, true,
                time->spelling};
    rememberMinute(text, *time);
    return {timestampOf(time->tail), time->tail.end, time->kind, time->hasClock, time->spelling};
}

void TimeReader::noteDay(const WrittenTime &time)
{
    if (m_seen)
        m_seen->addDay(time);
}

void TimeReader::rememberMinute(std::string_view text, const WrittenTime &time)
{
    if (const std::int64_t minute = m_rules.clockMinute(time); minute != m_minute) {
        m_minute = minute;
        m_zoneOffset = m_rules.offsetAt(minute);
    }
    m_kind = time.kind;
    m_spelling = time.spelling;
    m_writtenOffset = time.tail.offsetMinutes;
    m_half = time.tail.half;
    m_minuteLength = time.hasClock && time.minuteLength <= sizeof(Text) ? time.minuteLength : 0;
    m_minuteMask = {};
    std::memset(m_minuteMask.data(), 0xFF, m_minuteLength);
    std::memcpy(m_minuteText.data(), text.data(), m_minuteLength);
}

} // namespace thresher::parsing
