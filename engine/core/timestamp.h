#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace thresher {

/// An instant to the microsecond, with the offset that the log wrote it in, or no time at all.
/// A clock time without an offset is taken as UTC wherever times are compared.
/// It holds the years 900 to 3100. Timestamps order by instant, and null comes first.
class Timestamp {
public:
    constexpr Timestamp() = default;

    /// A clock time with no offset, in microseconds from 1970-01-01T00:00:00.
    static constexpr Timestamp fromClock(std::int64_t clockMicros) { return {clockMicros, NoZone}; }

    /// An epoch value, or a clock time written with `Z`.
    static constexpr Timestamp fromUtc(std::int64_t micros) { return {micros, Utc}; }

    /// A clock time with its offset. One that no time zone uses is converted to UTC.
    static constexpr Timestamp fromClock(std::int64_t clockMicros, int offsetMinutes)
    {
        const bool isZone = offsetMinutes % 15 == 0 && offsetMinutes / 15 > -QuartersInADay
                            && offsetMinutes / 15 < QuartersInADay;
        return {clockMicros - offsetMinutes * MicrosInAMinute,
                isZone ? ZeroOffset + offsetMinutes / 15 : Utc};
    }

    constexpr bool isNull() const { return m_bits == 0; }

    /// The instant, from 1970-01-01T00:00:00Z.
    constexpr std::int64_t micros() const { return static_cast<std::int64_t>(m_bits >> 8) - Bias; }

    /// The time that the log's clock showed.
    constexpr std::int64_t clockMicros() const
    {
        return micros() + offsetMinutes().value_or(0) * MicrosInAMinute;
    }

    /// Empty when the log gave no offset.
    constexpr std::optional<int> offsetMinutes() const
    {
        if (zone() <= NoZone)
            return {};
        return zone() == Utc ? 0 : (zone() - ZeroOffset) * 15;
    }

    /// Another instant, written with the same offset as this one.
    constexpr Timestamp withMicros(std::int64_t micros) const
    {
        return {micros, isNull() ? NoZone : zone()};
    }

    /// ISO 8601 with 0, 3 or 6 decimals, and the offset if there is one. Empty when null.
    std::string toIso() const;
    void appendIso(std::string &text) const;

    /// The whole value as one number with the same order, for compact tables.
    constexpr std::uint64_t bits() const { return m_bits; }
    static constexpr Timestamp fromBits(std::uint64_t bits)
    {
        Timestamp time;
        time.m_bits = bits;
        return time;
    }

    constexpr auto operator<=>(const Timestamp &) const = default;

private:
    static constexpr std::int64_t Bias = std::int64_t{1} << 55;
    static constexpr std::int64_t MicrosInAMinute = 60'000'000;
    static constexpr int QuartersInADay = 96;
    static constexpr int NoZone = 1;
    static constexpr int Utc = 2;
    static constexpr int ZeroOffset = 128;

    constexpr Timestamp(std::int64_t micros, int zone)
        : m_bits(static_cast<std::uint64_t>(micros + Bias) << 8 | static_cast<std::uint64_t>(zone))
    {
    }

    constexpr int zone() const { return static_cast<int>(m_bits & 0xFF); }

    std::uint64_t m_bits = 0;
};

} // namespace thresher
