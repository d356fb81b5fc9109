#include "query/streamingplan.h"

#include "core/logging.h"
#include "log/scanner.h"
#include "sources/logsource.h"

namespace thresher {

StreamingPlan planStreaming(ScanSettings scan, Query query)
{
    Filters &filters = query.filters;
    scan.filter.where = std::exchange(filters.search, {});
    scan.filter.hiddenLevels = std::exchange(filters.hiddenLevels, {});

    const bool needsEvents =
        query.settings.view->readsEvents(query) || filters.picksPart() || !filters.values.empty();
    qCDebug(lcQuery) << (needsEvents ? "The scan keeps an index of the events"
                                     : "The scan keeps only a census");
    scan.keep = needsEvents ? Keep::Events : Keep::Shapes;
    return {std::move(scan), std::move(query)};
}

Result<QuerySources> scanSources(const QStringList &paths, const QStringList &baselinePaths,
                                 const ScanSettings &settings, const Progress &progress)
{
    if (baselinePaths.isEmpty()) {
        ASSIGN_OR_RETURN(LogPointer log, scanPaths(paths, settings, progress));
        return QuerySources{sourceOf(std::move(log))};
    }
    ASSIGN_OR_RETURN(const auto logs, scanBoth({baselinePaths, paths}, settings, progress));
    return QuerySources{sourceOf(logs[1]), sourceOf(logs[0])};
}

} // namespace thresher
