#pragma once

#include "analysis/changes.h"
#include "log/eventset.h"
#include "log/log.h"

namespace thresher {

/// The members of `events` that a reader who knows the baseline can skip: the insides of the
/// stretches in which no event is new, and none is a failure or a warning that has risen. The first
/// and the last member are never among them. `events` are the current side of `changes`.
EventSet familiarStretches(const Log &log, const EventSet &events, const Changes &changes);

} // namespace thresher
