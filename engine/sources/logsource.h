#pragma once

#include "sources/eventsource.h"

namespace thresher {

/// The source of a scanned log. With Keep::Shapes it can apply only mutes: the other filters must
/// have been the scan's.
EventSourcePointer sourceOf(LogPointer log, EventSource::State state = EventSource::State::Complete,
                            ShapeId firstNewShape = ShapeId::None);

} // namespace thresher
