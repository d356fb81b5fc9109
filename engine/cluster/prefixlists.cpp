#include "cluster/prefixlists.h"

#include "core/pipeline.h"
#include "core/progresspart.h"
#include "core/sharedprogress.h"
#include "platform/largepages.h"

#include <cmath>

namespace thresher {

namespace {

/// Divides the vectors into `parts` runs, each for one thread. `visit` gets the number of a run,
/// and a few of its vectors at a time: the first, the end, and their listings. A loop over those
/// alone can wait for many places in memory at once.
template <typename Visit>
Result<> visitInParts(const PrefixLists &lists, std::size_t parts, const Progress &progress,
                      Visit visit)
{
    constexpr VectorIndex AtATime = 256;
    const std::size_t count = lists.vectors().size();
    SharedProgress shared(progress, count);
    std::size_t nextPart = 0;
    return runSideBySide(static_cast<int>(parts), [&]() -> Task {
        return [&, part = nextPart++]() -> Result<> {
            const auto endOfPart = static_cast<VectorIndex>(count * (part + 1) / parts);
            std::vector<PrefixLists::Listing> listings;
            for (auto first = static_cast<VectorIndex>(count * part / parts); first < endOfPart;
                 first += AtATime) {
                const VectorIndex end = std::min(first + AtATime, endOfPart);
                listings.clear();
                for (VectorIndex vector = first; vector < end; ++vector)
                    lists.appendListings(vector, listings);
                visit(part, first, end, listings);
                RETURN_IF_ERROR(shared.advance(end - first));
            }
            return {};
        };
    });
}

} // namespace

/// The cosine's square is at most the product of the two shares that are left at the first feature
/// in common. The depths are equal steps of their logarithm, so the product becomes a sum.
PrefixLists::PrefixLists(const VectorSet &vectors, int threshold)
    : m_vectors(vectors)
    , m_threshold(threshold)
    , m_sketches(vectors, threshold)
{
    // Both have a margin, so that rounding can only keep too many pairs.
    const double share = std::pow(static_cast<double>(threshold) / MaxThreshold, 2);
    m_leastRest = share * (1 - 1e-9);
    for (unsigned depth = 0; depth < Depths; ++depth)
        m_restAtDepth[depth] = std::pow(share, depth / (Depths - 0.1)) * (1 - 1e-9);
}

/// A counting sort, in which each thread has its own stretch of every list.
Result<PrefixLists> PrefixLists::build(const VectorSet &vectors, int threshold,
                                       const Progress &progress)
{
    constexpr std::size_t VectorsPerThread = 4096;
    constexpr int MostThreads = 4; // Each needs a number for every feature.
    const auto parts = std::clamp<std::size_t>(vectors.size() / VectorsPerThread, 1,
                                               std::min(usualThreadCount(), MostThreads));
    PrefixLists lists(vectors, threshold);
    std::vector<std::vector<std::uint32_t>> places(parts);
    for (std::vector<std::uint32_t> &own : places)
        platform::resizeLarge(own, vectors.featureCount());

    const auto count = [&](std::size_t part, VectorIndex first, VectorIndex end,
                           std::span<const Listing> listings) {
        for (VectorIndex vector = first; vector < end; ++vector)
            lists.m_sketches.draw(vector, vectors.features(vector));
        for (const Listing &listing : listings)
            ++places[part][listing.feature];
    };
    RETURN_IF_ERROR(visitInParts(lists, parts, partOf(progress, 0, 50), count));

    std::uint32_t total = 0;
    lists.m_starts.reserve(vectors.featureCount() + 1);
    for (std::size_t feature = 0; feature < vectors.featureCount(); ++feature) {
        lists.m_starts.push_back(total);
        for (std::vector<std::uint32_t> &own : places)
            total += std::exchange(own[feature], total);
    }
    lists.m_starts.push_back(total);
    platform::resizeLarge(lists.m_entries, total);

    const auto place = [&](std::size_t part, VectorIndex, VectorIndex,
                           std::span<const Listing> listings) {
        for (const Listing &listing : listings)
            platform::prefetch(&lists.m_entries[places[part][listing.feature]]);
        for (const auto [feature, entry] : listings)
            lists.m_entries[places[part][feature]++] = entry;
    };
    RETURN_IF_ERROR(visitInParts(lists, parts, partOf(progress, 50, 100), place));
    return lists;
}

void PrefixLists::appendListings(VectorIndex vector, std::vector<Listing> &listings) const
{
    const Features features = m_vectors.features(vector);
    std::uint64_t rest = squaredNorm(features);
    const double unit = 1 / static_cast<double>(std::max<std::uint64_t>(rest, 1));
    for (std::size_t at = 0; at < features.size();) {
        const double share = static_cast<double>(rest) * unit;
        if (share < m_leastRest)
            break;
        unsigned depth = 0;
        for (unsigned step = Depths / 2; step > 0; step /= 2)
            depth += step * (share < m_restAtDepth[depth + step]);
        if (features[at] >= m_vectors.firstSharedFeature())
            listings.push_back({features[at], {vector, depth}});
        const std::uint64_t weight = weightAt(features, at);
        rest -= weight * weight;
        at += weight;
    }
}

} // namespace thresher
