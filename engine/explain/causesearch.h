#pragma once

#include "explain/judge.h"

#include <optional>

namespace thresher::explaining {

/// The rule of up to three terms that best accounts for the hits in `scope`, if any is beyond
/// chance. It uses only the `usable` features, and accounts for at least `leastExcess` hits.
///
/// Each of its terms is needed, and it is no wider than the hits are: a node only if its pods share
/// them. It asks the population for a few dozen counts.
[[nodiscard]] Result<std::optional<Rule>> findCause(Population &population, const Scope &scope,
                                                    const std::vector<std::size_t> &usable,
                                                    const Judge &judge, double leastExcess);

} // namespace thresher::explaining
