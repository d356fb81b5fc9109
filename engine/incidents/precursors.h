#pragma once

#include "incidents/activity.h"
#include "incidents/incidents.h"

namespace thresher::detection {

/// The last few new or rare events before `start`, where an incident over `span` begins. Each is
/// the first of its kind in that time.
[[nodiscard]] Result<std::vector<Precursor>> precursorsOf(Span span, Position start,
                                                          const Activity &activity);

/// The first line of some log text, of a length that fits in a sentence.
QString excerptOf(std::string_view text, qsizetype length);

} // namespace thresher::detection
