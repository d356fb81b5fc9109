#pragma once

#include "cluster/vectors.h"

namespace thresher {

/// The clusters, each with a readable pattern. `settings.match` is taken from `vectors`.
[[nodiscard]] Result<GroupingPointer>
cluster(const Vectors &vectors, const ClusterSettings &settings, const Progress &progress = {});

/// Builds the vectors and clusters them.
[[nodiscard]] Result<GroupingPointer> cluster(CensusPointer census, const ClusterSettings &settings,
                                              const Progress &progress = {});

/// The census of `clusters` divided as `groupOfShape` says (see Grouping), with fitting patterns.
[[nodiscard]] Result<GroupingPointer> regroup(const Grouping &clusters,
                                              std::span<const std::uint32_t> groupOfShape,
                                              const Progress &progress = {});

/// How many clusters cluster() would make with no cap, at less cost.
[[nodiscard]] Result<std::size_t> countClusters(const Vectors &vectors,
                                                const ClusterSettings &settings,
                                                const Progress &progress = {});

} // namespace thresher
