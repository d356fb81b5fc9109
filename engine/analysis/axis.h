#pragma once

#include "core/timestamp.h"

#include <optional>
#include <vector>

namespace thresher {

/// A place on an Axis: an instant in microseconds, a line, or an event counted from 1.
using Position = std::int64_t;

struct AxisRange {
    Position from = 0;
    Position until = 0; ///< Exclusive.

    bool contains(Position position) const { return position >= from && position < until; }
    bool operator==(const AxisRange &) const = default;
};

/// A stretch of a log in buckets of one round width, which start at round times of its clock.
class Axis {
public:
    enum class Unit {
        Time,
        Line, ///< For one source without times.
        Event, ///< For several sources without times.
    };

    static constexpr int MaxBuckets = 240;

    /// An axis with no buckets.
    Axis() = default;

    /// Covers both times, and shows them with the offset of `first`. No bucket, here or after
    /// zooming, is narrower than `finestWidth` microseconds.
    static Axis ofTimes(Timestamp first, Timestamp last, Position finestWidth = 1000);
    static Axis ofNumbers(Unit unit, Position first, Position last);

    /// Calls `visit` with each member of `axis`, to store or to restore it.
    template <typename AnyAxis, typename Visit>
    static void forEachMember(AnyAxis &axis, Visit visit)
    {
        visit(axis.m_unit);
        visit(axis.m_bucketCount);
        visit(axis.m_start);
        visit(axis.m_bucketWidth);
        visit(axis.m_finestWidth);
        visit(axis.m_clock);
    }

    /// Whether its members, which came from a file, can be computed with.
    bool isSound() const;

    /// The same kind of axis, covering `range`.
    Axis zoomedTo(AxisRange range) const;

    Unit unit() const { return m_unit; }
    int bucketCount() const { return m_bucketCount; }
    Position bucketWidth() const { return m_bucketWidth; }
    AxisRange range() const { return rangeOf(0, m_bucketCount - 1); }

    /// What the buckets from `first` to `last` inclusive cover.
    AxisRange rangeOf(int first, int last) const
    {
        return {m_start + first * m_bucketWidth, m_start + (last + 1) * m_bucketWidth};
    }

    /// `position` is within range().
    int bucketOf(Position position) const
    {
        return static_cast<int>((position - m_start) / m_bucketWidth);
    }

    /// For Unit::Time: the instant, with the log's offset.
    Timestamp timeAt(Position position) const { return m_clock.withMicros(position); }

    /// At most `limit` evenly spaced round positions within range(), to label.
    std::vector<Position> ticks(int limit) const;

    bool operator==(const Axis &) const = default;

private:
    Position roundWidth(Position atLeast) const;
    Position roundDown(Position position, Position width) const;

    Unit m_unit = Unit::Line;
    int m_bucketCount = 0;
    Position m_start = 0;
    Position m_bucketWidth = 1;
    Position m_finestWidth = 1;
    Timestamp m_clock;
};

} // namespace thresher
