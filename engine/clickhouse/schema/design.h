#pragma once

#include "clickhouse/schema/valuetype.h"
#include "core/progress.h"
#include "core/timestamp.h"

#include <optional>

namespace thresher::clickhouse {

/// The column of a service's own times, where it has any.
constexpr const char *TimeColumn = "Time";

struct Column {
    std::string name; ///< In lower case, apart from TimeColumn. It is unique in its table.
    ValueType type;
    std::string sqlType;
    bool storesDeltas = false;
};

/// A template of whole lines, header included.
struct LineTemplate {
    std::vector<std::string> constants; ///< Before, between and after the values.
    std::vector<std::size_t> columns; ///< Of each value. None occurs twice.
    std::size_t sampled = 0; ///< How many lines of the sample it has.
};

/// How the lines of one service are stored.
struct TableDesign {
    std::vector<Column> columns; ///< Shared between the templates. TimeColumn comes first.
    std::vector<LineTemplate> templates; ///< The most common first.
    std::vector<std::size_t> sortingKey; ///< The columns that follow the template's number.
    std::size_t timesMissed = 0; ///< Sampled lines that have a time which the SQL will not find.

    bool hasTime() const { return !columns.empty() && columns.front().name == TimeColumn; }

    /// An anchored RE2 regex with a group for each value.
    std::string regexOf(const LineTemplate &line) const;

    /// SQL for a line of the template, given the SQL for the text of each column.
    std::string rebuild(const LineTemplate &line,
                        const std::function<std::string(const Column &)> &textOf) const;
};

struct SampledLine {
    /// Where `text` spells the value of a field of its format.
    struct FieldPlace {
        std::string name;
        std::size_t offset = 0;
        std::size_t size = 0;
    };

    std::string text;
    Timestamp time;
    std::vector<FieldPlace> fields; ///< In order, and not overlapping.
};

/// Mines the templates of `lines`, and types their values. It keeps the most common templates whose
/// SQL takes up to about `sqlBudget` bytes in a statement.
[[nodiscard]] Result<TableDesign> designTable(std::span<const SampledLine> lines,
                                              std::size_t sqlBudget, const Progress &progress);

} // namespace thresher::clickhouse
