#include "analysis/trends.h"

#include <cmath>

namespace thresher {

Trends::Trends(const Timeline &timeline, const Grouping &grouping)
{
    const std::size_t bucketCount = timeline.axis().bucketCount();
    m_barCount = std::min<std::size_t>(bucketCount, MaxBars);
    m_bars.resize(m_barCount * grouping.size());

    // Some bars span a bucket more than others, so each shows its mean and not its sum.
    std::array<std::uint8_t, Axis::MaxBuckets> barOfBucket{};
    std::array<double, MaxBars> bucketsInBar{};
    for (std::size_t bucket = 0; bucket < bucketCount; ++bucket) {
        barOfBucket[bucket] = static_cast<std::uint8_t>(bucket * m_barCount / bucketCount);
        ++bucketsInBar[barOfBucket[bucket]];
    }

    const std::vector<Shape> &shapes = grouping.census()->shapes;
    for (GroupIndex group = 0; group < grouping.size(); ++group) {
        std::array<double, MaxBars> means{};
        double peak = 0;
        for (const ShapeIndex member : grouping.members(group)) {
            for (const Timeline::Cell cell : timeline.cellsOf(shapes[member].id)) {
                const std::size_t bar = barOfBucket[cell.bucket];
                means[bar] += static_cast<double>(cell.count) / bucketsInBar[bar];
                peak = std::max(peak, means[bar]);
            }
        }
        for (std::size_t bar = 0; bar < m_barCount; ++bar) {
            if (means[bar] > 0)
                m_bars[group * m_barCount + bar] =
                    static_cast<std::uint8_t>(std::ceil(means[bar] / peak * UINT8_MAX));
        }
    }
}

} // namespace thresher
