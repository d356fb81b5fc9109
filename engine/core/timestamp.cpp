#include "core/timestamp.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>

#include <QtGlobal>

namespace thresher {

namespace {

Q_ALWAYS_INLINE void appendNumber(char *&end, std::string_view prefix, unsigned number, int digits)
{
    end = std::ranges::copy(prefix, end).out + digits;
    for (char *digit = end; digits > 0; --digits, number /= 10)
        *--digit = static_cast<char>('0' + number % 10);
}

} // namespace

std::string Timestamp::toIso() const
{
    std::string text;
    appendIso(text);
    return text;
}

// QDateTime has no microseconds, and is too slow for a column of millions of rows.
void Timestamp::appendIso(std::string &text) const
{
    using namespace std::chrono;
    if (isNull())
        return;

    const sys_time<microseconds> clock{microseconds{clockMicros()}};
    const year_month_day date{floor<days>(clock)};
    const hh_mm_ss time{clock - floor<days>(clock)};

    std::array<char, 32> spelt;
    char *end = spelt.data();
    appendNumber(end, "", static_cast<int>(date.year()), 4);
    appendNumber(end, "-", static_cast<unsigned>(date.month()), 2);
    appendNumber(end, "-", static_cast<unsigned>(date.day()), 2);
    appendNumber(end, "T", time.hours().count(), 2);
    appendNumber(end, ":", time.minutes().count(), 2);
    appendNumber(end, ":", time.seconds().count(), 2);
    if (const auto fraction = static_cast<unsigned>(time.subseconds().count());
        fraction % 1000 != 0)
        appendNumber(end, ".", fraction, 6);
    else if (fraction != 0)
        appendNumber(end, ".", fraction / 1000, 3);

    if (zone() == Utc) {
        *end++ = 'Z';
    } else if (const std::optional<int> offset = offsetMinutes()) {
        appendNumber(end, *offset < 0 ? "-" : "+", std::abs(*offset) / 60, 2);
        appendNumber(end, ":", std::abs(*offset) % 60, 2);
    }
    text += std::string_view(spelt.data(), end);
}

} // namespace thresher
