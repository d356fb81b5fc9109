#pragma once

#include "cluster/prefixlists.h"

namespace thresher {

/// The vectors that are similar to at least one other, in order. Each of the rest is a cluster of
/// its own under either linkage, and changes no other cluster. Unlike linking, this search needs no
/// order, so it takes one list at a time into the cache, on all cores.
[[nodiscard]] Result<std::vector<VectorIndex>> findAccompanied(const PrefixLists &lists,
                                                               const Progress &progress);

} // namespace thresher
