#pragma once

#include "format/text/textarena.h"

namespace thresher::parsing {

/// Splits a row of CSV, which may span lines. A quote counts only at the start of a cell.
/// Returns false if the row ends inside quotes.
bool splitCells(std::string_view row, char delimiter, std::vector<std::string_view> &cells,
                TextArena &arena);

/// Whether a row is inside quotes at the end of `line`, given whether it is at the start.
bool endsInQuotes(std::string_view line, char delimiter, bool startsInQuotes);

} // namespace thresher::parsing
