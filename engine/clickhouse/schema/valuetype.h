#pragma once

#include "clickhouse/schema/timeformat.h"

namespace thresher::clickhouse {

/// What a column holds, and how the log spells it.
struct ValueType {
    enum class Kind { Text, Integer, Signed, Decimal, Hex, UpperHex, Uuid, Ipv4, Time };

    Kind kind = Kind::Text;
    /// The decimals of a Decimal. For the other numbers, the width that zeros pad them to, or 0.
    int digits = 0;
    TimeFormat time;

    bool operator==(const ValueType &) const = default;

    /// Whether the values are stored as numbers that can be subtracted.
    bool isNumber() const;

    /// A word for column names, such as `integer`.
    const char *name() const;

    /// Matches the spellings, and has no group.
    std::string regex() const;

    /// The column type that holds `values` with room to spare.
    std::string sqlType(std::span<const std::string_view> values) const;

    /// SQL for the value, of `sqlType`, that the SQL `text` spells. It never fails: a text that
    /// does not fit gives some value that print() spells differently.
    std::string parse(const std::string &text, const std::string &sqlType) const;
    std::string print(const std::string &value) const;

    /// A value that isNumber(), other than a time, as it is stored.
    std::uint64_t number(std::string_view value) const;
};

} // namespace thresher::clickhouse
