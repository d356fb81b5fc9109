#pragma once

#include "clickhouse/schema/design.h"

namespace thresher::clickhouse {

/// For each value of a template, a number for each sampled line: the value as it is stored, or its
/// place in a dictionary.
using TemplateNumbers = std::vector<std::vector<std::uint64_t>>;

/// Sets the sorting key, and which columns store deltas, to what packs the sample the smallest.
/// The key ends with the time. `numbers` has an entry for each template.
[[nodiscard]] Result<> chooseSortingKey(TableDesign &design,
                                        std::span<const TemplateNumbers> numbers,
                                        const Progress &progress);

} // namespace thresher::clickhouse
