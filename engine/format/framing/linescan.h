#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace thresher::parsing {

/// What one pass over a block finds.
struct LineScan {
    std::size_t endCount = 0;
    bool isPlainAscii = true; ///< With no NUL and no escape, so no line needs cleaning.
    bool hasReturns = false;
};

/// Writes the offset of each `lineEnd` in `bytes` to the start of `ends`, which grows as needed.
LineScan scanLines(std::string_view bytes, char lineEnd, std::vector<std::uint32_t> &ends);

/// How many times `lineEnd` is in `bytes`, which are padded. Empty unless they are UTF-8 with
/// nothing that could stand for a part of a word: no NUL, no colour code, no `\u0041`, and no
/// journal's MESSAGE, which may be a list of byte values.
std::optional<std::uint32_t> skimLines(std::string_view bytes, char lineEnd);

} // namespace thresher::parsing
