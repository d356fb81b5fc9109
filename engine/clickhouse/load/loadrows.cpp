#include "clickhouse/load/loadrows.h"

#include "clickhouse/otel.h"
#include "clickhouse/schema/loadmarks.h"
#include "clickhouse/schema/services.h"
#include "clickhouse/sql.h"
#include "core/text.h"
#include "core/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

namespace thresher::clickhouse {

using namespace Qt::StringLiterals;

namespace {

void appendCell(std::string &row, std::string_view text)
{
    for (const char c : text) {
        const std::size_t special = std::string_view("\\\t\n\r").find(c);
        if (special == std::string_view::npos)
            row += c;
        else
            row.append({'\\', "\\tnr"[special]});
    }
}

} // namespace

Result<LoadRows> LoadRows::create(const LoadSettings &settings, const Columns &columns)
{
    LoadRows rows;
    rows.m_isOpenTelemetry = otel::isLogTable(columns);
    const bool hasServiceName = rows.m_isOpenTelemetry && !columns.contains(u"Service"_s);
    const QString service = hasServiceName ? QString(otel::Service) : u"Service"_s;
    const QString time = rows.m_isOpenTelemetry && settings.timeColumn.isEmpty()
                             ? QString(otel::Time)
                             : settings.timeColumn;
    QStringList names = {time, settings.byField.isEmpty() ? QString() : service, settings.column};
    names.removeAll(QString());
    RETURN_IF_ERROR(checkColumns(settings.table, columns, names));

    rows.m_byField = settings.byField.toStdString();
    rows.m_isNumbered = columns.value(QString::fromLatin1(LoadIdColumn)).isMaterialized
                        && columns.value(QString::fromLatin1(LoadEventColumn)).isMaterialized;
    // Without their service, all lines would pass the templates by.
    const bool isGenerated = rows.m_isNumbered || settings.table.endsWith(u"_ingest");
    if (isGenerated && settings.byField.isEmpty() && columns.contains(u"Service"_s)) {
        return usageError(Tr::tr("The table %1 has a column Service. Give the --by that its schema "
                                 "was made with.")
                              .arg(settings.table));
    }
    if (!time.isEmpty())
        rows.m_timeType = columns[time];
    if (rows.m_isOpenTelemetry)
        names << rows.prepareOpenTelemetry(columns);
    if (rows.m_isNumbered)
        names << QString::fromLatin1(LoadIdColumn) << QString::fromLatin1(LoadEventColumn);

    rows.m_statement = "INSERT INTO " + tableIdentifier(settings.table);
    for (qsizetype i = 0; i < names.size(); ++i)
        rows.m_statement += (i == 0 ? " (" : ", ") + identifier(names[i]);
    rows.m_statement += ") FORMAT TabSeparated\n";
    return rows;
}

/// Returns the columns that appendOpenTelemetry() fills.
QStringList LoadRows::prepareOpenTelemetry(const Columns &columns)
{
    QStringList names = {otel::LevelText, otel::LevelNumber};
    const QString type = columns.value(otel::EventAttributes).name;
    if (type != u"Map" && type != u"JSON")
        return names;
    m_attributes = type == u"Map" ? Attributes::Map : Attributes::Json;
    names << otel::EventAttributes;
    if (const QString keys = otel::EventAttributes + u"Keys"_s;
        m_attributes == Attributes::Json && columns.contains(keys)) {
        m_attributes = Attributes::JsonWithKeys;
        names << keys;
    }
    return names;
}

void LoadRows::appendOpenTelemetry(std::string &row, const EventView &event) const
{
    const auto level = static_cast<std::size_t>(event.level());
    if (event.level() == Level::None)
        row += "\t\t0";
    else
        absl::StrAppend(&row, "\t", otel::LevelNames.at(level - 1), "\t", 4 * level - 3);

    if (m_attributes == Attributes::Map) {
        const auto spellPair = [](std::string *map, const Field &field) {
            absl::StrAppend(map, literal(field.name), ":", literal(field.value));
        };
        absl::StrAppend(&row, "\t{", absl::StrJoin(event.fields(), ",", spellPair), "}");
    } else if (m_attributes != Attributes::None) {
        QJsonObject object;
        std::vector<std::string> keys;
        for (const Field &field : event.fields()) {
            if (const QString name = toQString(field.name); !object.contains(name)) {
                object.insert(name, toQString(field.value));
                keys.push_back(literal(field.name));
            }
        }
        row += '\t';
        appendCell(row, QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
        if (m_attributes == Attributes::JsonWithKeys)
            absl::StrAppend(&row, "\t[", absl::StrJoin(keys, ","), "]");
    }
}

bool LoadRows::lacksTime(const EventView &event) const
{
    return m_timeType && !m_timeType->isNullable && m_lastTime.isNull()
           && !isStorable(event.time());
}

std::string LoadRows::timeCell(Timestamp time)
{
    if (isStorable(time))
        m_lastTime = time;
    else if (m_timeType->isNullable)
        return "\\N";
    else
        ++m_borrowedTimes;
    const std::int64_t micros = m_lastTime.micros();
    std::string cell = absl::StrFormat("%010d", micros / 1'000'000);
    if (m_timeType->name == u"DateTime64")
        absl::StrAppendFormat(&cell, ".%06d", micros % 1'000'000);
    return cell;
}

std::string LoadRows::cellsOf(const EventView &event)
{
    std::string row;
    if (m_timeType)
        row = timeCell(event.time()) + '\t';
    if (!m_byField.empty()) {
        appendCell(row, serviceOf(event, m_byField));
        row += '\t';
    }
    appendCell(row, event.raw());
    if (m_isOpenTelemetry)
        appendOpenTelemetry(row, event);
    return row;
}

std::string LoadRows::endOfRow(std::uint64_t load, EventNumber number) const
{
    return m_isNumbered ? absl::StrCat("\t", load, "\t", number + 1, "\n") : "\n";
}

} // namespace thresher::clickhouse
