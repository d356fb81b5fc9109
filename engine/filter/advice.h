#pragma once

#include "filter/filter.h"

#include <span>

namespace thresher {

class TermWitness;

/// What Filter::advice() says, from the witnesses of the terms of `search`.
SearchAdvice adviseOn(std::string_view search, std::span<const TermWitness *const> witnesses,
                      const QStringList &fieldNames, bool hasFoundNothing);

} // namespace thresher
