#pragma once

#include "core/text.h"

#include <algorithm>
#include <string_view>

namespace thresher::parsing {

constexpr std::size_t NotFound = std::string_view::npos;

constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";

constexpr bool isBlank(char c)
{
    return c == ' ' || c == '\t';
}

constexpr bool isAsciiUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

constexpr bool isAsciiLower(char c)
{
    return c >= 'a' && c <= 'z';
}

constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != NotFound;
}

/// NUL past the end, which no cleaned line holds.
constexpr char charAt(std::string_view text, std::size_t index)
{
    return index < text.size() ? text[index] : '\0';
}

/// Empty past the end.
constexpr std::string_view textFrom(std::string_view text, std::size_t index)
{
    text.remove_prefix(std::min(index, text.size()));
    return text;
}

/// Where the run of characters that `belongs` accepts, from `index` on, ends.
template <typename Predicate>
constexpr std::size_t endOfRun(std::string_view text, std::size_t index, Predicate belongs)
{
    while (index < text.size() && belongs(text[index]))
        ++index;
    return index;
}

template <typename Predicate>
constexpr bool consistsOf(std::string_view text, Predicate belongs)
{
    return !text.empty() && endOfRun(text, 0, belongs) == text.size();
}

constexpr std::string_view withoutIndent(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    return text;
}

constexpr std::size_t indentOf(std::string_view line)
{
    return endOfRun(line, 0, isBlank);
}

/// Without blanks and line ends on either side.
constexpr std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char c) { return isBlank(c) || c == '\n' || c == '\r'; };
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    return text;
}

constexpr bool isBlankLine(std::string_view text)
{
    return text.empty() || (text.front() <= ' ' && trimmed(text).empty());
}

/// The text up to the first blank.
constexpr std::string_view firstWord(std::string_view text)
{
    return text.substr(0, endOfRun(text, 0, [](char c) { return !isBlank(c); }));
}

/// Removes the text up to `separator`, and the separator, and returns that text.
constexpr std::string_view takeUntil(std::string_view &text, char separator)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text = textFrom(text, taken.size() + 1);
    return taken;
}

constexpr std::string_view takeWord(std::string_view &text)
{
    const std::string_view word = firstWord(text);
    text = withoutIndent(textFrom(text, word.size()));
    return word;
}

constexpr std::string_view firstLine(std::string_view text)
{
    return text.substr(0, text.find('\n'));
}

constexpr bool equalsIgnoringCase(std::string_view left, std::string_view right)
{
    return std::ranges::equal(left, right, {}, toAsciiLower, toAsciiLower);
}

/// The value of at most 18 ASCII digits.
constexpr std::int64_t valueOfDigits(std::string_view digits)
{
    std::int64_t value = 0;
    for (const char digit : digits)
        value = value * 10 + (digit - '0');
    return value;
}

/// How many words of `text` read as wording rather than as values, in any script.
constexpr std::size_t countPlainWords(std::string_view text)
{
    const auto isWording = [](char c) { return isAsciiLetter(c) || (c & 0x80) != 0; };
    std::size_t count = 0;
    while (!text.empty())
        count += consistsOf(takeWord(text), isWording) ? 1 : 0;
    return count;
}

} // namespace thresher::parsing
