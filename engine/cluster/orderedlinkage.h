#pragma once

#include "cluster/clustersettings.h"
#include "cluster/vectorset.h"
#include "core/progress.h"

namespace thresher {

/// For each vector, the one that stands for its cluster.
using Links = std::vector<VectorIndex>;

struct Linked {
    Links links;
    Steps steps = 0; ///< Spent on pairs of vectors.
};

/// The links of linkVectors(), found by putting one vector after another to a SimilarityIndex.
/// The threshold must be above 0.
[[nodiscard]] Result<Linked> linkInOrder(const VectorSet &vectors, const ClusterSettings &settings,
                                         const Progress &progress);

/// For each vector, the seed that is most like it, or `nowhere` if none is similar enough. A seed
/// that is similar to an earlier one is passed over. `threshold` must be above 0.
[[nodiscard]] Result<Links> linkToSeeds(const VectorSet &vectors,
                                        std::span<const VectorIndex> seeds, int threshold,
                                        VectorIndex nowhere, const Progress &progress);

} // namespace thresher
