#pragma once

#include "platform/compiler.h"
#include "platform/largepages.h"

#include <cstdint>
#include <utility>

namespace thresher {

/// Numbers hashes from 0 as they come. Unlike a library's map, it has all that is known of one in
/// the single place that can be loaded ahead.
class HashNumbering {
public:
    explicit HashNumbering(std::size_t expected = 0) { resize(expected * 3 / 2 + 1024); }

    std::size_t size() const { return m_size; }

    Q_ALWAYS_INLINE void prepare(std::uint64_t hash) const
    {
        platform::prefetch(&m_slots[homeOf(hash)]);
    }

    std::uint32_t numberOf(std::uint64_t hash)
    {
        Slot &slot = find(hash);
        if (slot.number != Empty)
            return slot.number;
        slot = {static_cast<std::uint32_t>(hash >> 32), static_cast<std::uint32_t>(hash), m_size++};
        if (3 * size() > 2 * m_slots.size())
            resize(2 * m_slots.size());
        return m_size - 1;
    }

private:
    static constexpr std::uint32_t Empty = UINT32_MAX;

    /// The hash is in halves, which saves the padding.
    struct Slot {
        std::uint32_t high = 0;
        std::uint32_t low = 0;
        std::uint32_t number = Empty;

        std::uint64_t hash() const { return std::uint64_t{high} << 32 | low; }
    };

    std::size_t homeOf(std::uint64_t hash) const
    {
        return static_cast<std::size_t>(platform::UInt128{hash} * m_slots.size() >> 64);
    }

    Slot &find(std::uint64_t hash)
    {
        std::size_t place = homeOf(hash);
        while (m_slots[place].hash() != hash && m_slots[place].number != Empty)
            place = place + 1 == m_slots.size() ? 0 : place + 1;
        return m_slots[place];
    }

    /// The high bits choose the slot, so this goes through both tables in order.
    Q_NEVER_INLINE void resize(std::size_t count)
    {
        const std::vector<Slot> old = std::exchange(m_slots, {});
        platform::resizeLarge(m_slots, count);
        for (const Slot &slot : old) {
            if (slot.number != Empty)
                find(slot.hash()) = slot;
        }
    }

    std::vector<Slot> m_slots;
    std::uint32_t m_size = 0;
};

} // namespace thresher
