#pragma once

#include "format/times/clocktail.h"

#include <optional>

namespace thresher::parsing {

/// What a time says about its date.
enum class DateKind : std::uint8_t {
    None, ///< A time of day.
    Full,
    NoYear, ///< With the month's name.
    Numbers, ///< Three, in an order that the text leaves open.
    TwoNumbers, ///< A month and a day.
    Epoch,
};

/// A time as a log spells it, before anything is assumed about it.
struct WrittenTime {
    DateKind kind = DateKind::None;
    std::array<int, 3> date{}; ///< Year, month and day; for DateKind::Numbers, as written.
    char dateSeparator = 0;
    bool hasClock = false;
    int minuteOfDay = 0;
    ClockTail tail; ///< Its end is that of the whole time.
    std::int64_t epochMicros = 0;
    /// The length of the text before the seconds, if that alone fixes the minute; otherwise 0.
    std::size_t minuteLength = 0;
    /// The same for all times that one logger writes, and mostly another for another.
    std::uint8_t spelling = 0;
};

/// The time, or the date alone, that `text` starts with.
std::optional<WrittenTime> scanTime(std::string_view text);

/// Whether a time can start at `index`, as it cannot inside a name or a number.
bool mayStartTime(std::string_view line, std::size_t index);

/// Whether a date in numbers can start at `index`, judged at a glance.
inline bool mayStartDate(std::string_view text, std::size_t index)
{
    const std::size_t end = endOfRun(text, index, isAsciiDigit);
    return end > index && isOneOf(charAt(text, end), "-/.");
}

/// How far into a line a time is looked for.
constexpr std::size_t TimeSearchLength = 256;

struct FoundTime {
    std::size_t start = 0;
    WrittenTime time;
};

/// Whether `text` has digits like those of `0:00:0`, judged at a glance.
inline bool hasClockDigits(std::string_view text)
{
    for (std::size_t at = text.find(':', 1); at != NotFound; at = text.find(':', at + 1)) {
        if (charAt(text, at + 3) == ':' && isAsciiDigit(text[at - 1]) && isAsciiDigit(text[at + 2]))
            return true;
    }
    return false;
}

/// The first time with a clock in `line`.
std::optional<FoundTime> findTime(std::string_view line);

/// Whether all of `value` is a time with a date and a clock.
bool isWholeTime(std::string_view value);

} // namespace thresher::parsing
