#pragma once

#include <string_view>

namespace thresher::parsing {

/// The month, from 1, that `word` names in any language that Qt knows; or 0. The word may be cut
/// short, as in `juil` or `мар`. The first call takes some milliseconds.
int monthOfForeignName(std::string_view word);

} // namespace thresher::parsing
