#pragma once

#include "core/text.h"
#include "shape/wildcard.h"

#include <algorithm>

namespace thresher {

constexpr bool isAscii(char c)
{
    return static_cast<unsigned char>(c) < 0x80;
}

constexpr bool isAsciiCapital(char c)
{
    return c >= 'A' && c <= 'Z';
}

/// True for every byte of a UTF-8 character but its first.
constexpr bool continuesCharacter(char c)
{
    return (static_cast<unsigned char>(c) & 0xC0) == 0x80;
}

/// Whether the first character is in one of Unicode's main blocks of punctuation and symbols.
constexpr bool startsWithWideMark(std::string_view text)
{
    return text.starts_with('\xC2') || text.starts_with('\xE2') || text.starts_with("\xE3\x80")
           || text.starts_with("\xEF\xBC");
}

constexpr bool holdsWildcard(std::string_view word)
{
    return isOneOf(Wildcard, word);
}

constexpr bool isHexWord(std::string_view word)
{
    return std::ranges::all_of(word, isHexDigit);
}

} // namespace thresher
