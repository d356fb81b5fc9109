#include "clickhouse/explore/explore.h"

#include "clickhouse/explore/forms.h"
#include "clickhouse/fields/fieldqueries.h"
#include "core/tr.h"
#include "shape/masker.h"
#include "shape/outcomes.h"
#include "shape/shapetable.h"

#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

using namespace Qt::StringLiterals;

namespace {

constexpr std::int64_t MostBuckets = 400;

std::int64_t roundWidth(std::int64_t leastMicros)
{
    constexpr std::int64_t Day = 86'400'000'000;
    for (const std::int64_t seconds :
         {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10'800, 21'600, 43'200}) {
        if (seconds * 1'000'000 >= leastMicros)
            return seconds * 1'000'000;
    }
    return (leastMicros + Day - 1) / Day * Day;
}

/// Empty unless the rows are grouped apart by a field that is no column, such as an attribute.
Result<std::string> sqlOfByField(const RemoteTable &table, const Columns &columns,
                                 const Progress &progress)
{
    if (table.byColumn.isEmpty() || columns.contains(table.byColumn))
        return {};
    if (std::ranges::none_of(columns, &ColumnType::hasKeys))
        RETURN_IF_ERROR(checkColumns(table.table, columns, {table.byColumn}));
    ASSIGN_OR_RETURN(const FieldQueries queries, FieldQueries::open(table, {}, progress));
    ASSIGN_OR_RETURN(const RemoteField field, queries.field(table.byColumn.toStdString()));
    return field.text;
}

Result<std::int64_t> chooseBucketWidth(Connection &connection, const RowExpressions &row,
                                       const Progress &progress)
{
    // Quantiles keep one wild date from making every bucket wide.
    const std::string sql = absl::Substitute(
        "SELECT count(), quantilesDeterministic(0.002, 0.998)($0, toUInt64($0)) $1 AND $0 > 0",
        row.micros, row.source);
    ASSIGN_OR_RETURN(const QJsonArray rows, connection.select(sql, progress));
    if (integerOf(rows[0][0]) == 0)
        return 0;
    const double span = rows[0][1][1].toDouble() - rows[0][1][0].toDouble();
    return roundWidth(static_cast<std::int64_t>(span / MostBuckets));
}

/// Words that a mask pattern hides still tell an outcome, so the servers keep them apart for as
/// long as the forms stay within their limit.
Result<std::vector<Form>> groupRows(Connection &connection, Exploration &exploration,
                                    const Progress &progress)
{
    const RemoteTable &table = exploration.table;
    RowExpressions &row = exploration.row;
    for (;;) {
        ASSIGN_OR_RETURN(std::optional<std::vector<Form>> forms,
                         fetchForms(connection, table, row, exploration.bucketMicros, progress));
        if (forms)
            return std::move(*forms);
        if (row.formHash == row.coarseFormHash) {
            return failure(
                {Tr::tr("The table %1 has more than the limit of %2 shapes. Select fewer "
                        "rows with an SQL condition, or mask more.")
                     .arg(table.table, QString::number(table.maxShapes)),
                 {Setting::MaxShapes, Tr::tr("%1 raises the limit.")}});
        }
        row.formHash = row.coarseFormHash;
    }
}

void sortForms(std::vector<Form> &forms, bool hasTimes)
{
    std::ranges::sort(forms, [hasTimes](const Form &left, const Form &right) {
        if (!hasTimes && left.tally.count != right.tally.count)
            return left.tally.count > right.tally.count;
        return std::tie(left.timeAndSample, left.by, left.tally.level)
               < std::tie(right.timeAndSample, right.by, right.tally.level);
    });
}

Result<> takeCensus(Exploration &exploration, const std::vector<Form> &forms, Masker &masker,
                    const Progress &progress)
{
    ShapeTable shapes;
    std::uint64_t withoutField = 0;
    std::uint64_t rows = 0;
    for (const Form &form : forms) {
        rows += form.tally.count;
        RETURN_IF_ERROR(progress.report({.events = rows}));
        if (form.lacksText) {
            withoutField += form.tally.count;
            continue;
        }
        Tally tally = form.tally;
        tally.sample = form.sample();
        const std::size_t id = indexOf(
            shapes.add(masker.shape(tally.sample), form.by, tally, outcomeOfText(tally.sample)));
        exploration.forms.resize(shapes.shapes().size());
        exploration.forms[id].push_back(form.key);
        exploration.buckets.resize(shapes.shapes().size());
        std::ranges::copy(form.buckets, std::back_inserter(exploration.buckets[id]));
    }
    Census census = shapes.census(exploration.table.shape, exploration.table.byColumn);
    census.withoutField = withoutField;
    exploration.census = std::make_shared<const Census>(std::move(census));
    return {};
}

} // namespace

Result<ExplorationPointer> explore(const RemoteTable &table, const Progress &progress)
{
    if (table.table.isEmpty() || table.column.isEmpty())
        return usageError(Tr::tr("Name the table, and the column that holds the text."));
    ASSIGN_OR_RETURN(Masker masker, Masker::create(table.shape));
    ASSIGN_OR_RETURN(Connection connection, Connection::open(table.server, progress));
    ASSIGN_OR_RETURN(const Columns columns, connection.columnsOf(table.table, progress));
    RETURN_IF_ERROR(
        checkColumns(table.table, columns, {table.timeColumn, table.column, table.levelColumn}));
    ASSIGN_OR_RETURN(const std::string by, sqlOfByField(table, columns, progress));

    Exploration exploration{.table = withStandardColumns(table, columns)};
    ASSIGN_OR_RETURN(exploration.row, RowExpressions::create(exploration.table, columns, by));
    if (!exploration.table.timeColumn.isEmpty()) {
        ASSIGN_OR_RETURN(exploration.bucketMicros,
                         chooseBucketWidth(connection, exploration.row, progress));
    }
    ASSIGN_OR_RETURN(std::vector<Form> forms, groupRows(connection, exploration, progress));
    sortForms(forms, exploration.bucketMicros != 0);
    RETURN_IF_ERROR(takeCensus(exploration, forms, masker, progress));
    return std::make_shared<const Exploration>(std::move(exploration));
}

} // namespace thresher::clickhouse
