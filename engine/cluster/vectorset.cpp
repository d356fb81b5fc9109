#include "cluster/vectorset.h"

#include <cmath>

namespace thresher {

std::uint64_t dotProduct(Features left, Features right)
{
    std::uint64_t sum = 0;
    for (std::size_t i = 0, j = 0; i < left.size() && j < right.size();) {
        if (left[i] == right[j]) {
            const std::size_t leftWeight = weightAt(left, i);
            const std::size_t rightWeight = weightAt(right, j);
            sum += std::uint64_t{leftWeight} * rightWeight;
            i += leftWeight;
            j += rightWeight;
        } else {
            const bool isLeftRarer = left[i] < right[j];
            i += isLeftRarer;
            j += !isLeftRarer;
        }
    }
    return sum;
}

double VectorSet::similarity(VectorIndex left, VectorIndex right) const
{
    const Features a = features(left);
    const Features b = features(right);
    const auto norms = static_cast<double>(squaredNorm(a)) * static_cast<double>(squaredNorm(b));
    return norms == 0 ? 0 : static_cast<double>(dotProduct(a, b)) / std::sqrt(norms);
}

VectorSet VectorSet::subset(std::span<const VectorIndex> vectors) const
{
    VectorSet part;
    part.m_featureCount = m_featureCount;
    part.m_firstSharedFeature = m_firstSharedFeature;
    part.m_starts.reserve(vectors.size() + 1);
    for (const VectorIndex vector : vectors)
        part.m_starts.push_back(part.m_starts.back() + features(vector).size());
    part.m_features.reserve(part.m_starts.back());
    for (const VectorIndex vector : vectors) {
        const Features own = features(vector);
        part.m_features.insert(part.m_features.end(), own.begin(), own.end());
    }
    return part;
}

} // namespace thresher
