#include "templates/shapetext.h"

#include "shape/characters.h"
#include "values/quantity.h"

namespace thresher {
namespace {

enum class Script { None, Spaced, Unspaced };

/// Of the first character.
Script scriptOf(std::string_view text)
{
    if (text.empty())
        return Script::None;
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return isAsciiWordCharacter(text[0]) ? Script::Spaced : Script::None;
    if (startsWithWideMark(text))
        return Script::None;
    return lead < 0xE2 || text[0] == Wildcard ? Script::Spaced : Script::Unspaced;
}

} // namespace

std::string_view ShapeText::wordAt(std::size_t at) const
{
    return from(at).substr(0, wordLength(from(at)));
}

std::size_t ShapeText::skipSpace(std::size_t at) const
{
    while (isBlankOrLineEnd((*this)[at]))
        ++at;
    return at;
}

std::size_t ShapeText::closingQuote(std::size_t start, std::size_t longest) const
{
    const ShapeText &text = *this;
    const char quote = text[start];
    if (!isOneOf(quote, "\"'`") || isAsciiWordCharacter(text[start - 1])
        || text[start - 1] == Wildcard) {
        return 0;
    }
    const bool isEscaped = text[start - 1] == '\\';
    const std::string_view reach = before(start + 1 + longest);
    for (std::size_t at = start; (at = reach.find(quote, at + 1)) != std::string_view::npos;) {
        const bool goesOn = isAsciiWordCharacter(text[at + 1]);
        // The mask takes the backslash after a path for a part of it.
        const bool isInner = !isEscaped
                             && ((text[at - 1] == '\\' && text[at - 2] != '\\')
                                 || (text[at - 1] == Wildcard
                                     && reach.substr(start, at - start).ends_with("\\\"\xFF")));
        const bool isApostrophe = quote == '\'' && goesOn && isAsciiLetter(text[at - 1]);
        if (!isInner && !isApostrophe)
            return goesOn ? 0 : at;
    }
    return 0;
}

std::size_t ShapeText::closingBracket(std::size_t start, std::size_t longest) const
{
    int depth = 0;
    bool isQuoted = false;
    for (std::size_t at = start; at < std::min(size(), start + longest); ++at) {
        const char c = m_shape[at];
        isQuoted ^= c == '"' && (*this)[at - 1] != '\\';
        if (isQuoted)
            continue;
        depth += isOneOf(c, "([{") - isOneOf(c, ")]}");
        if (depth <= 0)
            return at;
    }
    return 0;
}

std::size_t ShapeText::valueRunEnd(std::size_t start) const
{
    std::size_t end = start;
    for (std::size_t at = start; holdsWildcard(wordAt(at));) {
        end = unitEnd(at + wordAt(at).size());
        at = m_shape.find_first_not_of(" ,:;/-+@#", end);
    }
    return end;
}

std::size_t ShapeText::unitEnd(std::size_t numberEnd) const
{
    const std::string_view word = (*this)[numberEnd] == ' ' ? wordAt(numberEnd + 1) : "";
    const std::size_t end = numberEnd + 1 + word.size();
    return isUnit(word) && (*this)[end] != '=' ? end : numberEnd;
}

std::size_t characterLength(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && continuesCharacter(text[length]))
        ++length;
    return length;
}

std::size_t wordLength(std::string_view text)
{
    const Script script = scriptOf(text);
    if (script == Script::None)
        return 0;
    std::size_t length = 0;
    while (length < text.size()) {
        if (script == Script::Spaced && isAsciiWordCharacter(text[length])) {
            ++length;
            continue;
        }
        const std::size_t next = length + isOneOf(text[length], ".-/@");
        if (scriptOf(text.substr(next)) != script)
            break;
        length = next + characterLength(text.substr(next));
    }
    return length;
}

std::size_t pieceLength(std::string_view text)
{
    const std::size_t slash = text.starts_with('/') ? 1 : 0;
    const std::size_t length = slash + wordLength(text.substr(slash));
    return length > 0 ? length : characterLength(text);
}

} // namespace thresher
