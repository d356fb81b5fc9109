#pragma once

#include "core/level.h"
#include "core/timestamp.h"

#include <optional>
#include <string_view>

namespace thresher {

/// As much of an event as is at hand without parsing it.
struct UnparsedEvent {
    std::optional<Timestamp> time;
    std::optional<Level> level;
    std::optional<std::string_view> bytes; ///< As stored, and only if its text is a part of them.
};

} // namespace thresher
