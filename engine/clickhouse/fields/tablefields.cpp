#include "clickhouse/fields/tablefields.h"

#include "clickhouse/fields/fieldqueries.h"
#include "clickhouse/sql.h"
#include "core/tr.h"

#include <absl/strings/str_join.h>
#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

namespace {

/// With no more values than this, all are fetched and summed up as those of a file are.
constexpr std::int64_t MostFetchedValues = 10'000;

/// The whole answer is held as JSON, which takes several times the memory of the rows.
constexpr std::int64_t MostFetchedRows = 1'000'000;

/// Where even the servers should not hold every value, they count only so many likely leaders.
constexpr int LikelyLeaders = 1000;

Result<std::string> conditionForLeaders(const FieldQueries &queries, const RemoteField &field)
{
    const std::string hash = "cityHash64(" + field.text + ')';
    ASSIGN_OR_RETURN(const QJsonArray leaders, queries.aggregate(absl::Substitute(
                                                   "toString(topK($0)($1))", LikelyLeaders, hash)));
    const std::string list = leaders[0].toString().toStdString();
    return absl::Substitute("$0 IN ($1) AND $2 != ''", hash, list.substr(1, list.size() - 2),
                            field.text);
}

ValueCounter counterOf(const RemoteField &field, const QJsonArray &rows)
{
    ValueBatch batch;
    std::vector<std::uint32_t> indexes;
    for (const auto &row : rows)
        indexes.push_back(batch.add(row[0].toString().toStdString()));
    ValueCounter counter{Dictionary(field.name)};
    const std::vector<Code> codes = counter.dictionary.take(batch);
    counter.counts.resize(counter.dictionary.codeLimit());
    for (qsizetype row = 0; row < rows.size(); ++row)
        counter.counts[codes[indexes[row]]] += integerOf(rows[row][1]);
    return counter;
}

/// Has the servers find what the commonest values cannot tell.
Result<> completeSummary(const FieldQueries &queries, const RemoteField &field,
                         FieldSummary &summary)
{
    summary.rarest.clear();
    summary.histogram.clear();
    std::string order = field.text;
    if (summary.type == FieldType::Address)
        order = absl::Substitute(
            R"(replaceRegexpAll(replaceRegexpAll($0, '[0-9]+', '00\\0'), '0*([0-9]{3})', '\\1'))",
            order);
    const std::string bounds = absl::Substitute(
        "$0If($1, $1 != ''), argMinIf($1, $2, $1 != ''), argMaxIf($1, $2, $1 != '')",
        summary.isEstimate ? "uniq" : "uniqExact", field.text, order);
    ASSIGN_OR_RETURN(const RemoteNumbers numbers,
                     isNumeric(summary.type) ? queries.numbersOf(field) : RemoteNumbers());
    const bool hasNumbers = isNumeric(numbers.type);
    ASSIGN_OR_RETURN(const QJsonArray cells,
                     queries.aggregate(hasNumbers ? bounds + ", " + numbers.aggregates : bounds));
    summary.distinct = integerOf(cells[0]);
    summary.least = cells[1].toString().toStdString();
    summary.greatest = cells[2].toString().toStdString();
    if (hasNumbers) {
        summary.numbers = numbers.read(cells, 3);
        summary.strays = summary.count - summary.numbers.count;
        summary.least = spellNumber(summary.numbers.minimum, summary.type);
        summary.greatest = spellNumber(summary.numbers.maximum, summary.type);
    } else if (isNumeric(summary.type)) {
        summary.type = FieldType::Text;
        summary.numbers = {};
        summary.strays = 0;
    }
    return {};
}

Result<FieldSummary> summaryOf(const FieldQueries &queries, const RemoteField &field,
                               const Listing &listing)
{
    const std::string hasValue = field.text + " != ''";
    ASSIGN_OR_RETURN(const QJsonArray sizes, queries.aggregate(absl::Substitute(
                                                 "countIf($0), uniq($1)", hasValue, field.text)));
    const bool hasTooMany = integerOf(sizes[1]) > MostFetchedRows;
    ASSIGN_OR_RETURN(const std::string condition,
                     hasTooMany ? conditionForLeaders(queries, field) : hasValue);
    const auto limit = static_cast<std::int64_t>(
        std::clamp<std::size_t>(listing.top, MostFetchedValues, MostFetchedRows));
    ASSIGN_OR_RETURN(const QJsonArray rows, queries.groups(field.text, condition, limit + 1));

    FieldSummary summary = summarize(field.name, counterOf(field, rows), listing);
    if (hasTooMany || rows.size() > limit) {
        summary.count = integerOf(sizes[0]);
        summary.isEstimate |= hasTooMany;
        RETURN_IF_ERROR(completeSummary(queries, field, summary));
    }
    return summary;
}

/// The start of the stretch, which is -1 without a time, and then the fields to group by.
Result<std::string> keysOf(const FieldQueries &queries, const StatsRequest &request)
{
    std::vector<std::string> keys{request.everyMicros == 0
                                      ? "materialize(toInt64(-1))"
                                      : absl::Substitute("if($0 > 0, intDiv($0, $1) * $1, -1)",
                                                         queries.micros(), request.everyMicros)};
    for (const std::string &name : request.by) {
        ASSIGN_OR_RETURN(const RemoteField field, queries.field(name));
        keys.push_back(field.text);
    }
    return absl::StrJoin(keys, ", ");
}

StatsRow rowOfCells(const QJsonArray &cells, qsizetype byCount)
{
    const std::int64_t start = integerOf(cells[0]);
    StatsRow row{start < 0 ? Timestamp() : Timestamp::fromUtc(start)};
    for (qsizetype cell = 1; cell <= byCount; ++cell) {
        const std::string value = cells[cell].toString().toStdString();
        row.values.push_back(value.empty() ? std::nullopt : std::optional(value));
    }
    row.count = integerOf(cells[byCount + 1]);
    return row;
}

} // namespace

Result<FieldCatalogue> catalogueOfTable(const RemoteTable &table, const CatalogueRequest &request,
                                        TimeSpan span, const Progress &progress)
{
    ASSIGN_OR_RETURN(const FieldQueries queries, FieldQueries::open(table, span, progress));
    const auto alone = [](RemoteField field) { return std::vector{std::move(field)}; };
    ASSIGN_OR_RETURN(const std::vector<RemoteField> fields,
                     request.field.empty() ? queries.allFields()
                                           : queries.field(request.field).map(alone));
    std::vector<FieldSummary> summaries;
    for (const RemoteField &field : fields) {
        ASSIGN_OR_RETURN(summaries.emplace_back(), summaryOf(queries, field, request.listing));
    }
    ASSIGN_OR_RETURN(const QJsonArray all, queries.aggregate("count()"));
    return catalogueOf(integerOf(all[0]), std::move(summaries));
}

Result<Stats> statsOfTable(const RemoteTable &table, const StatsRequest &request, TimeSpan span,
                           const Progress &progress)
{
    ASSIGN_OR_RETURN(const FieldQueries queries, FieldQueries::open(table, span, progress));
    if (request.everyMicros > 0 && queries.table().timeColumn.isEmpty())
        return usageError(Tr::tr("To count over time, name the table's column of times."));
    ASSIGN_OR_RETURN(const std::string keys, keysOf(queries, request));
    RemoteNumbers numbers;
    std::string aggregates;
    if (!request.of.empty()) {
        ASSIGN_OR_RETURN(const RemoteField field, queries.field(request.of));
        ASSIGN_OR_RETURN(numbers, queries.numbersOf(field));
        aggregates = "countIf(" + field.text + " != '')" + (isNumeric(numbers.type) ? ", " : "")
                     + numbers.aggregates;
    }
    ASSIGN_OR_RETURN(const QJsonArray rows,
                     queries.groups(keys, "1", MostFetchedRows + 1, aggregates));
    if (rows.size() > MostFetchedRows)
        return tl::unexpected(tooManyStatsRows(MostFetchedRows));

    Stats stats{.type = numbers.type};
    const auto byCount = static_cast<qsizetype>(request.by.size());
    for (const auto &each : rows) {
        const QJsonArray cells = each.toArray();
        StatsRow &row = stats.rows.emplace_back(rowOfCells(cells, byCount));
        if (isNumeric(numbers.type))
            row.numbers = numbers.read(cells, byCount + 3);
        stats.strays += aggregates.empty() ? 0 : integerOf(cells[byCount + 2]) - row.numbers.count;
    }
    orderRows(stats.rows, request);
    return stats;
}

} // namespace thresher::clickhouse
