#include "cluster/comparedtexts.h"

#include "core/pipeline.h"
#include "core/progresspart.h"
#include "shape/characters.h"
#include "shape/hash.h"
#include "shape/valuemask.h"
#include "templates/idioms.h"
#include "templates/miner.h"
#include "templates/repeatfilter.h"
#include "templates/wording.h"

#include <array>

namespace thresher {
namespace {

/// Up to here, mining all shapes takes a few milliseconds.
constexpr std::size_t FewShapes = 4096;
/// About three words.
constexpr std::size_t BytesOfAnEnd = 24;
/// In a shorter shape, one word may reach into both ends.
constexpr std::size_t BytesOfTwoEnds = 48;
/// Four times what its two ends need, since a false repeat costs the mining of a shape.
constexpr std::size_t RoomPerShape = 8;

/// Tells the shapes that the miner would most likely leave alone: long sentences that neither
/// start nor end as another does. A log of free text has little else, and is spared the mining.
class Loners {
public:
    explicit Loners(const std::vector<Shape> &shapes)
        : m_ends(RoomPerShape * shapes.size())
    {
        for (const Shape &shape : shapes) {
            if (shape.text.size() > BytesOfTwoEnds) {
                m_ends.add(startOf(shape.text));
                m_ends.add(endOf(shape.text));
            }
        }
    }

    bool contains(std::string_view shape) const
    {
        return shape.size() > BytesOfTwoEnds && !m_ends.mayRepeat(startOf(shape))
               && !m_ends.mayRepeat(endOf(shape)) && !mayHoldLongValues(shape);
    }

private:
    static std::uint64_t startOf(std::string_view shape)
    {
        return hashOf(shape.substr(0, BytesOfAnEnd));
    }

    static std::uint64_t endOf(std::string_view shape)
    {
        return hashOf(shape.substr(shape.size() - BytesOfAnEnd));
    }

    /// A quotation, a pair, a list or a path, or a description after a word such as `Started`.
    static bool mayHoldLongValues(std::string_view shape)
    {
        static constexpr auto IsMark = [] {
            std::array<bool, 256> isMark{};
            for (const char mark : std::string_view("\"'=[/"))
                isMark[mark] = true;
            return isMark;
        }();
        bool hasMarks = false;
        for (const char c : shape)
            hasMarks |= IsMark[static_cast<unsigned char>(c)];
        return hasMarks
               || (isAsciiCapital(shape[0]) && isWording(shape.substr(0, shape.find(' '))));
    }

    RepeatFilter m_ends;
};

Result<CensusPointer> withoutLoners(const CensusPointer &census, const Progress &progress)
{
    if (census->shapes.size() <= FewShapes)
        return census;
    const Loners loners(census->shapes);
    Census rest{.settings = census->settings, .idLimit = census->idLimit, .storage = census};
    RETURN_IF_ERROR(runInChunks(census->shapes.size(), progress, [&] {
        const auto kept = std::make_shared<std::vector<Shape>>();
        const auto pick = [&, kept](std::size_t first, std::size_t end) {
            kept->clear();
            std::ranges::copy_if(std::span(census->shapes).subspan(first, end - first),
                                 std::back_inserter(*kept),
                                 [&](const Shape &shape) { return !loners.contains(shape.text); });
        };
        return ChunkWorker{pick, [&, kept] {
                               rest.shapes.insert(rest.shapes.end(), kept->begin(), kept->end());
                               return Result<>();
                           }};
    }));
    return std::make_shared<const Census>(std::move(rest));
}

/// `GET /users/<*>/orders?<*> <*> OK` is compared as an endpoint and `2xx`. The method and the
/// route are spelt as one token, or else long routes would join for the parts that they share.
std::string requestText(const Shape &shape, std::string_view pattern)
{
    constexpr std::string_view DivisionSlash = "∕";
    const std::string_view target = requestTarget(shape.text);
    const std::size_t start = pattern.find('/');
    const std::size_t end = pattern.find(' ', start);
    std::string text(pattern.substr(0, start - 1));
    std::string_view route = pattern.substr(start, end - start);
    route = route.substr(0, route.find('?'));
    // A template has a slot for the query where only some requests have one.
    route.remove_suffix(route.ends_with(Wildcard) && !route.ends_with("/\xFF"));
    for (const char c : route) {
        if (c == '/')
            text += DivisionSlash;
        else
            text += isAsciiWordCharacter(c) || !isAscii(c) ? c : '_';
    }
    // The status's name tells its class, so all events of the shape have the sample's.
    const std::string_view sample = shape.tally.sample;
    const std::size_t status = sample.find(' ', start) + 1;
    if (status > 0 && status < sample.size()
        && isStatusPhrase({target.end() + 2, shape.text.end()})) {
        return text + ' ' + sample[status] + "xx";
    }
    return text.append(pattern.substr(std::min(end, pattern.size())));
}

/// Masks what would make a trace resemble those of other root causes: the exceptions in between,
/// and the packages of all.
std::string traceText(std::string_view pattern)
{
    std::string masked(pattern);
    if (const std::string_view wrappers = wrappersOfCause(pattern); wrappers.data()) {
        masked.replace(wrappers.begin() - pattern.begin(), wrappers.size() + CausedBy.size(),
                       " \xFF ");
    }
    std::string text;
    for (std::string_view rest = masked; !rest.empty();) {
        const std::string_view piece = rest.substr(0, pieceLength(rest));
        const std::string_view exception = exceptionIn(piece);
        text += exception.empty() ? piece : exception;
        rest.remove_prefix(piece.size());
    }
    return text;
}

/// The opening words of the innermost reason: `connection refused` in `err="dial: connection
/// refused"`.
std::string_view quotedReason(std::string_view pattern)
{
    for (std::size_t at = 0; (at = pattern.find("=\"", at + 1)) != std::string_view::npos;) {
        const std::size_t keyStart = pattern.rfind(' ', at) + 1;
        if (!namesReason(pattern.substr(keyStart, at - keyStart)))
            continue;
        std::string_view reason = pattern.substr(at + 2);
        reason = reason.substr(0, reason.find('"'));
        if (const std::size_t colon = reason.rfind(": "); colon != std::string_view::npos)
            reason.remove_prefix(colon + 2);
        return reason.substr(0, reason.find(' ', reason.find(' ') + 1));
    }
    return {};
}

/// Masks a command's arguments, which would outweigh the words that say what it does.
std::string commandText(std::string_view pattern, std::string_view command)
{
    const std::size_t end = command.end() - pattern.begin();
    const std::size_t lineEnd = std::min(pattern.find_first_of("\r\n", end), pattern.size());
    return std::string(pattern).replace(end, lineEnd - end, " \xFF");
}

/// Where a statement of SQL starts after a short label, as in `duration: <*> ms statement: BEGIN`,
/// or 0. The label would make all short statements alike.
std::size_t labelledSqlStart(std::string_view pattern)
{
    constexpr std::size_t LongestLabel = 64;
    const ShapeText text(pattern);
    const std::string_view label = pattern.substr(0, LongestLabel);
    for (std::size_t at = 0; (at = label.find(':', at + 1)) != std::string_view::npos;) {
        const std::size_t start = text.skipSpace(at + 1);
        const std::string_view word = text.wordAt(start);
        if (!word.empty() && startsSql(text, start, word))
            return start;
    }
    return 0;
}

} // namespace

Result<ComparedTexts> ComparedTexts::of(CensusPointer census, const Progress &progress)
{
    ComparedTexts texts;
    texts.m_census = std::move(census);
    if (texts.m_census->settings.mask != Mask::Values)
        return texts;
    ASSIGN_OR_RETURN(const CensusPointer mined,
                     withoutLoners(texts.m_census, partOf(progress, 0, 10)));
    ASSIGN_OR_RETURN(texts.m_templates, mineTemplates(mined, partOf(progress, 10, 100)));
    texts.m_patterns.reserve(texts.m_census->shapes.size());
    for (const Shape &shape : texts.m_census->shapes) {
        const std::optional<GroupIndex> group = texts.m_templates->groupOf(shape.id);
        texts.m_patterns.push_back(group ? texts.m_templates->groups()[*group].pattern
                                         : shape.text);
    }
    return texts;
}

std::string_view ComparedTexts::causeOf(ShapeIndex index) const
{
    if (m_patterns.empty() || m_census->shapes[index].outcome == Outcome::Routine)
        return {};
    const std::string_view exception = rootException(m_patterns[index]);
    return exception.empty() ? quotedReason(m_patterns[index]) : exception;
}

std::string_view ComparedTexts::textOf(ShapeIndex index, std::string &buffer) const
{
    const Shape &shape = m_census->shapes[index];
    if (m_patterns.empty())
        return shape.text;
    const std::string_view pattern = m_patterns[index];
    if (!requestTarget(shape.text).empty())
        collapseValueRuns(requestText(shape, pattern), buffer);
    else if (const std::string_view command = commandWords(pattern);
             std::ranges::any_of(command, isAsciiLetter))
        collapseValueRuns(commandText(pattern, command), buffer);
    else if (const std::size_t sql =
                 shape.outcome == Outcome::Routine ? labelledSqlStart(pattern) : 0)
        collapseValueRuns(std::string("\xFF ").append(pattern.substr(sql)), buffer);
    else if (pattern.find('\n') != std::string_view::npos)
        collapseValueRuns(traceText(pattern), buffer);
    else
        collapseValueRuns(pattern, buffer);
    return buffer;
}

} // namespace thresher
