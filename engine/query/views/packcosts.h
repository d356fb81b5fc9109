#pragma once

#include "archive/pack.h"
#include "query/table.h"

namespace thresher {

/// The rows of `thresh pack`: the `limit` costliest templates, and then as many columns.
Table packCostTable(const PackSummary &summary, std::size_t limit);

} // namespace thresher
