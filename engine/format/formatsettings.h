#pragma once

#include <QByteArray>
#include <QString>

#include <chrono>
#include <optional>
#include <vector>

namespace thresher {

enum class InputFormat { Auto, Lines, Text, JsonLines, Logfmt, Csv };

enum class DateOrder { Auto, DayFirst, MonthFirst };

/// What the user says about the clock of some of a log's sources.
struct SourceClock {
    QString files; ///< A wildcard pattern for a source's name, or for its last parts.
    QByteArray timeZone; ///< If it is not empty, it takes the place of the log's.
    std::chrono::microseconds offset{0}; ///< Added to each time.

    bool matches(const QString &name) const;
    bool operator==(const SourceClock &) const = default;
};

/// What the user says about a log's format. Whatever is left at its default is inferred.
struct FormatSettings {
    InputFormat format = InputFormat::Auto;
    /// An RE2 pattern that the first line of each event matches. Its named groups are the fields,
    /// `time`, `level` and `message` among them.
    QString pattern;
    std::optional<int> year; ///< Of the first event, for dates without one.
    DateOrder dateOrder = DateOrder::Auto;
    QByteArray timeZone; ///< A zone's name or an offset, for times without one.
    std::chrono::microseconds clockOffset{0}; ///< Added to each time.
    std::vector<SourceClock> sourceClocks; ///< A later one overrides an earlier.

    /// These settings with the clocks that match `name` put into `timeZone` and `clockOffset`.
    FormatSettings forSource(const QString &name) const;

    bool operator==(const FormatSettings &) const = default;
};

} // namespace thresher
