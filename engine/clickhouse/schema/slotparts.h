#pragma once

#include "clickhouse/schema/valuetype.h"

namespace thresher::clickhouse {

/// A value within a slot, and the constant text before it.
struct SlotPart {
    std::string before;
    ValueType type;
    /// One for each value of the slot. It is empty for the few that are built differently.
    std::vector<std::string_view> values;
};

/// How nearly all the values of a slot are built.
struct SlotParts {
    std::vector<SlotPart> parts;
    std::string after;
};

/// Cuts a slot into typed values, so that `10.0.0.1:80` becomes an address and a port. What has no
/// type stays text. There is at least one of `values`, and `marker` has marked their times.
SlotParts splitSlot(std::span<const std::string_view> values, const TimeMarker &marker);

} // namespace thresher::clickhouse
