#pragma once

#include "sources/eventsource.h"
#include "summary/summaryscan.h"

namespace thresher {

/// The source of a log that is still being read, of which `soFar` is the part that has been. With
/// the overviewOf() an archive, its census and its timeline are those of the whole log already.
/// Its events, and whatever a filter finds, are those of the part.
EventSourcePointer loadingSourceOf(LogPointer soFar, SummaryPointer overview);

/// What a scan has before its first block.
LogPointer unreadLogOf(const std::vector<Input> &inputs, const ScanSettings &settings);

} // namespace thresher
