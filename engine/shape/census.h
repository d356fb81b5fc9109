#pragma once

#include "core/ids.h"
#include "core/outcome.h"
#include "core/timespan.h"
#include "shape/shapesettings.h"

#include <memory>
#include <string_view>
#include <vector>

namespace thresher {

/// What is known of some events without reading them again.
struct Tally : TimeSpan {
    std::uint64_t count = 0;
    Level level = Level::None; ///< The worst.
    bool isRed = false; ///< Whether any was written with the colour code for red.

    SourceId firstSource{};
    LineNumber firstLine = 0; ///< 0 when the events come from a database.
    EventNumber firstEvent = 0; ///< Meaningful when the log kept its events.
    std::string_view sample; ///< The first event's clustered text.

    /// Counts one event. The description of the first event is left to the caller.
    void add(Timestamp time, Level eventLevel)
    {
        ++count;
        level = std::max(level, eventLevel);
        widen(time);
    }

    /// Takes in a tally whose first event comes after this one's.
    void absorb(const Tally &later)
    {
        if (count == 0) {
            *this = later;
            return;
        }
        count += later.count;
        level = std::max(level, later.level);
        isRed |= later.isRed;
        widen(later);
    }
};

/// Numbers the pairs of a level and an outcome from 0, to below LevelCount * OutcomeCount.
constexpr std::size_t severityCode(Level level, Outcome outcome)
{
    return static_cast<std::size_t>(level) * OutcomeCount + static_cast<std::size_t>(outcome);
}

/// A bit for each Wildcard of a shape, the first lowest. The highest stands for all from there on.
using ValueSet = std::uint64_t;
constexpr ValueSet AllValues = ~ValueSet{0};

/// A masked text, and the events that have it. They all have one level and one outcome, so a text
/// that is logged both as info and as an error makes two shapes.
struct Shape {
    ShapeId id = ShapeId::None;
    Outcome outcome = Outcome::Routine;
    std::string_view text; ///< UTF-8 with Wildcards.
    std::string_view by; ///< The value of Census::byField; empty for events without it.
    Tally tally;
    /// The values that are not known to be the same in all its events. See constants.h.
    ValueSet varying = AllValues;
};

/// The shapes of some events, with their counts. Clusters and templates are made from this alone,
/// whether a scan, a filter or a database took it.
struct Census {
    ShapeSettings settings;
    QString byField; ///< Shapes with different values of it are never grouped. Empty for none.
    std::vector<Shape> shapes; ///< In the order of their first events. Each has at least one.
    std::size_t idLimit = 0; ///< Above every shape's id.
    std::uint64_t events = 0; ///< The sum of the shapes' counts.
    std::uint64_t withoutField = 0; ///< Further events, which lack the clustered field.
    std::shared_ptr<const void> storage; ///< Keeps the text behind the shapes' views alive.

    /// Whether shapes of different outcomes are kept apart, as those of different `by` always are.
    bool partsOutcomes() const { return settings.mask == Mask::Values; }

    /// Shapes may be grouped only if they are equal in this.
    std::pair<std::string_view, Outcome> partitionOf(const Shape &shape) const
    {
        return {shape.by, partsOutcomes() ? shape.outcome : Outcome::Routine};
    }
};

using CensusPointer = std::shared_ptr<const Census>;

} // namespace thresher
