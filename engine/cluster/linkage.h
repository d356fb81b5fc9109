#pragma once

#include "cluster/orderedlinkage.h"
#include "cluster/vectors.h"

namespace thresher {

/// Hears the forecast before the work starts. Its error ends the call.
using CostListener = std::function<Result<>(Steps)>;

/// For each vector, the first vector of its cluster. Past `settings.maxClusters`, a vector that
/// fits no cluster stays alone under Linkage::Greedy; Linkage::Connected ignores the cap.
[[nodiscard]] Result<Links> linkVectors(const Vectors &vectors, const ClusterSettings &settings,
                                        const Progress &progress,
                                        const CostListener &listener = {});

} // namespace thresher
