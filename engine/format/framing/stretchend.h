#pragma once

#include "format/format.h"
#include "format/framing/linekind.h"
#include "format/framing/recordreader.h"

#include <set>

namespace thresher::parsing {

/// Finds where a layout gives way to another for good, as after an upgrade or a long banner.
///
/// That is at a run of lines of a foreign kind, if no usual line follows it within FormatSampleSize
/// bytes. The rule looks only forward, so it gives the same place wherever the blocks fall. In a
/// log of one layout it reads about one line of each block.
class StretchEnd {
public:
    /// The usual kinds of line are those that `sample` begins with.
    StretchEnd(std::string_view sample, char lineEnd);

    /// Goes by what `layout` knows of its own lines, as far as it does.
    void consult(const Layout &layout);

    /// Leaves only the changes that a log announces, for a layout that the user has chosen.
    void ignoreKinds() { m_watchesKinds = false; }

    /// As Format::reach().
    Format::Cut find(std::string_view bytes, Format::Place place) const;

private:
    enum class Verdict { No, Yes, TooEarly };

    void learnUsualKinds(std::string_view sample, bool isFirstKindOnly);
    Format::Cut findByKinds(std::string_view bytes, Format::Place place) const;
    bool isUsual(std::string_view line) const;
    bool isForeign(std::string_view line) const;
    std::size_t endOfLastUsual(std::string_view lines) const;
    Verdict startsForeignRun(std::string_view lines, bool isAllInSight) const;
    std::size_t startOfHeading(std::string_view before, std::string_view firstRow) const;
    std::string_view takeLastLine(std::string_view &lines) const;

    char m_lineEnd;
    std::set<LineKind> m_usual;
    bool m_isPlain = false; ///< Lines without any mark are usual, where many come in a row.
    bool m_watchesKinds = true;
    std::function<bool(std::string_view)> m_ownsLine;
    std::function<std::size_t(std::string_view)> m_findRedefinition;
};

} // namespace thresher::parsing
