#pragma once

#include "analysis/axis.h"
#include "fields/fieldcolumn.h"
#include "shape/grouping.h"
#include "statistics/series.h"

namespace thresher::detection {

using statistics::Series;
using statistics::Span;
using Counts = std::vector<double>; ///< By bucket.

/// Some events of a log, in up to 1,440 buckets, with their templates and fields.
class Activity {
public:
    /// `log` must outlive it. Events that are not on the axis are left out.
    [[nodiscard]] static Result<Activity> create(const Log &log, const Axis &axis,
                                                 const EventSet &events,
                                                 std::vector<FieldColumnPointer> columns,
                                                 const Progress &progress);

    const Log &log() const { return *m_log; }
    const Axis &axis() const { return m_axis; }
    const EventSet &events() const { return m_events; }
    const EventSet &failures() const { return m_failures; }
    const std::vector<FieldColumnPointer> &columns() const { return m_columns; }
    /// A kind of event is one of these templates.
    const Grouping &kinds() const { return *m_kinds; }

    int bucketCount() const { return static_cast<int>(m_all.size()); }
    int bucketOf(EventNumber event) const { return m_bucketOfEvent[event]; }
    Position positionOf(EventNumber event) const;
    AxisRange rangeOf(Span span) const;
    /// So many buckets last at least a minute. It is 1 in a log without times.
    int bucketsInAMinute() const;

    const Counts &all() const { return m_all; }
    Counts countsOf(const EventSet &events) const;
    EventSet within(Span span, const EventSet &events) const;

    Series seriesOf(Counts hits, Counts exposure) const;
    /// Sets some events against the traffic beside them.
    Series againstTraffic(Counts hits) const;
    /// Sets them against the time in which the rest of the log goes on.
    Series againstLiveTime(Counts hits) const;

private:
    Activity(const Log &log, const Axis &axis);

    void place(const EventSet &events);
    Counts othersBeside(const Counts &hits) const;

    const Log *m_log;
    Axis m_axis;
    Position m_start = 0;
    Position m_width = 1;
    std::vector<std::uint16_t> m_bucketOfEvent;
    EventSet m_events;
    EventSet m_failures;
    Counts m_all;
    std::vector<FieldColumnPointer> m_columns;
    GroupingPointer m_kinds;
};

} // namespace thresher::detection
