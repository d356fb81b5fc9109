#pragma once

#include "core/result.h"

#include <memory>
#include <string>
#include <vector>

namespace thresher {

/// One to three conditions that together set a part of the focus apart.
struct Cause {
    struct Part {
        enum class Test { Equal, Above, AtMost };

        std::string field;
        Test test = Test::Equal;
        std::string value; ///< For Test::Equal.
        double bound = 0; ///< Otherwise, in unitOf() the field's type.
    };

    std::vector<Part> parts;
    QString where; ///< The same, as a search.
    std::uint64_t focusCount = 0;
    std::uint64_t otherCount = 0; ///< Among the comparable events.
};

/// What sets some events, the focus, apart from comparable ones.
struct Explanation {
    std::vector<Cause> causes; ///< The best first. Each adds to those before it.
    std::uint64_t focusCount = 0;
    std::uint64_t otherCount = 0;
    std::uint64_t incomparableCount = 0; ///< Further events, which lack the focus's fields.
    QStringList restatingFields; ///< Left out, because they only say the same as the focus.
    bool hasMoreFields = false; ///< Too many to compare all.
    /// The causes are where the symptom rose, and need not be where it is commonest.
    bool isOfRise = false;

    double focusPercentOf(const Cause &cause) const;
    double otherPercentOf(const Cause &cause) const;
};

using ExplanationPointer = std::shared_ptr<const Explanation>;

namespace explaining {

class Population;

/// What the counts of a Population stand for.
struct Question {
    enum class Focus {
        Symptom, ///< All hits. The stretch, if there is one, is where they gather.
        Stretch, ///< A stretch of time, whose events are counted as the hits.
        SymptomInStretch,
        Rise, ///< Likewise, but what was as bad before the stretch is never a cause.
    };

    Focus focus = Focus::Symptom;
    QStringList namedFields; ///< Those by which the focus was chosen.
    double shareOfTime = 0; ///< For Focus::Stretch, if it is known.
};

[[nodiscard]] Result<Explanation> explain(Population &population, const Question &question);

} // namespace explaining

/// `field>bound` or `field<=bound` as a search, with a unit unless the field's name has it.
QString spellBound(const Cause::Part &part, std::string_view unit);

} // namespace thresher
