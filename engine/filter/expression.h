#pragma once

#include "filter/term.h"

namespace thresher {

/// Groups nest no deeper, so that walking a tree cannot exhaust the stack.
constexpr int MaxGroupDepth = 32;

/// A search as a tree. Its spellings are views into the text that it was parsed from.
struct FilterExpression {
    enum class Kind { Term, AllOf, AnyOf };

    Kind kind = Kind::AllOf;
    bool negated = false; ///< Of a group. A term has its own.
    bool isEnclosed = false; ///< In parentheses.
    FilterTerm term;
    std::vector<FilterExpression> parts;

    /// In the order in which they are written.
    std::vector<const FilterTerm *> terms() const;
};

/// The time is linear. A blank search is an AllOf with no parts.
[[nodiscard]] TermResult<FilterExpression> parseSearch(std::string_view search);

} // namespace thresher
