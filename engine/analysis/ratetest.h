#pragma once

#include <optional>
#include <span>

namespace thresher {

/// A group's events on the two sides of a comparison.
struct CountPair {
    double baseline = 0;
    double current = 0;
};

/// How many current events a group that did not change has for each baseline event. It is the
/// ratio that most groups agree on, so a burst in one group does not move it as it moves the ratio
/// of the totals. `durationRatio`, the current side's over the baseline's, decides close cases.
double usualRatio(std::span<const CountPair> groups, std::optional<double> durationRatio);

/// Minus the logarithm of a bound on the chance of counts at least this far from `ratio`.
/// It is 0 when the counts are within a factor of `tolerance` of it.
double surpriseOf(CountPair counts, double ratio, double tolerance = 1);

/// Whether the counts exceed `ratio` by enough to matter, be it by chance or not.
bool isAboveDrift(CountPair counts, double ratio);

/// Whether the counts differ from `ratio` by enough to matter, and by too much for chance even
/// though `groupCount` groups are tested.
bool isBeyondChance(CountPair counts, double ratio, std::size_t groupCount);

} // namespace thresher
