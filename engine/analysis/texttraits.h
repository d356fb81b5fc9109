#pragma once

#include <optional>
#include <string_view>

namespace thresher {

/// A place in source code, such as `cart.py:41`.
struct CodeLocation {
    std::string_view file;
    std::string_view line;
};

/// What in the text of an event makes a reader stop at it. The views are into that text, and are
/// empty where it has no such thing.
struct TextTraits {
    std::string_view badWord; ///< The first of the words that sound worst: `refused`, `KeyError`.
    std::string_view verdict; ///< A failure as a label or a shout: `error:`, `FAILED`, `✗`.
    std::string_view expectation; ///< A word of a check that did not hold: `expected`, `assert`.
    std::optional<CodeLocation> location;
    bool reportsExit = false; ///< `exited with 1`
    bool countsFailures = false; ///< `40 passed, 3 failed`
    bool hasWords = false;
    int lines = 1;
};

/// Reads only the start of a long text.
TextTraits traitsOf(std::string_view text);

} // namespace thresher
