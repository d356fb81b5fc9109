#pragma once

#include "analysis/timeline.h"
#include "log/eventset.h"
#include "log/log.h"

namespace thresher {

// These work on a log with Keep::Events. Each makes one pass over its index and reads no text.

/// An axis over the whole log: by time, or by line when no event has a time. A few times far from
/// all the others are left outside it, so that they do not flatten the rest.
Axis axisOf(const Log &log);

using IndexVisitor = std::function<void(const EventIndex &part)>;
/// Gives a visitor all the events of one source, in order, a part at a time.
using IndexPass = std::function<Result<>(const IndexVisitor &)>;

/// The same for a log of one source whose index is not kept. It makes two passes.
[[nodiscard]] Result<Axis> axisOf(EventNumber eventCount, const IndexPass &forEachPart);

/// Where an event lies on an axis of that unit. Empty if it needs a time and has none.
inline std::optional<Position> positionOf(const EventIndex &index, EventNumber event,
                                          Axis::Unit unit)
{
    if (unit != Axis::Unit::Time)
        return static_cast<Position>(unit == Axis::Unit::Line ? index.line(event) : event + 1);
    const Timestamp time = index.time(event);
    return time.isNull() ? std::nullopt : std::optional(time.micros());
}

/// Counts `events` along axisOf() the log, or along a zoomed version of it.
[[nodiscard]] Result<TimelinePointer> takeTimeline(const Log &log, const EventSet &events,
                                                   const Axis &axis, const Progress &progress = {});

/// The members of `events` in each bucket.
BucketCounts countAlong(const Log &log, const EventSet &events, const Axis &axis);

/// The members of `within` that lie in `range`, which is in the unit of `axis`.
EventSet eventsInRange(const Log &log, const EventSet &within, const Axis &axis, AxisRange range);

} // namespace thresher
