#include "clickhouse/load/load.h"

#include "clickhouse/connection/connection.h"
#include "clickhouse/load/loadrows.h"
#include "clickhouse/schema/services.h"
#include "clickhouse/sql.h"
#include "core/tr.h"
#include "log/eventreader.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

#include <xxhash.h>

namespace thresher::clickhouse {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t BatchBytes = std::size_t{16} << 20;

/// After a failure the account matters more than its precision, and the server may be stuck.
constexpr std::chrono::seconds LastCountPatience{2};

/// Generated tables tell loads apart by it, and take 0 for another client.
std::uint64_t newLoadId()
{
    return QRandomGenerator::system()->generate64() | 1;
}

std::uint32_t hashed(std::string_view text, std::uint32_t before)
{
    return XXH32(text.data(), text.size(), before);
}

class Loader {
public:
    Loader(const Log &log, const LoadSettings &settings, const Progress &progress)
        : m_log(log)
        , m_settings(settings)
        , m_checkpoint(settings.resume.value_or(Checkpoint{newLoadId()}))
        , m_progress([this, &progress](const Progress::State &) {
            const std::uint64_t stored = m_checkpoint.stored;
            return progress.report({stored, m_log.events.size(), stored}).has_value();
        })
    {
    }

    LoadOutcome run() &&
    {
        Result<> outcome = prepare().and_then([this] { return sendAll(); });
        if (outcome)
            return {m_checkpoint, {}, m_rows.borrowedTimes()};
        if (m_hasSent) {
            const QDeadlineTimer deadline(LastCountPatience);
            const Progress hurried([&](const Progress::State &) { return !deadline.hasExpired(); });
            if (m_checkpoint.inDoubt > 0 && !m_rows.isNumbered())
                confirmIfCounted(countRows(hurried));
            outcome.error().message = (outcome.error().message + u' ' + account()).trimmed();
        }
        return {m_checkpoint, outcome.error()};
    }

private:
    Result<> prepare()
    {
        RETURN_IF_ERROR(checkServiceField(m_log, m_settings.byField));
        ASSIGN_OR_RETURN(m_connection, Connection::open(m_settings.server, m_progress));
        ASSIGN_OR_RETURN(const Columns columns,
                         m_connection->columnsOf(m_settings.table, m_progress));
        ASSIGN_OR_RETURN(m_rows, LoadRows::create(m_log, m_settings, columns));
        m_hash = hashed(m_settings.table.toStdString(), 0);
        if (m_settings.resume) {
            RETURN_IF_ERROR(checkEvents());
            RETURN_IF_ERROR(checkBatchHasEnded());
        }
        if (m_rows.isNumbered())
            return {};

        // A user who may only insert cannot count, and has no need to until something fails.
        const Result<std::uint64_t> rows = countRows(m_progress);
        RETURN_IF_ERROR(m_progress.report({}));
        if (m_settings.resume)
            RETURN_IF_ERROR(checkResuming(rows));
        if (rows && *rows >= m_checkpoint.stored && !isCounted() && m_checkpoint.inDoubt == 0)
            m_checkpoint.rowsBefore = *rows - m_checkpoint.stored;
        return {};
    }

    bool isCounted() const { return m_checkpoint.rowsBefore != Checkpoint::Uncounted; }
    std::uint64_t expectedRows() const { return m_checkpoint.rowsBefore + m_checkpoint.stored; }

    /// Fails unless the log starts with the events that the checkpoint counts.
    Result<> checkEvents() const
    {
        const std::uint64_t sent = m_checkpoint.stored + m_checkpoint.inDoubt;
        if (sent > m_log.events.size())
            return otherEvents();
        LoadRows rows = m_rows;
        std::uint32_t hash = m_hash;
        const auto add = [&](EventNumber, const EventView &event) -> Result<> {
            hash = hashed(rows.cellsOf(event) + '\n', hash);
            return {};
        };
        RETURN_IF_ERROR(forEachEvent(m_log, EventSet::range(0, sent), add, m_progress));
        return sent == 0 || hash == m_checkpoint.sentHash ? Result<>() : otherEvents();
    }

    /// While the server works on the batch in doubt, its table cannot tell whether that arrives.
    Result<> checkBatchHasEnded()
    {
        if (m_checkpoint.inDoubt == 0)
            return {};
        const Result<QJsonArray> running = m_connection->select(
            "SELECT 1 FROM system.processes WHERE query_id = " + literal(batchId().toStdString()),
            m_progress);
        if (!running || running->isEmpty())
            return {};
        return failure(Tr::tr("The server is still working on the last batch. Resume again when "
                              "it has finished."));
    }

    /// Fails unless going on is known to double no row, or the user has vouched for it.
    Result<> checkResuming(const Result<std::uint64_t> &rows)
    {
        const Checkpoint &at = m_checkpoint;
        confirmIfCounted(rows);
        if (at.inDoubt > 0 && !lacksBatch(rows)) {
            return failure(
                Tr::tr("The number of rows in %1 does not tell whether the events %2 to %3 "
                       "arrived. If they did, resume with %4. If they did not, resume with %5.")
                    .arg(m_settings.table, QString::number(at.stored + 1),
                         QString::number(at.stored + at.inDoubt),
                         at.confirmed().uncounted().toText(), at.refuted().uncounted().toText()));
        }
        if (isCounted() && rows.value_or(0) > expectedRows()) {
            return failure(Tr::tr("%1 has more rows than this checkpoint accounts for, so the load "
                                  "may have been resumed before. If others wrote those rows, "
                                  "resume with %2.")
                               .arg(m_settings.table, at.uncounted().toText()));
        }
        return {};
    }

    Result<std::uint64_t> countRows(const Progress &progress)
    {
        ASSIGN_OR_RETURN(const QJsonArray rows,
                         m_connection->select(
                             "SELECT count() FROM " + tableIdentifier(m_settings.table), progress));
        return integerOf(rows[0][0]);
    }

    /// A batch that has not arrived stays in doubt, since it may still be on its way.
    void confirmIfCounted(const Result<std::uint64_t> &rows)
    {
        if (isCounted() && rows == expectedRows() + m_checkpoint.inDoubt)
            m_checkpoint = m_checkpoint.confirmed();
    }

    /// A table without rows may be one that only hands them to its views.
    bool lacksBatch(const Result<std::uint64_t> &rows)
    {
        if (!isCounted() || rows != expectedRows())
            return false;
        if (*rows > 0)
            return true;
        const Result<QJsonArray> definition = m_connection->select(
            "SHOW CREATE TABLE " + tableIdentifier(m_settings.table), m_progress);
        return definition && !(*definition).at(0)[0].toString().contains(u"ENGINE = Null");
    }

    Result<> sendAll()
    {
        const auto add = [this](EventNumber number, const EventView &event) -> Result<> {
            const std::string cells = m_rows.cellsOf(event);
            m_hash = hashed(cells + '\n', m_hash);
            if (number < m_checkpoint.stored)
                return {};
            m_batch.append(cells).append(m_rows.endOfRow(m_checkpoint.load, number));
            return isFull(++m_batchEvents) ? send() : Result<>();
        };
        RETURN_IF_ERROR(
            forEachEvent(m_log, EventSet::range(0, m_log.events.size()), add, m_progress));
        return m_batchEvents > 0 ? send() : Result<>();
    }

    /// A batch in doubt does not grow, so that a table with deduplication knows it again.
    bool isFull(std::uint64_t events) const
    {
        return events == m_checkpoint.inDoubt || events >= m_settings.batchEvents
               || m_batch.size() >= BatchBytes;
    }

    Result<> send()
    {
        RETURN_IF_ERROR(m_progress.report({}));
        m_hasSent = true;
        m_checkpoint.inDoubt = std::exchange(m_batchEvents, 0);
        m_checkpoint.sentHash = m_hash;
        RETURN_IF_ERROR(m_connection->execute(m_rows.statement() + std::exchange(m_batch, {}),
                                              m_progress, batchSettings()));
        m_checkpoint = m_checkpoint.confirmed();
        return {};
    }

    /// As a query's id, it makes the server refuse events that it is still working on.
    QString batchId() const
    {
        return u"thresher-%1-%2"_s.arg(m_checkpoint.load).arg(m_checkpoint.stored);
    }

    QuerySettings batchSettings() const
    {
        QuerySettings settings = {{u"query_id"_s, batchId()}};
        if (m_rows.isNumbered())
            settings[u"insert_allow_materialized_columns"_s] = u"1"_s;
        // Where a table deduplicates, two batches of equal lines must not pass for one.
        if (m_connection->version() >= QVersionNumber(22, 2)) {
            settings[u"insert_deduplication_token"_s] =
                batchId() + u'-' + QString::number(m_checkpoint.sentHash);
            settings[u"deduplicate_blocks_in_dependent_materialized_views"_s] = u"1"_s;
        }
        return settings;
    }

    QString account() const
    {
        const Checkpoint &at = m_checkpoint;
        QStringList sentences = {Tr::tr("The first %1 of %2 events are stored.")
                                     .arg(at.stored)
                                     .arg(m_log.events.size())};
        if (at.inDoubt > 0) {
            sentences += Tr::tr("The events %1 to %2 were sent and not confirmed.")
                             .arg(at.stored + 1)
                             .arg(at.stored + at.inDoubt);
        }
        sentences += Tr::tr("To go on without doubling rows, repeat the command with --resume %1")
                         .arg(at.toText());
        return sentences.join(u' ');
    }

    static Result<> otherEvents()
    {
        return usageError(
            Tr::tr("The checkpoint is of other events or another table. Resume with the "
                   "files and options of the interrupted load."));
    }

    const Log &m_log;
    const LoadSettings &m_settings;
    Checkpoint m_checkpoint;
    Progress m_progress;
    std::optional<Connection> m_connection;
    LoadRows m_rows;
    bool m_hasSent = false;
    std::string m_batch;
    std::uint64_t m_batchEvents = 0;
    std::uint32_t m_hash = 0;
};

} // namespace

LoadOutcome load(const Log &log, const LoadSettings &settings, const Progress &progress)
{
    return Loader(log, settings, progress).run();
}

} // namespace thresher::clickhouse
