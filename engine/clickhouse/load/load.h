#pragma once

#include "clickhouse/connection/server.h"
#include "clickhouse/load/checkpoint.h"
#include "clickhouse/stream/reading.h"

namespace thresher::clickhouse {

struct LoadSettings {
    Server server;
    QString table = QStringLiteral("logs_ingest"); ///< `name` or `database.name`.
    QString column = QStringLiteral("Body"); ///< Gets each event's whole text.
    QString timeColumn; ///< Gets its time, if it is given.
    QString byField; ///< Its value goes into the column `Service`, if it is given.
    std::uint32_t batchEvents = 20'000; ///< A batch ends sooner at 16 MiB.
    std::optional<Checkpoint> resume; ///< Of a load of the same events into the same table.
    /// Holds the latest checkpoint at any moment, if it is given. Without `resume`, a load goes on
    /// from the one that it finds there.
    QString checkpointFile;
    StreamSettings stream;
};

struct LoadOutcome {
    Checkpoint checkpoint;
    /// Once a batch was sent, its message says what is stored and how to resume, even if the load
    /// was cancelled.
    std::optional<Error> error;
    /// Events without a time. A time column that cannot be NULL gives them the time of the event
    /// before, or the log's first time.
    std::uint64_t borrowedTimes = 0;
    bool isWhole = true; ///< False if a log could not be read, as a notice has said.
};

/// Inserts the events of `opened`, which has Access::Sequential, in order and in batches, while it
/// reads them. Resuming doubles no row: a batch in doubt is settled by counting the table's rows
/// or sent again to a generated table, which skips what it has. Where neither works, it fails and
/// offers checkpoints. A load that follows does the same by itself, until the server is back.
///
/// Progress counts events. When it cancels a load that follows or reads a pipe, that first stores
/// what it has read.
[[nodiscard]] LoadOutcome load(OpenedInputs opened, const LoadSettings &settings,
                               const Progress &progress = {});

} // namespace thresher::clickhouse
