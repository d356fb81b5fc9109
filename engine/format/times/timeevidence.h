#pragma once

#include <QDate>

#include <array>
#include <bitset>
#include <compare>
#include <optional>
#include <set>

namespace thresher {

namespace parsing {
struct WrittenTime;
}

constexpr int MinutesInADay = 24 * 60;

/// A date that leaves its order or its year open: `03/04/2026`, `03-04` or `Mar 4`.
struct OpenDate {
    char separator = 0; ///< 0 where the month surely comes first.
    bool hasYear = false;
    std::array<int, 3> numbers{}; ///< As written. Without a year, the last is some leap year.

    static OpenDate of(const parsing::WrittenTime &time);

    auto operator<=>(const OpenDate &) const = default;
};

/// What a stretch of a log tells about the parts that its times leave out. Its size goes by the
/// number of different days, and it is the same however the stretch was cut into blocks.
struct TimeEvidence {
    struct Dates {
        std::set<OpenDate> all;
        OpenDate first;

        void add(const OpenDate &date);
        void append(const Dates &later);
    };

    /// Times of day that have no date.
    struct Clocks {
        std::bitset<MinutesInADay> minutes;
        int first = 0;
        int last = 0;
        std::optional<int> lastOffsetMinutes;
    };

    void add(const parsing::WrittenTime &time);
    void addDay(const parsing::WrittenTime &time); ///< To `days` alone.
    void append(const TimeEvidence &later);

    /// The dates in numbers that could be read in another order.
    const Dates &datesInOpenOrder() const;

    /// Whether the log goes by times of day, rather than quoting one here and there.
    bool goesByClocks() const;

    bool hasTimesWithZone() const;
    bool hasTimesWithoutZone() const;

    Dates withYear;
    Dates withoutYear;
    Dates
        withoutClock; ///< They count only where no time has a clock, as `10.2.15` is rarely a date.
    std::set<QDate> days; ///< Those that it gives with their year. Some are in both orders.
    Clocks clocks;
    std::bitset<MinutesInADay> datedMinutes;
    bool hasDatedWithZone = false;
    bool hasDatedWithoutZone = false;
};

} // namespace thresher
