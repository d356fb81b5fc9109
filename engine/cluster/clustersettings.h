#pragma once

#include <cstdint>

namespace thresher {

/// What is compared: tokens with their positions, tokens alone, or triples of characters.
enum class Match { TermList, TermSet, NgramSet };

enum class Linkage {
    Greedy, ///< Each shape joins the cluster whose first event is most like it.
    Connected, ///< Clusters are the connected groups of similar shapes.
};

/// Thresholds are whole thousandths, so that rounding never decides.
constexpr int MaxThreshold = 1000;

/// A count of the work of comparing shapes. A core does up to a thousand million a second.
using Steps = std::uint64_t;

struct ClusterSettings {
    int threshold = 800; ///< The least cosine similarity, from 0 to MaxThreshold.
    Match match = Match::TermList;
    Linkage linkage = Linkage::Greedy;
    std::uint32_t maxClusters = 0; ///< 0 for no cap.
    Steps maxSteps = 0; ///< Clustering that is forecast to take more is refused. 0 for no limit.

    bool operator==(const ClusterSettings &) const = default;
};

} // namespace thresher
