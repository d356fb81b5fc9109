#include "format/text/textarena.h"

#include "format/format.h"

namespace thresher::parsing {

namespace {

constexpr std::size_t SmallestChunk = 1024;
constexpr std::size_t MostDoublings = 8;

} // namespace

std::string_view TextArena::join(std::initializer_list<std::string_view> parts)
{
    std::size_t size = 0;
    for (const std::string_view part : parts)
        size += part.size();
    char *const start = allocate(size);
    char *end = start;
    for (const std::string_view part : parts)
        end = std::ranges::copy(part, end).out;
    return {start, size};
}

void TextArena::clear()
{
    m_usedChunks = 0;
    m_free = {};
}

char *TextArena::allocate(std::size_t size)
{
    if (size > m_free.size()) {
        if (m_usedChunks == m_chunks.size())
            m_chunks.emplace_back();
        const std::size_t usual = SmallestChunk << std::min(m_usedChunks, MostDoublings);
        std::vector<char> &chunk = m_chunks[m_usedChunks++];
        chunk.resize(std::max(size, usual) + ParsePadding);
        m_free = std::span(chunk).first(chunk.size() - ParsePadding);
    }
    char *const start = m_free.data();
    m_free = m_free.subspan(size);
    return start;
}

} // namespace thresher::parsing
