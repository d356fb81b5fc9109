#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace thresher {

enum class InputFormat { Auto, Lines, Text, JsonLines, Logfmt, Csv };

enum class DateOrder { Auto, DayFirst, MonthFirst };

/// What the user says about a log's format. Whatever is left at its default is inferred.
struct FormatSettings {
    InputFormat format = InputFormat::Auto;
    /// An RE2 pattern that the first line of each event matches. Its named groups are the fields,
    /// `time`, `level` and `message` among them.
    QString pattern;
    std::optional<int> year; ///< Of the first event, for dates without one.
    DateOrder dateOrder = DateOrder::Auto;
    QByteArray timeZone; ///< A zone's name or an offset, for times without one.

    bool operator==(const FormatSettings &) const = default;
};

} // namespace thresher
