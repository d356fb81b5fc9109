#include "clickhouse/remoteoptions.h"

#include "console.h"
#include "sources/tablesource.h"

namespace thresher {

void RemoteOptions::declare(OptionParser &parser)
{
    parser.beginSection(Tr::tr("ClickHouse"));
    m_server.declare(parser, "--clickhouse",
                     Tr::tr("Read a table of the server at this HTTP or HTTPS address instead of "
                            "files. --by then names a column or an attribute."));
    parser.addText("--table", "NAME", m_table.table, Tr::tr("The table, or database.table."));
    parser.addText("--column", "NAME", m_table.column, Tr::tr("The text to group. Default: Body."));
    parser.addText(
        "--time-column", "NAME", m_table.timeColumn,
        Tr::tr("The rows' times, which also give their order. An otel_logs table needs none."));
    parser.addText("--level-column", "NAME", m_table.levelColumn,
                   Tr::tr("The rows' levels. Likewise."));
    parser.addText("--sql-where", "SQL", m_table.where,
                   Tr::tr("Keep the rows for which this condition holds."));
    parser.addNumber("--max-shapes", m_table.maxShapes, 1, 10'000'000,
                     Tr::tr("Refuse a table with more shapes. Default: 200000."));
}

bool RemoteOptions::isGiven() const
{
    return !m_server.server.url.isEmpty() || m_table != clickhouse::RemoteTable();
}

Result<QuerySources> RemoteOptions::open(const QStringList &files,
                                         const ScanSettings &settings) const
{
    RETURN_IF_ERROR(checkCall(files, settings));
    clickhouse::RemoteTable table = m_table;
    table.shape = settings.shape;
    table.byColumn = settings.byField;
    ASSIGN_OR_RETURN(table.server, m_server.resolve());
    if (settings.tap || !m_needsShapes)
        return QuerySources{sourceOfFields(table)};
    ASSIGN_OR_RETURN(const clickhouse::ExplorationPointer exploration,
                     clickhouse::explore(table, ProgressBar(Tr::tr("Querying")).progress()));
    const EventSourcePointer source = sourceOf(exploration);
    for (const Notice &notice : source->notices())
        say(notice);
    return QuerySources{source};
}

Result<> RemoteOptions::checkCall(const QStringList &files, const ScanSettings &settings) const
{
    if (m_server.server.url.isEmpty())
        return usageError(Tr::tr("The options for a table need --clickhouse URL."));
    if (!files.isEmpty())
        return usageError(Tr::tr("Give files or --clickhouse, not both."));
    if (m_table.table.isEmpty())
        return usageError(Tr::tr("--clickhouse needs --table NAME."));
    if (settings.keep == Keep::Events && m_needsShapes)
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
