#include "templates/terms.h"

#include "shape/characters.h"
#include "shape/hash.h"
#include "shape/valuemask.h"
#include "shape/valuewords.h"
#include "templates/wording.h"
#include "values/quantity.h"

#include <algorithm>

namespace thresher {
namespace {

enum class Script { None, Spaced, Unspaced };

/// How far to look for a closing quote or bracket.
constexpr std::size_t LongestEnclosure = 256;

std::size_t characterLength(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && continuesCharacter(text[length]))
        ++length;
    return length;
}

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

bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// The text under such a key is the statement itself, where a record is mined whole.
bool namesMessage(std::string_view key)
{
    return key == "msg" || key == "message";
}

class TermSplitter {
public:
    TermSplitter(std::string_view shape, std::vector<Term> &terms)
        : m_shape(shape)
        , m_terms(terms)
    {
    }

    void split()
    {
        constexpr std::size_t MostTermsOfAStep = 5;
        takeRequest();
        for (std::size_t at = skipSpace(m_taken);
             at < m_shape.size() && m_terms.size() + MostTermsOfAStep < MaxTerms;
             at = skipSpace(m_taken)) {
            takeNext(at);
        }
        take(Role::Mark, skipSpace(m_taken), m_shape.size());
    }

private:
    /// Zero outside the shape, on either side.
    char peek(std::size_t at) const { return at < m_shape.size() ? m_shape[at] : '\0'; }

    std::string_view wordAt(std::size_t at) const
    {
        return at < m_shape.size() ? m_shape.substr(at, wordLength(m_shape.substr(at))) : "";
    }

    std::size_t skipSpace(std::size_t at) const
    {
        while (isSpace(peek(at)))
            ++at;
        return at;
    }

    void take(Role role, std::size_t start, std::size_t end)
    {
        const std::uint64_t hash =
            role == Role::Value ? 0 : hashOf(m_shape.substr(start, end - start));
        m_terms.push_back(
            {m_shape.substr(m_taken, end - m_taken), Symbol(role, hash, isSpace(peek(m_taken)))});
        m_taken = end;
    }

    /// Clusters tell routes apart, but one statement writes them all.
    void takeRequest()
    {
        const std::string_view target = requestTarget(m_shape);
        if (target.empty())
            return;
        const std::size_t start = target.begin() - m_shape.begin();
        take(Role::Wording, 0, start - 1);
        take(Role::Value, start, start + target.size());
    }

    void takeNext(std::size_t at)
    {
        const std::string_view word = wordAt(at);
        if (holdsWildcard(word) || isBound(at))
            take(Role::Value, at, valueRunEnd(at));
        else if (!word.empty())
            takeWord(at, at + word.size());
        else if (isAssignment(at) && peek(at - 1) == ']')
            takeAssignment(at);
        else if (!takeQuotation(at))
            take(Role::Mark, at, at + characterLength(m_shape.substr(at)));
    }

    void takeWord(std::size_t start, std::size_t end)
    {
        const std::size_t next = skipSpace(end);
        const bool isKey = isAssignment(next);
        take(isKey ? Role::Fixed : roleOfWord(start, end), start, end);
        if (isKey)
            takeAssignment(next, m_shape.substr(start, end - start));
    }

    Role roleOfWord(std::size_t start, std::size_t end) const
    {
        const std::string_view word = m_shape.substr(start, end - start);
        const bool isScoped =
            m_shape.substr(end).starts_with("::") || m_shape.substr(0, start).ends_with("::");
        if (isScoped || m_shape.substr(end).starts_with("()") || word.ends_with("Exception")
            || word.ends_with("Error")) {
            return Role::Fixed;
        }
        const bool isLabel =
            peek(end) == ':' && peek(skipSpace(end + 1)) == Wildcard && !isAsciiDigit(word.back());
        return isLabel || isWording(word) ? Role::Wording : Role::Word;
    }

    bool isAssignment(std::size_t at) const
    {
        return peek(at) == '=' && !isOneOf(peek(at + 1), "=>");
    }

    void takeAssignment(std::size_t sign, std::string_view key = {})
    {
        take(Role::Mark, sign, sign + 1);
        const std::size_t start = skipSpace(sign + 1);
        if (namesMessage(key) && peek(start) == '"')
            return take(Role::Mark, start, start + 1);
        const bool isNextKey = start > sign + 1 && peek(start + wordAt(start).size()) == '=';
        take(Role::Value, sign + 1, isNextKey ? sign + 1 : assignedValueEnd(start));
    }

    std::size_t assignedValueEnd(std::size_t start) const
    {
        if (const std::size_t quote = closingQuote(start))
            return quote + 1;
        std::size_t end = start;
        while (end < m_shape.size() && !isSpace(m_shape[end])
               && !isOneOf(m_shape[end], ",;|&)]}")) {
            const std::size_t last = isOneOf(m_shape[end], "([{") ? closingBracket(end) : end;
            // Assignments inside brackets are terms of their own.
            if (last < end || isOneOf('=', m_shape.substr(end, last - end)))
                break;
            end = last + 1;
        }
        return end > start && m_shape[end - 1] == Wildcard ? unitEnd(end) : end;
    }

    /// A quoted text is one word, unless values show that it has parts. Before a colon, as in JSON,
    /// it is a key.
    bool takeQuotation(std::size_t start)
    {
        const std::size_t quote = closingQuote(start);
        if (quote == 0 || holdsWildcard(m_shape.substr(start, quote - start)))
            return false;
        const bool isKey = m_shape[start] == '"' && peek(quote + 1) == ':'
                           && isOneOf(peek(start - (peek(start - 1) == ' ' ? 2 : 1)), "{,");
        take(Role::Mark, start, start + 1);
        take(isKey ? Role::Fixed : Role::Word, start + 1, quote);
        take(Role::Mark, quote, quote + 1);
        if (isKey && peek(skipSpace(quote + 2)) != '{')
            takeAssignment(quote + 1, m_shape.substr(start + 1, quote - start - 1));
        return true;
    }

    /// 0 if no quotation starts at `start`.
    std::size_t closingQuote(std::size_t start) const
    {
        if (!isOneOf(peek(start), "\"'`") || isAsciiWordCharacter(peek(start - 1))
            || peek(start - 1) == Wildcard) {
            return 0;
        }
        const std::size_t length = m_shape.substr(start + 1, LongestEnclosure).find(m_shape[start]);
        const bool isClosed =
            length != std::string_view::npos && !isAsciiWordCharacter(peek(start + length + 2));
        return isClosed ? start + 1 + length : 0;
    }

    /// 0 if the bracket at `start` is not closed nearby.
    std::size_t closingBracket(std::size_t start) const
    {
        int depth = 0;
        for (std::size_t at = start; at < start + LongestEnclosure; ++at) {
            depth += isOneOf(peek(at), "([{") - isOneOf(peek(at), ")]}");
            if (depth <= 0)
                return at;
        }
        return 0;
    }

    /// As in `<1 sec`.
    bool isBound(std::size_t at) const
    {
        return isOneOf(m_shape[at], "<>~") && peek(at + 1) == Wildcard && unitEnd(at + 2) > at + 2;
    }

    std::size_t unitEnd(std::size_t numberEnd) const
    {
        const std::string_view word = peek(numberEnd) == ' ' ? wordAt(numberEnd + 1) : "";
        const std::size_t end = numberEnd + 1 + word.size();
        return isUnit(word) && peek(end) != '=' ? end : numberEnd;
    }

    /// Brackets after a value that hold no words only restate it, and may be left out.
    std::size_t asideEnd(std::size_t valueEnd) const
    {
        if (!m_shape.substr(valueEnd).starts_with(" ("))
            return valueEnd;
        const std::size_t end = m_shape.find_first_not_of("\xFF ,:/%", valueEnd + 2);
        return peek(end) == ')' ? end + 1 : valueEnd;
    }

    /// A list of values is one term, however long.
    std::size_t valueRunEnd(std::size_t start) const
    {
        std::size_t end = start;
        for (std::size_t at = start + isBound(start); holdsWildcard(wordAt(at));) {
            end = asideEnd(unitEnd(at + wordAt(at).size()));
            at = m_shape.find_first_not_of(" ,:;/-+@#", end);
        }
        return end;
    }

    std::string_view m_shape;
    std::vector<Term> &m_terms;
    std::size_t m_taken = 0;
};

} // namespace

void splitTerms(std::string_view shape, std::vector<Term> &terms)
{
    terms.clear();
    TermSplitter(shape, terms).split();
}

std::size_t wordLength(std::string_view text)
{
    const Script script = scriptOf(text);
    if (script == Script::None)
        return 0;
    std::size_t length = 0;
    while (length < text.size()) {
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
