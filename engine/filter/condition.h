#pragma once

#include "filter/comparison.h"
#include "filter/expression.h"
#include "filter/textpattern.h"
#include "filter/unparsedevent.h"
#include "filter/witness.h"

#include <bitset>

namespace thresher {

/// A FilterExpression that is ready to be tested. Safe to use from several threads.
struct Condition {
    /// The terms come from the cheapest to test to the dearest.
    enum class Kind { Levels, Time, Text, Field, AllOf, AnyOf };

    /// A time in a term is read by `format`, which must be valid. The search that `expression`
    /// has views into must outlive the result.
    [[nodiscard]] static TermResult<Condition> compile(const FilterExpression &expression,
                                                       const FormatSettings &format);
    static Condition ofTime(FilterTerm::Test test, Timestamp bound);

    /// Whether any of its terms is of the kind `wanted`, and whether all are.
    bool has(Kind wanted) const;
    bool hasOnly(Kind wanted) const;

    bool holdsFor(const EventView &event) const;

    /// Empty if it depends on what `event` leaves out.
    std::optional<bool> holdsFor(const UnparsedEvent &event) const;

    /// Empty unless it is the same for all the events.
    std::optional<bool> holdsFor(const EventSurvey &events) const;

    /// False only if testing the events would leave its comparisons and witnesses as they are.
    bool mayLearnFrom(const EventSurvey &events) const;

    Kind kind = Kind::AllOf;
    bool negated = false;
    std::vector<Condition> parts;

    std::bitset<LevelCount> levels; ///< Those that pass.
    FilterTerm::Test timeTest = FilterTerm::Test::Equal;
    Timestamp timeBound;
    std::optional<TextPattern> text; ///< With Field: what to look for in an event that lacks it.
    std::string field;
    std::string writtenValue; ///< The one value that passes, if only such a one does. Else empty.
    std::function<bool(std::string_view)> acceptsValue;
    std::shared_ptr<const FilterComparison> comparison; ///< Behind acceptsValue, if any.
    std::shared_ptr<const TermWitness> witness; ///< With Field.
};

} // namespace thresher
