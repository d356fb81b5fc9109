#include "cluster/cluster.h"

#include "cluster/linkage.h"
#include "cluster/patternwriter.h"
#include "core/progresspart.h"
#include "shape/wildcard.h"

namespace thresher {

namespace {

/// Gathers the clusters after the first `cap` into one group for each partition.
void gatherOverflow(const Vectors &vectors, std::uint32_t cap, std::vector<VectorIndex> &links)
{
    std::vector<std::optional<VectorIndex>> overflows(vectors.partitionCount());
    std::uint32_t clusters = 0;
    for (VectorIndex vector = 0; vector < links.size(); ++vector) {
        if (links[vector] != vector) {
            links[vector] = links[links[vector]];
        } else if (++clusters > cap) {
            std::optional<VectorIndex> &overflow = overflows[vectors.partition(vector)];
            overflow = links[vector] = overflow.value_or(vector);
        }
    }
}

} // namespace

Result<GroupingPointer> cluster(const Vectors &vectors, const ClusterSettings &settings,
                                const Progress &progress)
{
    ASSIGN_OR_RETURN(std::vector<VectorIndex> links,
                     linkVectors(vectors, settings, partOf(progress, 0, 80)));
    const std::uint32_t cap = settings.maxClusters == 0 ? UINT32_MAX : settings.maxClusters;
    gatherOverflow(vectors, cap, links);

    std::vector<std::uint32_t> clusterOfShape(vectors.census()->shapes.size());
    for (ShapeIndex shape = 0; shape < clusterOfShape.size(); ++shape)
        clusterOfShape[shape] = links[vectors.vectorOf(shape)];
    auto grouping = std::make_shared<Grouping>(vectors.census(), clusterOfShape);

    PatternWriter writer(*vectors.census(), &vectors.texts(), partOf(progress, 80, 100));
    for (GroupIndex index = 0; index < grouping->size(); ++index) {
        if (index < cap) {
            RETURN_IF_ERROR(writer.write(*grouping, index));
        } else {
            grouping->setLabel(index, 0);
            grouping->setPattern(index, {&Wildcard, 1});
        }
    }
    return grouping;
}

Result<GroupingPointer> cluster(CensusPointer census, const ClusterSettings &settings,
                                const Progress &progress)
{
    ASSIGN_OR_RETURN(const auto vectors,
                     Vectors::build(std::move(census), settings.match, partOf(progress, 0, 40)));
    return cluster(*vectors, settings, partOf(progress, 40, 100));
}

Result<GroupingPointer> regroup(const Grouping &clusters,
                                std::span<const std::uint32_t> groupOfShape,
                                const Progress &progress)
{
    const Census &census = *clusters.census();
    auto grouping = std::make_shared<Grouping>(clusters.census(), groupOfShape);
    PatternWriter writer(census, nullptr, progress);
    for (GroupIndex index = 0; index < grouping->size(); ++index) {
        const std::span<const ShapeIndex> members = grouping->members(index);
        const GroupIndex before = *clusters.groupOf(census.shapes[members.front()].id);
        const Group old = clusters.group(before);
        const bool isPastCap =
            old.label == 0 && clusters.members(before).front() == members.front();
        if (isPastCap)
            grouping->setLabel(index, 0);
        if (isPastCap || std::ranges::equal(members, clusters.members(before)))
            grouping->setPattern(index, old.pattern, old.maskedPattern);
        else
            RETURN_IF_ERROR(writer.write(*grouping, index));
    }
    return grouping;
}

Result<std::size_t> countClusters(const Vectors &vectors, const ClusterSettings &settings,
                                  const Progress &progress)
{
    ClusterSettings uncapped = settings;
    uncapped.maxClusters = 0;
    ASSIGN_OR_RETURN(const auto links, linkVectors(vectors, uncapped, progress));
    std::size_t count = 0;
    for (VectorIndex vector = 0; vector < links.size(); ++vector)
        count += links[vector] == vector;
    return count;
}

} // namespace thresher
