#pragma once

#include "analysis/texttraits.h"
#include "core/progress.h"
#include "shape/grouping.h"

namespace thresher {

/// How much a group is likely to matter to someone who looks for what went wrong, and why.
/// docs/changes.md lists the signals.
struct Interest {
    GroupIndex group = 0;
    /// Orders the outcomes and levels in a log that states its levels, and is 0 in any other.
    int severity = 0;
    float score = 0; ///< The sum of the signals' weights.

    TextTraits traits; ///< Those of its first event that counted.
    bool isRed = false;
    bool isSummary = false; ///< It only says that something else failed.
    bool isNearEnd = false;
    std::optional<GroupIndex> leadsTo; ///< The report of a failed exit that soon follows it.
    std::optional<GroupIndex> follows; ///< The earliest of the failures just before it.

    /// Ascends from the most interesting.
    std::pair<int, float> order() const { return {-severity, -score}; }
};

/// Weighs each of `groups`, which are ascending. Only they can be one another's causes and echoes:
/// the grouping's other groups are what is usual.
[[nodiscard]] Result<std::vector<Interest>> weighGroups(const Grouping &grouping,
                                                        std::span<const GroupIndex> groups,
                                                        const Progress &progress = {});

/// Whether anything but its rarity speaks for the group.
bool standsOut(const Grouping &grouping, const Interest &interest);

} // namespace thresher
