#pragma once

#include "clickhouse/connection/server.h"
#include "clickhouse/load/checkpoint.h"
#include "core/progress.h"
#include "log/log.h"

namespace thresher::clickhouse {

struct LoadSettings {
    Server server;
    QString table = QStringLiteral("logs_ingest"); ///< `name` or `database.name`.
    QString column = QStringLiteral("Body"); ///< Gets each event's whole text.
    QString timeColumn; ///< Gets its time, if it is given.
    QString byField; ///< Its value goes into the column `Service`, if it is given.
    std::uint32_t batchEvents = 20'000; ///< A batch ends sooner at 16 MiB.
    std::optional<Checkpoint> resume; ///< Of a load of the same events into the same table.
};

struct LoadOutcome {
    Checkpoint checkpoint;
    /// Once a batch was sent, its message says what is stored and how to resume, even if the load
    /// was cancelled.
    std::optional<Error> error;
    /// Events without a time. A time column that cannot be NULL gives them the time of the event
    /// before, or the log's first time.
    std::uint64_t borrowedTimes = 0;
};

/// Inserts the events of `log`, which has Keep::Events, in order and in batches. Resuming doubles
/// no row: a batch in doubt is settled by counting the table's rows or sent again to a generated
/// table, which skips what it has. Where neither works, it fails and offers
/// checkpoints. Progress counts events.
[[nodiscard]] LoadOutcome load(const Log &log, const LoadSettings &settings,
                               const Progress &progress = {});

} // namespace thresher::clickhouse
