#include "cluster/orderedlinkage.h"

#include "cluster/similarityindex.h"
#include "core/progresspart.h"

#include <bit>
#include <numeric>

namespace thresher {

namespace {

/// Calls `place` with each vector in order, and reports progress about every millisecond. Returns
/// the steps of the index.
template <typename Place>
Result<Steps> forEachVector(const VectorSet &vectors, const SimilarityIndex &index,
                            const Progress &progress, Place place)
{
    constexpr Steps StepsPerReport = 500'000;
    constexpr Steps StepsPerFeature = 10;
    Steps reading = 0;
    Steps nextReport = 0;
    for (VectorIndex vector = 0; vector < vectors.size(); ++vector) {
        if (reading + index.steps() >= nextReport) {
            RETURN_IF_ERROR(progress.report({vector, vectors.size()}));
            nextReport = reading + index.steps() + StepsPerReport;
        }
        place(vector);
        reading += StepsPerFeature * (vectors.features(vector).size() + 1);
    }
    return index.steps();
}

/// The candidate most like `probe` and the older of equals, or `probe` if none is similar enough.
VectorIndex bestMatch(SimilarityIndex &index, VectorIndex probe, int threshold)
{
    VectorIndex best = probe;
    std::optional<Cosine> bestCosine;
    float toBeat = 0;
    const auto consider = [&](const SimilarityIndex::Candidate &candidate) {
        const Cosine cosine = index.cosine(candidate);
        if (!cosine.reaches(threshold))
            return;
        const auto order = bestCosine ? cosine <=> *bestCosine : std::strong_ordering::greater;
        if (std::is_gt(order) || (std::is_eq(order) && candidate.vector < best)) {
            best = candidate.vector;
            bestCosine = cosine;
            toBeat = cosine.approximately();
        }
    };

    // The most promising candidate goes first, since it usually rules out the others.
    const std::span candidates = index.candidates(probe);
    const auto first = std::ranges::max_element(candidates, {}, &SimilarityIndex::Candidate::bound);
    if (first != candidates.end())
        consider(*first);
    for (const SimilarityIndex::Candidate &candidate : candidates) {
        if (candidate.bound >= toBeat && candidate.vector != first->vector)
            consider(candidate);
    }
    return best;
}

Result<Linked> linkGreedily(const VectorSet &vectors, const ClusterSettings &settings,
                            const Progress &progress)
{
    SimilarityIndex index(vectors, settings.threshold);
    std::size_t room = settings.maxClusters == 0 ? vectors.size() : settings.maxClusters;
    Links links(vectors.size());
    RETURN_IF_ERROR(forEachVector(vectors, index, progress, [&](VectorIndex vector) {
        links[vector] = bestMatch(index, vector, settings.threshold);
        if (links[vector] == vector && room > 0) {
            index.addProbe();
            --room;
        }
    }));
    return Linked{std::move(links), index.steps()};
}

/// Sets of vectors that are known to be connected. The root of each is its first vector.
class Components {
public:
    explicit Components(std::size_t vectors)
        : m_parents(vectors)
        , m_sizes(vectors, 1)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    std::uint32_t sizeOf(VectorIndex vector) { return m_sizes[rootOf(vector)]; }

    void joinSimilar(SimilarityIndex &index, VectorIndex probe, int threshold)
    {
        for (const SimilarityIndex::Candidate &candidate : index.candidates(probe)) {
            const auto [older, newer] = std::minmax({rootOf(probe), rootOf(candidate.vector)});
            if (older != newer && index.cosine(candidate).reaches(threshold)) {
                m_parents[newer] = older;
                m_sizes[older] += m_sizes[newer];
            }
        }
    }

    Links roots()
    {
        for (VectorIndex vector = 0; vector < m_parents.size(); ++vector)
            m_parents[vector] = rootOf(vector);
        return m_parents;
    }

private:
    VectorIndex rootOf(VectorIndex vector)
    {
        while (m_parents[vector] != vector) {
            m_parents[vector] = m_parents[m_parents[vector]];
            vector = m_parents[vector];
        }
        return vector;
    }

    Links m_parents;
    std::vector<std::uint32_t> m_sizes; ///< Of the roots.
};

/// Compares each vector with a few of every component so far, and with all that are alone.
Result<Steps> joinBySamples(const VectorSet &vectors, int threshold, Components &components,
                            const Progress &progress)
{
    SimilarityIndex index(vectors, threshold);
    return forEachVector(vectors, index, progress, [&](VectorIndex vector) {
        components.joinSimilar(index, vector, threshold);
        if (std::has_single_bit(components.sizeOf(vector)))
            index.addProbe();
    });
}

/// Compares all the pairs that joinBySamples() has neither compared nor connected. A component
/// enters the index only after its members have searched it, so they never meet each other.
Result<Steps> joinAcrossComponents(const VectorSet &vectors, int threshold, Components &components,
                                   const Progress &progress)
{
    const Links roots = components.roots();
    std::vector<VectorIndex> order(vectors.size());
    std::iota(order.begin(), order.end(), 0);
    const auto alone = std::ranges::partition(
        order, [&](VectorIndex vector) { return components.sizeOf(vector) > 1; });
    std::ranges::sort(order.begin(), alone.begin(), {},
                      [&](VectorIndex vector) { return roots[vector]; });

    SimilarityIndex index(vectors, threshold);
    const std::size_t accompanied = order.size() - alone.size();
    std::size_t added = 0;
    return forEachVector(vectors, index, progress, [&](VectorIndex place) {
        while (added < accompanied && roots[order[added]] != roots[order[place]])
            index.add(order[added++]);
        components.joinSimilar(index, order[place], threshold);
    });
}

/// One pass would do, but where many lines are all alike it would visit every pair of them.
Result<Linked> linkConnected(const VectorSet &vectors, int threshold, const Progress &progress)
{
    Components components(vectors.size());
    ASSIGN_OR_RETURN(const Steps first,
                     joinBySamples(vectors, threshold, components, partOf(progress, 0, 50)));
    ASSIGN_OR_RETURN(const Steps second, joinAcrossComponents(vectors, threshold, components,
                                                              partOf(progress, 50, 100)));
    return Linked{components.roots(), first + second};
}

} // namespace

Result<Linked> linkInOrder(const VectorSet &vectors, const ClusterSettings &settings,
                           const Progress &progress)
{
    if (settings.linkage == Linkage::Connected)
        return linkConnected(vectors, settings.threshold, progress);
    return linkGreedily(vectors, settings, progress);
}

Result<Links> linkToSeeds(const VectorSet &vectors, std::span<const VectorIndex> seeds,
                          int threshold, VectorIndex nowhere, const Progress &progress)
{
    SimilarityIndex index(vectors, threshold, seeds);
    Links links(vectors.size(), nowhere);
    for (const VectorIndex seed : seeds) {
        RETURN_IF_ERROR(progress.report({}));
        if (links[seed] != seed && bestMatch(index, seed, threshold) == seed) {
            links[seed] = seed;
            index.addProbe();
        }
    }
    RETURN_IF_ERROR(forEachVector(vectors, index, progress, [&](VectorIndex vector) {
        if (const VectorIndex best = bestMatch(index, vector, threshold); best != vector)
            links[vector] = best;
    }));
    return links;
}

} // namespace thresher
