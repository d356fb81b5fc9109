#pragma once

#include <cstdint>
#include <string_view>

namespace thresher::parsing {

/// What one look at a line tells of its layout. Two lines of one logger are mostly of one kind, and
/// two loggers mostly differ. Headers with a time have further, unnamed values.
enum class LineKind : std::uint16_t {
    Unmarked,
    Signature, ///< A line that only one layout has, such as `#Fields:`.
    Json,
    Pairs,
    Xml,
    LevelFirst,
    EpochFirst,
    FirstTimed,
};

/// `line` need not be clean.
LineKind kindOfLine(std::string_view line);

} // namespace thresher::parsing
