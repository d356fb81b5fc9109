#pragma once

#include "shape/census.h"

#include <string>

namespace thresher {

// Which masked values are the same in all events of a shape, so that a pattern can show them.

/// The values of a shape with more events all count as varying. Only so many events of a shape need
/// then be compared, by a scan or after a change of filter, however long the log is.
constexpr std::uint8_t MostComparedEvents = 100;

/// `known` and the values in which two texts of one shape differ. It is AllValues as soon as no
/// value is left.
ValueSet varyingValues(std::string_view shape, std::string_view left, std::string_view right,
                       ValueSet known);

/// The shape's text with the values that never vary put back. The view is into the shape's
/// storage or `buffer`.
std::string_view withConstants(const Shape &shape, std::string &buffer);

} // namespace thresher
