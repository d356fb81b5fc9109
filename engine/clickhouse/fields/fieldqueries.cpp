#include "clickhouse/fields/fieldqueries.h"

#include "clickhouse/otel.h"
#include "clickhouse/sql.h"
#include "core/text.h"
#include "core/tr.h"
#include "fields/fieldbatches.h"
#include "log/notices.h"
#include "values/quantity.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/substitute.h>
#include <re2/re2.h>

#include <map>
#include <ranges>

namespace thresher::clickhouse {

namespace {

/// Far more than the ways in which one field's numbers are written.
constexpr std::int64_t MostSpellings = 1000;

constexpr const char *BareNumber = R"([-+]?[0-9]+(\.[0-9]*)?([eE][-+][0-9]+)?)";

std::string spellFloat(double number)
{
    return "toFloat64(" + spellNumber(number, FieldType::Decimal) + ')';
}

bool holdsNumbers(const QString &type)
{
    static const RE2 numeric(R"((U?Int|Float|Decimal)\d*)");
    return RE2::FullMatch(type.toStdString(), numeric);
}

RemoteField fieldOfKey(const QString &column, const std::string &key)
{
    return {column.toStdString() + '.' + key,
            absl::Substitute("if(mapContains($0, $1), ifNull(toString($0[$1]), ''), '')",
                             identifier(column), literal(key))};
}

RemoteField fieldOfPath(const QString &column, const std::string &path)
{
    return {column.toStdString() + '.' + path,
            absl::Substitute("ifNull(CAST($0.$1 AS Nullable(String)), '')", identifier(column),
                             identifier(path))};
}

/// OpenTelemetry's text or, where that is empty, the word for its number.
RemoteField fieldOfSeverity()
{
    const auto quote = [](std::string *sql, const char *name) { *sql += literal(name); };
    return {"level",
            absl::Substitute("if(ifNull(toString($0), '') != '', ifNull(toString($0), ''), "
                             "[$2][intDiv(greatest(toInt64(ifNull($1, 0)), 0) + 3, 4)])",
                             identifier(QString(otel::LevelText)),
                             identifier(QString(otel::LevelNumber)),
                             absl::StrJoin(otel::LevelNames, ", ", quote))};
}

/// The first value of `key` in a column of text: `(user="Lee, Bo", took=41 ms)`.
RemoteField fieldOfPair(const QString &column, const std::string &key)
{
    const std::string pair =
        absl::StrCat(R"((?:^|[\s,;:|(\[{<"'])-*)", RE2::QuoteMeta(key), R"(=("[^"]*"|'[^']*'|)",
                     R"([0-9.]+ (?:[nuµm]?s|sec|seconds?|min|minutes?|bytes?|[kKMGT]?i?B)\b|)",
                     R"([^\s,;|)\]}]*[^\s,;|)\]}."']))");
    return {key, absl::Substitute("replaceRegexpOne(extract(ifNull(toString($0), ''), $1), $2, $3)",
                                  identifier(column), literal(pair), literal(R"(^["'](.*)["']$)"),
                                  literal(R"(\1)"))};
}

/// A value with 1 for each run of digits, if it may be a number: `1.1ms`, `1m1s`. A zero needs no
/// unit, so it stays. Of the rest it tells only whether they are placeholders.
std::string spellingOf(const std::string &text)
{
    return absl::Substitute(
        "multiIf($0 = '0', '0', match($0, $1), replaceRegexpAll($0, '[0-9]+', '1'), "
        "lower($0) IN ($2), '-', 'x')",
        text, literal(absl::StrCat("^", BareNumber, R"(( ?[^0-9 .]{1,12} ?[0-9.]*){0,4}$)")),
        absl::StrJoin(Placeholders, ", ",
                      [](std::string *sql, std::string_view word) { *sql += literal(word); }));
}

/// Adds up the parts of a value such as `1m30s`. It is NaN unless all have one of the units.
std::string sumOfParts(const std::string &text, const std::map<std::string, double> &scaleOfUnit)
{
    std::vector<std::string> units;
    std::vector<std::string> literals;
    std::vector<std::string> scales;
    for (const auto &[unit, scale] : scaleOfUnit) {
        units.push_back(RE2::QuoteMeta(unit));
        literals.push_back(literal(unit));
        scales.push_back(spellFloat(scale));
    }
    return absl::Substitute(
        "if(match($0, $1), if(match($0, '^-'), -1, 1) * arraySum(arrayMap(part -> "
        "toFloat64OrZero(extract(part, '[0-9.]+')) * transform(extract(part, '[^0-9. ]+'), [$2], "
        "[$3], toFloat64(0)), extractAll($0, '[0-9.]+ ?[^0-9. ]+'))), nan)",
        text,
        literal(
            absl::StrCat(R"(^[-+]?([0-9]+(\.[0-9]*)? ?()", absl::StrJoin(units, "|"), ") ?)+$")),
        absl::StrJoin(literals, ", "), absl::StrJoin(scales, ", "));
}

void addUnitsIn(const std::string &spelling, FieldType type, std::map<std::string, double> &scales)
{
    static const RE2 word("([^0-9. +-]+)");
    re2::StringPiece rest(spelling);
    for (std::string unit; RE2::FindAndConsume(&rest, word, &unit);) {
        if (const TypedValue one = readValue("1.0" + unit); one.type == type)
            scales[unit] = one.number;
    }
}

std::string toThreeDigits(const std::string &number)
{
    return absl::Substitute("if($0 = 0, 0, round($0 / $1) * $1)", number,
                            "exp10(floor(log10(abs(" + number + "))) - 2)");
}

} // namespace

NumberSummary RemoteNumbers::read(const QJsonArray &row, qsizetype first) const
{
    const auto count = static_cast<std::uint64_t>(integerOf(row[first]));
    if (count == 0)
        return {};
    const double minimum = row[first + 1].toDouble();
    const double maximum = row[first + 2].toDouble();
    const auto percentile = [&](qsizetype index) {
        return std::clamp(withoutNoise(row[first + 4][index].toDouble()), minimum, maximum);
    };
    return {count,
            minimum,
            percentile(0),
            percentile(1),
            percentile(2),
            maximum,
            withoutNoise(row[first + 3].toDouble()),
            isRounded};
}

FieldQueries::FieldQueries(Connection connection, const Progress &progress)
    : m_connection(std::move(connection))
    , m_progress(&progress)
{
}

Result<FieldQueries> FieldQueries::open(const RemoteTable &table, TimeSpan span,
                                        const Progress &progress)
{
    ASSIGN_OR_RETURN(Connection connection, Connection::open(table.server, progress));
    ASSIGN_OR_RETURN(const Columns columns, connection.columnsOf(table.table, progress));
    RETURN_IF_ERROR(checkColumns(table.table, columns, {table.timeColumn, table.levelColumn}));

    FieldQueries queries(std::move(connection), progress);
    queries.m_columns = columns;
    const RemoteTable &found = queries.m_table = withStandardColumns(table, columns);
    queries.m_columnOfBuiltIn = {
        {"message", found.column}, {"time", found.timeColumn}, {"level", found.levelColumn}};
    ASSIGN_OR_RETURN(queries.m_row, RowExpressions::create(found, columns));
    if (span != TimeSpan()) {
        absl::SubstituteAndAppend(&queries.m_row.source, " AND $0 >= $1 AND $0 < $2",
                                  queries.micros(), span.from, span.until);
    }
    return queries;
}

RemoteField FieldQueries::fieldOfColumn(const QString &column) const
{
    const std::string name = identifier(column);
    return {column.toStdString(), "ifNull(toString(" + name + "), '')",
            holdsNumbers(m_columns[column].name) ? "ifNull(toFloat64(" + name + "), nan)" : ""};
}

QStringList FieldQueries::levelColumns() const
{
    if (hasLevelNumbers(m_table, m_columns))
        return {otel::LevelText, otel::LevelNumber};
    return {m_table.levelColumn};
}

Result<RemoteField> FieldQueries::levelCells() const
{
    if (hasLevelNumbers(m_table, m_columns))
        return RemoteField{m_table.levelColumn.toStdString(), m_row.level};
    return field("level");
}

Result<std::vector<RemoteField>> FieldQueries::allFields() const
{
    std::vector<RemoteField> fields;
    const bool isOpenTelemetry = otel::isLogTable(m_columns);
    for (const auto &[column, type] : m_columns.asKeyValueRange()) {
        if (isOpenTelemetry && otel::isHelperColumn(column))
            continue;
        if (!type.hasKeys()) {
            fields.push_back(fieldOfColumn(column));
            continue;
        }
        const bool isMap = type.name == u"Map";
        const std::string eachKey = absl::Substitute(
            "toString(arrayJoin($0($1)))", isMap ? "mapKeys" : "JSONAllPaths", identifier(column));
        ASSIGN_OR_RETURN(const QJsonArray keys, groups(eachKey, "1", MaxListedFields));
        for (const auto &key : keys)
            fields.push_back(
                (isMap ? fieldOfKey : fieldOfPath)(column, key[0].toString().toStdString()));
    }
    fields.resize(std::min(fields.size(), MaxListedFields));
    return fields;
}

/// One of OpenTelemetry's attributes by its key alone, as in `http.route`.
std::optional<RemoteField> FieldQueries::attribute(const std::string &key,
                                                   const std::vector<RemoteField> &all) const
{
    std::string text;
    for (const QLatin1StringView column : otel::Attributes | std::views::reverse) {
        const auto found =
            std::ranges::find(all, QString(column).toStdString() + '.' + key, &RemoteField::name);
        if (found != all.end()) {
            text = text.empty() ? found->text
                                : absl::Substitute("if($0 != '', $0, $1)", found->text, text);
        }
    }
    if (text.empty() || !otel::isLogTable(m_columns))
        return std::nullopt;
    return RemoteField{key, text};
}

Result<RemoteField> FieldQueries::field(const std::string &name) const
{
    const QString wanted = toQString(name);
    if (name == "level" && !m_columns.contains(wanted) && hasLevelNumbers(m_table, m_columns))
        return fieldOfSeverity();
    for (const QString &column : {wanted, m_columnOfBuiltIn.value(wanted)}) {
        if (m_columns.contains(column))
            return fieldOfColumn(column);
    }
    ASSIGN_OR_RETURN(const std::vector<RemoteField> all, allFields());
    if (std::optional<RemoteField> found = attribute(name, all))
        return std::move(*found);
    QStringList names;
    for (const RemoteField &each : all)
        names << toQString(each.name);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found = std::ranges::find_if(
            names, [&](const QString &each) { return each.compare(wanted, sensitivity) == 0; });
        if (found != names.end())
            return all[found - names.begin()];
    }
    if (const QString column = m_columnOfBuiltIn.value("message"); m_columns.contains(column)) {
        RemoteField pair = fieldOfPair(column, name);
        ASSIGN_OR_RETURN(const QJsonArray found, aggregate("countIf(" + pair.text + " != '')"));
        if (integerOf(found[0]) > 0)
            return pair;
    }
    Error error = noSuchField(wanted, names).value();
    error.message += u' '
                     + Tr::tr("In ClickHouse, the fields are the columns, the keys of maps, and "
                              "the key=value pairs in the message.");
    return tl::unexpected(std::move(error));
}

Result<std::pair<FieldType, std::string>> FieldQueries::numberInText(const RemoteField &field) const
{
    const std::string_view impliedUnit = unitInName(field.name);
    const TypedValue one = readValue("1.0", impliedUnit);
    if (!field.number.empty())
        return std::pair(one.type, field.number + " * " + spellFloat(one.number));

    ASSIGN_OR_RETURN(const QJsonArray spellings,
                     groups(spellingOf(field.text), field.text + " != ''", MostSpellings));
    TypeVote vote;
    for (const auto &row : spellings)
        vote.add(readValue(row[0].toString().toStdString(), impliedUnit), integerOf(row[1]));
    const FieldType type = vote.winner();
    std::map<std::string, double> scales;
    for (const auto &row : spellings)
        addUnitsIn(row[0].toString().toStdString(), type, scales);

    const std::string bare = "toFloat64OrZero(" + field.text + ')';
    return std::pair(type,
                     absl::Substitute("if(match($0, $1), $2, $3)", field.text,
                                      literal(absl::StrCat("^", BareNumber, "$")),
                                      unitOf(one.type) == unitOf(type)
                                          ? bare + " * " + spellFloat(one.number)
                                          : "if(" + bare + " = 0, 0, nan)",
                                      scales.empty() ? "nan" : sumOfParts(field.text, scales)));
}

Result<RemoteNumbers> FieldQueries::numbersOf(const RemoteField &field) const
{
    ASSIGN_OR_RETURN(auto found, numberInText(field));
    auto &[type, number] = found;
    if (!isNumeric(type))
        return RemoteNumbers{type};
    // To whole nanoseconds, as in a file.
    number =
        type == FieldType::Duration ? "(round(" + number + " * 1e6) / 1e6)" : '(' + number + ')';
    ASSIGN_OR_RETURN(const QJsonArray distinct, aggregate("uniq(" + number + ')'));
    const bool isRounded =
        integerOf(distinct[0]) > static_cast<std::int64_t>(Distribution::MostNumbers);
    // The levels are a little low, or an error in the last bit of their product could skip a rank.
    return RemoteNumbers{
        type,
        absl::Substitute(
            "countIf($1), minIf($0, $1), maxIf($0, $1), sumIf($0, $1), quantilesExactWeightedIf("
            "0.49999999999999, 0.89999999999999, 0.98999999999999)($2, 1, $1)",
            number, "isFinite" + number, isRounded ? toThreeDigits(number) : number),
        isRounded};
}

Result<QJsonArray> FieldQueries::aggregate(const std::string &cells) const
{
    ASSIGN_OR_RETURN(
        const QJsonArray rows,
        m_connection.select(absl::StrCat("SELECT ", cells, " ", m_row.source), *m_progress));
    return rows.at(0).toArray();
}

Result<QJsonArray> FieldQueries::groups(const std::string &keys, const std::string &condition,
                                        std::int64_t limit, const std::string &aggregates) const
{
    return m_connection.selectRange(
        absl::Substitute("SELECT $0, count()$1 $2 AND $3 GROUP BY $0 ORDER BY count() DESC, $0",
                         keys, aggregates.empty() ? "" : ", " + aggregates, m_row.source,
                         condition),
        0, limit, *m_progress);
}

} // namespace thresher::clickhouse
