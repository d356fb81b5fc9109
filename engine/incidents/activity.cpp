#include "incidents/activity.h"

#include "analysis/logtimeline.h"
#include "log/selection.h"
#include "templates/miner.h"

namespace thresher::detection {

namespace {

using statistics::sumOf;

constexpr Position MicrosInAMinute = 60'000'000;

/// No bucket is narrower than the step of the clock, or most would be empty for that reason alone.
Position stepOfClock(const Log &log, const EventSet &events)
{
    constexpr std::uint64_t Samples = 64;
    for (const Position step : {1440 * MicrosInAMinute, 60 * MicrosInAMinute, MicrosInAMinute}) {
        bool fits = true;
        for (std::uint64_t sample = 0; sample < Samples; ++sample) {
            const Timestamp time = log.events.time(events.at(sample * events.size() / Samples));
            fits &= time.isNull() || time.clockMicros() % step == 0;
        }
        if (fits)
            return step;
    }
    return 1;
}

/// A timeline's buckets, or up to six times as many where each still gets a few events.
Position bucketWidthFor(const Log &log, const Axis &axis, AxisRange range, const EventSet &events)
{
    constexpr std::uint64_t EventsInABucket = 4;
    const Position fineness = std::clamp<Position>(
        static_cast<Position>(events.size() / (EventsInABucket * Axis::MaxBuckets)), 1, 6);
    const Position width =
        axis.zoomedTo({range.from, range.from + (range.until - range.from) / fineness})
            .bucketWidth();
    return axis.unit() == Axis::Unit::Time ? std::max(width, stepOfClock(log, events)) : width;
}

template <typename Visit>
void forEachPosition(const Log &log, const EventSet &events, Axis::Unit unit, Visit visit)
{
    Slice{&events, 0, events.words().size()}.forEach(
        log.events, [&](EventNumber event, ShapeId, Timestamp time, Level) {
            visit(event,
                  unit == Axis::Unit::Time ? time.micros() : *positionOf(log.events, event, unit));
        });
}

EventSet failuresAmong(const Log &log, const EventSet &events)
{
    std::vector<char> hasFailed(log.census->idLimit);
    for (const Shape &shape : log.census->shapes)
        hasFailed[indexOf(shape.id)] = shape.outcome == Outcome::Failed ? 1 : 0;
    std::vector<std::uint64_t> words(events.words().size());
    Slice{&events, 0, words.size()}.forEach(
        log.events, [&](EventNumber event, ShapeId shape, Timestamp, Level level) {
            // Whoever logs a failure for debugging expects it.
            const bool isExpected = level == Level::Debug || level == Level::Trace;
            const bool isFailure =
                level >= Level::Error
                || (!isExpected && shape != ShapeId::None && hasFailed[indexOf(shape)] != 0);
            words[event / EventSet::WordBits] |= bitIf(isFailure, event);
        });
    return EventSet(std::move(words));
}

} // namespace

Activity::Activity(const Log &log, const Axis &axis)
    : m_log(&log)
    , m_axis(axis)
{
}

Result<Activity> Activity::create(const Log &log, const Axis &axis, const EventSet &events,
                                  std::vector<FieldColumnPointer> columns, const Progress &progress)
{
    Activity activity(log, axis);
    activity.m_columns = std::move(columns);
    activity.place(eventsInRange(log, events, axis, axis.range()));
    RETURN_IF_ERROR(progress.report({}));
    activity.m_failures = failuresAmong(log, activity.m_events);
    ASSIGN_OR_RETURN(CensusPointer census, takeCensus(log, activity.m_events, progress));
    ASSIGN_OR_RETURN(activity.m_kinds, mineTemplates(std::move(census), progress));
    return activity;
}

void Activity::place(const EventSet &events)
{
    m_events = events;
    if (events.isEmpty())
        return;
    AxisRange range{INT64_MAX, INT64_MIN};
    forEachPosition(*m_log, events, m_axis.unit(), [&](EventNumber, Position position) {
        range = {std::min(range.from, position), std::max(range.until, position + 1)};
    });
    m_width = bucketWidthFor(*m_log, m_axis, range, events);
    m_start = range.from - (range.from - m_axis.range().from) % m_width;
    m_all.resize((range.until - 1 - m_start) / m_width + 1);
    m_bucketOfEvent.resize(m_log->events.size());
    forEachPosition(*m_log, events, m_axis.unit(), [&](EventNumber event, Position position) {
        m_bucketOfEvent[event] = static_cast<std::uint16_t>((position - m_start) / m_width);
        ++m_all[m_bucketOfEvent[event]];
    });
}

Position Activity::positionOf(EventNumber event) const
{
    return *thresher::positionOf(m_log->events, event, m_axis.unit());
}

AxisRange Activity::rangeOf(Span span) const
{
    return {m_start + span.first * m_width, m_start + span.end * m_width};
}

int Activity::bucketsInAMinute() const
{
    return m_axis.unit() == Axis::Unit::Time
               ? static_cast<int>((MicrosInAMinute + m_width - 1) / m_width)
               : 1;
}

Counts Activity::countsOf(const EventSet &events) const
{
    Counts counts(m_all.size());
    events.forEach([&](EventNumber event) { ++counts[m_bucketOfEvent[event]]; });
    return counts;
}

EventSet Activity::within(Span span, const EventSet &events) const
{
    return eventsInRange(*m_log, events, m_axis, rangeOf(span));
}

Series Activity::seriesOf(Counts hits, Counts exposure) const
{
    return {std::move(hits), std::move(exposure), m_axis.unit() == Axis::Unit::Time ? m_width : 0};
}

Counts Activity::othersBeside(const Counts &hits) const
{
    Counts others(m_all.size());
    std::ranges::transform(m_all, hits, others.begin(), std::minus());
    return others;
}

/// Twice the errors in twice the traffic are no rise. Neither are the usual errors in a lull, so a
/// bucket counts for at least half the mean.
Series Activity::againstTraffic(Counts hits) const
{
    Counts traffic = othersBeside(hits);
    const double least = std::max(sumOf(traffic), sumOf(m_all) / 10) / bucketCount() / 2;
    for (double &count : traffic)
        count = std::max(count, least);
    return seriesOf(std::move(hits), std::move(traffic));
}

Series Activity::againstLiveTime(Counts hits) const
{
    Counts liveness = othersBeside(hits);
    const double lively = std::max(sumOf(liveness) / bucketCount() / 2, 1.0);
    for (double &count : liveness)
        count = std::min(count / lively, 1.0);
    return seriesOf(std::move(hits), std::move(liveness));
}

} // namespace thresher::detection
