#pragma once

#include "incidents/sign.h"

namespace thresher::detection {

/// Writes the headline and the summary of an incident that has all else. The first of its signs is
/// the main one.
void summarize(Incident &incident, std::span<const Sign> signs, const Activity &activity);

} // namespace thresher::detection
