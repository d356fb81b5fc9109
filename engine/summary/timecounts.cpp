#include "summary/timecounts.h"

#include "analysis/logtimeline.h"
#include "log/scanworker.h"

#include <chrono>
#include <map>

namespace thresher {

namespace {

using namespace std::chrono_literals;

/// Each is a multiple of the one before.
constexpr std::array<std::chrono::microseconds, 7> StretchWidths = {1s,    10s, 1min, 5min,
                                                                    15min, 1h,  24h};

/// Past these, the counts would take more memory than a summary could ever have room for.
constexpr std::size_t MostStretches = std::size_t{1} << 17;
constexpr std::size_t MostShapeRows = 16'000;

class ClockCounter {
public:
    explicit ClockCounter(std::int64_t width)
        : m_width(width)
    {
    }

    void add(const StampCount &events)
    {
        m_counts[{startOfStretch(events.time, m_width), events.level}] += events.count;
    }

    std::size_t size() const { return m_counts.size(); }

    ClockCounts counts() const
    {
        ClockCounts counts{m_width};
        counts.stretches.reserve(m_counts.size());
        for (const auto &[stamp, count] : m_counts)
            counts.stretches.push_back({stamp.first, stamp.second, count});
        return counts;
    }

private:
    std::int64_t m_width;
    std::map<std::pair<Timestamp, Level>, std::uint64_t> m_counts;
};

/// The same in the next wider stretches. Empty if there are none.
std::optional<ClockCounter> coarserThan(const ClockCounts &counts)
{
    const auto *wider =
        std::ranges::upper_bound(StretchWidths, std::chrono::microseconds(counts.width));
    if (wider == StretchWidths.end())
        return {};
    ClockCounter counter(wider->count());
    for (const StampCount &stretch : counts.stretches)
        counter.add(stretch);
    return counter;
}

enum class Shapes { Unwanted, AsInCensus };

/// Scans `log` again, and keeps the index of only one block at a time.
Result<> forEachIndexPart(const Log &log, Shapes wanted, const IndexVisitor &visit,
                          const Progress &progress)
{
    ScanSettings settings = log.settings;
    settings.keep = Keep::Events;
    if (wanted == Shapes::Unwanted)
        settings.field = QStringLiteral("source");
    const std::vector<Input> inputs{log.sources.front().input};
    const Filter everything;
    ASSIGN_OR_RETURN(const Masker masker, Masker::create(settings.shape));
    ShapeIds ids;
    ScanTotals totals{.sources = {{.stretches = log.sources.front().stretches}}};
    BlockReader reader(inputs, totals, settings, Extent::All, [] { return false; });
    const auto handOver = [&](const Block &) {
        reader.noteCommitted();
        visit(EventIndex({std::exchange(totals.sources.front().records, {})}));
        return progress.report({});
    };
    const ScanPass pass{settings, inputs, everything, masker, reader, ids, totals, handOver};
    return runPipeline(settings.threads, [&] { return createScanWorker(pass); });
}

std::size_t placeOf(std::optional<Position> position, const Axis &axis)
{
    const AxisRange range = axis.range();
    if (position && range.contains(*position))
        return axis.bucketOf(*position);
    const AxisCounts::Outside side = !position                ? AxisCounts::Undated
                                     : *position < range.from ? AxisCounts::Before
                                                              : AxisCounts::After;
    return std::size_t{side} + axis.bucketCount();
}

AxisCounts emptyRowsOfLevels(const Axis &axis)
{
    AxisCounts counts{axis};
    for (std::size_t level = 0; level < LevelCount; ++level)
        counts.rows.push_back(
            {ShapeId::None, static_cast<Level>(level), BucketCounts(counts.placeCount())});
    return counts;
}

AxisCounts emptyRowsOfShapes(const Axis &axis, const Census &census)
{
    AxisCounts counts{axis};
    for (const Shape &shape : census.shapes)
        counts.rows.push_back({shape.id, shape.tally.level, BucketCounts(counts.placeCount())});
    return counts;
}

} // namespace

AxisCounts AxisCounts::byLevel() const
{
    AxisCounts merged = emptyRowsOfLevels(axis);
    for (const Row &row : rows) {
        BucketCounts &sums = merged.rows[static_cast<std::size_t>(row.level)].counts;
        std::ranges::transform(sums, row.counts, sums.begin(), std::plus());
    }
    return merged;
}

TimelinePointer AxisCounts::timelineOf(const Census &census) const
{
    std::vector<bool> isInCensus(census.idLimit);
    for (const Shape &shape : census.shapes)
        isInCensus[indexOf(shape.id)] = true;

    TimelineBuilder builder(axis, census.idLimit);
    for (int place = 0; std::cmp_less(place, placeCount()); ++place) {
        const int side = place - axis.bucketCount();
        const Position position =
            side == Before ? axis.range().from - 1 : axis.rangeOf(place, place).from;
        for (const auto &[shape, level, counts] : rows) {
            const bool isShown = shape == ShapeId::None
                                 || (indexOf(shape) < census.idLimit && isInCensus[indexOf(shape)]);
            if (isShown && side == Undated)
                builder.addUndated(shape, counts[place]);
            else if (isShown && counts[place] > 0)
                builder.add(position, shape, level, counts[place]);
        }
    }
    return std::move(builder).finish();
}

ClockCounts ClockCounts::coarser() const
{
    const std::optional<ClockCounter> counter = coarserThan(*this);
    return counter ? counter->counts() : ClockCounts();
}

Result<std::pair<AxisCounts, ClockCounts>> countOverTime(const Log &log, const Progress &progress)
{
    ASSIGN_OR_RETURN(const Axis axis, axisOf(log.eventsRead, [&](const IndexVisitor &visit) {
                         return forEachIndexPart(log, Shapes::Unwanted, visit, progress);
                     }));
    const bool hasShapes = log.census->shapes.size() <= MostShapeRows;
    AxisCounts alongAxis =
        hasShapes ? emptyRowsOfShapes(axis, *log.census) : emptyRowsOfLevels(axis);
    std::optional<ClockCounter> byClock(ClockCounts().width);

    const auto count = [&](const EventIndex &part) {
        for (EventNumber event = 0; event < part.size(); ++event) {
            const Level level = part.level(event);
            // The ids of one source's shapes go by their first events, as the census does.
            const std::size_t row =
                hasShapes ? indexOf(part.shape(event)) : static_cast<std::size_t>(level);
            if (row < alongAxis.rows.size())
                ++alongAxis.rows[row].counts[placeOf(positionOf(part, event, axis.unit()), axis)];
            if (byClock)
                byClock->add({part.time(event), level, 1});
        }
        while (byClock && byClock->size() > MostStretches)
            byClock = coarserThan(byClock->counts());
    };
    RETURN_IF_ERROR(
        forEachIndexPart(log, hasShapes ? Shapes::AsInCensus : Shapes::Unwanted, count, progress));
    return std::pair(std::move(alongAxis), byClock ? byClock->counts() : ClockCounts());
}

} // namespace thresher
