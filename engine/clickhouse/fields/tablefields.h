#pragma once

#include "clickhouse/explore/remotetable.h"
#include "core/progress.h"
#include "fields/catalogue.h"
#include "fields/stats.h"

namespace thresher::clickhouse {

// The fields of a table are its columns, and the keys of its maps and JSON columns, as in
// `Attributes.route`. A row lacks one that is NULL or empty there. The servers do the counting,
// with read-only queries.

/// In microseconds from 1970. Bounds need a time column.
struct TimeSpan {
    std::int64_t from = INT64_MIN;
    std::int64_t until = INT64_MAX; ///< Exclusive.

    bool operator==(const TimeSpan &) const = default;
};

/// A field with more than 10,000 values has no histogram, and lists no rarest values.
[[nodiscard]] Result<FieldCatalogue> catalogueOfTable(const RemoteTable &table,
                                                      const CatalogueRequest &request,
                                                      TimeSpan span = {},
                                                      const Progress &progress = {});

[[nodiscard]] Result<Stats> statsOfTable(const RemoteTable &table, const StatsRequest &request,
                                         TimeSpan span = {}, const Progress &progress = {});

} // namespace thresher::clickhouse
