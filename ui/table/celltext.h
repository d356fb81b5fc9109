#pragma once

#include "query/table.h"
#include "theme/localized.h"

namespace thresher {

// The window's words for a table's cells, as plain text.

QString cellText(const Table &table, const TableColumn &column, const CellValue &value);
/// The same without abbreviation, for a tool tip. Empty where it would add nothing.
QString cellDetails(const TableColumn &column, const CellValue &value);

/// A cell's own text, with its Wildcards. Empty if it holds none.
std::string_view textOf(const CellValue &value);

} // namespace thresher
