#pragma once

#include "explain/explanation.h"
#include "explain/population.h"

namespace thresher::explaining {

/// Which events to compare, and by which features.
struct Screening {
    Counts everything;
    /// Holds for the events that have the fields which nearly all of the focus has.
    Rule comparable;
    Counts total; ///< Of those.
    std::vector<std::size_t> circumstances;
    /// Durations and outcomes, which are more often the result of a fault than its cause.
    std::vector<std::size_t> effects;
    QStringList restatingFields;
};

[[nodiscard]] Result<Screening> screen(Population &population, const Question &question);

} // namespace thresher::explaining
