#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace thresher::statistics {

/// Some neighbouring buckets.
struct Span {
    int first = 0;
    int end = 0; ///< Exclusive.

    int length() const { return end - first; }
    /// Negative for the distance between two that do not meet.
    int overlapWith(Span other) const
    {
        return std::min(end, other.end) - std::max(first, other.first);
    }

    bool operator==(const Span &) const = default;
};

/// Events of one kind, counted in buckets of one width.
struct Series {
    std::vector<double> hits;
    /// For each bucket, what the hits are usually in proportion to, such as the requests.
    std::vector<double> exposure;
    std::int64_t bucketMicros = 0; ///< 0 where the buckets are of lines.

    int size() const { return static_cast<int>(hits.size()); }
};

/// A stretch in which a series is not as usual.
struct Departure {
    Span span;
    double hits = 0;
    double expected = 0;
    double surprise = 0; ///< See chance.h. It allows for how unevenly the series runs elsewhere.
};

double sumOf(std::span<const double> values, Span span);
double sumOf(std::span<const double> values);

} // namespace thresher::statistics
