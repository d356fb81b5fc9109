#pragma once

#include "clickhouse/connection/connection.h"
#include "clickhouse/explore/remotetable.h"
#include "core/level.h"

#include <string>

namespace thresher::clickhouse {

/// `table` with the columns of times and levels that OpenTelemetry gives it, unless it names
/// others.
RemoteTable withStandardColumns(RemoteTable table, const Columns &columns);

/// Whether its levels are OpenTelemetry's texts, for which the numbers beside them stand in.
bool hasLevelNumbers(const RemoteTable &table, const Columns &columns);

/// SQL for the parts of a row of a RemoteTable. None is ever NULL. They use no alias, which could
/// hide a column from the user's condition, and only functions that ClickHouse 18 has.
struct RowExpressions {
    /// A time column whose type holds no time is a usage error. `by` is SQL for the table's
    /// `byColumn`, if that is a field and no column.
    [[nodiscard]] static Result<RowExpressions>
    create(const RemoteTable &table, const Columns &columns, const std::string &by = {});

    std::string lacksText;
    std::string text;
    std::string micros; ///< From 1970; 0 where there is no time.
    std::string level; ///< A cell for levelOfRow().
    std::string by;
    /// Equal for rows that have one `by` and one `level`, and whose texts have one form (see
    /// Masker) both with the mask patterns and without.
    std::string formHash;
    std::string coarseFormHash; ///< Likewise, but they may differ in what the patterns hide.
    std::string source; ///< `FROM … WHERE (…)`, which `AND` may follow.
};

/// A row's level, as a file's event would have it: what `cell` states in a field named `column`, or
/// else that of a crash in `text`.
Level levelOfRow(const QString &column, std::string_view cell, std::string_view text);

} // namespace thresher::clickhouse
