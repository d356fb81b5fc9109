#pragma once

#include "statistics/series.h"

namespace thresher::statistics {

/// If the hits in `span` stand out from the mean in the same way at even distances all through the
/// series, as those of a job that cron starts do, all those spans. Otherwise none.
///
/// Three runs make a schedule, and two short ones do if they are a round time apart, such as an
/// hour.
std::vector<Span> scheduleOf(Span span, const Series &series);

} // namespace thresher::statistics
