#include "cluster/cluster.h"

#include "cluster/patternwriter.h"
#include "core/progresspart.h"
#include "shape/wildcard.h"

#include <ranges>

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

std::shared_ptr<Grouping> groupingOf(const Vectors &vectors, std::span<const VectorIndex> links)
{
    std::vector<std::uint32_t> clusterOfShape(vectors.census()->shapes.size());
    for (ShapeIndex shape = 0; shape < clusterOfShape.size(); ++shape)
        clusterOfShape[shape] = links[vectors.vectorOf(shape)];
    return std::make_shared<Grouping>(vectors.census(), clusterOfShape);
}

void markAsLeftOver(Grouping &grouping, GroupIndex index)
{
    grouping.setLabel(index, 0);
    grouping.setPattern(index, {&Wildcard, 1});
}

/// The vectors of events at equal steps through the shapes, so a large cluster has some.
std::vector<VectorIndex> sampleByEvents(const Vectors &vectors)
{
    constexpr std::uint64_t Samples = 500;
    const Census &census = *vectors.census();
    const std::uint64_t step = census.events / Samples + 1;
    std::vector<VectorIndex> sample;
    std::uint64_t events = step - 1;
    for (ShapeIndex shape = 0; shape < census.shapes.size(); ++shape) {
        events += census.shapes[shape].tally.count;
        if (events >= step) {
            sample.push_back(vectors.vectorOf(shape));
            events %= step;
        }
    }
    return sample;
}

} // namespace

Result<GroupingPointer> cluster(const Vectors &vectors, const ClusterSettings &settings,
                                const Progress &progress, const CostListener &listener)
{
    ASSIGN_OR_RETURN(std::vector<VectorIndex> links,
                     linkVectors(vectors, settings, partOf(progress, 0, 80), listener));
    const std::uint32_t cap = settings.maxClusters == 0 ? UINT32_MAX : settings.maxClusters;
    gatherOverflow(vectors, cap, links);
    auto grouping = groupingOf(vectors, links);

    PatternWriter writer(*vectors.census(), &vectors.texts(), partOf(progress, 80, 100));
    for (GroupIndex index = 0; index < grouping->size(); ++index) {
        if (index < cap)
            RETURN_IF_ERROR(writer.write(*grouping, index));
        else
            markAsLeftOver(*grouping, index);
    }
    return grouping;
}

Result<GroupingPointer> guessLargestClusters(const Vectors &vectors, int threshold,
                                             const Progress &progress)
{
    constexpr VectorIndex Nowhere = UINT32_MAX;
    ASSIGN_OR_RETURN(
        std::vector<VectorIndex> links,
        linkToSeeds(vectors, sampleByEvents(vectors), threshold, Nowhere, partOf(progress, 0, 80)));
    const auto leftOver =
        static_cast<VectorIndex>(std::ranges::find(links, Nowhere) - links.begin());
    std::ranges::replace(links, Nowhere, leftOver);
    auto grouping = groupingOf(vectors, links);

    PatternWriter writer(*vectors.census(), &vectors.texts(), partOf(progress, 80, 100));
    for (GroupIndex index = 0; index < grouping->size(); ++index) {
        if (vectors.vectorOf(grouping->members(index).front()) == leftOver)
            markAsLeftOver(*grouping, index);
        else
            RETURN_IF_ERROR(writer.write(*grouping, index));
    }
    return grouping;
}

Result<GroupingPointer> clusterLargestShapes(const CensusPointer &census,
                                             const ClusterSettings &settings,
                                             const Progress &progress)
{
    constexpr std::size_t Wanted = 1000;
    const std::vector<Shape> &shapes = census->shapes;
    std::vector<ShapeIndex> largest(std::min(Wanted, shapes.size()));
    const auto rank = [&](ShapeIndex shape) {
        return std::pair(~shapes[shape].tally.count, shape);
    };
    std::ranges::partial_sort_copy(
        std::views::iota(ShapeIndex{0}, static_cast<ShapeIndex>(shapes.size())), largest, {}, rank,
        rank);
    std::ranges::sort(largest);

    // It keeps the whole's count of events, which shares are taken of.
    Census part{.settings = census->settings,
                .byField = census->byField,
                .idLimit = census->idLimit,
                .events = census->events,
                .storage = census->storage};
    part.shapes.reserve(largest.size());
    for (const ShapeIndex shape : largest)
        part.shapes.push_back(shapes[shape]);
    return cluster(std::make_shared<const Census>(std::move(part)), settings, progress);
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
