#include "cluster/comparedtexts.h"

#include "shape/characters.h"
#include "shape/valuemask.h"
#include "templates/idioms.h"
#include "templates/miner.h"
#include "templates/wording.h"

namespace thresher {
namespace {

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
    ASSIGN_OR_RETURN(texts.m_templates, mineTemplates(texts.m_census, progress));
    return texts;
}

std::string_view ComparedTexts::causeOf(ShapeIndex index) const
{
    if (!m_templates || m_census->shapes[index].outcome == Outcome::Routine)
        return {};
    const std::string_view exception = rootException(patternOf(index));
    return exception.empty() ? quotedReason(patternOf(index)) : exception;
}

std::string_view ComparedTexts::textOf(ShapeIndex index, std::string &buffer) const
{
    const Shape &shape = m_census->shapes[index];
    if (!m_templates)
        return shape.text;
    const std::string_view pattern = patternOf(index);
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
