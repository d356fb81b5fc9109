#include "clickhouse/load/loadrows.h"

#include "clickhouse/schema/loadmarks.h"
#include "clickhouse/schema/services.h"
#include "clickhouse/sql.h"
#include "core/tr.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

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

/// An earlier time, such as Go's `0001-01-01T00:00:00Z`, stands for none.
bool isStorable(Timestamp time)
{
    return !time.isNull() && time.micros() >= 0;
}

} // namespace

Result<LoadRows> LoadRows::create(const Log &log, const LoadSettings &settings,
                                  const Columns &columns)
{
    const QString service = u"Service"_s;
    QStringList names = {settings.timeColumn, settings.byField.isEmpty() ? QString() : service,
                         settings.column};
    names.removeAll(QString());
    RETURN_IF_ERROR(checkColumns(settings.table, columns, names));

    LoadRows rows;
    rows.m_byField = settings.byField.toStdString();
    rows.m_isNumbered = columns.value(QString::fromLatin1(LoadIdColumn)).isMaterialized
                        && columns.value(QString::fromLatin1(LoadEventColumn)).isMaterialized;
    // Without their service, all lines would pass the templates by.
    const bool isGenerated = rows.m_isNumbered || settings.table.endsWith(u"_ingest");
    if (isGenerated && settings.byField.isEmpty() && columns.contains(service)) {
        return usageError(Tr::tr("The table %1 has a column Service. Give the --by that its schema "
                                 "was made with.")
                              .arg(settings.table));
    }
    if (!settings.timeColumn.isEmpty())
        RETURN_IF_ERROR(rows.prepareTimes(log, settings, columns[settings.timeColumn]));
    if (rows.m_isNumbered)
        names << QString::fromLatin1(LoadIdColumn) << QString::fromLatin1(LoadEventColumn);

    rows.m_statement = "INSERT INTO " + tableIdentifier(settings.table);
    for (qsizetype i = 0; i < names.size(); ++i)
        rows.m_statement += (i == 0 ? " (" : ", ") + identifier(names[i]);
    rows.m_statement += ") FORMAT TabSeparated\n";
    return rows;
}

Result<> LoadRows::prepareTimes(const Log &log, const LoadSettings &settings,
                                const ColumnType &type)
{
    m_timeType = type;
    if (type.isNullable)
        return {};
    for (EventNumber event = 0; event < log.events.size(); ++event) {
        const Timestamp time = log.events.time(event);
        if (!isStorable(time))
            ++m_borrowedTimes;
        else if (m_lastTime.isNull())
            m_lastTime = time;
    }
    if (m_borrowedTimes > 0 && m_lastTime.isNull()) {
        return usageError(Tr::tr("No event has a time, and the column %1 cannot be NULL. Leave out "
                                 "--time-column, or make the column Nullable.")
                              .arg(settings.timeColumn));
    }
    return {};
}

std::string LoadRows::timeCell(Timestamp time)
{
    if (isStorable(time))
        m_lastTime = time;
    else if (m_timeType->isNullable)
        return "\\N";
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
    return row;
}

std::string LoadRows::endOfRow(std::uint64_t load, EventNumber number) const
{
    return m_isNumbered ? absl::StrCat("\t", load, "\t", number + 1, "\n") : "\n";
}

} // namespace thresher::clickhouse
