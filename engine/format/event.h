#pragma once

#include "core/level.h"
#include "core/timestamp.h"

#include <string_view>

namespace thresher {

/// The longest event that can be read.
constexpr std::size_t MaxEventSize = std::size_t{64} << 20;

/// One log record. The views point into the parsed bytes or into the parser, and hold valid UTF-8
/// with no colour codes.
struct Event {
    std::string_view raw; ///< All its lines, without the last line end.
    std::string_view message; ///< The text after the header.
    Timestamp time;
    std::uint32_t offset = 0; ///< Of its first byte in the parsed bytes.
    std::uint32_t size = 0; ///< In the parsed bytes.
    std::uint32_t line = 0; ///< Line ends in the parsed bytes before it.
    /// Where those bytes are a batch of several records, which of them it is, from 1. Otherwise 0.
    std::uint32_t part = 0;
    Level level = Level::None;
    /// The worst that its fields outside the message say, whatever level it states: Error for
    /// `"status":503` or `err="timeout"`, Warn for `status=404`, and otherwise None.
    Level impliedLevel = Level::None;

    /// What a parser remembers of how it read the event.
    struct Notes {
        bool isStray = false; ///< It has a header of its own, and not one of its layout.
        bool hasInnerHeader = false; ///< Its message began with a further header.
        bool hasRelayLevel = false; ///< The level is syslog's or the journal's, not the program's.
        bool lacksDate = false; ///< Its header has only the time of day.
        bool needsEarlier = false; ///< A block must not start with it.
    } notes;
};

/// A named part of an event that comes from its format.
struct Field {
    std::string_view name;
    std::string_view value;
};

} // namespace thresher
