#include "cluster/prefix.h"

#include "cluster/clustersettings.h"
#include "platform/compiler.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace thresher {

void Prefix::assign(const VectorSet &vectors, VectorIndex vector, int threshold)
{
    const Features features = vectors.features(vector);
    m_squaredNorm = thresher::squaredNorm(features);
    const float scale =
        1 / std::sqrt(static_cast<float>(std::max<std::uint64_t>(m_squaredNorm, 1)));
    m_unit = scale * scale;

    // The features shared with a similar vector must hold this much of the squared norm.
    constexpr std::uint64_t whole = MaxThreshold * MaxThreshold;
    const auto needed = static_cast<std::uint64_t>(
        (platform::UInt128{m_squaredNorm} * threshold * threshold + whole - 1) / whole);

    // A long vector takes a few terms more, so that one chance match does not make a candidate.
    std::size_t spare = features.size() / 16;
    std::uint64_t rest = m_squaredNorm;
    std::size_t size = 0;
    m_terms.clear();
    while (size < features.size() && (rest >= needed || spare-- > 0)) {
        const FeatureNumber feature = features[size];
        const std::size_t weight = weightAt(features, size);
        size += weight;
        const int allowedLosses =
            rest < needed ? -1 : static_cast<int>(std::min<std::uint64_t>(rest - needed, 64));
        rest -= std::uint64_t{weight} * weight;
        if (feature >= vectors.firstSharedFeature()) {
            m_terms.push_back({feature, static_cast<float>(weight) * scale,
                               std::sqrt(static_cast<float>(rest)) * scale, 0, allowedLosses});
        }
    }

    Signature following = 0;
    for (const FeatureNumber feature : features.subspan(size))
        following |= signatureOf(feature);
    for (Term &term : std::views::reverse(m_terms))
        term.signature = std::exchange(following, following | signatureOf(term.feature));
}

} // namespace thresher
