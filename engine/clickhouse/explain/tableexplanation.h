#pragma once

#include "clickhouse/fields/tablefields.h"
#include "explain/explanation.h"

namespace thresher::clickhouse {

/// What sets apart the rows that lie in `span` and that `focus`, a search, finds. The servers count
/// every row, with some dozens of read-only queries, and send only the counts.
[[nodiscard]] Result<Explanation> explainTable(const RemoteTable &table, const QString &focus,
                                               TimeSpan span = {}, const Progress &progress = {});

} // namespace thresher::clickhouse
