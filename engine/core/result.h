#pragma once

#include "core/notice.h"

#include <tl/expected.hpp>

#include <utility>

namespace thresher {

/// Why a call gave no result.
struct Error : Notice {
    enum class Kind {
        Failed, ///< Something could not be read or written, or is past a limit.
        Usage, ///< The settings are wrong.
        Cancelled, ///< The progress callback asked to stop.
    };

    Kind kind = Kind::Failed;
};

/// A value or the reason for its absence. The engine reports failure in no other way.
template <typename T = void>
using Result = tl::expected<T, Error>;

/// A plain message will do for `notice`.
inline tl::unexpected<Error> failure(Notice notice)
{
    return tl::unexpected(Error{std::move(notice), Error::Kind::Failed});
}

inline tl::unexpected<Error> usageError(Notice notice)
{
    return tl::unexpected(Error{std::move(notice), Error::Kind::Usage});
}

inline tl::unexpected<Error> cancellation()
{
    return tl::unexpected(Error{Notice(), Error::Kind::Cancelled});
}

} // namespace thresher

/// Leaves the calling function with the error of `expression`, a Result, if it has one.
#define RETURN_IF_ERROR(expression)                                                                \
    do {                                                                                           \
        if (auto outcome_ = (expression); !outcome_)                                               \
            return tl::unexpected(std::move(outcome_.error()));                                    \
    } while (false)

/// As RETURN_IF_ERROR, and otherwise moves the value into `target`, which may be a declaration.
/// It expands to several statements.
#define ASSIGN_OR_RETURN(target, expression)                                                       \
    THRESHER_ASSIGN_OR_RETURN(THRESHER_JOIN(outcome_, __LINE__), target, expression)

// NOLINTBEGIN(bugprone-macro-parentheses): declarations cannot be put in parentheses.
#define THRESHER_ASSIGN_OR_RETURN(outcome, target, expression)                                     \
    auto outcome = (expression);                                                                   \
    if (!outcome)                                                                                  \
        return tl::unexpected(std::move(outcome.error()));                                         \
    target = std::move(*outcome)
// NOLINTEND(bugprone-macro-parentheses)
#define THRESHER_JOIN(left, right) THRESHER_JOIN_EXPANDED(left, right)
#define THRESHER_JOIN_EXPANDED(left, right) left##right
