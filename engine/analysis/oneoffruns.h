#pragma once

#include "shape/grouping.h"

namespace thresher {

/// Groups that come together and are not seen apart, as those of a boot, a banner or a dump of
/// settings do. They are ascending, and begin in one file.
using OneOffRun = std::vector<GroupIndex>;

/// The runs of candidates, in the order of their first events. Other groups may lie within a
/// run without being part of it. Events that have no line numbers make no runs.
std::vector<OneOffRun> findOneOffRuns(const Grouping &grouping,
                                      const std::vector<bool> &isCandidate);

} // namespace thresher
