#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace thresher {

enum class FieldType : std::uint8_t { Integer, Decimal, Duration, Size, Address, Time, Text };

/// The name in the `type` column.
std::string_view fieldTypeName(FieldType type);

constexpr bool isNumeric(FieldType type)
{
    return type <= FieldType::Size;
}

/// What the numbers of a type count, here and in all of `fields/`: `ms`, `B` or nothing.
std::string_view unitOf(FieldType type);

/// A number of a numeric type as a search takes it: `1500ms`, `2048B`, `0.25`.
std::string spellNumber(double number, FieldType type);

/// What logs write for no value, in any letter case. These have no say in a field's type.
constexpr std::string_view Placeholders[] = {"",     "-",   "?",    "n/a",   "nan",
                                             "none", "nil", "null", "<nil>", "undefined"};

/// What one value is, judged by itself.
struct TypedValue {
    /// In unitOf() its type. A time has its microseconds, and an address a number that sorts it.
    double number = 0;
    FieldType type = FieldType::Text;
    bool isPlaceholder = false;

    /// False for a stray: a value that a field of that type cannot sort or add up.
    bool fits(FieldType fieldType) const;
};

/// A bare number is in `impliedUnit`, as `took_ms=41` is 41 ms.
TypedValue readValue(std::string_view text, std::string_view impliedUnit = {});

/// Finds the type of a field from its values.
class TypeVote {
public:
    void add(const TypedValue &value, std::uint64_t count = 1);
    void absorb(const TypeVote &other);

    /// The type that all but a few of the values fit, and otherwise text.
    FieldType winner() const;

private:
    std::uint64_t votesFor(FieldType type) const;

    std::array<std::uint64_t, static_cast<std::size_t>(FieldType::Text) + 1> m_votes{};
    std::uint64_t m_zeros = 0;
};

} // namespace thresher
