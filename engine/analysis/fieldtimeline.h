#pragma once

#include "analysis/timeline.h"
#include "fields/fieldcolumn.h"

namespace thresher {

// Each of these makes a parallel pass over a column of `log` and its index, and reads no text.
// `axis` is axisOf() the log or a zoomed version of it, such as that of a Timeline.

/// The figures of a numeric field for each bucket of `axis`.
[[nodiscard]] Result<std::vector<NumberSummary>>
numbersOverTime(const Log &log, const FieldColumn &column, const EventSet &events, const Axis &axis,
                const Progress &progress = {});

/// Likewise for each group, by GroupIndex. The grouping's census is of this log.
[[nodiscard]] Result<std::vector<NumberSummary>>
numbersOfGroups(const Log &log, const FieldColumn &column, const EventSet &events,
                const Grouping &grouping, const Progress &progress = {});

/// A timeline stacked by the values of a field. Each event on the axis is in exactly one count.
struct ValueTimeline {
    struct Layer {
        ValueCount value; ///< Its count includes the events that are not on the axis.
        BucketCounts counts;
    };

    Axis axis;
    std::vector<Layer> layers; ///< For the commonest values, the commonest first.
    BucketCounts otherValues;
    BucketCounts withoutField;
};

[[nodiscard]] Result<ValueTimeline> stackByValues(const Log &log, const FieldColumn &column,
                                                  const EventSet &events, const Axis &axis,
                                                  std::size_t layerCount,
                                                  const Progress &progress = {});

using ValueTimelinePointer = std::shared_ptr<const ValueTimeline>;

/// More layers than this cannot be told apart by their colours.
constexpr std::size_t StackedValueCount = 5;

/// numbersOverTime(), with what a chart of them needs.
struct NumberTimeline {
    std::string field;
    FieldType type = FieldType::Integer;
    Axis axis;
    std::vector<NumberSummary> buckets;
};

using NumberTimelinePointer = std::shared_ptr<const NumberTimeline>;

} // namespace thresher
