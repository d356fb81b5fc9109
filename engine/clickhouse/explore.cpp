#include "clickhouse/explore.h"

#include "clickhouse/connection.h"
#include "core/tr.h"
#include "shape/masker.h"
#include "shape/outcomes.h"
#include "shape/shapetable.h"

#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

using namespace Qt::StringLiterals;

namespace {

constexpr std::int64_t MostBuckets = 400;
constexpr std::size_t TimePrefixSize = 19;

/// The rows that share a form, a group-by value and a level.
struct Form {
    std::uint64_t hash = 0;
    std::string by;
    bool lacksText = false;
    Tally tally;
    std::string timeAndSample; ///< Of the earliest row. The time has TimePrefixSize digits.
    std::vector<TimeBucket> buckets;
};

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

Result<std::int64_t> chooseBucketWidth(Connection &connection, const RowExpressions &row,
                                       const Progress &progress)
{
    // Quantiles keep one wild date from making every bucket wide.
    const std::string sql = absl::Substitute(
        "SELECT count(), quantilesDeterministic(0.002, 0.998)($0, toUInt64($0)) $1 AND $0 > 0",
        row.micros, row.source);
    ASSIGN_OR_RETURN(const QJsonArray rows, connection.select(sql, progress, {}, 1));
    if (integerOf(rows[0][0]) == 0)
        return 0;
    const double span = rows[0][1][1].toDouble() - rows[0][1][0].toDouble();
    return roundWidth(static_cast<std::int64_t>(span / MostBuckets));
}

/// It has no subquery, so that each shard of a Distributed table groups its own rows.
std::string censusQuery(const Exploration &exploration)
{
    const RowExpressions &row = exploration.row;
    return absl::Substitute(
        "SELECT toString($0), $1, $2, $3, count(), minIf($4, $4 > 0), max($4), "
        "min(concat(toString($4 + 1000000000000000000), $5)), "
        "sumMap([intDiv($4, $6)], [toUInt64($4 > 0)]) $7 GROUP BY $0, $1, $2, $3 LIMIT $8",
        row.formHash, row.by, row.level, row.lacksText, row.micros, row.text,
        std::max<std::int64_t>(exploration.bucketMicros, 1), row.source,
        std::uint64_t{exploration.table.maxShapes} + 1);
}

Timestamp timeOf(const QJsonValue &micros)
{
    return integerOf(micros) > 0 ? Timestamp::fromUtc(integerOf(micros)) : Timestamp();
}

Form formOf(const QJsonValue &cells, std::int64_t bucketMicros)
{
    Form form;
    form.hash = cells[0].toString().toULongLong();
    form.by = cells[1].toString().toStdString();
    form.tally.level = parseLevel(cells[2].toString().toStdString()).value_or(Level::None);
    form.lacksText = integerOf(cells[3]) != 0;
    form.tally.count = integerOf(cells[4]);
    form.tally.firstSeen = timeOf(cells[5]);
    form.tally.lastSeen = timeOf(cells[6]);
    form.timeAndSample = cells[7].toString().toStdString();

    const QJsonArray places = cells[8][0].toArray();
    const QJsonArray counts = cells[8][1].toArray();
    for (qsizetype i = 0; i < places.size(); ++i) {
        if (const std::uint64_t count = integerOf(counts[i]); count > 0) {
            form.buckets.push_back(
                {Timestamp::fromUtc(integerOf(places[i]) * bucketMicros), count, form.tally.level});
        }
    }
    return form;
}

Result<std::vector<Form>> fetchForms(Connection &connection, const Exploration &exploration,
                                     const Progress &progress)
{
    const std::uint32_t limit = exploration.table.maxShapes;
    const auto rows = connection.select(censusQuery(exploration), progress,
                                        {{u"max_rows_to_group_by"_s, QString::number(limit)},
                                         {u"group_by_overflow_mode"_s, u"throw"_s}});
    if (rows ? rows->size() > limit : rows.error().message.contains(u"rows to GROUP BY")) {
        return failure(Tr::tr("The table %1 has more than the limit of %2 shapes. Select fewer "
                              "rows with an SQL condition, mask more, or raise --max-shapes.")
                           .arg(exploration.table.table, QString::number(limit)));
    }
    if (!rows)
        return tl::unexpected(rows.error());
    std::vector<Form> forms;
    for (const QJsonValueConstRef cells : *rows)
        forms.push_back(formOf(cells, exploration.bucketMicros));
    return forms;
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
        tally.sample = form.timeAndSample;
        tally.sample.remove_prefix(std::min(TimePrefixSize, tally.sample.size()));
        const std::size_t id = indexOf(
            shapes.add(masker.shape(tally.sample), form.by, tally, outcomeOfText(tally.sample)));
        exploration.forms.resize(shapes.shapes().size());
        exploration.forms[id].push_back(form.hash);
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
    RETURN_IF_ERROR(checkColumns(
        table.table, columns, {table.timeColumn, table.column, table.levelColumn, table.byColumn}));

    Exploration exploration{.table = table};
    ASSIGN_OR_RETURN(exploration.row,
                     RowExpressions::create(table, columns[table.timeColumn].name));
    if (!table.timeColumn.isEmpty()) {
        ASSIGN_OR_RETURN(exploration.bucketMicros,
                         chooseBucketWidth(connection, exploration.row, progress));
    }
    ASSIGN_OR_RETURN(std::vector<Form> forms, fetchForms(connection, exploration, progress));
    sortForms(forms, exploration.bucketMicros != 0);
    RETURN_IF_ERROR(takeCensus(exploration, forms, masker, progress));
    return std::make_shared<const Exploration>(std::move(exploration));
}

} // namespace thresher::clickhouse
