#pragma once

#include "format/headers/headerstep.h"
#include "format/text/column.h"

#include <optional>

namespace thresher::parsing {

/// Where lines have their level, in items from their start.
struct LevelPlace {
    LevelSpelling spelling = LevelSpelling::Word;
    int nearest = 0; ///< Nearly every line has at least so many items before it.
    int farthest = 0;
};

/// The column of levels within `reach` items of the start of `texts`, if they have one.
std::optional<LevelPlace> inferLevelPlace(const Column &texts, int reach);

} // namespace thresher::parsing
