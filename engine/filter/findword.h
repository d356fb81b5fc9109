#pragma once

#include <string_view>

namespace thresher {

/// Where `word` first occurs in `text`, taking ASCII letters in any case; else `npos`.
/// `word` is not empty and has no ASCII capitals.
std::size_t findInAnyCase(std::string_view text, std::string_view word);

} // namespace thresher
