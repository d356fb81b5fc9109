#pragma once

#include "format/times/writtentime.h"

namespace thresher::parsing {

/// The date part of a WrittenTime, and what its spelling means for the clock after it.
struct WrittenDate {
    DateKind kind = DateKind::None;
    std::array<int, 3> numbers{}; ///< As WrittenTime::date.
    char separator = 0;
    bool isCompact = false; ///< The clock may lack separators too.
    bool hasWeekday = false;
    std::size_t length = 0;
};

/// The date that `text` starts with.
std::optional<WrittenDate> scanDate(std::string_view text);

} // namespace thresher::parsing
