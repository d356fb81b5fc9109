#include "clickhouse/explore/rowexpressions.h"

#include "clickhouse/otel.h"
#include "clickhouse/sql.h"
#include "core/tr.h"
#include "format/structured/keys.h"
#include "format/systems/crash.h"
#include "format/text/levels.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/substitute.h>
#include <re2/re2.h>

namespace thresher::clickhouse {

namespace {

std::string replaced(const std::string &text, std::string_view regex, std::string_view replacement)
{
    return absl::Substitute("replaceRegexpAll($0, $1, $2)", text, literal(regex),
                            literal(replacement));
}

// A form is only hashed, so it need not be spelled as Masker spells it: it must only tell the same
// texts apart. `0` serves as its wildcard, since a real `0` would have been masked.

std::string withoutValues(const std::string &text)
{
    return replaced(text,
                    R"(\b(?:[0-9]\w*|_\w*[0-9]\w*|[A-Za-z_]+[0-9][A-Za-z_]*[0-9]\w*)"
                    R"(|[A-Fa-f]+[0-9][A-Fa-f]*)\b)",
                    "0");
}

std::string withoutNumbers(const std::string &text)
{
    // RE2's \b sees a boundary beside any byte outside ASCII, where a token goes on.
    const std::string joined =
        replaced("concat(' ', " + text + ", ' ')", R"([\x00-\x7F]+)", "_\\0_");
    return replaced(joined, R"(\b[0-9]+\b)", "0");
}

/// RE2 cannot look around, so every token is matched: a number becomes `0`, and others gain one.
std::string withoutNumbers(const std::string &text, const QString &delimiters)
{
    std::string set;
    for (const uint delimiter : delimiters.toUcs4())
        absl::StrAppend(&set, "\\x{", absl::Hex(delimiter), "}");
    return replaced(text, absl::Substitute("([0-9]*[^0-9$0][^$0]*)|[^$0]+", set), "\\10");
}

/// SQL cannot replace a group alone, and it would replace an empty match. Patterns that can have
/// either are only applied to each form's sample.
bool runsOnServers(const std::string &pattern)
{
    const RE2 regex(pattern, RE2::Quiet);
    return regex.NumberOfCapturingGroups() == 0 && !RE2::FullMatch("", regex);
}

std::string withoutMatches(const std::string &text, const QStringList &patterns)
{
    std::vector<std::string> choices;
    for (const QString &pattern : patterns) {
        if (runsOnServers(pattern.toStdString()))
            choices.push_back("(?:" + pattern.toStdString() + ')');
    }
    if (choices.empty())
        return text;
    // In one regex, each pattern sees the original text. Without `(?-s)`, ClickHouse's dot matches
    // a line break. The underscores keep digits beside a match from passing for a number.
    return replaced(text, "(?-s)" + absl::StrJoin(choices, "|"), "_\x01_");
}

std::string formOf(const std::string &text, const ShapeSettings &settings)
{
    if (settings.mask == Mask::None)
        return text;
    if (settings.mask == Mask::Values)
        return withoutValues(text);
    return settings.delimiters.isEmpty() ? withoutNumbers(text)
                                         : withoutNumbers(text, settings.delimiters);
}

std::string textOf(const QString &column)
{
    return column.isEmpty() ? "materialize('')"
                            : "ifNull(toString(" + identifier(column) + "), '')";
}

/// With `$0` for the column; null for a type that holds no time.
const char *microsOfType(const QString &type)
{
    if (type == u"DateTime64")
        return "toUnixTimestamp64Micro($0)";
    if (type.startsWith(u"Date"))
        return "toInt64(toUInt32(toDateTime($0))) * 1000000";
    if (type == u"String")
        return "toInt64(toUInt32(parseDateTimeBestEffortOrZero($0))) * 1000000";
    if (type.contains(u"Int") || type.startsWith(u"Float") || type.startsWith(u"Decimal")) {
        return "toInt64(toFloat64($0) * multiIf(toFloat64($0) < 1e11, 1e6, "
               "toFloat64($0) < 1e14, 1e3, toFloat64($0) < 1e17, 1e0, 1e-3))";
    }
    return nullptr;
}

Result<std::string> microsOf(const QString &column, const QString &type)
{
    if (column.isEmpty())
        return "materialize(toInt64(0))";
    const char *micros = microsOfType(type);
    if (!micros) {
        return usageError(
            Tr::tr("The column %1 has the type %2, which holds no times.").arg(column, type));
    }
    return absl::Substitute("greatest(ifNull($0, toInt64(0)), toInt64(0))",
                            absl::Substitute(micros, identifier(column)));
}

/// In a cell, between a level's text and OpenTelemetry's number for it.
constexpr std::string_view BeforeLevelNumber = "\x1F";

Level levelOfCell(const QString &column, std::string_view value)
{
    if (const std::size_t end = value.rfind(BeforeLevelNumber); end != value.npos) {
        const Level stated = levelOfCell(column, value.substr(0, end));
        return stated == Level::None ? levelOfCell(otel::LevelNumber, value.substr(end + 1))
                                     : stated;
    }
    static const parsing::Keys keys;
    std::uint32_t number = 0;
    if (keys.meaningOf(column.toStdString()).role == parsing::Role::SeverityNumber
        && absl::SimpleAtoi({value.data(), value.size()}, &number))
        return parsing::levelOfSeverityNumber(number);
    // A FixedString is padded with zero bytes.
    return parsing::levelOfValue(value.substr(0, value.find('\0')));
}

} // namespace

RemoteTable withStandardColumns(RemoteTable table, const Columns &columns)
{
    if (!otel::isLogTable(columns))
        return table;
    if (table.timeColumn.isEmpty())
        table.timeColumn = otel::Time;
    if (table.levelColumn.isEmpty())
        table.levelColumn = otel::LevelText;
    return table;
}

bool hasLevelNumbers(const RemoteTable &table, const Columns &columns)
{
    return table.levelColumn == otel::LevelText && otel::isLogTable(columns);
}

Result<RowExpressions> RowExpressions::create(const RemoteTable &table, const Columns &columns,
                                              const std::string &by)
{
    RowExpressions row;
    row.lacksText = "materialize(isNull(" + identifier(table.column) + "))";
    row.text = textOf(table.column);
    ASSIGN_OR_RETURN(row.micros, microsOf(table.timeColumn, columns[table.timeColumn].name));
    row.level = textOf(table.levelColumn);
    if (hasLevelNumbers(table, columns)) {
        row.level = absl::Substitute("concat($0, $1, $2)", row.level, literal(BeforeLevelNumber),
                                     textOf(otel::LevelNumber));
    }
    row.by = by.empty() ? textOf(table.byColumn) : by;
    const auto hashOf = [&](const std::string &forms) {
        return absl::Substitute("cityHash64($0, $1, $2)", forms, row.by, row.level);
    };
    const std::string plain = formOf(row.text, table.shape);
    const std::string masked = formOf(withoutMatches(row.text, table.shape.patterns), table.shape);
    row.coarseFormHash = hashOf(masked);
    row.formHash = masked == plain ? row.coarseFormHash : hashOf(masked + ", " + plain);
    // The line end closes a comment at the end of the condition.
    row.source =
        absl::Substitute("FROM $0 WHERE ($1\n)", tableIdentifier(table.table),
                         table.where.trimmed().isEmpty() ? "1" : table.where.toStdString());
    return row;
}

Level levelOfRow(const QString &column, std::string_view cell, std::string_view text)
{
    const Level stated = levelOfCell(column, cell);
    return stated == Level::None ? parsing::levelOfCrashIn(text) : stated;
}

} // namespace thresher::clickhouse
