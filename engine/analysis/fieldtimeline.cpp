#include "analysis/fieldtimeline.h"

#include "analysis/logtimeline.h"

#include <deque>

namespace thresher {
namespace {

/// Reads one column of the index, a word at a time. It belongs to one thread.
class IndexCursor {
public:
    IndexCursor(const EventIndex &index, EventIndex::Column column)
        : m_index(index)
        , m_column(column)
    {
    }

    std::uint64_t at(EventNumber event)
    {
        if (event / EventSet::WordBits != m_word)
            m_values = m_index.word(m_word = event / EventSet::WordBits, m_column);
        return m_values[event % EventSet::WordBits];
    }

private:
    const EventIndex &m_index;
    EventIndex::Column m_column;
    std::size_t m_word = SIZE_MAX;
    EventIndex::Word m_values{};
};

/// Finds the buckets of events, which are quickest in order. It belongs to one thread.
class BucketFinder {
public:
    BucketFinder(const Log &log, const Axis &axis)
        : m_index(log.events)
        , m_times(log.events, EventIndex::TimeColumn)
        , m_axis(axis)
    {
    }

    /// The number of buckets for an event that is not on the axis.
    std::size_t operator()(EventNumber event)
    {
        // A null time lies before every axis.
        const Position position = m_axis.unit() == Axis::Unit::Time
                                      ? Timestamp::fromBits(m_times.at(event)).micros()
                                      : *positionOf(m_index, event, m_axis.unit());
        if (m_range.contains(position))
            return m_bucket;
        if (!m_axis.range().contains(position))
            return m_axis.bucketCount();
        m_bucket = m_axis.bucketOf(position);
        m_range = m_axis.rangeOf(m_bucket, m_bucket);
        return m_bucket;
    }

private:
    const EventIndex &m_index;
    IndexCursor m_times;
    const Axis &m_axis;
    int m_bucket = 0;
    AxisRange m_range;
};

/// The layers, then the other values, and then all events. Each has a last count for no bucket.
using Stack = std::vector<BucketCounts>;

Result<Stack> countLayers(const Log &log, const FieldColumn &column, const EventSet &events,
                          const Axis &axis, const std::vector<ValueCount> &values,
                          const Progress &progress)
{
    std::vector<std::uint32_t> layerOfCode(column.counts().size(), values.size());
    for (std::uint32_t layer = 0; layer < values.size(); ++layer)
        layerOfCode[*column.dictionary().find(values[layer].value)] = layer;

    std::deque<Stack> parts;
    const auto createVisitor = [&]() -> SliceVisitor {
        return [&, &stack =
                       parts.emplace_back(values.size() + 2, BucketCounts(axis.bucketCount() + 1))](
                   const Slice &slice) {
            BucketFinder bucketOf(log, axis);
            std::array<std::uint8_t, FieldColumn::ChunkSize> buckets;
            slice.forEach([&](EventNumber event) {
                ++stack.back()[buckets[event % buckets.size()] = bucketOf(event)];
            });
            column.forEach(slice, [&](EventNumber event, Code code) {
                ++stack[layerOfCode[code]][buckets[event % buckets.size()]];
            });
            return Result<>();
        };
    };
    RETURN_IF_ERROR(forEachSlice(events, log.settings.threads, createVisitor, progress));
    Stack &all = parts.front();
    for (; parts.size() > 1; parts.pop_back()) {
        for (std::size_t layer = 0; layer < all.size(); ++layer)
            std::ranges::transform(all[layer], parts.back()[layer], all[layer].begin(),
                                   std::plus());
    }
    return std::move(all);
}

static_assert(Axis::MaxBuckets < UINT8_MAX && SliceSize <= FieldColumn::ChunkSize);

} // namespace

Result<std::vector<NumberSummary>> numbersOverTime(const Log &log, const FieldColumn &column,
                                                   const EventSet &events, const Axis &axis,
                                                   const Progress &progress)
{
    return summarizeNumbersBy(column, events, axis.bucketCount(), BucketFinder(log, axis),
                              log.settings.threads, progress);
}

Result<std::vector<NumberSummary>> numbersOfGroups(const Log &log, const FieldColumn &column,
                                                   const EventSet &events, const Grouping &grouping,
                                                   const Progress &progress)
{
    const std::size_t groupCount = grouping.size();
    // By shape id, and last for the events without a shape.
    std::vector<GroupIndex> groupOfShape;
    for (std::uint32_t id = 0; id <= log.census->idLimit; ++id)
        groupOfShape.push_back(grouping.groupOf(ShapeId{id}).value_or(groupCount));
    const auto groupOf =
        [&, shapes = IndexCursor(log.events, EventIndex::ShapeColumn)](EventNumber event) mutable {
            return groupOfShape[std::min<std::uint64_t>(shapes.at(event), groupOfShape.size() - 1)];
        };
    return summarizeNumbersBy(column, events, groupCount, groupOf, log.settings.threads, progress);
}

Result<ValueTimeline> stackByValues(const Log &log, const FieldColumn &column,
                                    const EventSet &events, const Axis &axis,
                                    std::size_t layerCount, const Progress &progress)
{
    ASSIGN_OR_RETURN(const auto counts, column.countCodes(events, log.settings.threads, progress));
    const std::vector<ValueCount> values =
        summarize(column.name(), column.type(), column.dictionary(), counts,
                  {layerCount, 0, SIZE_MAX})
            .top;
    ASSIGN_OR_RETURN(Stack stack, countLayers(log, column, events, axis, values, progress));

    BucketCounts rest = std::move(stack.back());
    rest.pop_back();
    stack.pop_back();
    for (BucketCounts &layer : stack) {
        layer.pop_back();
        std::ranges::transform(rest, layer, rest.begin(), std::minus());
    }
    ValueTimeline timeline{.axis = axis, .otherValues = stack.back(), .withoutField = rest};
    for (std::size_t layer = 0; layer < values.size(); ++layer)
        timeline.layers.push_back({values[layer], std::move(stack[layer])});
    return timeline;
}

} // namespace thresher
