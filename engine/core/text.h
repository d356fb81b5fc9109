#pragma once

#include <QString>

#include <algorithm>
#include <string_view>

namespace thresher {

/// The engine keeps log text as UTF-8 in standard strings, and converts it only to show it.
inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

constexpr bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isAsciiLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool isHexDigit(char c)
{
    return isAsciiDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}

/// True for `0-9A-Za-z_`.
constexpr bool isAsciiWordCharacter(char c)
{
    return isAsciiDigit(c) || isAsciiLetter(c) || c == '_';
}

/// For a few characters, where a call of memchr would cost more than the search.
constexpr bool isOneOf(char c, std::string_view characters)
{
    return std::ranges::find(characters, c) != characters.end();
}

constexpr char toAsciiLower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace thresher
