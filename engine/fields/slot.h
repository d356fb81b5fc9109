#pragma once

#include "fields/fieldtype.h"
#include "shape/grouping.h"

namespace thresher {

/// A place in a template, or in a cluster's pattern, where the text varies.
struct Slot {
    /// From the words around it, or else from its type. It is unique within the pattern, and has
    /// only `0-9A-Za-z_` and characters outside ASCII.
    std::string name;
    FieldType type = FieldType::Text;
    std::size_t unitLength = 0; ///< Of the text after it that is its unit, as in `<*> ms`.
    bool mayBeId = false; ///< Its numbers are so long that they may be hex that had no letter.

    /// `value`, which splitValues() found in this slot, with its unit.
    std::string_view withUnit(std::string_view value) const;
};

/// The length of the unit, with its blank, that the text after a slot starts with; else 0.
std::size_t lengthOfUnitIn(std::string_view following);

/// The slots of a group's pattern, in order. Their types are judged by the samples of some of its
/// shapes, so other events may hold values of another type.
std::vector<Slot> describeSlots(const Grouping &grouping, GroupIndex group);

} // namespace thresher
