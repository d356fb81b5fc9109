#pragma once

#include "format/event.h"
#include "format/systems/crash.h"

namespace thresher::parsing {

/// Whether the logger printed `crash` as a part of `event`, whose first line has been read.
/// Knowing more of `after` can only turn a yes into a no.
bool announces(const Event &event, Crash crash, const LinesAfter &after);

} // namespace thresher::parsing
