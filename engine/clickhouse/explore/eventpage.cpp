#include "clickhouse/connection/connection.h"
#include "clickhouse/explore/explore.h"
#include "clickhouse/explore/numberroles.h"
#include "log/scanner.h"

#include <absl/strings/str_join.h>
#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

using namespace Qt::StringLiterals;

namespace {

/// An array is one element of the query, whose elements are limited; a tuple is many.
std::string isAmong(const std::string &value, const std::vector<std::uint64_t> &numbers)
{
    return absl::Substitute("$0 IN (SELECT toUInt64(arrayJoin([$1])))", value,
                            numbers.empty() ? "0" : absl::StrJoin(numbers, ","));
}

std::string hasShape(const Exploration &exploration, std::span<const ShapeId> shapes)
{
    std::vector<std::uint64_t> keys;
    RolesByForm roles;
    for (const ShapeId shape : shapes) {
        for (const FormKey &form : exploration.forms[indexOf(shape)]) {
            keys.push_back(form.hash ^ form.numberRank);
            if (!form.numberRoles.empty())
                roles[form.hash] = form.numberRoles;
        }
    }
    const RowExpressions &row = exploration.row;
    return isAmong(absl::Substitute("bitXor($0, $1)", row.formHash, numberRank(row, roles)), keys);
}

std::string pageQuery(const Exploration &exploration, std::span<const ShapeId> shapes,
                      const Page &page)
{
    const RowExpressions &row = exploration.row;
    std::string condition = "NOT " + row.lacksText + " AND " + hasShape(exploration, shapes);
    if (!page.since.isNull())
        absl::SubstituteAndAppend(&condition, " AND $0 >= $1", row.micros, page.since.micros());
    if (!page.until.isNull())
        absl::SubstituteAndAppend(&condition, " AND $0 < $1", row.micros, page.until.micros());
    return absl::Substitute("SELECT $0, $1, $2 $3 AND $4 ORDER BY $0, $2, $1", row.micros,
                            row.level, row.text, row.source, condition);
}

/// Further lines are indented, so that no text can pass for the start of another event.
std::string spellEvent(const QJsonValue &cells, const RemoteTable &table, std::uint64_t place)
{
    const std::int64_t micros = integerOf(cells[0]);
    std::string event =
        micros > 0 ? Timestamp::fromUtc(micros).toIso() : '#' + std::to_string(place);
    QString text = cells[2].toString();
    const Level level =
        levelOfRow(table.levelColumn, cells[1].toString().toStdString(), text.toStdString());
    if (level != Level::None)
        event.append(" [").append(levelName(level)).append("]");
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').replace(u'\n', u"\n\t"_s);
    return event + "  " + text.toStdString() + '\n';
}

ScanSettings pageSettings(const RemoteTable &table)
{
    ScanSettings settings;
    settings.format.pattern =
        uR"(^(?:#\d+|(?P<time>\d\S+))(?: \[(?P<level>\w+)\])?  (?P<message>.*))"_s;
    settings.shape = table.shape;
    return settings;
}

} // namespace

Result<LogPointer> fetchEvents(const Exploration &exploration, std::span<const ShapeId> shapes,
                               const Page &page, const Progress &progress)
{
    const RemoteTable &table = exploration.table;
    const std::string sql = pageQuery(exploration, shapes, page);
    ASSIGN_OR_RETURN(Connection connection, Connection::open(table.server, progress));
    ASSIGN_OR_RETURN(const QJsonArray rows,
                     connection.selectRange(sql, page.first, page.size, progress));
    std::string text;
    std::uint64_t place = page.first;
    for (const QJsonValueConstRef cells : rows)
        text += spellEvent(cells, table, ++place);
    return Scanner({inputFromMemory(table.table, std::move(text))}, pageSettings(table))
        .scan(progress);
}

} // namespace thresher::clickhouse
