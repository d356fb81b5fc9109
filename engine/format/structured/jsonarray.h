#pragma once

#include "format/format.h"
#include "format/framing/stretchend.h"

namespace thresher::parsing {

/// A log that is one JSON array of records, however it is broken into lines. It is read as JSON
/// Lines once the array's own punctuation is turned into line ends, which moves no byte.
class JsonArray {
public:
    /// ASCII's record separator, since the records may hold line feeds.
    static constexpr char LineEnd = '\x1E';

    /// The array that `sample` starts: `[{`, or `{"Records": [{` as cloud services export it.
    static std::optional<JsonArray> detect(std::string_view sample);

    /// Copies `bytes`, which start as for Parser::parse(), into `lines`, and pads them.
    std::string_view toLines(std::string_view bytes, std::string &lines) const;

    /// Whether `bytes` stop short of the first record, and so must not be cut.
    bool endsInOpening(std::string_view bytes) const;

    /// Whether `line` can be part of an array, as Layout::ownsLine asks.
    static bool ownsLine(std::string_view line);

    /// The format of the array, given that of its lines.
    std::shared_ptr<const Format> formatAround(std::shared_ptr<const Format> lines,
                                               StretchEnd end) const;

private:
    std::string m_opening; ///< All that stands before the first record.
};

} // namespace thresher::parsing
