#pragma once

#include <string>
#include <string_view>

namespace thresher {

/// `text` as one line of UTF-8 that can do nothing to a terminal: invisible characters are
/// spelled like `\n`, `\x1b` and `\u202e`.
std::string visibleText(std::string_view text);

/// One line of JSON with those characters as escapes, which leaves its meaning the same.
std::string visibleJson(std::string_view json);

/// The columns that visible text takes in a terminal.
std::size_t displayWidth(std::string_view text);

/// Visible text in at most `width` columns, ending in `…` if it had to be cut.
std::string shortened(std::string_view text, std::size_t width);

} // namespace thresher
