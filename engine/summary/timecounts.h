#pragma once

#include "analysis/timeline.h"
#include "fields/stats.h"
#include "log/log.h"

namespace thresher {

/// What the window's timeline of a whole log is made from, with any of its shapes muted.
struct AxisCounts {
    /// The places that come after the buckets in a row.
    enum Outside { Before, After, Undated, OutsideCount };

    struct Row {
        ShapeId shape = ShapeId::None; ///< None for all the events of the level.
        Level level = Level::None;
        std::vector<std::uint64_t> counts; ///< One for each place.
    };

    Axis axis;
    std::vector<Row> rows;

    std::size_t placeCount() const { return std::size_t{OutsideCount} + axis.bucketCount(); }
    bool hasShapes() const { return !rows.empty() && rows.front().shape != ShapeId::None; }

    /// The same with a row for each level, which takes far less room.
    AxisCounts byLevel() const;

    /// Of the shapes in `census` if it hasShapes(), and else of all events.
    TimelinePointer timelineOf(const Census &census) const;
};

/// The events of each level in each stretch of the log's clock. They add up to those of any
/// stretches whose width is a multiple of theirs.
struct ClockCounts {
    std::int64_t width = 1'000'000; ///< In microseconds.
    std::vector<StampCount> stretches; ///< Ascending. Each has the time of its start.

    /// The same in the next wider stretches. After those of a day it is empty.
    ClockCounts coarser() const;
};

/// Reads a log of one source and one layout three more times, in bounded memory.
[[nodiscard]] Result<std::pair<AxisCounts, ClockCounts>> countOverTime(const Log &log,
                                                                       const Progress &progress);

} // namespace thresher
