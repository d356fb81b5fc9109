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

/// A few hundred times from all over the log, ascending. Empty only if no event has one.
std::vector<Timestamp> sampleTimes(const EventIndex &index)
{
    std::vector<Timestamp> times;
    const EventNumber stride = index.size() / 256 + 1;
    for (EventNumber event = 0; event < index.size(); ++event) {
        if (!index.time(event).isNull()) {
            times.push_back(index.time(event));
            event += stride - 1;
        }
    }
    std::ranges::sort(times);
    return times;
}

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

Rings ringsAround(Position centre, const EventIndex &index)
{
    Rings rings;
    for (std::size_t word = 0; word * EventSet::WordBits < index.size(); ++word)
        addToRings(index.word(word, EventIndex::TimeColumn), centre, rings);
    return rings;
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

Axis axisWithoutTimes(const Log &log)
{
    const EventIndex &index = log.events;
    if (index.size() == 0)
        return {};
    if (log.sources.size() > 1)
        return Axis::ofNumbers(Axis::Unit::Event, 1, static_cast<Position>(index.size()));
    return Axis::ofNumbers(Axis::Unit::Line, static_cast<Position>(index.line(0)),
                           static_cast<Position>(index.line(index.size() - 1)));
}

// Inlined, the builder's work for an event is a few instructions.
THRESHER_FLATTEN void count(const EventIndex &index, const Slice &slice, Axis::Unit unit,
                            TimelineBuilder &builder)
{
    slice.forEach(index, [&](EventNumber event, ShapeId shape, Timestamp time, Level level) {
        if (unit != Axis::Unit::Time)
            builder.add(*positionOf(index, event, unit), shape, level);
        else if (time.isNull())
            builder.addUndated();
        else
            builder.add(time.micros(), shape, level);
    });
}

} // namespace

Axis axisOf(const Log &log)
{
    const std::vector<Timestamp> sample = sampleTimes(log.events);
    if (sample.empty())
        return axisWithoutTimes(log);

    const Timestamp median = sample[sample.size() / 2];
    const Stretch kept = withoutWildTimes(ringsAround(median.micros(), log.events));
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
