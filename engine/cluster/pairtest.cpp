#include "cluster/pairtest.h"

#include "cluster/cosine.h"

#include <algorithm>
#include <utility>

namespace thresher {

namespace {

/// It goes backwards, so that over all the lists of a pair it passes each feature once.
bool shareRarerFeature(Features left, Features right, FeatureNumber feature)
{
    auto i = static_cast<std::size_t>(std::ranges::lower_bound(left, feature) - left.begin());
    auto j = static_cast<std::size_t>(std::ranges::lower_bound(right, feature) - right.begin());
    while (i > 0 && j > 0 && left[i - 1] != right[j - 1]) {
        const bool isLeftCommoner = left[i - 1] > right[j - 1];
        i -= isLeftCommoner;
        j -= !isLeftCommoner;
    }
    return i > 0 && j > 0;
}

} // namespace

bool PairTest::areSimilarFrom(FeatureNumber first, VectorIndex probe, VectorIndex other)
{
    const Features features = m_lists.vectors().features(probe);
    const Features others = m_lists.vectors().features(other);
    if (shareRarerFeature(features, others, first))
        return false;

    if (features.data() != m_probe.data() || features.size() != m_probe.size()) {
        m_weights.resize(Slots);
        for (const FeatureNumber feature : std::exchange(m_probe, features))
            m_weights[feature % Slots] = 0;
        for (const FeatureNumber feature : m_probe)
            ++m_weights[feature % Slots];
    }

    // Features that share a slot can only make the product too large.
    std::uint64_t bound = 0;
    for (const FeatureNumber feature : others)
        bound += m_weights[feature % Slots];
    return m_lists.sketches().mayReach(bound, probe, other)
           && Cosine(dotProduct(features, others), squaredNorm(features), squaredNorm(others))
                  .reaches(m_lists.threshold());
}

} // namespace thresher
