#pragma once

#include "fields/distribution.h"

namespace thresher {

/// The numbers from `from` up to, but not including, `until`.
struct HistogramBin {
    double from = 0;
    double until = 0;
    std::uint64_t count = 0;

    bool operator==(const HistogramBin &) const = default;
};

/// At most 32 adjoining bins between round numbers, for `numbers`, which ascend. The bins have one
/// width, which is at least 1 if the numbers are whole. Where a long tail would then leave most
/// numbers in the first bin, each is wider than the last instead: 1, 2, 5, 10, 20 and so on.
std::vector<HistogramBin> histogramOf(std::span<const NumberCount> numbers);

} // namespace thresher
