#pragma once

#include "clickhouse/connection/connection.h"
#include "clickhouse/load/checkpointfile.h"
#include "clickhouse/load/load.h"

namespace thresher::clickhouse {

struct Batch {
    std::string insert; ///< The statement with its rows.
    std::uint64_t events = 0;
    std::uint32_t hash = 0; ///< Becomes Checkpoint::sentHash.
    SourcePlaces places; ///< Of followed files.
};

/// Stores each batch of a load once, and keeps the checkpoint that says how far that has come.
class TableWriter {
public:
    /// `isNumbered` is as for LoadRows. All references must outlive it.
    TableWriter(Connection connection, bool isNumbered, const LoadSettings &settings,
                Checkpoint &checkpoint, CheckpointFile &file, const Progress &progress);

    /// Comes before the first batch. It confirms a batch in doubt that is known to have arrived,
    /// and fails unless sending it again is known to double no row. That needs its events, so
    /// without `hasBatch` it fails too.
    [[nodiscard]] Result<> start(bool hasBatch);

    /// A load that follows tries again after each pause, until `pause` returns false.
    [[nodiscard]] Result<> send(const Batch &batch,
                                const std::function<bool(std::chrono::milliseconds)> &pause);

    /// Takes note of places that have moved with no event to store, if any have.
    [[nodiscard]] Result<> moveTo(SourcePlaces places);

    /// After a failure, settles the batch in doubt if that can be done at once.
    void lookOnceMore();

    bool hasSent() const { return m_hasSent; }

    /// Whether it has failed with a choice of checkpoints, so that no other advice is due.
    bool hasOfferedCheckpoints() const { return m_hasOfferedCheckpoints; }

private:
    Result<> tryToSend(const Batch &batch, bool isRetry);
    Result<> probe();
    Result<> checkBatchHasEnded(bool mustKnow);
    Result<> settle(const Result<std::uint64_t> &rows, bool hasBatch);
    Result<> checkResumedOnce(const Result<std::uint64_t> &rows) const;
    Result<std::uint64_t> countRows(const Progress &progress);
    void confirmIfCounted(const Result<std::uint64_t> &rows);
    bool lacksBatch(const Result<std::uint64_t> &rows);
    Result<> save();
    QString batchId() const;
    QuerySettings batchSettings() const;

    bool isCounted() const { return m_checkpoint.rowsBefore != Checkpoint::Uncounted; }
    std::uint64_t expectedRows() const { return m_checkpoint.rowsBefore + m_checkpoint.stored; }

    Connection m_connection;
    bool m_isNumbered;
    const LoadSettings &m_settings;
    Checkpoint &m_checkpoint;
    CheckpointFile &m_file;
    const Progress &m_progress;
    bool m_hasSent = false;
    bool m_hasOfferedCheckpoints = false;
    bool m_cannotSave = false;
};

} // namespace thresher::clickhouse
