#pragma once

#include "core/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace thresher {

/// One term of `--where`, as it was written.
struct FilterTerm {
    enum class Test { Contains, Matches, Equal, Unequal, Less, AtMost, Greater, AtLeast };

    std::string_view spelling; ///< A view into the expression, for messages.
    bool negated = false;
    std::string field; ///< Empty for the whole event.
    Test test = Test::Contains;
    std::string value; ///< Without its quotes or slashes.
};

/// The time is linear. A quote that is not closed and a comparison with no value are usage errors.
[[nodiscard]] Result<std::vector<FilterTerm>> parseFilterTerms(std::string_view expression);

/// The usage error for a wrong term. `problem` is a whole sentence.
tl::unexpected<Error> termError(std::string_view spelling, const QString &problem);

} // namespace thresher
