#include "clickhouse/schema/tablesql.h"

#include "clickhouse/schema/loadmarks.h"
#include "clickhouse/sql.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/substitute.h>

#include <numeric>

namespace thresher::clickhouse {

namespace {

using Lines = std::vector<std::string>;
using TextOf = std::function<std::string(const Column &)>;

/// Equal inserts are all kept, whatever the server's defaults, and also once the engine is changed
/// to a replicated one.
constexpr const char *TableSettings =
    "SETTINGS non_replicated_deduplication_window = 0, replicated_deduplication_window = 0";

/// No literal holds a line end, so this changes none.
std::string indented(const std::string &sql)
{
    return absl::StrReplaceAll('\n' + sql, {{"\n", "\n    "}});
}

std::string list(const Lines &items)
{
    return indented(absl::StrJoin(items, ",\n"));
}

std::string choice(Lines cases, const std::string &otherwise)
{
    if (cases.empty())
        return otherwise;
    cases.push_back(otherwise);
    return "multiIf(" + list(cases) + ')';
}

/// Each step is a subquery, since ClickHouse copies an alias to every place in its own query that
/// uses it, and refuses a query that grows too large.
std::string selectFrom(const Lines &columns, const std::string &subquery)
{
    return "SELECT" + list(columns) + "\nFROM (" + indented(subquery) + ')';
}

std::string typedText(const Column &column)
{
    return column.type.print(identifier(column.name));
}

std::string mappedText(const Column &column)
{
    return "Slots[" + literal(column.name) + ']';
}

/// The cases of a multiIf that rebuilds the line. `test` lacks only the template's number.
Lines rebuildingCases(const TableDesign &design, const std::string &test, const TextOf &textOf)
{
    Lines cases;
    for (const LineTemplate &line : design.templates)
        cases.push_back(absl::StrCat(test, cases.size() + 1, ", ", design.rebuild(line, textOf)));
    return cases;
}

/// A template with more constant text is tried first, so that a general one cannot take its lines.
std::vector<std::size_t> matchingOrder(const TableDesign &design)
{
    std::vector<std::size_t> order(design.templates.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
        const LineTemplate &line = design.templates[index];
        return absl::StrJoin(line.constants, "").size() + line.columns.size();
    });
    return order;
}

/// A query that gives each line its template as `Candidate`, and its values as `Captured`.
std::string matching(const TableDesign &design, const std::string &source)
{
    Lines regexes;
    Lines captures;
    for (const LineTemplate &line : design.templates) {
        const std::size_t number = regexes.size() + 1;
        regexes.push_back(absl::StrCat(literal(design.regexOf(line)), " AS Regex", number));
        if (!line.columns.empty())
            captures.push_back(
                absl::Substitute("Candidate = $0, extractGroups(Body, Regex$0)", number));
    }
    Lines tests;
    for (const std::size_t index : matchingOrder(design))
        tests.push_back(absl::Substitute("match(Body, Regex$0), $0", index + 1));
    const std::string classified = "SELECT Body, " + loadColumns() + ", toUInt16("
                                   + choice(tests, "0") + ") AS Candidate\nFROM " + source;
    return (regexes.empty() ? "" : "WITH" + list(regexes) + '\n')
           + selectFrom({"*", choice(captures, "emptyArrayString()") + " AS Captured"}, classified);
}

/// SQL for the captured text of a column. It is empty where the template has no such value.
std::string capturedText(const TableDesign &design, std::size_t column)
{
    std::vector<std::size_t> numbers;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < design.templates.size(); ++i) {
        const std::vector<std::size_t> &columns = design.templates[i].columns;
        if (const auto found = std::ranges::find(columns, column); found != columns.end()) {
            numbers.push_back(i + 1);
            places.push_back(found - columns.begin() + 1);
        }
    }
    if (numbers.empty())
        return "''";
    return absl::Substitute("Captured[transform(Candidate, [$0], [$1], 0)]",
                            absl::StrJoin(numbers, ", "), absl::StrJoin(places, ", "));
}

/// A line without a template still has its time.
std::string timeOfLine(const TableDesign &design)
{
    const TimeFormat &format = design.columns.front().type.time;
    return format.parse(absl::Substitute("coalesce(nullIf($0, ''), $1)", capturedText(design, 0),
                                         format.find("Body")));
}

/// The outer query keeps the template only for a line that `rebuilt` gives back exactly.
std::string checkedQuery(Lines columns, Lines values, const Lines &rebuilt,
                         const std::string &matched)
{
    columns.insert(columns.begin(), "if(Fits, Candidate, 0) AS Template");
    columns.emplace_back("if(Fits, '', Body) AS Unmatched");
    std::ranges::copy(loadMarks(), std::back_inserter(columns));
    values.insert(values.begin(), {"Body", loadColumns(), "Candidate"});
    const std::string fits = "Candidate != 0 AND Body = " + choice(rebuilt, "''") + " AS Fits";
    return selectFrom(columns, selectFrom({"*", fits}, selectFrom(values, matched)));
}

std::string definition(const Column &column)
{
    const char *delta = column.type.kind == ValueType::Kind::Ipv4 ? "Delta(4), " : "Delta, ";
    return absl::Substitute("$0 $1 CODEC($2$3)", identifier(column.name), column.sqlType,
                            column.storesDeltas ? delta : "", Codec);
}

std::string table(Lines columns, const Lines &rebuilt, const Lines &key)
{
    columns.insert(columns.begin(), absl::Substitute("Template UInt16 CODEC($0)", Codec));
    columns.push_back(absl::Substitute("Unmatched String CODEC($0)", Codec));
    columns.push_back("Body String ALIAS " + choice(rebuilt, "Unmatched"));
    std::ranges::copy(storedLoadColumns(), std::back_inserter(columns));
    return absl::StrCat("(", list(columns), "\n)\nENGINE = MergeTree\nORDER BY (",
                        absl::StrJoin(key, ", "), ")\n", TableSettings);
}

std::string serviceColumn()
{
    return absl::Substitute("Service LowCardinality(String) CODEC($0)", Codec);
}

std::string inCommonType(const std::string &time)
{
    return "toDateTime64(" + time + ", 6, 'UTC')";
}

} // namespace

std::string ingestTable(bool hasService)
{
    Lines columns = arrivingLoadColumns();
    columns.insert(columns.begin(), "Body String");
    if (hasService)
        columns.insert(columns.begin(), "Service LowCardinality(String)");
    return '(' + list(columns) + "\n)\nENGINE = Null";
}

std::string serviceIngestTable()
{
    return absl::Substitute("(Body String, $0 UInt64, $1 UInt64)\nENGINE = Null", LoadIdColumn,
                            LoadEventColumn);
}

std::string typedTable(const TableDesign &design)
{
    Lines columns;
    std::ranges::transform(design.columns, std::back_inserter(columns), definition);
    Lines key = {"Template"};
    for (const std::size_t column : design.sortingKey)
        key.push_back(identifier(design.columns[column].name));
    return table(columns, rebuildingCases(design, "Template = ", typedText), key);
}

std::string typedQuery(const TableDesign &design, const std::string &source)
{
    Lines columns;
    Lines values;
    for (std::size_t i = 0; i < design.columns.size(); ++i) {
        const Column &column = design.columns[i];
        const std::string name = identifier(column.name);
        if (column.name == TimeColumn) {
            columns.push_back(name);
            values.push_back(timeOfLine(design) + " AS " + name);
            continue;
        }
        // Element 0 of an array is its type's default. With if(), every value would be lazy and be
        // computed again for each template that has it.
        columns.push_back(absl::Substitute("[$0][Fits] AS $0", name));
        values.push_back(column.type.parse(capturedText(design, i), column.sqlType) + " AS "
                         + name);
    }
    return checkedQuery(columns, values, rebuildingCases(design, "Candidate = ", typedText),
                        matching(design, source));
}

std::string mapTable(std::span<const Service> services)
{
    Lines rebuilt;
    for (const Service &service : services) {
        const std::string test = "Service = " + literal(service.name) + " AND Template = ";
        std::ranges::copy(rebuildingCases(service.design, test, mappedText),
                          std::back_inserter(rebuilt));
    }
    return table({serviceColumn(),
                  absl::Substitute("Time DateTime64(6, 'UTC') CODEC(Delta, $0)", Codec),
                  absl::Substitute("Slots Map(LowCardinality(String), String) CODEC($0)", Codec)},
                 rebuilt, {"Template", "Service", TimeColumn});
}

std::string mapQuery(const Service &service, const std::string &source)
{
    const TableDesign &design = service.design;
    Lines names;
    for (const LineTemplate &line : design.templates) {
        Lines keys;
        for (const std::size_t column : line.columns)
            keys.push_back(literal(design.columns[column].name));
        names.push_back(
            absl::Substitute("Candidate = $0, [$1]", names.size() + 1, absl::StrJoin(keys, ", ")));
    }
    return checkedQuery({literal(service.name) + " AS Service", TimeColumn,
                         "mapFilter((Name, Text) -> Fits, Slots) AS Slots"},
                        {inCommonType(design.hasTime() ? timeOfLine(design) : "0") + " AS Time",
                         "mapFromArrays(arrayResize(" + choice(names, "emptyArrayString()")
                             + ", length(Captured)), Captured) AS Slots"},
                        rebuildingCases(design, "Candidate = ", mappedText),
                        matching(design, source));
}

std::string otherTable()
{
    return table({serviceColumn()}, {}, {"Template", "Service"});
}

std::string otherQuery(const std::string &source)
{
    Lines columns = {"Service", "Body AS Unmatched"};
    std::ranges::copy(loadMarks(), std::back_inserter(columns));
    return selectFrom(columns, "SELECT Service, Body, " + loadColumns() + "\nFROM " + source);
}

std::string commonTime(const TableDesign &design)
{
    return inCommonType(design.hasTime() ? TimeColumn : "0");
}

} // namespace thresher::clickhouse
