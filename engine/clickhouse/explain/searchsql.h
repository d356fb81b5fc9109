#pragma once

#include "clickhouse/fields/fieldqueries.h"

namespace thresher::clickhouse {

/// A search as an SQL condition, which is never NULL. Words and regexes look in the text column.
/// A mistake, or a field that the table lacks, is a usage error.
[[nodiscard]] Result<std::string> sqlOfSearch(const QString &search, const FieldQueries &queries);

} // namespace thresher::clickhouse
