#pragma once

#include <cstddef>
#include <string_view>

namespace thresher {

/// A shape as the term rules read it. Any position may be asked about.
class ShapeText {
public:
    explicit ShapeText(std::string_view shape)
        : m_shape(shape)
    {
    }

    /// Zero outside the shape, on either side.
    char operator[](std::size_t at) const { return at < m_shape.size() ? m_shape[at] : '\0'; }

    std::size_t size() const { return m_shape.size(); }
    std::string_view before(std::size_t end) const { return m_shape.substr(0, end); }
    std::string_view from(std::size_t start) const
    {
        return start < m_shape.size() ? m_shape.substr(start) : std::string_view();
    }
    std::string_view between(std::size_t start, std::size_t end) const
    {
        return m_shape.substr(start, end - start);
    }

    /// Empty if no word starts there.
    std::string_view wordAt(std::size_t at) const;
    std::size_t skipSpace(std::size_t at) const;

    /// The place of the quote that closes the one at `start`, or 0. A quote after a backslash is
    /// closed only by another such, as in `err="no pod \"cart\" here"`.
    std::size_t closingQuote(std::size_t start, std::size_t longest) const;

    /// The place of the bracket that closes the one at `start`, or 0. Brackets in double quotes do
    /// not count.
    std::size_t closingBracket(std::size_t start, std::size_t longest) const;

    /// After the list of values that starts at `start`, with their units: `<*> ms, <*> ms`.
    std::size_t valueRunEnd(std::size_t start) const;

    /// After the unit that follows a number, if one does.
    std::size_t unitEnd(std::size_t numberEnd) const;

private:
    std::string_view m_shape;
};

constexpr bool isBlankOrLineEnd(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// The length of the character that `text`, which is not empty, starts with.
std::size_t characterLength(std::string_view text);

/// The length of the word that `text` starts with, or 0. A word may hold Wildcards and joining
/// marks, as in `node-<*>`. It ends where a script without spaces meets another.
std::size_t wordLength(std::string_view text);

/// The length of the word or else of the character that `text`, which is not empty, starts with.
/// A slash before a word is a part of it.
std::size_t pieceLength(std::string_view text);

} // namespace thresher
