#include "analysis/logtimeline.h"

#include "log/slices.h"
#include "platform/compiler.h"

#include <list>
#include <ranges>

namespace thresher {
namespace {

constexpr Position Millisecond = 1000;
constexpr Position Second = 1000 * Millisecond;
constexpr Position Hour = 3600 * Second;

/// Times are wild when there are few of them, and the gap to the others is both long and many
/// times what those span.
constexpr std::uint64_t EventsPerWildTime = 20;
constexpr Position LeastWildGap = Hour;
constexpr Position WildGapFactor = 10;

/// Some times: how many, and their bounds.
struct Stretch {
    std::uint64_t count = 0;
    Position first = INT64_MAX;
    Position last = INT64_MIN;

    void add(const Stretch &other)
    {
        count += other.count;
        first = std::min(first, other.first);
        last = std::max(last, other.last);
    }
};

/// A few hundred times from all over a log. There are none only if no event has one.
class TimeSample {
public:
    explicit TimeSample(EventNumber eventCount)
        : m_stride(eventCount / 256 + 1)
    {
    }

    /// Takes the next events of the log.
    void add(const EventIndex &part)
    {
        for (; m_next < part.size(); ++m_next) {
            if (!part.time(m_next).isNull()) {
                m_times.push_back(part.time(m_next));
                m_next += m_stride - 1;
            }
        }
        m_next -= part.size();
    }

    std::vector<Timestamp> ascending() &&
    {
        std::ranges::sort(m_times);
        return std::move(m_times);
    }

private:
    EventNumber m_stride;
    EventNumber m_next = 0;
    std::vector<Timestamp> m_times;
};

/// Times in rings around a centre, each twice as far as the last, on alternating sides.
using Rings = std::array<Stretch, 128>;

std::size_t ringOf(Position position, Position centre)
{
    const auto distance = static_cast<std::uint64_t>(std::abs(position - centre));
    return 2 * std::bit_width(distance) + (position < centre ? 1 : 0);
}

void addToRings(const EventIndex::Word &times, Position centre, Rings &rings)
{
    const auto [least, most] = std::ranges::minmax(times);
    const Stretch whole{times.size(), Timestamp::fromBits(least).micros(),
                        Timestamp::fromBits(most).micros()};
    if (!Timestamp::fromBits(least).isNull()
        && ringOf(whole.first, centre) == ringOf(whole.last, centre)) {
        rings[ringOf(whole.first, centre)].add(whole);
        return;
    }
    for (const std::uint64_t bits : times) {
        if (const Timestamp time = Timestamp::fromBits(bits); !time.isNull())
            rings[ringOf(time.micros(), centre)].add({1, time.micros(), time.micros()});
    }
}

Stretch withoutWildTimes(std::span<const Stretch> rings)
{
    Stretch all;
    for (const Stretch &ring : rings)
        all.add(ring);
    const std::uint64_t mostWild = all.count < 4 ? 0 : all.count / EventsPerWildTime + 1;

    Stretch kept;
    for (const Stretch &ring : rings) {
        if (ring.count == 0)
            continue;
        if (all.count - kept.count <= mostWild) {
            const Position gap = std::max(ring.first - kept.last, kept.first - ring.last);
            if (gap > std::max(LeastWildGap, WildGapFactor * (kept.last - kept.first)))
                continue;
        }
        kept.add(ring);
    }
    return kept;
}

// Inlined, the builder's work for an event is a few instructions.
THRESHER_FLATTEN void count(const EventIndex &index, const Slice &slice, Axis::Unit unit,
                            TimelineBuilder &builder)
{
    slice.forEach(index, [&](EventNumber event, ShapeId shape, Timestamp time, Level level) {
        if (unit != Axis::Unit::Time)
            builder.add(*positionOf(index, event, unit), shape, level);
        else if (time.isNull())
            builder.addUndated(shape);
        else
            builder.add(time.micros(), shape, level);
    });
}

} // namespace

Axis axisOf(const Log &log)
{
    const EventNumber count = log.events.size();
    const Axis axis = axisOf(count, [&](const IndexVisitor &visit) {
                          visit(log.events);
                          return Result<>();
                      }).value();
    if (axis.unit() == Axis::Unit::Line && count > 0 && log.sources.size() > 1)
        return Axis::ofNumbers(Axis::Unit::Event, 1, static_cast<Position>(count));
    return axis;
}

Result<Axis> axisOf(EventNumber eventCount, const IndexPass &forEachPart)
{
    TimeSample times(eventCount);
    std::optional<Position> firstLine;
    Position lastLine = 0;
    RETURN_IF_ERROR(forEachPart([&](const EventIndex &part) {
        times.add(part);
        if (part.size() == 0)
            return;
        firstLine = firstLine.value_or(static_cast<Position>(part.line(0)));
        lastLine = static_cast<Position>(part.line(part.size() - 1));
    }));
    const std::vector<Timestamp> sample = std::move(times).ascending();
    if (sample.empty())
        return firstLine ? Axis::ofNumbers(Axis::Unit::Line, *firstLine, lastLine) : Axis();

    const Timestamp median = sample[sample.size() / 2];
    Rings rings;
    RETURN_IF_ERROR(forEachPart([&](const EventIndex &part) {
        for (std::size_t word = 0; word * EventSet::WordBits < part.size(); ++word)
            addToRings(part.word(word, EventIndex::TimeColumn), median.micros(), rings);
    }));
    const Stretch kept = withoutWildTimes(rings);
    const bool hasWholeSeconds =
        std::ranges::all_of(sample, [](Timestamp time) { return time.micros() % Second == 0; });
    return Axis::ofTimes(median.withMicros(kept.first), median.withMicros(kept.last),
                         hasWholeSeconds ? Second : Millisecond);
}

Result<TimelinePointer> takeTimeline(const Log &log, const EventSet &events, const Axis &axis,
                                     const Progress &progress)
{
    std::list<TimelineBuilder> builders;
    const auto createVisitor = [&]() -> SliceVisitor {
        return
            [&, &builder = builders.emplace_back(axis, log.census->idLimit)](const Slice &slice) {
                count(log.events, slice, axis.unit(), builder);
                return Result<>();
            };
    };
    RETURN_IF_ERROR(forEachSlice(events, log.settings.threads, createVisitor, progress));

    TimelineBuilder &total = builders.front();
    for (TimelineBuilder &builder : builders | std::views::drop(1))
        total.absorb(std::move(builder));
    return std::move(total).finish();
}

BucketCounts countAlong(const Log &log, const EventSet &events, const Axis &axis)
{
    BucketCounts counts(axis.bucketCount());
    const AxisRange range = axis.range();
    events.forEach([&](EventNumber event) {
        const std::optional<Position> position = positionOf(log.events, event, axis.unit());
        if (position && range.contains(*position))
            ++counts[axis.bucketOf(*position)];
    });
    return counts;
}

EventSet eventsInRange(const Log &log, const EventSet &within, const Axis &axis, AxisRange range)
{
    const auto holdsTime = [range](std::uint64_t bits) {
        const Timestamp time = Timestamp::fromBits(bits);
        return !time.isNull() && range.contains(time.micros());
    };
    const auto holdsLine = [range](LineNumber line) {
        return range.contains(static_cast<Position>(line));
    };
    if (axis.unit() == Axis::Unit::Time)
        return selectByColumn(log, within, EventIndex::TimeColumn, holdsTime).value();
    if (axis.unit() == Axis::Unit::Line)
        return selectByColumn(log, within, EventIndex::LineColumn, holdsLine).value();

    const auto eventAt = [&](Position number) {
        return std::min<EventNumber>(std::max<Position>(number, 1) - 1, log.events.size());
    };
    return within.intersected(EventSet::range(eventAt(range.from), eventAt(range.until)));
}

} // namespace thresher
