#pragma once

#include "clickhouse/connection/connection.h"
#include "clickhouse/explore/explore.h"

namespace thresher::clickhouse {

/// The rows that share a form, a group-by value, a level and an outcome.
struct Form {
    FormKey key;
    std::string by;
    bool lacksText = false;
    Tally tally; ///< Without its sample.
    std::string timeAndSample; ///< Of the earliest row. It sorts by time first.
    std::vector<TimeBucket> buckets;

    std::string_view sample() const;
};

/// Has the servers group the rows by `row`, with times in buckets of `bucketMicros`, or 0 for none.
/// The result is empty if there are more forms than RemoteTable::maxShapes.
[[nodiscard]] Result<std::optional<std::vector<Form>>>
fetchForms(Connection &connection, const RemoteTable &table, const RowExpressions &row,
           std::int64_t bucketMicros, const Progress &progress);

} // namespace thresher::clickhouse
