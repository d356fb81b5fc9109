#pragma once

#include "clickhouse/explore/rowexpressions.h"
#include "core/progress.h"
#include "log/log.h"

#include <span>

namespace thresher::clickhouse {

// These calls block, on any thread, and send read-only queries. Progress counts rows, in `done`,
// `total` and `events`. Cancelling stops the query on the server too.

/// The events of one shape and level whose times lie in one Exploration::bucketMicros.
struct TimeBucket {
    Timestamp start; ///< A multiple of the width.
    std::uint64_t count = 0;
    Level level = Level::None;
};

/// Picks out the rows of one form that have one outcome.
struct FormKey {
    std::uint64_t hash = 0; ///< Their RowExpressions::formHash.
    std::string numberRoles; ///< Empty where that is enough.
    std::uint64_t numberRank = 0;
};

/// What the servers said of a table. Clusters and templates need no further query.
struct Exploration {
    RemoteTable table; ///< With the columns that were found for it.
    /// Its shapes are ordered by first time, or by falling count where there are no times, and
    /// then by sample. Their ids are their positions. Rows with a NULL text are `withoutField`.
    CensusPointer census;
    std::int64_t bucketMicros = 0; ///< 0 when there are no times.
    std::vector<std::vector<TimeBucket>> buckets; ///< Indexed by ShapeId; in no order.

    RowExpressions row;
    std::vector<std::vector<FormKey>> forms; ///< Indexed by ShapeId.
};

using ExplorationPointer = std::shared_ptr<const Exploration>;

/// Has the servers mask and group the rows.
[[nodiscard]] Result<ExplorationPointer> explore(const RemoteTable &table,
                                                 const Progress &progress = {});

/// Which of the events to fetch, in order of time.
struct Page {
    std::uint64_t first = 0;
    std::uint32_t size = 1000;
    Timestamp since; ///< Inclusive; null for no bound. Both need a time column.
    Timestamp until; ///< Exclusive.
};

/// A page of the events of `shapes`, as a log in memory with Keep::Events and shape ids of its own.
/// An event is a row's time (or, without one, its place among the events), level and text.
[[nodiscard]] Result<LogPointer> fetchEvents(const Exploration &exploration,
                                             std::span<const ShapeId> shapes, const Page &page = {},
                                             const Progress &progress = {});

} // namespace thresher::clickhouse
