#include "analysis/timeline.h"

#include <numeric>

namespace thresher {
namespace {

static_assert(sizeof(Timeline::Cell) == 8 && Axis::MaxBuckets <= 256);

/// Entries that may wait before they are merged, however few the shapes.
constexpr std::size_t LeastMergeSize = std::size_t{1} << 20;

Timeline::Cell cellOf(int bucket, std::uint64_t count)
{
    return {static_cast<std::uint8_t>(bucket), count};
}

/// Adds up the cells of one shape that are of the same bucket, and writes them at `out`, which is
/// not past them. Returns the end of what was written.
Timeline::Cell *mergeBuckets(std::span<const Timeline::Cell> cells, Timeline::Cell *out,
                             std::array<std::uint8_t, Axis::MaxBuckets> &placeOfBucket)
{
    std::uint8_t size = 0;
    for (const Timeline::Cell cell : cells) {
        // A place that an earlier shape left is found out by what it points at.
        std::uint8_t &place = placeOfBucket[cell.bucket];
        if (place < size && out[place].bucket == cell.bucket) {
            out[place].count += cell.count;
        } else {
            place = size++;
            out[place] = cell;
        }
    }
    return out + size;
}

} // namespace

void Timeline::Outside::add(const Outside &other)
{
    before += other.before;
    after += other.after;
    undated += other.undated;
}

std::span<const Timeline::Cell> Timeline::cellsOf(ShapeId shape) const
{
    const std::size_t index = indexOf(shape);
    if (index + 1 >= m_cellStarts.size())
        return {};
    return {m_cells.data() + m_cellStarts[index], m_cells.data() + m_cellStarts[index + 1]};
}

BucketCounts Timeline::countsOf(const Grouping &grouping, std::span<const GroupIndex> groups) const
{
    BucketCounts counts(m_axis.bucketCount());
    const std::vector<Shape> &shapes = grouping.census()->shapes;
    for (const GroupIndex group : groups) {
        for (const ShapeIndex member : grouping.members(group)) {
            for (const Cell cell : cellsOf(shapes[member].id))
                counts[cell.bucket] += cell.count;
        }
    }
    return counts;
}

Timeline Timeline::ofShapes(const Census &census) const
{
    Timeline part;
    part.m_axis = m_axis;
    part.m_levels.resize(m_levels.size());
    part.m_outsideOfShape.resize(m_outsideOfShape.size());
    part.m_cellStarts.resize(m_cellStarts.size());
    for (const Shape &shape : census.shapes)
        part.m_cellStarts[indexOf(shape.id) + 1] = cellsOf(shape.id).size();
    std::partial_sum(part.m_cellStarts.begin(), part.m_cellStarts.end(), part.m_cellStarts.begin());
    part.m_cells.resize(part.m_cellStarts.back());

    for (const Shape &shape : census.shapes) {
        const std::size_t id = indexOf(shape.id);
        std::ranges::copy(cellsOf(shape.id), part.m_cells.data() + part.m_cellStarts[id]);
        for (const Cell cell : cellsOf(shape.id))
            part.m_levels[cell.bucket][static_cast<std::size_t>(shape.tally.level)] += cell.count;
        if (!m_outsideOfShape.empty())
            part.m_outside.add(part.m_outsideOfShape[id] = m_outsideOfShape[id]);
    }
    return part;
}

TimelineBuilder::TimelineBuilder(const Axis &axis, std::size_t idLimit)
    : m_openCounts(idLimit)
{
    m_timeline.m_axis = axis;
    m_timeline.m_levels.resize(axis.bucketCount());
    m_timeline.m_cellStarts.resize(idLimit + 1);
}

void TimelineBuilder::absorb(TimelineBuilder &&other)
{
    other.closeBucket();
    const Timeline &added = other.m_timeline;
    for (std::size_t bucket = 0; bucket < added.m_levels.size(); ++bucket) {
        LevelCounts &levels = m_timeline.m_levels[bucket];
        std::ranges::transform(levels, added.m_levels[bucket], levels.begin(), std::plus());
    }
    m_timeline.m_outside.add(added.m_outside);
    std::vector<Timeline::Outside> &ofShapes = m_timeline.m_outsideOfShape;
    ofShapes.resize(std::max(ofShapes.size(), added.m_outsideOfShape.size()));
    for (std::size_t shape = 0; shape < added.m_outsideOfShape.size(); ++shape)
        ofShapes[shape].add(added.m_outsideOfShape[shape]);

    m_entries.insert(m_entries.end(), other.m_entries.begin(), other.m_entries.end());
    for (std::uint32_t shape = 0; shape < m_openCounts.size(); ++shape) {
        for (const Timeline::Cell cell : added.cellsOf(ShapeId{shape}))
            m_entries.push_back({ShapeId{shape}, cell});
    }
    closeBucket();
}

TimelinePointer TimelineBuilder::finish() &&
{
    closeBucket();
    mergeEntries();
    m_timeline.m_cells.shrink_to_fit();
    return std::make_shared<const Timeline>(std::move(m_timeline));
}

void TimelineBuilder::addOutside(ShapeId shape, const Timeline::Outside &events)
{
    m_timeline.m_outside.add(events);
    if (shape == ShapeId::None)
        return;
    m_timeline.m_outsideOfShape.resize(m_openCounts.size());
    m_timeline.m_outsideOfShape[indexOf(shape)].add(events);
}

bool TimelineBuilder::moveTo(Position position, ShapeId shape, std::uint64_t count)
{
    const Axis &axis = m_timeline.m_axis;
    if (!axis.range().contains(position)) {
        Timeline::Outside outside;
        (position < axis.range().from ? outside.before : outside.after) = count;
        addOutside(shape, outside);
        return false;
    }
    closeBucket();
    m_bucket = axis.bucketOf(position);
    m_bucketRange = axis.rangeOf(m_bucket, m_bucket);
    return true;
}

void TimelineBuilder::closeBucket()
{
    for (const ShapeId shape : m_openShapes) {
        const std::uint64_t count = std::exchange(m_openCounts[indexOf(shape)], 0);
        m_entries.push_back({shape, cellOf(m_bucket, count)});
    }
    m_openShapes.clear();

    // Times in disorder leave an entry for each event. Merging bounds their memory, and waiting
    // until they outnumber what is merged keeps the time linear.
    if (m_entries.size() > LeastMergeSize + m_timeline.m_cells.size() + m_openCounts.size())
        mergeEntries();
}

void TimelineBuilder::mergeEntries()
{
    const std::size_t shapeCount = m_openCounts.size();
    std::vector<std::size_t> ends(shapeCount + 1);
    for (const Entry &entry : m_entries)
        ++ends[indexOf(entry.shape) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());

    std::vector<Timeline::Cell> cells(m_timeline.m_cells.size() + m_entries.size());
    for (std::uint32_t shape = 0; shape < shapeCount; ++shape) {
        const auto old = m_timeline.cellsOf(ShapeId{shape});
        std::ranges::copy(old, cells.data() + ends[shape] + m_timeline.m_cellStarts[shape]);
        ends[shape] += m_timeline.m_cellStarts[shape + 1];
    }
    for (const Entry &entry : m_entries)
        cells[ends[indexOf(entry.shape)]++] = entry.cell;
    m_entries.clear();

    std::array<std::uint8_t, Axis::MaxBuckets> placeOfBucket{};
    const Timeline::Cell *start = cells.data();
    Timeline::Cell *merged = cells.data();
    for (std::size_t shape = 0; shape < shapeCount; ++shape) {
        const Timeline::Cell *end = cells.data() + ends[shape];
        merged = mergeBuckets({std::exchange(start, end), end}, merged, placeOfBucket);
        m_timeline.m_cellStarts[shape + 1] = merged - cells.data();
    }
    cells.resize(merged - cells.data());
    m_timeline.m_cells = std::move(cells);
}

} // namespace thresher
