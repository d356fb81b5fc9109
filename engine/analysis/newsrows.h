#pragma once

#include "analysis/jointcensus.h"
#include "cluster/clustersettings.h"
#include "core/progress.h"

namespace thresher {

/// Regroups the clusters of both sides of a comparison, so that similarity hides no news:
///
/// - Outcomes are parted, whatever the mask.
/// - A failure with new wording leaves the cluster of older ones. One with only a new value joins
///   theirs, unless the user asked for exact matches or another mask.
/// - Warnings and worse leave a cluster that never had such a level in the baseline.
[[nodiscard]] Result<GroupingPointer> giveNewsOwnRows(const JointCensus &joint,
                                                      const GroupingPointer &clusters,
                                                      const ClusterSettings &settings,
                                                      const Progress &progress = {});

} // namespace thresher
