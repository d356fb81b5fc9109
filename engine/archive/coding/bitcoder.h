#pragma once

#include "archive/coding/wire.h"

#include <QtEndian>
#include <QtGlobal>

#include <array>
#include <cstring>
#include <utility>

namespace thresher::archive {

// BitEncoder and BitDecoder have the same calls, so that one model serves both directions: each
// call takes what is to be written, which the decoder ignores, and returns what was coded.

/// The interval of a binary arithmetic coder.
class CodingInterval {
public:
    /// The highest point that stands for a 1, whose probability is given in 65,536ths.
    std::uint64_t middle(std::uint32_t probability) const
    {
        return m_low + ((m_high - m_low) >> 16) * probability;
    }

    void narrow(std::uint64_t middle, bool bit)
    {
        const std::uint64_t ones = -std::uint64_t{bit};
        m_high = (middle & ones) | (m_high & ~ones);
        m_low = (m_low & ones) | ((middle + 1) & ~ones);
    }

    bool hasSettledWord() const { return (m_low ^ m_high) >> 32 == 0; }

    /// The top half of the upper end. With zeros after it, it is a point inside the interval.
    std::uint32_t shiftOut()
    {
        const auto word = static_cast<std::uint32_t>(m_high >> 32);
        m_low <<= 32;
        m_high = m_high << 32 | 0xFFFFFFFF;
        return word;
    }

private:
    std::uint64_t m_low = 0;
    std::uint64_t m_high = ~std::uint64_t{0};
};

/// Bits that a model predicts are coded arithmetically. Noise is stored as it is, which is faster.
struct CodedBits {
    std::string modelled;
    std::string raw;
};

class BitEncoder {
public:
    bool code(std::uint32_t probability, bool bit)
    {
        m_interval.narrow(m_interval.middle(probability), bit);
        while (m_interval.hasSettledWord()) [[unlikely]]
            putWord(m_bits.modelled, m_interval.shiftOut());
        return bit;
    }

    /// The lowest `count` bits of `bits`, 32 at most.
    std::uint64_t codeRaw(unsigned count, std::uint64_t bits)
    {
        bits &= (std::uint64_t{1} << count) - 1;
        m_pending |= bits << m_pendingCount;
        m_pendingCount += count;
        if (m_pendingCount >= 32) {
            putWord(m_bits.raw, static_cast<std::uint32_t>(m_pending));
            m_pending >>= 32;
            m_pendingCount -= 32;
        }
        return bits;
    }

    std::size_t size() const { return m_bits.modelled.size() + m_bits.raw.size(); }

    CodedBits finish()
    {
        putWord(m_bits.modelled, m_interval.shiftOut());
        appendLittleEndian(m_bits.raw, m_pending, static_cast<int>(m_pendingCount + 7) / 8);
        return std::move(m_bits);
    }

private:
    Q_NEVER_INLINE static void putWord(std::string &bytes, std::uint32_t word)
    {
        appendLittleEndian(bytes, word, 4);
    }

    CodingInterval m_interval;
    CodedBits m_bits;
    std::uint64_t m_pending = 0;
    unsigned m_pendingCount = 0;
};

/// Reads zeros past the end of either input.
class BitDecoder {
public:
    BitDecoder(std::string_view modelled, std::string_view raw)
        : m_modelled(modelled)
        , m_raw(raw)
    {
        m_point = takeWord(m_modelled) << 32;
        m_point |= takeWord(m_modelled);
    }

    Q_ALWAYS_INLINE bool code(std::uint32_t probability, bool /*bit*/)
    {
        const std::uint64_t middle = m_interval.middle(probability);
        const bool bit = m_point <= middle;
        m_interval.narrow(middle, bit);
        while (m_interval.hasSettledWord()) [[unlikely]] {
            m_interval.shiftOut();
            m_point = m_point << 32 | takeWord(m_modelled);
        }
        return bit;
    }

    std::uint64_t codeRaw(unsigned count, std::uint64_t /*bits*/)
    {
        if (m_pendingCount < count) {
            m_pending |= takeWord(m_raw) << m_pendingCount;
            m_pendingCount += 32;
        }
        const std::uint64_t bits = m_pending & ((std::uint64_t{1} << count) - 1);
        m_pending >>= count;
        m_pendingCount -= count;
        return bits;
    }

private:
    Q_NEVER_INLINE static std::uint64_t takeWord(std::string_view &bytes)
    {
        std::array<char, 4> word{};
        if (bytes.size() >= word.size()) {
            std::memcpy(word.data(), bytes.data(), word.size());
            bytes.remove_prefix(word.size());
        } else {
            std::exchange(bytes, {}).copy(word.data(), word.size());
        }
        return qFromLittleEndian<quint32>(word.data());
    }

    CodingInterval m_interval;
    std::uint64_t m_point = 0;
    std::string_view m_modelled;
    std::string_view m_raw;
    std::uint64_t m_pending = 0;
    unsigned m_pendingCount = 0;
};

} // namespace thresher::archive
