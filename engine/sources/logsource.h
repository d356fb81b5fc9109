#pragma once

#include "sources/eventsource.h"

namespace thresher {

/// The source of a scanned log. With Keep::Shapes it can apply only mutes: the other filters must
/// have been the scan's. If the log grew out of that of `earlier`, what was read of its fields is
/// kept.
EventSourcePointer sourceOf(LogPointer log, EventSource::State state = EventSource::State::Complete,
                            ShapeId firstNewShape = ShapeId::None,
                            const EventSource *earlier = nullptr);

} // namespace thresher
