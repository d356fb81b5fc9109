#pragma once

#include "query/table.h"

namespace thresher {

/// The events behind rows that are no groups. `timeline` may be null.
RowEvents foundEvents(const LogPointer &log, EventSet events, QString title,
                      const TimelinePointer &timeline);

} // namespace thresher
