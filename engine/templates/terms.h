#pragma once

#include "templates/shapetext.h"

#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace thresher {

/// The part that a term can play in a template.
enum class Role : std::uint8_t {
    Mark, ///< Punctuation.
    Fixed, ///< A call, an exception, a command, a route or a word of SQL, which is never a value.
    Key, ///< Something is assigned to it. It is a value only among many other keys.
    Wording, ///< See isWording(). It is a value only among many other values.
    Word, ///< It may turn out to be a value.
    Name, ///< A word of several parts, such as `kube-dns` or `eth0`, which is likely a value.
    Value, ///< A run of masked values, a quoted name, a list, or what is assigned to a key.
    Slot, ///< A place where words were found to vary.
};

/// A term without its text.
class Symbol {
public:
    Symbol(Role role, std::string_view text, bool followsSpace);

    /// A variable symbol for this one's place.
    Symbol as(Role variable) const { return {variable, {}, followsSpace()}; }

    Role role() const { return static_cast<Role>((m_bits & ((1 << TraitBits) - 1)) >> RoleShift); }
    bool followsSpace() const { return (m_bits & 1) != 0; }
    bool isCapitalised() const { return (m_bits & 2) != 0; }
    bool isInCapitals() const { return (m_bits & 4) != 0; }
    bool isVariable() const { return role() >= Role::Value; }
    bool isConstantWord() const { return role() != Role::Mark && !isVariable(); }
    bool isWordOrName() const { return role() == Role::Word || role() == Role::Name; }
    bool isMark(char mark) const
    {
        return role() == Role::Mark && identity() == static_cast<unsigned char>(mark);
    }

    /// Equal for equal words or marks, and 0 for everything variable.
    std::uint64_t identity() const { return m_bits >> TraitBits; }

    /// Of two symbols with one identity, the greater has the freer role.
    auto operator<=>(const Symbol &) const = default;

private:
    static constexpr int RoleShift = 3;
    static constexpr int TraitBits = 6;

    std::uint64_t m_bits;
};

/// A word, a punctuation mark or a value of a shape.
struct Term {
    std::string_view text; ///< With the white space before it.
    Symbol symbol;
};

/// The most terms of one shape. The last of them takes the rest of a longer one.
constexpr std::size_t MaxTerms = 1000;

/// Sets `terms` to those of `shape`. Their texts make up the whole of it.
void splitTerms(std::string_view shape, std::vector<Term> &terms);

} // namespace thresher
