#include "query/streamingplan.h"

#include "core/logging.h"
#include "sources/logsource.h"
#include "summary/summaryscan.h"

namespace thresher {

StreamingPlan planStreaming(ScanSettings scan, Query query)
{
    Filters &filters = query.filters;
    if (query.settings.context) {
        // The neighbours are among the events that the search would drop.
        scan.filter.where.clear();
    } else {
        scan.filter.where = std::exchange(filters.search, {});
        scan.filter.hiddenLevels = std::exchange(filters.hiddenLevels, {});
    }

    scan.skims = true;

    const View &view = *query.settings.view;
    const std::string &measured = query.settings.measuredField;
    const std::shared_ptr<EventTap> tap = view.createTap(query);
    // Mutes apply to shapes, which a scan with a tap does not make.
    const bool needsEvents = view.readsEvents(query) || filters.picksPart()
                             || !filters.values.empty() || !filters.hiddenSources.isEmpty()
                             || !measured.empty() || (tap && (filters.muted || filters.only));
    qCDebug(lcQuery) << (needsEvents ? "The scan keeps an index of the events"
                                     : "The scan keeps only a census");
    scan.keep = needsEvents ? Keep::Events : Keep::Shapes;
    scan.tap = needsEvents ? nullptr : tap;
    scan.soughtFields = view.wantedFields(query).names;
    if (!measured.empty())
        scan.soughtFields << QString::fromStdString(measured);
    // A log that keeps its events finds its slots by itself, if it needs them.
    WantedFields fields = scan.tap ? view.wantedFields(query) : WantedFields();
    return {std::move(scan), std::move(query), std::move(fields)};
}

Result<QuerySources> scanSources(const QStringList &paths, const QStringList &baselinePaths,
                                 const ScanSettings &settings, const Progress &progress,
                                 const WantedFields &fields)
{
    const auto prepare = [&](std::vector<Input> &inputs, ScanSettings &scan) {
        scan.shortcut = scanBySummary;
        return prepareFields(inputs, scan, fields, Scanner::Pipes::WaitForEnd, progress);
    };
    if (baselinePaths.isEmpty()) {
        ASSIGN_OR_RETURN(LogPointer log, scanPaths(paths, settings, progress, prepare));
        return QuerySources{sourceOf(std::move(log))};
    }
    ASSIGN_OR_RETURN(const auto logs,
                     scanBoth({baselinePaths, paths}, settings, progress, prepare));
    return QuerySources{sourceOf(logs[1]), sourceOf(logs[0])};
}

} // namespace thresher
