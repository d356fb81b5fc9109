#pragma once

#include "templates/skeletons.h"

namespace thresher {

/// Lets a variable take several terms, where a skeleton equals another but for that: a longer name,
/// a list, a restated value or an optional pair.
[[nodiscard]] Result<> foldLongerValues(Skeletons &skeletons);

} // namespace thresher
