#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace thresher {

/// A position in a VectorSet.
using VectorIndex = std::uint32_t;

/// Features are numbered from the rarest to the most common.
using FeatureNumber = std::uint32_t;

/// A vector: its features in order, each as often as its weight says.
using Features = std::span<const FeatureNumber>;

/// The weight of the feature that starts at `at`.
inline std::size_t weightAt(Features features, std::size_t at)
{
    std::size_t end = at + 1;
    while (end < features.size() && features[end] == features[at])
        ++end;
    return end - at;
}

inline std::uint64_t squaredNorm(Features features)
{
    std::uint64_t sum = features.size();
    std::uint64_t repeats = 0;
    // (w + 1)² = w² + 2w + 1
    for (std::size_t at = 1; at < features.size(); ++at) {
        repeats = features[at] == features[at - 1] ? repeats + 1 : 0;
        sum += 2 * repeats;
    }
    return sum;
}

std::uint64_t dotProduct(Features left, Features right);

/// Distinct vectors, in the order of their first events.
class VectorSet {
public:
    std::size_t size() const { return m_starts.size() - 1; }

    Features features(VectorIndex vector) const
    {
        return {m_features.data() + m_starts[vector], m_features.data() + m_starts[vector + 1]};
    }

    /// The sum of the sizes of all features().
    std::size_t totalLength() const { return m_features.size(); }

    /// Above every feature's number.
    std::size_t featureCount() const { return m_featureCount; }

    /// Features below this number occur in one vector only.
    FeatureNumber firstSharedFeature() const { return m_firstSharedFeature; }

    /// The cosine, for showing. Clustering decides in whole numbers.
    double similarity(VectorIndex left, VectorIndex right) const;

    /// The given vectors alone, numbered from 0.
    VectorSet subset(std::span<const VectorIndex> vectors) const;

private:
    friend class VectorBuilder;

    std::vector<FeatureNumber> m_features;
    std::vector<std::size_t> m_starts{0};
    std::size_t m_featureCount = 0;
    FeatureNumber m_firstSharedFeature = 0;
};

} // namespace thresher
