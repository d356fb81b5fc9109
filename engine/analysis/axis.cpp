#include "analysis/axis.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace thresher {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::chrono::microseconds, 17> ClockWidths = {
    1s, 2s, 5s, 10s, 15s, 30s, 1min, 2min, 5min, 10min, 15min, 30min, 1h, 2h, 3h, 6h, 12h};
constexpr Position Day = std::chrono::microseconds(24h).count();

Position divideUp(Position value, Position divisor)
{
    return (value + divisor - 1) / divisor;
}

/// The first of 1, 2, 5, 10, 20, … that is large enough.
Position roundNumber(Position atLeast)
{
    for (Position power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= atLeast)
                return digit * power;
        }
    }
}

Position roundDuration(Position atLeast)
{
    if (atLeast < ClockWidths.front().count())
        return roundNumber(atLeast);
    const auto *width = std::ranges::lower_bound(ClockWidths, std::chrono::microseconds(atLeast));
    return width != ClockWidths.end() ? width->count() : roundNumber(divideUp(atLeast, Day)) * Day;
}

} // namespace

Axis Axis::ofTimes(Timestamp first, Timestamp last, Position finestWidth)
{
    Axis axis;
    axis.m_unit = Unit::Time;
    axis.m_clock = first;
    axis.m_finestWidth = finestWidth;
    return axis.zoomedTo({first.micros(), last.micros() + 1});
}

Axis Axis::ofNumbers(Unit unit, Position first, Position last)
{
    Axis axis;
    axis.m_unit = unit;
    return axis.zoomedTo({first, last + 1});
}

bool Axis::isSound() const
{
    constexpr Position Farthest = Position{1} << 56;
    const auto isWidth = [](Position width) { return width > 0 && width < Farthest >> 6; };
    return m_unit >= Unit::Time && m_unit <= Unit::Event && m_bucketCount > 0
           && m_bucketCount <= MaxBuckets && m_start > -Farthest && m_start < Farthest
           && isWidth(m_bucketWidth) && isWidth(m_finestWidth);
}

Axis Axis::zoomedTo(AxisRange range) const
{
    range.until = std::max(range.until, range.from + 1);
    Axis axis = *this;
    // Starting at a round position may add a bucket, and then the next width is needed.
    for (Position least = divideUp(range.until - range.from, MaxBuckets);;
         least = axis.m_bucketWidth + 1) {
        axis.m_bucketWidth = roundWidth(least);
        axis.m_start = roundDown(range.from, axis.m_bucketWidth);
        axis.m_bucketCount =
            static_cast<int>(divideUp(range.until - axis.m_start, axis.m_bucketWidth));
        if (axis.m_bucketCount <= MaxBuckets)
            return axis;
    }
}

std::vector<Position> Axis::ticks(int limit) const
{
    if (m_bucketCount == 0 || limit <= 0)
        return {};
    const AxisRange whole = range();
    const Position step = roundWidth(divideUp(whole.until - whole.from, limit));
    std::vector<Position> positions;
    for (Position at = roundDown(whole.from + step - 1, step); at < whole.until; at += step)
        positions.push_back(at);
    return positions;
}

Position Axis::roundWidth(Position atLeast) const
{
    const Position width = m_unit == Unit::Time ? roundDuration(atLeast) : roundNumber(atLeast);
    return divideUp(width, m_finestWidth) * m_finestWidth;
}

Position Axis::roundDown(Position position, Position width) const
{
    const Position shown = position + (m_clock.clockMicros() - m_clock.micros());
    return position - (shown % width + width) % width;
}

} // namespace thresher
