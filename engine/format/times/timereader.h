#pragma once

#include "core/timestamp.h"
#include "format/times/writtentime.h"
#include "platform/compiler.h"

#include <QtEndian>

#include <cstring>

namespace thresher {
struct TimeEvidence;
}

namespace thresher::parsing {

class TimeRules;

/// A time at the start of some text.
struct TimeMatch {
    Timestamp time;
    std::uint32_t length = 0;
    DateKind kind = DateKind::None;
    bool hasClock = false;
    std::uint8_t spelling = 0; ///< As WrittenTime::spelling.

    explicit operator bool() const { return length > 0; }
};

/// The time of a spreadsheet's day number, such as 46106.5, from 2000 to 2050; otherwise null.
Timestamp timeOfDayNumber(std::string_view text);

/// Reads times in any spelling. It remembers the text of the latest minute, and reads only the
/// seconds of a time that starts with it. It belongs to one thread.
class TimeReader {
public:
    /// The rules must outlive it.
    explicit TimeReader(const TimeRules &rules)
        : m_rules(rules)
    {
    }

    TimeMatch read(std::string_view text)
    {
        if (startsWithMinute(text)) {
            const ClockTail tail = readClockTail(text, m_minuteLength);
            if (tail.end > 0 && tail.half == m_half && tail.offsetMinutes == m_writtenOffset
                && !mayHaveMoreDate(text, tail))
                return {timestampOf(tail), tail.end, m_kind, true, m_spelling};
        }
        return readAfresh(text);
    }

    /// The time of a field that is known to hold one, where any number can be an epoch value.
    Timestamp readValue(std::string_view value);

    /// Adds the times that are read from now on to `seen`, unless that is null.
    void recordInto(TimeEvidence *seen)
    {
        m_seen = seen;
        m_minuteLength = 0;
    }

    /// Records only the day of a time that no event takes.
    void noteDay(const WrittenTime &time);

private:
    static constexpr std::size_t Words = 3;
    using Text = std::array<std::uint64_t, Words>;

    bool startsWithMinute(std::string_view text) const
    {
        if (text.size() < sizeof(Text))
            return m_minuteLength > 0 && text.size() > m_minuteLength
                   && std::memcmp(text.data(), m_minuteText.data(), m_minuteLength) == 0;
        std::uint64_t difference = m_minuteLength == 0 ? 1 : 0;
        THRESHER_UNROLL(3)
        for (std::size_t i = 0; i < Words; ++i)
            difference |= (qFromUnaligned<std::uint64_t>(text.data() + 8 * i) ^ m_minuteText[i])
                          & m_minuteMask[i];
        return difference == 0;
    }

    bool mayHaveMoreDate(std::string_view text, const ClockTail &tail) const
    {
        if (m_kind == DateKind::NoYear)
            return isAsciiDigit(charAt(text, tail.end + 4));
        return m_kind == DateKind::None && mayStartDate(text, tail.end + 1);
    }

    Timestamp timestampOf(const ClockTail &tail) const
    {
        const std::int64_t micros = m_minute * 60 * MicrosInASecond + tail.micros;
        if (tail.isUtc)
            return Timestamp::fromUtc(micros);
        const int offset =
            tail.offsetMinutes == ClockTail::NoOffset ? m_zoneOffset : tail.offsetMinutes;
        return offset == ClockTail::NoOffset ? Timestamp::fromClock(micros)
                                             : Timestamp::fromClock(micros, offset);
    }

    TimeMatch readAfresh(std::string_view text);
    void rememberMinute(std::string_view text, const WrittenTime &time);

    const TimeRules &m_rules;
    Text m_minuteText{};
    Text m_minuteMask{};
    std::size_t m_minuteLength = 0;
    std::int64_t m_minute = INT64_MIN;
    std::int16_t m_zoneOffset = ClockTail::NoOffset;
    std::int16_t m_writtenOffset = ClockTail::NoOffset;
    ClockTail::Half m_half = ClockTail::Half::Unstated;
    DateKind m_kind = DateKind::None;
    std::uint8_t m_spelling = 0;
    TimeEvidence *m_seen = nullptr;
};

} // namespace thresher::parsing
