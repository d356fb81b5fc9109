#pragma once

#include "clickhouse/connection/connection.h"
#include "clickhouse/explore/rowexpressions.h"
#include "clickhouse/fields/tablefields.h"

namespace thresher::clickhouse {

/// SQL for one field of a row. It is never NULL, and uses no alias.
struct RemoteField {
    std::string name;
    std::string text; ///< Empty where the row lacks the field.
    std::string number; ///< If the column's type is numeric: a Float64, and NaN for NULL.
};

/// SQL for the figures of a field.
struct RemoteNumbers {
    FieldType type = FieldType::Text;
    std::string aggregates; ///< Cells for read(), joined by commas. They need a numeric type.
    bool isRounded = false;

    /// From the cells that start at `first`.
    NumberSummary read(const QJsonArray &row, qsizetype first) const;
};

/// Asks about the fields of some rows of a table.
class FieldQueries {
public:
    /// `progress` must outlive it.
    [[nodiscard]] static Result<FieldQueries> open(const RemoteTable &table, TimeSpan span,
                                                   const Progress &progress);

    /// With the columns that were found for it.
    const RemoteTable &table() const { return m_table; }

    /// The columns that state the rows' levels.
    QStringList levelColumns() const;

    /// The field whose values levelOfRow() reads, with its name as their column.
    [[nodiscard]] Result<RemoteField> levelCells() const;

    /// At most MaxListedFields.
    [[nodiscard]] Result<std::vector<RemoteField>> allFields() const;

    /// It is a usage error, with the nearest names, if there is none.
    [[nodiscard]] Result<RemoteField> field(const std::string &name) const;

    /// Finds out how the field's values are written, units and all.
    [[nodiscard]] Result<RemoteNumbers> numbersOf(const RemoteField &field) const;

    /// The field's type and, if that is numeric, SQL for its number, which is NaN for a stray.
    [[nodiscard]] Result<std::pair<FieldType, std::string>>
    numberInText(const RemoteField &field) const;

    std::size_t longestQuery() const { return m_connection.longestQuery(); }

    /// From 1970; 0 where a row has no time.
    const std::string &micros() const { return m_row.micros; }

    /// The one row of some aggregates.
    [[nodiscard]] Result<QJsonArray> aggregate(const std::string &cells) const;

    /// The first groups of the rows for which `condition` holds, the largest first. The cells are
    /// the `keys`, the count, and any `aggregates`.
    [[nodiscard]] Result<QJsonArray> groups(const std::string &keys, const std::string &condition,
                                            std::int64_t limit,
                                            const std::string &aggregates = {}) const;

private:
    FieldQueries(Connection connection, const Progress &progress);

    RemoteField fieldOfColumn(const QString &column) const;
    std::optional<RemoteField> attribute(const std::string &key,
                                         const std::vector<RemoteField> &all) const;

    Connection m_connection;
    const Progress *m_progress;
    RemoteTable m_table;
    Columns m_columns;
    QMap<QString, QString> m_columnOfBuiltIn;
    RowExpressions m_row;
};

} // namespace thresher::clickhouse
