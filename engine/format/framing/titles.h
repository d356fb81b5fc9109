#pragma once

#include "format/framing/blockparser.h"
#include "format/text/column.h"

namespace thresher::parsing {

/// The few loose lines above the first record, if there is a record and they are only a title.
std::vector<std::string> findTitles(const Column &lines, const Framing &framing);

} // namespace thresher::parsing
