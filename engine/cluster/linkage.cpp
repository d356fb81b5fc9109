#include "cluster/linkage.h"

#include "cluster/forecast.h"
#include "cluster/loners.h"
#include "core/logging.h"
#include "core/progresspart.h"

#include <numeric>

namespace thresher {

namespace {

/// At threshold 0 everything is similar enough, even with no feature in common.
Links linkWholePartitions(const Vectors &vectors)
{
    Links firstOfPartition;
    Links links;
    for (VectorIndex vector = 0; vector < vectors.size(); ++vector) {
        if (vectors.partition(vector) == firstOfPartition.size())
            firstOfPartition.push_back(vector);
        links.push_back(firstOfPartition[vectors.partition(vector)]);
    }
    return links;
}

Links linksOf(Linked linked)
{
    return std::move(linked.links);
}

/// Links the `accompanied` vectors among themselves, and leaves the others alone.
Result<Links> linkOnly(std::span<const VectorIndex> accompanied, const VectorSet &vectors,
                       const ClusterSettings &settings, const Progress &progress)
{
    Links links(vectors.size());
    std::iota(links.begin(), links.end(), 0);
    if (accompanied.empty())
        return links;
    ASSIGN_OR_RETURN(const Linked among,
                     linkInOrder(vectors.subset(accompanied), settings, progress));
    for (std::size_t place = 0; place < accompanied.size(); ++place)
        links[accompanied[place]] = accompanied[among.links[place]];
    return links;
}

} // namespace

Result<Links> linkVectors(const Vectors &vectors, const ClusterSettings &settings,
                          const Progress &progress, const CostListener &listener)
{
    if (settings.threshold == 0)
        return linkWholePartitions(vectors);
    if (!PrefixLists::canHold(vectors))
        return linkInOrder(vectors, settings, progress).map(linksOf);

    ASSIGN_OR_RETURN(std::optional<PrefixLists> lists,
                     PrefixLists::build(vectors, settings.threshold, partOf(progress, 0, 5)));
    ASSIGN_OR_RETURN(const Forecast forecast,
                     forecastLinking(*lists, settings, partOf(progress, 5, 6)));
    qCDebug(lcQuery) << "Clustering is forecast to take" << forecast.steps << "steps"
                     << (forecast.setsLonersAside ? "with loners set aside" : "in order");
    if (settings.maxSteps > 0 && forecast.steps > settings.maxSteps) {
        lists.reset();
        return tl::unexpected(refusalOf(vectors, settings, forecast.steps, partOf(progress, 6, 6)));
    }
    if (listener)
        RETURN_IF_ERROR(listener(forecast.steps));
    if (!forecast.setsLonersAside) {
        lists.reset();
        return linkInOrder(vectors, settings, partOf(progress, 6, 100)).map(linksOf);
    }
    ASSIGN_OR_RETURN(const auto accompanied, findAccompanied(*lists, partOf(progress, 6, 60)));
    lists.reset();
    return linkOnly(accompanied, vectors, settings, partOf(progress, 60, 100));
}

} // namespace thresher
