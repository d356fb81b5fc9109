#pragma once

#include "format/format.h"
#include "format/framing/recordreader.h"
#include "format/times/timerules.h"

namespace thresher::parsing {

/// All that is known of a stretch's format.
struct Framing {
    Layout layout;
    TimeRules timeRules;
    char lineEnd = '\n';
    std::vector<std::string> titles; ///< The loose lines above the first record.
};

/// A parser that also knows where its input can be cut.
class BlockParser : public Parser {
public:
    /// As Format::lastBoundary().
    virtual std::size_t lastBoundary(std::string_view bytes) = 0;
};

inline void note(ParsedBlock::Oddity &oddity, std::uint32_t line, std::uint32_t count = 1)
{
    if (count > 0 && (oddity.count == 0 || line < oddity.firstLine))
        oddity.firstLine = line;
    oddity.count += count;
}

/// Empties `block`, and keeps its memory.
inline void clear(ParsedBlock &block)
{
    block.events.clear();
    block.undecodable = block.malformed = block.headers = {};
}

/// A copy of `bytes` with ParsePadding more.
inline std::string padded(std::string_view bytes)
{
    std::string copy;
    copy.reserve(bytes.size() + ParsePadding);
    return copy.append(bytes).append(ParsePadding, ' ');
}

} // namespace thresher::parsing
