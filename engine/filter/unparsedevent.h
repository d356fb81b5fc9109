#pragma once

#include "core/level.h"
#include "core/timespan.h"

#include <bitset>
#include <functional>
#include <optional>
#include <string_view>

namespace thresher {

/// As much of an event as is at hand without parsing it.
struct UnparsedEvent {
    std::optional<Timestamp> time;
    std::optional<Level> level;
    std::optional<std::string_view> bytes; ///< As stored, and only if its text is a part of them.
};

/// What is known of many events together.
struct EventSurvey {
    TimeSpan times;
    std::bitset<LevelCount> levels;
    /// False only if the word is in none of their texts and fields, in any case.
    std::function<bool(std::string_view word)> mayHold;
};

} // namespace thresher
