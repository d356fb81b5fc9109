#pragma once

#include "log/eventset.h"
#include "log/log.h"
#include "shape/grouping.h"

namespace thresher {

/// The format's fields in which the events of a group differ.
struct VaryingFields {
    std::vector<std::string> names; ///< As they appear in the events.
    bool isFromSample = false; ///< Others may vary too.
};

/// It reads a few hundred events from all over the group, however large that is. `within` are the
/// events that the grouping's census counts.
[[nodiscard]] Result<VaryingFields> findVaryingFields(const Log &log, const EventSet &within,
                                                      const Grouping &grouping, GroupIndex group,
                                                      const Progress &progress = {});

} // namespace thresher
