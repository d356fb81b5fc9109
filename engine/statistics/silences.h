#pragma once

#include "statistics/series.h"

namespace thresher::statistics {

/// The stretches in which a series that had been running steadily has next to no hits, for far
/// longer than it ever pauses. None is chance, keeps a schedule, or comes of a slow ebb.
///
/// The exposure is from 0 to 1, and tells how much of a bucket counts as time.
std::vector<Departure> findSilences(const Series &series);

} // namespace thresher::statistics
