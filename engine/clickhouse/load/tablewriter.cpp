#include "clickhouse/load/tablewriter.h"

#include "clickhouse/sql.h"
#include "core/tr.h"

#include <QDeadlineTimer>

namespace thresher::clickhouse {

using namespace Qt::StringLiterals;

namespace {

/// After a failure the account matters more than its precision, and the server may be stuck.
constexpr std::chrono::seconds LastCountPatience{2};

/// In times the stream's patience.
constexpr int LongestPause = 30;

} // namespace

TableWriter::TableWriter(Connection connection, bool isNumbered, const LoadSettings &settings,
                         Checkpoint &checkpoint, CheckpointFile &file, const Progress &progress)
    : m_connection(std::move(connection))
    , m_isNumbered(isNumbered)
    , m_settings(settings)
    , m_checkpoint(checkpoint)
    , m_file(file)
    , m_progress(progress)
{
}

Result<> TableWriter::start(bool hasBatch)
{
    RETURN_IF_ERROR(checkBatchHasEnded(false));
    if (m_isNumbered)
        return hasBatch ? Result<>() : settle(failure({}), false);

    // A user who may only insert cannot count, and has no need to until something fails.
    const Result<std::uint64_t> rows = countRows(m_progress);
    RETURN_IF_ERROR(m_progress.report({}));
    RETURN_IF_ERROR(settle(rows, hasBatch));
    if (m_settings.resume)
        RETURN_IF_ERROR(checkResumedOnce(rows));
    // For a followed log, old rows may have expired. The difference then wraps around.
    if (rows && m_checkpoint.inDoubt == 0
        && (*rows >= m_checkpoint.stored || m_checkpoint.following))
        m_checkpoint.rowsBefore = *rows - m_checkpoint.stored;
    return {};
}

Result<> TableWriter::send(const Batch &batch,
                           const std::function<bool(std::chrono::milliseconds)> &pause)
{
    const StreamSettings &stream = m_settings.stream;
    const std::uint64_t before = m_checkpoint.stored;
    Result<> outcome = tryToSend(batch, false);
    QString told;
    for (int wait = 1; !outcome; wait = std::min(2 * wait, LongestPause)) {
        if (!stream.follows || m_hasOfferedCheckpoints || m_cannotSave
            || outcome.error().kind != Error::Kind::Failed)
            return outcome;
        if (std::exchange(told, outcome.error().message) != outcome.error().message && stream.tell)
            stream.tell(Tr::tr("%1 The load waits, and tries again.").arg(told));
        if (!pause(wait * stream.patience))
            return cancellation();
        outcome = tryToSend(batch, true);
    }
    if (!told.isEmpty() && m_checkpoint.stored > before && stream.tell)
        stream.tell(Tr::tr("The load goes on."));
    return {};
}

Result<> TableWriter::tryToSend(const Batch &batch, bool isRetry)
{
    RETURN_IF_ERROR(m_progress.report({}));
    if (isRetry && m_checkpoint.inDoubt > 0 && !m_isNumbered) {
        RETURN_IF_ERROR(checkBatchHasEnded(isCounted()));
        const Result<std::uint64_t> rows = countRows(m_progress);
        if (!rows && isCounted())
            return tl::unexpected(rows.error());
        RETURN_IF_ERROR(settle(rows, true));
        if (m_checkpoint.inDoubt == 0)
            return save();
    } else if (m_settings.stream.follows && m_checkpoint.inDoubt == 0 && !m_isNumbered) {
        RETURN_IF_ERROR(probe());
    }

    m_checkpoint.inDoubt = batch.events;
    m_checkpoint.sentHash = batch.hash;
    if (m_checkpoint.following)
        m_checkpoint.following->places = batch.places;
    RETURN_IF_ERROR(save());
    m_hasSent = true;
    RETURN_IF_ERROR(m_connection.execute(batch.insert, m_progress, batchSettings()));
    m_checkpoint = m_checkpoint.confirmed();
    return save();
}

/// A server that is away then leaves no batch in doubt. And over weeks, rows expire and others
/// write, so only a fresh count can settle one.
Result<> TableWriter::probe()
{
    if (!isCounted())
        return m_connection.select("SELECT 1", m_progress).map([](const QJsonArray &) {});
    ASSIGN_OR_RETURN(const std::uint64_t rows, countRows(m_progress));
    const bool haveOthersWritten = rows > expectedRows();
    m_checkpoint.rowsBefore =
        haveOthersWritten ? Checkpoint::Uncounted : rows - m_checkpoint.stored;
    return {};
}

Result<> TableWriter::moveTo(SourcePlaces places)
{
    if (m_checkpoint.following)
        m_checkpoint.following->places = std::move(places);
    return save();
}

Result<> TableWriter::save()
{
    Result<> saved = m_file.save(m_checkpoint);
    m_cannotSave = !saved;
    return saved;
}

void TableWriter::lookOnceMore()
{
    if (!m_hasSent || m_checkpoint.inDoubt == 0 || m_isNumbered)
        return;
    const QDeadlineTimer deadline(LastCountPatience);
    confirmIfCounted(
        countRows(Progress([&](const Progress::State &) { return !deadline.hasExpired(); })));
}

/// While the server works on the batch in doubt, its table cannot tell whether that arrives.
Result<> TableWriter::checkBatchHasEnded(bool mustKnow)
{
    if (m_checkpoint.inDoubt == 0)
        return {};
    const Result<QJsonArray> running = m_connection.select(
        "SELECT 1 FROM system.processes WHERE query_id = " + literal(batchId().toStdString()),
        m_progress);
    if (!running && mustKnow) {
        // Not every user may see that list. If the server answers otherwise, that is the reason.
        return m_connection.select("SELECT 1", m_progress).map([](const QJsonArray &) {});
    }
    if (!running || running->isEmpty())
        return {};
    return failure(Tr::tr("The server is still working on the last batch. Resume again when "
                          "it has finished."));
}

/// Fails unless going on is known to double no row.
Result<> TableWriter::settle(const Result<std::uint64_t> &rows, bool hasBatch)
{
    confirmIfCounted(rows);
    const Checkpoint &at = m_checkpoint;
    if (at.inDoubt == 0 || (hasBatch && lacksBatch(rows)))
        return {};
    m_hasOfferedCheckpoints = true;
    const QString first = QString::number(at.stored + 1);
    const QString last = QString::number(at.stored + at.inDoubt);
    const QString doubt =
        hasBatch ? Tr::tr("The number of rows in %1 does not tell whether the events %2 to %3 "
                          "arrived.")
                       .arg(m_settings.table, first, last)
                 : Tr::tr("The events %1 to %2 were sent and not confirmed, and the files no "
                          "longer have them as they were. See whether they arrived.")
                       .arg(first, last);
    return failure(
        doubt + u' '
        + Tr::tr("If they did, resume with %1. If they did not, resume with %2.")
              .arg(at.confirmed().uncounted().toText(), at.refuted().uncounted().toText()));
}

Result<> TableWriter::checkResumedOnce(const Result<std::uint64_t> &rows) const
{
    if (!isCounted() || rows.value_or(0) <= expectedRows())
        return {};
    return failure(Tr::tr("%1 has more rows than this checkpoint accounts for, so the load "
                          "may have been resumed before. If others wrote those rows, "
                          "resume with %2.")
                       .arg(m_settings.table, m_checkpoint.uncounted().toText()));
}

Result<std::uint64_t> TableWriter::countRows(const Progress &progress)
{
    ASSIGN_OR_RETURN(
        const QJsonArray rows,
        m_connection.select("SELECT count() FROM " + tableIdentifier(m_settings.table), progress));
    return integerOf(rows[0][0]);
}

/// A batch that has not arrived stays in doubt, since it may still be on its way.
void TableWriter::confirmIfCounted(const Result<std::uint64_t> &rows)
{
    if (isCounted() && rows == expectedRows() + m_checkpoint.inDoubt)
        m_checkpoint = m_checkpoint.confirmed();
}

/// A table without rows may be one that only hands them to its views.
bool TableWriter::lacksBatch(const Result<std::uint64_t> &rows)
{
    if (!isCounted() || rows != expectedRows())
        return false;
    if (*rows > 0)
        return true;
    const Result<QJsonArray> definition =
        m_connection.select("SHOW CREATE TABLE " + tableIdentifier(m_settings.table), m_progress);
    return definition && !(*definition).at(0)[0].toString().contains(u"ENGINE = Null");
}

/// As a query's id, it makes the server refuse events that it is still working on.
QString TableWriter::batchId() const
{
    return u"thresher-%1-%2"_s.arg(m_checkpoint.load).arg(m_checkpoint.stored);
}

QuerySettings TableWriter::batchSettings() const
{
    QuerySettings settings = {{u"query_id"_s, batchId()}};
    if (m_isNumbered)
        settings[u"insert_allow_materialized_columns"_s] = u"1"_s;
    // Where a table deduplicates, two batches of equal lines must not pass for one.
    if (m_connection.version() >= QVersionNumber(22, 2)) {
        settings[u"insert_deduplication_token"_s] =
            batchId() + u'-' + QString::number(m_checkpoint.sentHash);
        settings[u"deduplicate_blocks_in_dependent_materialized_views"_s] = u"1"_s;
    }
    return settings;
}

} // namespace thresher::clickhouse
