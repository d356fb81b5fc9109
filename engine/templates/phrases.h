#pragma once

#include "templates/skeletons.h"

namespace thresher {

/// Makes a slot of a description of any length that ends a message, as in `Started Login Service.`
/// The evidence is that many follow the same opening, and that they are written like titles or
/// come back after another opening, such as `Stopped`.
[[nodiscard]] Result<> openDescriptions(Skeletons &skeletons);

/// Makes a slot of the subject of a sentence that is said of several, as in
/// `Login Service was skipped because a check failed`.
[[nodiscard]] Result<> openSubjects(Skeletons &skeletons);

} // namespace thresher
