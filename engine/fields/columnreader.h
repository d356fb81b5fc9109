#pragma once

#include "fields/fieldcolumn.h"

namespace thresher {

/// What was read of a log that has grown since.
struct EarlierColumns {
    std::vector<FieldColumnPointer> columns;
    EventNumber validEvents = 0; ///< The log still starts with so many of its events.
};

/// Reads the column of one field, or with an empty `name` those of all, in one parallel pass over a
/// log with Keep::Events. Codes and columns are in order of appearance, whatever the threads do.
/// A field that no event has gets no column.
[[nodiscard]] Result<std::vector<FieldColumnPointer>> readColumns(const Log &log,
                                                                  const std::string &name,
                                                                  const EarlierColumns &earlier,
                                                                  const Progress &progress);

} // namespace thresher
