#pragma once

#include "core/notice.h"
#include "format/formatsettings.h"
#include "format/times/timeevidence.h"

#include <QDateTime>
#include <QStringList>

namespace thresher {

enum class NumberOrder { MonthDayYear, DayMonthYear, YearMonthDay };

/// What a source's times leave out. A part that no time needs stays at its default, so two datings
/// differ only where events would get other times.
struct Dating {
    NumberOrder order = NumberOrder::MonthDayYear;
    int firstYear = 0; ///< Of dates without one.
    std::array<int, 13> yearOfMonth{};
    QDate firstDay; ///< Of times without a date.
    int firstMinute = 0; ///< An earlier minute of the day belongs to the day after.

    /// A date that is impossible in `order` is read in another. It is invalid if none fits, or if
    /// it has no year and this dating has none either.
    QDate dateOf(const OpenDate &date) const;

    bool operator==(const Dating &) const = default;
};

struct TimeGuess {
    Dating dating;
    Notices assumptions;
    bool isProvisional = false; ///< Later times may well change the order or the day.
};

/// The dates of several sources.
struct DatePool {
    std::set<OpenDate> dates;
    QDateTime modified; ///< The latest.
    std::set<QDate> days; ///< Those that any of them gives with its year.

    void add(const std::set<OpenDate> &more, const QDateTime &moreModified);
};

/// What is known beside a source's own times. Each part may be null.
struct TimeContext {
    const DatePool *rotatedSet = nullptr;
    const DatePool *allSources = nullptr;
    const Dating *earlier = nullptr; ///< Of the same source before it grew. Its year is kept.
};

/// The dating that fits a source last written at `modified`. The settings must be valid.
TimeGuess guessTimes(const TimeEvidence &times, const QDateTime &modified,
                     const FormatSettings &settings, const TimeContext &context = {});

} // namespace thresher
