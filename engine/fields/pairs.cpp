#include "fields/pairs.h"

#include "core/text.h"
#include "shape/characters.h"
#include "values/quantity.h"

#include <algorithm>

namespace thresher {
namespace {

constexpr std::size_t Nowhere = std::string_view::npos;
constexpr std::size_t LongestKey = 64;

constexpr std::string_view Blanks = " \t\r\n";
constexpr std::string_view Openers = "([{";
constexpr std::string_view Closers = ")]}";

bool isAmong(char c, std::string_view characters)
{
    return characters.find(c) != Nowhere;
}

bool isKeyByte(char c)
{
    return isAsciiWordCharacter(c) || c == '.' || c == '-' || !isAscii(c);
}

/// The key that `text` ends with. In `/search?q=1` and `dGVzdA==` there is none.
std::string_view keyAtEnd(std::string_view text)
{
    std::size_t start = text.size();
    while (start > 0 && isKeyByte(text[start - 1]))
        --start;
    const bool standsApart = start == 0 || isAmong(text[start - 1], " \t\n,;:|([{<\"'");
    // As in `--port=80`.
    start = std::min(text.find_first_not_of("-.", start), text.size());
    const std::string_view key = text.substr(start);
    const bool isName = !key.empty() && key.size() <= LongestKey && !isAsciiDigit(key.front());
    return standsApart && isName ? key : std::string_view();
}

bool startsWithKey(std::string_view text)
{
    text = text.substr(0, LongestKey + 1);
    const auto end = std::ranges::find_if_not(text, isKeyByte);
    return end != text.begin() && end != text.end() && *end == '=' && !isAsciiDigit(text.front());
}

/// The length of the unit that follows a number after a blank, with that blank.
std::size_t lengthOfUnit(std::string_view value, std::string_view rest)
{
    if (!rest.starts_with(' ') || !isAsciiDigit(value.back()))
        return 0;
    rest.remove_prefix(1);
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isAsciiWordCharacter));
    if (!isUnit(word) || startsWithKey(rest))
        return 0;
    const std::optional<Quantity> number = parseQuantity(value);
    return number && number->dimension == Dimension::None ? word.size() + 1 : 0;
}

} // namespace

void PairReader::read(std::string_view message)
{
    m_text = message;
    m_arena.clear();
    m_unclosed.clear();
    m_fields.clear();
    m_covered.clear();
    for (std::size_t at = 0; at < message.size();) {
        if (message[at] == '=')
            at = readPair(at);
        else if (message[at] == '{' && message.substr(at + 1).starts_with('"'))
            at = readObject(at, {}, at);
        else
            ++at;
    }
}

bool PairReader::covers(std::string_view part) const
{
    const auto next = std::ranges::partition_point(
        m_covered, [part](std::string_view covered) { return covered.end() <= part.begin(); });
    return next != m_covered.end() && next->begin() < part.end();
}

/// This and readObject() return where to go on.
std::size_t PairReader::readPair(std::size_t equals)
{
    const std::string_view key = keyAtEnd(m_text.substr(0, equals));
    const std::size_t start = equals + 1;
    if (key.empty() || start == m_text.size() || isAmong(m_text[start], "=>"))
        return start;
    const std::size_t keyStart = equals - key.size();
    if (m_text.substr(start).starts_with("{\""))
        return readObject(keyStart, key, start);

    const bool isQuoted = isAmong(m_text[start], "\"'");
    std::size_t end = isQuoted ? endOfQuotation(start) : Nowhere;
    std::string_view value;
    if (end != Nowhere) {
        value = m_text.substr(start + 1, end - start - 2);
    } else {
        // The pairs inside `peer=Peer{host=db1, port=80}` say more than the whole would.
        end = endOfBareValue(start);
        if (end == Nowhere || end == start)
            return start;
        end += lengthOfUnit(m_text.substr(start, end - start), m_text.substr(end));
        value = m_text.substr(start, end - start);
    }
    m_fields.push_back({key, value});
    m_covered.push_back(m_text.substr(keyStart, end - keyStart));
    return end;
}

std::size_t PairReader::readObject(std::size_t keyStart, std::string_view key, std::size_t brace)
{
    const std::size_t end = endOfBrackets(brace);
    if (end == Nowhere)
        return brace + 1;
    if (!m_flattener.flatten(m_arena.store(m_text.substr(brace, end - brace)), m_record))
        return end;
    for (const auto &[name, value] : m_record)
        m_fields.push_back({key.empty() ? name : m_arena.join({key, ".", name}), value});
    m_covered.push_back(m_text.substr(keyStart, end - keyStart));
    return end;
}

std::size_t PairReader::endOfQuotation(std::size_t quote)
{
    if (isAmong(m_text[quote], m_unclosed))
        return Nowhere;
    for (std::size_t at = quote + 1; at < m_text.size(); at += m_text[at] == '\\' ? 2 : 1) {
        if (m_text[at] == m_text[quote])
            return at + 1;
    }
    m_unclosed += m_text[quote];
    return Nowhere;
}

std::size_t PairReader::endOfBrackets(std::size_t opener)
{
    if (isAmong(m_text[opener], m_unclosed))
        return Nowhere;
    parsing::JsonNesting nesting;
    for (std::size_t at = opener; at < m_text.size(); ++at) {
        nesting.feed(m_text[at]);
        if (nesting.depth() == 0)
            return at + 1;
    }
    m_unclosed += m_text[opener];
    return Nowhere;
}

/// It ends at a blank, at the next key, or at a bracket that it did not open, and takes no
/// punctuation at its end: `(ids=[1, 2],retries=3).` Nowhere if its brackets hold pairs.
std::size_t PairReader::endOfBareValue(std::size_t start) const
{
    std::size_t depth = 0;
    std::size_t end = start;
    std::size_t firstBlank = Nowhere;
    for (; end < m_text.size() && m_text[end] != '\n'; ++end) {
        const char c = m_text[end];
        if (depth > 0 && c == '=')
            return Nowhere;
        if (isAmong(c, Blanks))
            firstBlank = std::min(firstBlank, end);
        const bool endsHere = isAmong(c, Blanks) || isAmong(c, Closers)
                              || (isAmong(c, ",;|") && startsWithKey(m_text.substr(end + 1)));
        if (depth == 0 && endsHere)
            break;
        depth = depth + isAmong(c, Openers) - isAmong(c, Closers);
    }
    if (depth > 0)
        end = std::min(end, firstBlank);
    while (end > start && isAmong(m_text[end - 1], ",;.\"'"))
        --end;
    return end;
}

} // namespace thresher
