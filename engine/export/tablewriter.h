#pragma once

#include "export/rowwriter.h"

namespace thresher {

/// The writer of RowFormat::Table. It measures the first rows, and streams the rest.
/// With no rows it writes nothing, not even the headings.
std::unique_ptr<RowWriter> createTableWriter(const RowOutput &output, std::vector<Column> columns);

} // namespace thresher
