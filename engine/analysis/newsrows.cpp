#include "analysis/newsrows.h"

#include "analysis/failurewording.h"
#include "cluster/cluster.h"
#include "core/progresspart.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace thresher {
namespace {

/// Shapes with equal keys make a row.
struct RowKey {
    GroupIndex cluster = 0;
    Outcome outcome = Outcome::Routine;
    Level worseLevel = Level::None;
    std::uint64_t newWording = 0;

    auto tied() const { return std::tuple(cluster, outcome, worseLevel, newWording); }
};

/// The worst level that the baseline has in each cluster and outcome.
using BaselineLevels = absl::flat_hash_map<std::pair<GroupIndex, Outcome>, Level>;

std::vector<std::uint32_t> numberRows(std::span<const RowKey> keys)
{
    absl::flat_hash_map<decltype(RowKey().tied()), std::uint32_t> numbers;
    std::vector<std::uint32_t> rowOfShape;
    rowOfShape.reserve(keys.size());
    for (const RowKey &key : keys)
        rowOfShape.push_back(numbers.try_emplace(key.tied(), numbers.size()).first->second);
    return rowOfShape;
}

} // namespace

Result<GroupingPointer> giveNewsOwnRows(const JointCensus &joint, const GroupingPointer &clusters,
                                        const ClusterSettings &settings, const Progress &progress)
{
    const Census &census = *joint.census();
    std::vector<RowKey> keys;
    BaselineLevels baselineLevels;
    for (const Shape &shape : census.shapes) {
        const GroupIndex cluster = *clusters->groupOf(shape.id);
        if (joint.isInBaseline(static_cast<ShapeIndex>(keys.size()))) {
            Level &worst = baselineLevels[{cluster, shape.outcome}];
            worst = std::max(worst, shape.tally.level);
        }
        keys.push_back({cluster, shape.outcome});
    }

    ASSIGN_OR_RETURN(const auto failures, matchFailures(joint, partOf(progress, 0, 70)));
    const bool joinsKnown =
        census.settings.mask == Mask::Values && settings.threshold < MaxThreshold;
    for (const FailureMatch &failure : failures) {
        RowKey &key = keys[failure.shape];
        const bool isInOldCluster = baselineLevels.contains({key.cluster, key.outcome});
        if (isInOldCluster && !failure.known)
            key.newWording = failure.wording | 1;
        else if (!isInOldCluster && failure.known && joinsKnown)
            key.cluster = keys[*failure.known].cluster;
    }

    for (ShapeIndex shape = 0; shape < keys.size(); ++shape) {
        const Level level = census.shapes[shape].tally.level;
        const auto before = baselineLevels.find({keys[shape].cluster, keys[shape].outcome});
        if (level >= Level::Warn && before != baselineLevels.end() && level > before->second)
            keys[shape].worseLevel = level;
    }
    return regroup(*clusters, numberRows(keys), partOf(progress, 70, 100));
}

} // namespace thresher
