#pragma once

#include "analysis/axis.h"
#include "shape/grouping.h"

#include <array>

namespace thresher {

/// Events for each bucket of an axis.
using BucketCounts = std::vector<std::uint64_t>;

/// Indexed by Level.
using LevelCounts = std::array<std::uint64_t, LevelCount>;

/// How many events of each level and of each shape fall in each bucket of an axis. It does not
/// depend on the grouping, and takes 8 bytes for each bucket in which a shape occurs.
class Timeline {
public:
    /// The events that are in no bucket.
    struct Outside {
        std::uint64_t before = 0;
        std::uint64_t after = 0;
        std::uint64_t undated = 0;

        void add(const Outside &other);
    };

    /// The events of one shape in one bucket.
    struct Cell {
        std::uint64_t bucket : 8;
        std::uint64_t count : 56;
    };

    const Axis &axis() const { return m_axis; }
    const LevelCounts &levelsIn(int bucket) const { return m_levels[bucket]; }
    const Outside &outside() const { return m_outside; }

    /// In no particular order. Empty for a shape that has no event on the axis.
    std::span<const Cell> cellsOf(ShapeId shape) const;

    /// The events of `groups`, whose census has this timeline's shape ids. The time taken grows
    /// with their shapes.
    BucketCounts countsOf(const Grouping &grouping, std::span<const GroupIndex> groups) const;

    /// The timeline of these shapes' events alone. It touches no events, so each shape's must all
    /// have its level, as they do in a log.
    Timeline ofShapes(const Census &census) const;

private:
    friend class TimelineBuilder;

    Axis m_axis;
    std::vector<LevelCounts> m_levels;
    Outside m_outside;
    std::vector<Outside> m_outsideOfShape; ///< By id. Empty while no shape has such events.
    std::vector<Cell> m_cells;
    std::vector<std::size_t> m_cellStarts;
};

using TimelinePointer = std::shared_ptr<const Timeline>;

/// Makes a Timeline from events, or from a database's counts. Any order will do, and that of the
/// axis is the fastest. The alignment keeps two threads' builders out of one cache line.
class alignas(64) TimelineBuilder {
public:
    /// Every shape to be added is ShapeId::None or below `idLimit`.
    TimelineBuilder(const Axis &axis, std::size_t idLimit);

    void add(Position position, ShapeId shape, Level level, std::uint64_t count = 1)
    {
        if (!m_bucketRange.contains(position) && !moveTo(position, shape, count))
            return;
        m_timeline.m_levels[m_bucket][static_cast<std::size_t>(level)] += count;
        if (shape == ShapeId::None)
            return;
        std::uint64_t &open = m_openCounts[indexOf(shape)];
        if (open == 0)
            m_openShapes.push_back(shape);
        open += count;
    }

    void addUndated(ShapeId shape, std::uint64_t count = 1)
    {
        addOutside(shape, {.undated = count});
    }

    /// Takes in what a builder with the same axis and limit has counted.
    void absorb(TimelineBuilder &&other);

    TimelinePointer finish() &&;

private:
    struct Entry {
        ShapeId shape;
        Timeline::Cell cell;
    };

    void addOutside(ShapeId shape, const Timeline::Outside &events);
    bool moveTo(Position position, ShapeId shape, std::uint64_t count);
    void closeBucket();
    void mergeEntries();

    Timeline m_timeline;
    int m_bucket = 0;
    AxisRange m_bucketRange;
    std::vector<std::uint64_t> m_openCounts; ///< By shape, for the present bucket.
    std::vector<ShapeId> m_openShapes;
    std::vector<Entry> m_entries; ///< Closed, but not yet in the timeline.
};

} // namespace thresher
