#include "query/views/foundevents.h"

#include "analysis/logtimeline.h"

namespace thresher {

RowEvents foundEvents(const LogPointer &log, EventSet events, QString title,
                      const TimelinePointer &timeline)
{
    BucketCounts overTime = timeline ? countAlong(*log, events, timeline->axis()) : BucketCounts();
    return {{log, std::make_shared<const EventSet>(std::move(events))},
            std::move(title),
            timeline,
            std::move(overTime)};
}

} // namespace thresher
