#pragma once

#include "charts/valuebands.h"

#include <QString>

namespace thresher {

/// What the timeline covers, and the events that it cannot show.
QString timelineSummary(const Timeline &timeline);

/// A bucket's range and its events, with those of the selected rows: by the bands if there are any,
/// and otherwise by level, the worst first.
QString bucketReadOut(const Timeline &timeline, const ValueBands &bands, int bucket,
                      std::optional<std::uint64_t> selected);

} // namespace thresher
