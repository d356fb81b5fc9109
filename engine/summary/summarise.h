#pragma once

#include "archive/pack.h"
#include "summary/logsummary.h"

namespace thresher {

/// Reads a log several times, for the summary of an archive with these settings. They must say
/// when it was last changed.
[[nodiscard]] Result<LogSummary> summarise(SourcePointer bytes, const PackSettings &packing,
                                           const Progress &progress = {});

} // namespace thresher
