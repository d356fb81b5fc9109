#include "statistics/series.h"

#include <numeric>

namespace thresher::statistics {

double sumOf(std::span<const double> values, Span span)
{
    return sumOf(values.subspan(span.first, span.length()));
}

double sumOf(std::span<const double> values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

} // namespace thresher::statistics
