#pragma once

#include "statistics/series.h"

namespace thresher::statistics {

/// The stretches in which a series runs well above its usual rate, the strongest first. Some may be
/// chance, as their surprise tells.
///
/// Left out are those at the very start, those that keep a schedule, and those of a size that the
/// series has again and again. Several that follow each other after a long calm are one.
std::vector<Departure> findBursts(const Series &series);

} // namespace thresher::statistics
