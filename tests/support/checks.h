#pragma once

#include "core/result.h"

#include <QTest>

#include <rapidcheck.h>

#include <stdexcept>

namespace thresher::test {

/// The value of a result that the test needs to go on. An error ends the test with its message.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(describe(result.error()).toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Whether `property` holds for a fixed sequence of generated arguments, so that a failure repeats.
/// RC_PARAMS in the environment chooses another seed or number of cases.
template <typename Property>
bool holds(Property property)
{
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    return rc::check(property);
}

} // namespace thresher::test
