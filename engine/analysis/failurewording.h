#pragma once

#include "analysis/jointcensus.h"
#include "core/progress.h"

#include <optional>
#include <vector>

namespace thresher {

/// How a failure that the baseline lacks stands to the failures that it has.
struct FailureMatch {
    ShapeIndex shape = 0; ///< In the joint census.
    /// A failure of the baseline that differs in values only. Empty if the wording is new.
    std::optional<ShapeIndex> known;
    std::uint64_t wording = 0; ///< Equal for failures that are worded alike.
};

/// An entry for each failed shape that only the current side has. With `user ann: timeout` in the
/// baseline, `user bo: timeout` is known and `user ann: unauthorized` is not. In doubt, the wording
/// is new.
[[nodiscard]] Result<std::vector<FailureMatch>> matchFailures(const JointCensus &joint,
                                                              const Progress &progress = {});

} // namespace thresher
