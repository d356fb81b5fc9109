#pragma once

#include "core/progress.h"
#include "shape/grouping.h"

namespace thresher::clickhouse {

struct MinedLines {
    GroupingPointer grouping;
    std::vector<std::vector<std::size_t>> linesOfGroup; ///< Positions in the lines, ascending.
};

/// The templates of whole UTF-8 lines, with the default masks. A Wildcard in a line is a value.
[[nodiscard]] Result<MinedLines> mineLines(std::span<const std::string> texts,
                                           const Progress &progress = {});

} // namespace thresher::clickhouse
