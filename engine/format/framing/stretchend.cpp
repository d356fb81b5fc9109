#include "format/framing/stretchend.h"

#include "format/text/textview.h"

namespace thresher::parsing {

namespace {

/// So many lines with a mark are enough to infer a layout from. Fewer are read one by one.
constexpr std::size_t LinesOfALayout = 8;

/// They must be among so many lines at the margin, which leaves room for continuation lines.
constexpr std::size_t LinesOfARun = 2 * LinesOfALayout;

/// A sample that has too few of them in so many lines begins with plain text.
constexpr std::size_t LinesOfAnOpening = 32;

/// So many unmarked lines in a row are plain text, rather than one event's continuation.
constexpr std::size_t LinesOfPlainText = 64;

/// How many `#` directives may stand above a table's first row.
constexpr std::size_t MaxDirectives = 16;

bool isAtMargin(std::string_view line)
{
    return !line.empty() && !isOneOf(line.front(), " \t\r");
}

/// Whether `line` may name the columns of `row`, which is empty if it is not known yet.
bool mayNameColumns(std::string_view line, std::string_view row)
{
    return isAtMargin(line) && std::ranges::any_of(std::string_view(",;\t|"), [&](char delimiter) {
               const auto count = std::ranges::count(line, delimiter);
               return count >= 2 && (row.empty() || std::ranges::count(row, delimiter) >= count)
                      && kindOfLine(line) == LineKind::Unmarked;
           });
}

} // namespace

StretchEnd::StretchEnd(std::string_view sample, char lineEnd)
    : m_lineEnd(lineEnd)
{
    // The first layout may have only a few lines before the second begins.
    learnUsualKinds(sample, true);
    if (!findByKinds(sample, {.isStart = true, .isAll = true}).endsStretch)
        learnUsualKinds(sample, false);
}

void StretchEnd::learnUsualKinds(std::string_view sample, bool isFirstKindOnly)
{
    m_usual.clear();
    m_isPlain = false;
    std::size_t marked = 0;
    for (std::size_t seen = 0;
         !sample.empty() && seen < LinesOfAnOpening && marked < LinesOfALayout;) {
        const std::string_view line = takeUntil(sample, m_lineEnd);
        seen += isAtMargin(line) ? 1 : 0;
        const LineKind kind = kindOfLine(line);
        if (kind == LineKind::Unmarked)
            continue;
        // One line could be an odd one of the layout that follows.
        if (isFirstKindOnly && marked > 1 && !m_usual.contains(kind))
            return;
        m_usual.insert(kind);
        ++marked;
    }
    m_isPlain = marked < LinesOfALayout;
}

void StretchEnd::consult(const Layout &layout)
{
    m_ownsLine = layout.ownsLine;
    m_findRedefinition = layout.findRedefinition;
    m_isPlain = m_isPlain && !m_ownsLine;
}

Format::Cut StretchEnd::find(std::string_view bytes, Format::Place place) const
{
    const Format::Cut cut = m_watchesKinds ? findByKinds(bytes, place) : Format::Cut{bytes.size()};
    if (!m_findRedefinition)
        return cut;
    const std::string_view sure = bytes.substr(0, cut.size);
    const std::size_t end = place.isAll ? sure.size() : sure.rfind(m_lineEnd) + 1;
    const std::size_t start = place.isStart ? std::min(sure.find(m_lineEnd), end) : 0;
    const std::size_t found = m_findRedefinition(sure.substr(start, end - start));
    return found == NotFound ? cut : Format::Cut{start + found, true};
}

Format::Cut StretchEnd::findByKinds(std::string_view bytes, Format::Place place) const
{
    const std::size_t end = place.isAll ? bytes.size() : bytes.rfind(m_lineEnd) + 1;
    const auto nextLine = [&](std::size_t at) {
        return std::min(bytes.find(m_lineEnd, at), end - 1) + 1;
    };
    // The whole lines that decide about the line at `at`.
    const auto sightFrom = [&](std::size_t at) {
        const std::string_view sight = bytes.substr(at, std::min(FormatSampleSize, end - at));
        return at + sight.size() == end ? sight : sight.substr(0, sight.rfind(m_lineEnd) + 1);
    };

    std::size_t searchedTo = 0; // No usual line lies between `at` and there.
    for (std::size_t at = place.isStart && end > 0 ? nextLine(0) : 0; at < end;) {
        const std::size_t next = nextLine(at);
        const std::string_view line =
            bytes.substr(at, next - at - (bytes[next - 1] == m_lineEnd ? 1 : 0));
        const bool isAllInSight = place.isAll || bytes.size() - at >= FormatSampleSize;
        const Verdict verdict = at >= searchedTo || !isForeign(line)
                                    ? Verdict::No
                                    : startsForeignRun(sightFrom(at), isAllInSight);
        if (at >= searchedTo || verdict != Verdict::No) {
            const std::string_view sight = sightFrom(at);
            const std::size_t usualEnd = endOfLastUsual(sight);
            searchedTo = std::max(at + sight.size(), next);
            if (usualEnd > 0 || verdict == Verdict::No) {
                at += usualEnd;
                continue;
            }
            const std::size_t heading = startOfHeading(bytes.substr(0, at), line);
            if (verdict == Verdict::TooEarly || !isAllInSight)
                return {heading};
            return {heading == 0 && place.isStart ? at : heading, true};
        }
        at = next;
    }
    const std::size_t heading = place.isAll ? end : startOfHeading(bytes.substr(0, end), {});
    return {heading == end ? bytes.size() : heading};
}

bool StretchEnd::isUsual(std::string_view line) const
{
    return m_ownsLine ? m_ownsLine(line) : m_usual.contains(kindOfLine(line));
}

bool StretchEnd::isForeign(std::string_view line) const
{
    return kindOfLine(line) != LineKind::Unmarked && !isUsual(line);
}

/// 0 if `lines` have nothing that is usual.
std::size_t StretchEnd::endOfLastUsual(std::string_view lines) const
{
    std::size_t plainEnd = lines.size();
    for (std::size_t plainCount = 0; !lines.empty();) {
        const std::size_t end = lines.size();
        const std::string_view line = takeLastLine(lines);
        if (isUsual(line))
            return end;
        if (!m_isPlain || !isAtMargin(line))
            continue;
        if (kindOfLine(line) != LineKind::Unmarked) {
            plainCount = 0;
            plainEnd = lines.size();
        } else if (++plainCount == LinesOfPlainText) {
            return plainEnd;
        }
    }
    return 0;
}

StretchEnd::Verdict StretchEnd::startsForeignRun(std::string_view lines, bool isAllInSight) const
{
    if (kindOfLine(lines.substr(0, lines.find(m_lineEnd))) == LineKind::Signature)
        return Verdict::Yes;
    std::size_t foreign = 0;
    for (std::size_t seen = 0; seen < LinesOfARun;) {
        if (lines.empty())
            return isAllInSight ? Verdict::No : Verdict::TooEarly;
        const std::string_view line = takeUntil(lines, m_lineEnd);
        seen += isAtMargin(line) ? 1 : 0;
        if (isForeign(line) && ++foreign == LinesOfALayout)
            return Verdict::Yes;
    }
    return Verdict::No;
}

/// A table's names or directives belong to the rows under them, and not to the stretch `before`.
std::size_t StretchEnd::startOfHeading(std::string_view before, std::string_view firstRow) const
{
    std::size_t start = before.size();
    for (std::size_t count = 0; count < MaxDirectives && !before.empty(); ++count) {
        const std::string_view line = takeLastLine(before);
        if (!line.starts_with('#'))
            return count == 0 && mayNameColumns(line, firstRow) ? before.size() : start;
        start = before.size();
    }
    return start;
}

std::string_view StretchEnd::takeLastLine(std::string_view &lines) const
{
    const std::string_view bare =
        lines.substr(0, lines.size() - (lines.ends_with(m_lineEnd) ? 1 : 0));
    lines = bare.substr(0, bare.rfind(m_lineEnd) + 1);
    return bare.substr(lines.size());
}

} // namespace thresher::parsing
