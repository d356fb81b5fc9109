#pragma once

#include "query/query.h"

namespace thresher {

/// How a single query is answered from files at the least cost. The window keeps an index of the
/// events, since it is asked again and again. Here the scan itself applies the filters, and unless
/// the view needs the events, it keeps only their census: memory then does not grow with the log.
struct StreamingPlan {
    ScanSettings scan;
    Query query; ///< What is left to run on the sources that the scan gives.
    WantedFields fields; ///< Those that the scan's tap reads.
};

StreamingPlan planStreaming(ScanSettings scan, Query query);

/// Scans a log and, if `baselinePaths` is not empty, its baseline. If the settings or `fields` name
/// a slot, a pass before the scan finds the templates.
[[nodiscard]] Result<QuerySources> scanSources(const QStringList &paths,
                                               const QStringList &baselinePaths,
                                               const ScanSettings &settings,
                                               const Progress &progress = {},
                                               const WantedFields &fields = {});

} // namespace thresher
