#pragma once

#include "core/progress.h"
#include "shape/grouping.h"

namespace thresher {

/// Divides a census into templates: a group's label is its template id, and its pattern is the
/// template, which matches the text of every member (see pattern.h and slot.h).
///
/// The groups and their patterns depend on the set of shapes alone, not on their order, and never
/// mix values of Census::partitionOf(). Any Mask will do. The time grows about linearly with the
/// shapes. freetext.h has a shortcut for logs of free text.
[[nodiscard]] Result<GroupingPointer> mineTemplates(CensusPointer census,
                                                    const Progress &progress = {});

} // namespace thresher
