#include "cluster/forecast.h"

#include "cluster/orderedlinkage.h"
#include "cluster/pairtest.h"
#include "core/tr.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace thresher {

namespace {

/// Looks for a partner of one vector after another as findAccompanied() would, and counts the
/// steps.
class Scout {
public:
    using Entry = PrefixLists::Entry;

    Scout(const PrefixLists &lists, const Progress &progress)
        : m_lists(lists)
        , m_progress(progress)
        , m_block(lists.sketches())
        , m_test(lists)
    {
        m_block.reset(PieceSize);
    }

    Steps steps() const { return m_steps; }

    Result<bool> findsPartner(VectorIndex vector)
    {
        std::vector<PrefixLists::Listing> listings;
        m_lists.appendListings(vector, listings);
        for (const PrefixLists::Listing &own : listings) {
            m_block.aimFrom(vector, m_lists.vectors().features(vector), own.feature);
            for (std::span list = m_lists.listOf(own.feature); !list.empty();) {
                RETURN_IF_ERROR(m_progress.report({vector, m_lists.vectors().size()}));
                const std::size_t size = std::min(list.size(), PieceSize);
                if (hasPartner(own, list.first(size)))
                    return true;
                list = list.subspan(size);
            }
        }
        return false;
    }

private:
    static constexpr std::size_t PieceSize = 256;

    bool hasPartner(const PrefixLists::Listing &own, std::span<const Entry> piece)
    {
        const VectorIndex vector = own.entry.vector;
        std::array<VectorIndex, PieceSize> others{};
        std::size_t count = 0;
        for (const Entry entry : piece) {
            others[count] = entry.vector;
            count += entry.depth <= own.entry.reach() && entry.vector != vector;
        }
        for (std::size_t at = 0; at < count; ++at)
            m_block.set(at, others[at]);
        // The factors were measured.
        m_steps += count * m_lists.sketches().width() / 6;
        for (std::size_t at = 0; (at = m_block.findClose(at, count)) < count; ++at) {
            m_steps += 100 + m_lists.vectors().features(vector).size();
            if (m_test.areSimilarFrom(own.feature, vector, others[at]))
                return true;
        }
        return false;
    }

    const PrefixLists &m_lists;
    const Progress &m_progress;
    SketchBlock m_block;
    PairTest m_test;
    Steps m_steps = 0;
};

/// About `share` of the first `count` numbers, spread evenly and with no period. A larger share
/// includes a smaller one.
std::vector<VectorIndex> evenSample(std::size_t count, double share)
{
    const auto limit = static_cast<std::uint64_t>(std::ldexp(share, 32));
    std::vector<VectorIndex> sample;
    for (VectorIndex vector = 0; vector < count; ++vector) {
        if (const std::uint32_t spread = vector * 0x9E37'79B9U + 1; spread < limit)
            sample.push_back(vector);
    }
    return sample;
}

struct LonerSearch {
    double steps = 0;
    double accompanied = 0; ///< The share of the vectors that it leaves.
};

Result<LonerSearch> forecastLonerSearch(const PrefixLists &lists, const Progress &progress)
{
    const auto count = static_cast<double>(lists.vectors().size());
    const std::vector<VectorIndex> sample =
        evenSample(lists.vectors().size(), std::clamp(count / 1024, 8.0, 128.0) / count);
    const double weight = 1 / static_cast<double>(sample.size());
    Scout scout(lists, progress);
    LonerSearch search;
    for (const VectorIndex vector : sample) {
        ASSIGN_OR_RETURN(const bool isAccompanied, scout.findsPartner(vector));
        search.accompanied += isAccompanied ? weight : 0;
    }
    // Of each pair, only one looks at the other.
    search.steps = static_cast<double>(scout.steps()) * weight * count / 2;
    return search;
}

/// The steps of linkInOrder(), from trials on ever larger samples. Twice the vectors take four
/// times the steps while each starts a cluster, and only twice once all clusters are there.
/// The trials stop when `part` of the answer is too small to matter, or they get costly themselves.
Result<double> forecastLinkingInOrder(const VectorSet &vectors, const ClusterSettings &settings,
                                      double part, const Progress &progress)
{
    constexpr double Negligible = 3e8;
    constexpr double LongestTrial = 5e8;
    constexpr double TrialsPerWhole = 128;
    if (part == 0)
        return 0;
    const double fewest = 32 / static_cast<double>(vectors.size());
    double share = std::clamp(fewest, 1.0 / 128, 1.0);
    for (std::optional<double> before;; share = std::min(2 * share, 1.0)) {
        const VectorSet sample = vectors.subset(evenSample(vectors.size(), share));
        ASSIGN_OR_RETURN(const Linked trial, linkInOrder(sample, settings, progress));
        const auto steps = static_cast<double>(trial.steps);
        if (share >= 1)
            return steps;
        if (before) {
            const double growth = std::clamp(steps / std::max(*before, 1.0), 2.0, 4.0);
            const double whole = steps * std::pow(growth, -std::log2(share));
            if (whole * part < Negligible
                || steps >= std::min(whole * part / TrialsPerWhole, LongestTrial))
                return whole;
        }
        before = steps;
    }
}

Result<bool> isWithinLimit(const VectorSet &vectors, const ClusterSettings &settings,
                           const Progress &progress)
{
    ASSIGN_OR_RETURN(const PrefixLists lists,
                     PrefixLists::build(vectors, settings.threshold, progress));
    ASSIGN_OR_RETURN(const Forecast forecast, forecastLinking(lists, settings, progress));
    return forecast.steps <= settings.maxSteps;
}

} // namespace

Result<Forecast> forecastLinking(const PrefixLists &lists, const ClusterSettings &settings,
                                 const Progress &progress)
{
    const VectorSet &vectors = lists.vectors();
    if (lists.entryCount() == 0)
        return Forecast();

    // Loners take places under a cap, so they cannot be set aside.
    LonerSearch search{0, 1};
    if (settings.maxClusters == 0 || settings.linkage == Linkage::Connected) {
        ASSIGN_OR_RETURN(search, forecastLonerSearch(lists, progress));
    }

    // Whatever the pairs, the index costs more for each entry, as it jumps from list to list.
    constexpr double ListStepsPerEntry = 20;
    constexpr double IndexStepsPerEntry = 80;
    const double savedOnEntries =
        static_cast<double>(lists.entryCount())
        * (IndexStepsPerEntry * (1 - search.accompanied) - ListStepsPerEntry);
    const bool surelyPays = search.steps < savedOnEntries;
    const double pairsLeft = search.accompanied * search.accompanied;
    ASSIGN_OR_RETURN(
        const double inOrder,
        forecastLinkingInOrder(vectors, settings, surelyPays ? pairsLeft : 1, progress));
    const double withoutLoners = search.steps + inOrder * pairsLeft;
    const bool pays = withoutLoners - savedOnEntries < inOrder;
    return Forecast{pays, static_cast<Steps>(pays ? withoutLoners : inOrder)};
}

Error refusalOf(const VectorSet &vectors, const ClusterSettings &settings, Steps steps,
                const Progress &progress)
{
    // A search by halves for the lowest tenth that would do.
    constexpr int Tenth = MaxThreshold / 10;
    constexpr int None = 11;
    int tooLow = settings.threshold / Tenth;
    int enough = None;
    while (enough - tooLow > 1) {
        const int middle = (tooLow + enough) / 2;
        ClusterSettings tried = settings;
        tried.threshold = middle * Tenth;
        const Result<bool> isWithin = isWithinLimit(vectors, tried, progress);
        if (!isWithin)
            return isWithin.error();
        (*isWithin ? enough : tooLow) = middle;
    }

    QStringList sentences{
        Tr::tr("Comparing these %1 shapes would take about %2 steps, and the limit is %3.")
            .arg(vectors.size())
            .arg(steps)
            .arg(settings.maxSteps)};
    if (enough != None)
        sentences << Tr::tr("With --threshold %1 it is within the limit.").arg(enough / 10.0);
    sentences << Tr::tr("With --max-steps 0 there is no limit.");
    return {sentences.join(u' ')};
}

} // namespace thresher
