#pragma once

#include "core/level.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace thresher {

/// How an event went: the worst that its level, its HTTP status and its own words say.
/// The order is that of severity, so `std::max` gives the worst.
enum class Outcome : std::uint8_t { Routine, Warned, Failed };

constexpr std::size_t OutcomeCount = 3;

constexpr std::string_view outcomeName(Outcome outcome)
{
    constexpr std::array<std::string_view, OutcomeCount> names = {"routine", "warned", "failed"};
    return names[static_cast<std::size_t>(outcome)];
}

/// What a level alone says.
constexpr Outcome outcomeOf(Level level)
{
    if (level >= Level::Error)
        return Outcome::Failed;
    return level == Level::Warn ? Outcome::Warned : Outcome::Routine;
}

/// What one field says, as in `status=503`, `state=failed`, `exit_code=2` or `err="timeout"`.
/// `value` has no quotes. `err=<nil>` and `failures=0` are routine.
Outcome outcomeOfField(std::string_view key, std::string_view value);

/// False if outcomeOfField() is routine for this key, whatever the value. It costs more than a
/// comparison of strings, so a parser should ask once for each distinct key.
bool mayTellOutcome(std::string_view key);

} // namespace thresher
