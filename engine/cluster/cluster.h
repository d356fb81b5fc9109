#pragma once

#include "cluster/linkage.h"

namespace thresher {

/// The clusters, each with a readable pattern. `settings.match` is taken from `vectors`.
[[nodiscard]] Result<GroupingPointer> cluster(const Vectors &vectors,
                                              const ClusterSettings &settings,
                                              const Progress &progress = {},
                                              const CostListener &listener = {});

/// A quick guess at the largest clusters, to show until cluster() has answered. They grow around
/// a sample of the events. What fits none of them is one group with label 0. `threshold` must be
/// above 0.
[[nodiscard]] Result<GroupingPointer> guessLargestClusters(const Vectors &vectors, int threshold,
                                                           const Progress &progress = {});

/// A rougher guess, for a census with so many shapes that even its vectors take long: the clusters
/// of the thousand shapes with the most events. The others are in no group.
[[nodiscard]] Result<GroupingPointer> clusterLargestShapes(const CensusPointer &census,
                                                           const ClusterSettings &settings,
                                                           const Progress &progress = {});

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
