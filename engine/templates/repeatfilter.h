#pragma once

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
        , m_bits(2 * (m_mask + 1))
    {
    }

    void add(std::uint64_t hash)
    {
        const std::size_t seen = place(hash);
        m_bits[m_bits[seen] ? seen + 1 : seen] = true;
    }

    bool mayRepeat(std::uint64_t hash) const { return m_bits[place(hash) + 1]; }

private:
    std::size_t place(std::uint64_t hash) const { return 2 * (hash >> 16 & m_mask); }

    std::size_t m_mask;
    std::vector<bool> m_bits;
};

} // namespace thresher
