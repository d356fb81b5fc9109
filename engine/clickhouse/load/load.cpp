#include "clickhouse/load/load.h"

#include "clickhouse/load/loadrows.h"
#include "clickhouse/load/tablewriter.h"
#include "clickhouse/stream/eventstream.h"
#include "clickhouse/stream/sourcereader.h"
#include "core/tr.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QThread>

#include <xxhash.h>

namespace thresher::clickhouse {

namespace {

constexpr std::size_t BatchBytes = std::size_t{16} << 20;
constexpr std::uint64_t EventsPerReport = 1024;

/// For how long a live load that is told to stop tries to store what it has read.
constexpr std::chrono::seconds StopPatience{5};

/// Generated tables tell loads apart by it, and take 0 for another client.
std::uint64_t newLoadId()
{
    return QRandomGenerator::system()->generate64() | 1;
}

std::uint32_t hashed(std::string_view text, std::uint32_t before)
{
    return XXH32(text.data(), text.size(), before);
}

tl::unexpected<Error> otherEvents()
{
    return usageError(Tr::tr("The checkpoint is of other events or another table. Resume with the "
                             "files and options of the interrupted load."));
}

class Loader {
public:
    Loader(OpenedInputs opened, const LoadSettings &settings, const Progress &progress)
        : m_opened(std::move(opened))
        , m_settings(settings)
        , m_userProgress(progress)
    {
    }

    LoadOutcome run() &&
    {
        Result<> outcome = prepare().and_then([this] { return resume(); });
        if (outcome)
            outcome = sendAll();
        if (outcome && m_stopping)
            outcome = cancellation();
        const bool isWhole = !m_reading || m_reading->isWhole();
        if (outcome)
            return {m_checkpoint, {}, m_rows.borrowedTimes(), isWhole};
        if (m_writer && !m_writer->hasOfferedCheckpoints()
            && (m_writer->hasSent() || (m_isLive && m_checkpoint.following))) {
            m_writer->lookOnceMore();
            outcome.error().message = (outcome.error().message + u' ' + account()).trimmed();
        }
        return {m_checkpoint, outcome.error(), m_rows.borrowedTimes(), isWhole};
    }

private:
    using Step = EventStream::Step;

    /// An event's cells, and the hash of the load up to them.
    struct Row {
        std::string cells;
        std::uint32_t hash = 0;
    };

    Result<> prepare()
    {
        RETURN_IF_ERROR(chooseCheckpoint());
        ASSIGN_OR_RETURN(Connection connection, Connection::open(m_settings.server, m_progress));
        ASSIGN_OR_RETURN(const Columns columns, connection.columnsOf(m_settings.table, m_progress));
        ASSIGN_OR_RETURN(m_rows, LoadRows::create(m_settings, columns));
        ASSIGN_OR_RETURN(m_reading, Reading::prepare(m_opened, m_settings.stream,
                                                     m_settings.byField, m_progress));
        m_writer.emplace(std::move(connection), m_rows.isNumbered(), m_settings, m_checkpoint,
                         m_file, m_progress);
        m_stream = m_checkpoint.following
                       ? followedStream(m_opened, m_checkpoint.following->places, *m_reading)
                       : mergedStream(m_opened.inputs, *m_reading);
        return {};
    }

    Result<> chooseCheckpoint()
    {
        const auto files = std::ranges::count_if(m_opened.inputs, [](const Input &input) {
            return input.bytes->canReadAgain() && input.origin != u"-";
        });
        const bool followsFiles = m_settings.stream.follows && files > 0;
        if (followsFiles && files < std::ssize(m_opened.inputs))
            return usageError(Tr::tr("--follow takes files or pipes, not both."));

        const std::uint32_t tableHash = hashed(m_settings.table.toStdString(), 0);
        m_hash = followsFiles ? 0 : tableHash;
        m_checkpoint = {newLoadId()};
        if (followsFiles)
            m_checkpoint.following = {tableHash};
        ASSIGN_OR_RETURN(m_file, CheckpointFile::open(m_settings.checkpointFile, m_opened.folders));
        m_checkpoint = m_settings.resume.value_or(m_file.found().value_or(m_checkpoint));
        if (m_checkpoint.following.has_value() != followsFiles) {
            return usageError(followsFiles ? Tr::tr("The checkpoint is of a load that followed no "
                                                    "files. Resume it without --follow.")
                                           : Tr::tr("The checkpoint is of a load that followed "
                                                    "files. Resume it with them and --follow."));
        }
        if (followsFiles && m_checkpoint.following->tableHash != tableHash)
            return otherEvents();
        return {};
    }

    /// Reads up to where the checkpoint was made, and sends the batch in doubt if it must.
    Result<> resume()
    {
        const Checkpoint at = m_checkpoint;
        const std::uint64_t skipped = at.following ? 0 : at.stored;
        std::vector<Row> doubted;
        for (std::uint64_t read = 0; read < skipped + at.inDoubt || (at.following && read > 0);) {
            ASSIGN_OR_RETURN(const Step step, nextStep());
            if (step == Step::End || (step == Step::Flush && at.following))
                break;
            if (step != Step::Event)
                continue;
            ASSIGN_OR_RETURN(Row row, currentRow());
            if (++read > skipped)
                doubted.push_back(std::move(row));
        }
        const bool isSame = skipped + at.inDoubt == 0 || m_hash == at.sentHash;
        if (!isSame && !at.following)
            return otherEvents();
        RETURN_IF_ERROR(m_writer->start(isSame));
        // The batch has arrived, though not as it reads now. Its places tell where it ended.
        if (!isSame)
            m_stream = followedStream(m_opened, m_checkpoint.following->places, *m_reading);

        m_isLive = m_settings.stream.follows || !m_reading->isSurveyed();
        for (const Row &row : m_checkpoint.inDoubt > 0 ? doubted : std::vector<Row>()) {
            add(row);
            // The places of followed files are known only for the whole batch.
            if (isFull() && !at.following)
                RETURN_IF_ERROR(send());
        }
        // It does not grow, so that a table with deduplication knows it again.
        return send();
    }

    Result<> sendAll()
    {
        while (true) {
            if (m_stopping)
                m_stream->stop();
            ASSIGN_OR_RETURN(const Step step, nextStep());
            if (step == Step::Event) {
                ASSIGN_OR_RETURN(const Row row, currentRow());
                add(row);
            }
            if (step == Step::Busy || (step == Step::Event && !isFull()))
                continue;
            RETURN_IF_ERROR(checkFields(step));
            RETURN_IF_ERROR(send());
            if (step == Step::End)
                return {};
        }
    }

    Result<Step> nextStep()
    {
        ASSIGN_OR_RETURN(const Step step, m_stream->next());
        if (step == Step::Busy || (step == Step::Event && ++m_eventsRead % EventsPerReport == 0))
            RETURN_IF_ERROR(m_progress.report({}));
        return step;
    }

    Result<Row> currentRow()
    {
        const SourceReader &reader = m_stream->reader();
        if (m_rows.lacksTime(reader.event())) {
            ASSIGN_OR_RETURN(const Timestamp time, timeForFirstEvent(reader));
            m_rows.lendTime(time);
        }
        std::string cells = m_rows.cellsOf(reader.event());
        // In these two cases, a time that was lent may be another when the load is resumed.
        m_hash = m_checkpoint.following || m_rows.isOpenTelemetry()
                     ? hashed(reader.event().raw(), m_hash)
                     : hashed(cells + '\n', m_hash);
        return Row{std::move(cells), m_hash};
    }

    Result<Timestamp> timeForFirstEvent(const SourceReader &reader) const
    {
        const bool follows = m_settings.stream.follows;
        const Timestamp first = m_reading->firstTime();
        for (const Timestamp time :
             {follows ? reader.nearTime() : first, first, reader.nearTime()}) {
            if (!time.isNull())
                return time;
        }
        // A live log may start with a banner. OpenTelemetry has the time of observation for this.
        if ((follows && m_reading->surveyedEvents() == 0) || m_rows.isOpenTelemetry())
            return Timestamp::fromUtc(QDateTime::currentMSecsSinceEpoch() * 1000);
        return usageError(Tr::tr("No event has a time, and the column %1 cannot be NULL. Leave out "
                                 "--time-column, or make the column Nullable.")
                              .arg(m_settings.timeColumn));
    }

    /// A pipe shows only as it goes whether it has the fields that were named.
    Result<> checkFields(Step step)
    {
        if (step == Step::Flush && m_batch.events == 0)
            return {};
        for (const QString &name : m_reading->unseenFields()) {
            const QString lack = Tr::tr("No event so far has the field “%1”. In a pipe, the slots "
                                        "of templates are no fields.")
                                     .arg(name);
            if (name == m_settings.byField && step != Step::Flush && m_batch.events > 0
                && !m_writer->hasSent())
                return usageError(lack);
            m_reading->tellOnce({lack});
        }
        return {};
    }

    void add(const Row &row)
    {
        if (m_batch.events == 0)
            m_batch.insert = m_rows.statement();
        m_batch.insert.append(row.cells).append(
            m_rows.endOfRow(m_checkpoint.load, m_checkpoint.stored + m_batch.events++));
        m_batch.hash = row.hash;
    }

    bool isFull() const
    {
        return m_batch.events >= m_settings.batchEvents || m_batch.insert.size() >= BatchBytes;
    }

    Result<> send()
    {
        if (m_batch.events > 0) {
            m_batch.places = m_stream->places();
            RETURN_IF_ERROR(m_writer->send(m_batch, std::bind_front(&Loader::pause, this)));
        }
        m_stream->commit();
        RETURN_IF_ERROR(m_writer->moveTo(m_stream->places()));
        m_batch.events = 0;
        if (m_checkpoint.following)
            m_hash = 0;
        return {};
    }

    bool pause(std::chrono::milliseconds time)
    {
        for (const QDeadlineTimer end(time); report() && !m_stopping && !end.hasExpired();)
            QThread::msleep(10);
        return !m_stopping;
    }

    /// Returns false when the work at hand is to be given up.
    bool report()
    {
        const bool hasTotal = m_reading && m_reading->isSurveyed() && !m_settings.stream.follows;
        const std::uint64_t stored = m_checkpoint.stored;
        if (!m_userProgress.report({stored, hasTotal ? m_reading->surveyedEvents() : 0, stored})
            && !m_stopping)
            m_stopping.emplace(StopPatience);
        return !m_stopping || (m_isLive && !m_stopping->hasExpired());
    }

    QString account() const
    {
        const Checkpoint &at = m_checkpoint;
        const bool hasTotal = m_reading->isSurveyed() && !m_settings.stream.follows;
        QStringList sentences = {hasTotal ? Tr::tr("The first %1 of %2 events are stored.")
                                                .arg(at.stored)
                                                .arg(m_reading->surveyedEvents())
                                          : Tr::tr("Events stored in %1: %2.")
                                                .arg(m_settings.table, QString::number(at.stored))};
        if (at.inDoubt > 0) {
            sentences += Tr::tr("The events %1 to %2 were sent and not confirmed.")
                             .arg(at.stored + 1)
                             .arg(at.stored + at.inDoubt);
        }
        if (!m_reading->isSurveyed())
            sentences += Tr::tr("Resuming needs a pipe that gives the same events from the first.");
        sentences += m_settings.checkpointFile.isEmpty()
                         ? Tr::tr("To go on without doubling rows, repeat the command with "
                                  "--resume %1")
                               .arg(at.toText())
                         : Tr::tr("The checkpoint is in %1. To go on, repeat the command without "
                                  "--resume.")
                               .arg(m_settings.checkpointFile);
        return sentences.join(u' ');
    }

    OpenedInputs m_opened;
    const LoadSettings &m_settings;
    const Progress &m_userProgress;
    const Progress m_progress{[this](const Progress::State &) { return report(); }};
    Checkpoint m_checkpoint;
    CheckpointFile m_file;
    LoadRows m_rows;
    std::optional<Reading> m_reading;
    std::optional<TableWriter> m_writer;
    std::unique_ptr<EventStream> m_stream;
    Batch m_batch;
    std::uint32_t m_hash = 0;
    std::uint64_t m_eventsRead = 0;
    bool m_isLive = false; ///< It follows or reads a pipe, and has got under way.
    std::optional<QDeadlineTimer> m_stopping;
};

} // namespace

LoadOutcome load(OpenedInputs opened, const LoadSettings &settings, const Progress &progress)
{
    return Loader(std::move(opened), settings, progress).run();
}

} // namespace thresher::clickhouse
