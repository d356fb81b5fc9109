#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace thresher::parsing {

/// Holds text that is not in the parsed bytes, without an allocation for each piece.
/// Every piece is followed by ParsePadding readable bytes, and holds until clear().
class TextArena {
public:
    std::string_view store(std::string_view text) { return join({text}); }
    std::string_view join(std::initializer_list<std::string_view> parts);
    void clear();

private:
    char *allocate(std::size_t size);

    std::vector<std::vector<char>> m_chunks;
    std::size_t m_usedChunks = 0;
    std::span<char> m_free;
};

} // namespace thresher::parsing
