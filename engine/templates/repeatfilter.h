#pragma once

#include "platform/largepages.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace thresher {

/// Tells, at two bits each, most of the hashes that occur only once. In a log of distinct lines
/// that is nearly all, and a table of them would take many times the memory of the shapes.
class RepeatFilter {
public:
    explicit RepeatFilter(std::size_t hashes)
        : m_mask(std::bit_ceil(hashes * 8) - 1)
    {
        platform::resizeLarge(m_words, m_mask / 32 + 1);
    }

    /// The part of a hash that the filter goes by.
    static std::uint32_t keyOf(std::uint64_t hash)
    {
        return static_cast<std::uint32_t>(hash >> 16);
    }

    void add(std::uint32_t key)
    {
        // With no branch on what is loaded, the next hashes need not wait for the memory.
        std::uint64_t &word = m_words[place(key) / 64];
        const std::uint64_t seen = std::uint64_t{1} << place(key) % 64;
        word |= seen | (word & seen) << 1;
    }

    bool mayRepeat(std::uint32_t key) const
    {
        return (m_words[place(key) / 64] >> place(key) % 64 & 2) != 0;
    }

private:
    std::size_t place(std::uint32_t key) const { return 2 * (key & m_mask); }

    std::size_t m_mask;
    std::vector<std::uint64_t> m_words;
};

} // namespace thresher
