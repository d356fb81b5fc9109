#include "clickhouse/remoteoptions.h"

#include "clickhouse/explore/explore.h"
#include "console.h"

namespace thresher {

void RemoteOptions::declare(Syntax &syntax)
{
    syntax.beginSection(Tr::tr("ClickHouse"));
    m_server.declare(syntax, "--clickhouse",
                     Tr::tr("Read a table of the server at this HTTP or HTTPS address instead of "
                            "files. --by then names a column."));
    syntax.addText("--table", "NAME", m_table.table, Tr::tr("The table, or database.table."));
    syntax.addText("--column", "NAME", m_table.column, Tr::tr("The text to group. Default: Body."));
    syntax.addText("--time-column", "NAME", m_table.timeColumn,
                   Tr::tr("The rows' times, which also give their order."));
    syntax.addText("--level-column", "NAME", m_table.levelColumn, Tr::tr("The rows' levels."));
    syntax.addText("--sql-where", "SQL", m_table.where,
                   Tr::tr("Keep the rows for which this condition holds."));
    syntax.addNumber("--max-shapes", m_table.maxShapes, 1, 10'000'000,
                     Tr::tr("Refuse a table with more shapes. Default: 200000."));
}

Result<LogPointer> RemoteOptions::read(const ReaderOptions &reader, Keep keep) const
{
    if (m_server.server.url.isEmpty()) {
        if (m_table != clickhouse::RemoteTable())
            return usageError(Tr::tr("The options for a table need --clickhouse URL."));
        return reader.read(reader.paths(), keep);
    }
    RETURN_IF_ERROR(checkCall(reader, keep));
    clickhouse::RemoteTable table = m_table;
    table.shape = reader.settings.shape;
    table.byColumn = reader.settings.byField;
    ASSIGN_OR_RETURN(table.server, m_server.resolve());
    ASSIGN_OR_RETURN(const clickhouse::ExplorationPointer exploration,
                     clickhouse::explore(table, ProgressBar(Tr::tr("Querying")).progress()));

    const CensusPointer &census = exploration->census;
    if (census->withoutField > 0) {
        say(Tr::tr("Rows that are in no group because %1 is NULL: %2.")
                .arg(table.column, QString::number(census->withoutField)));
    } else if (census->events == 0) {
        say(Tr::tr("No row of %1 was selected.").arg(table.table));
    }
    return std::make_shared<const Log>(Log{.census = census});
}

Result<> RemoteOptions::checkCall(const ReaderOptions &reader, Keep keep) const
{
    const ScanSettings &settings = reader.settings;
    if (!reader.files.isEmpty())
        return usageError(Tr::tr("Give files or --clickhouse, not both."));
    if (m_table.table.isEmpty())
        return usageError(Tr::tr("--clickhouse needs --table NAME."));
    if (keep == Keep::Events)
        return usageError(Tr::tr("--clickhouse gives a row for each group, not for each event."));
    if (settings.filter != FilterSettings())
        return usageError(Tr::tr("With --clickhouse, filter with --sql-where."));
    if (settings.field != ScanSettings().field)
        return usageError(Tr::tr("With --clickhouse, name the text with --column."));
    if (settings.format != FormatSettings() || !settings.encoding.isEmpty())
        return usageError(Tr::tr("With --clickhouse, the options for reading files do not apply."));
    return {};
}

} // namespace thresher
