#include "archive/frame.h"
#include "archive/unpack.h"
#include "input/indexedarchive.h"
#include "log/logsamples.h"
#include "query/queryrunner.h"
#include "query/streamingplan.h"
#include "sources/logsource.h"
#include "sources/overviewsource.h"
#include "summary/packlog.h"
#include "summary/summarise.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTimeZone>

#include <random>

using namespace thresher;
using namespace thresher::test;

namespace {

constexpr std::int64_t Modified = 1'781'524'800;
constexpr std::int64_t Second = 1'000'000;
constexpr int Lines = 120;
constexpr std::size_t Blocks = 8;

/// Some find nothing, and get advice from values that only other blocks have.
const QStringList FieldTerms{"host=gateway",  "host=billing", "host=gateway,nowhere",
                             "host!=gateway", "pod=checkout", "outcome=failed",
                             "took>40ms",     "shard=3",      "unknown=nowhere"};

using LineMaker = std::function<QString(const QDateTime &, const QString &level, QString message)>;

/// A line every 43 seconds, into a new year. One line has a rare word, and one a rare value.
std::string logWith(const LineMaker &line, int lines = Lines)
{
    std::mt19937_64 random(1);
    QDateTime time = QDateTime::fromString("2025-12-31T23:30:00Z", Qt::ISODate);
    QString text;
    for (int index = 0; index < lines; ++index, time = time.addSecs(43)) {
        const bool isRare = index == lines * 7 / 12;
        const bool hasFailed = index % (lines / 3) == 20;
        const QString message = isRare      ? "Quota exceeded for Zebra"
                                : hasFailed ? "cannot reach the replica"
                                            : "request served";
        const QString host = index == lines / 4 ? "gateway" : index == 9 ? "old-billing" : "web";
        text += line(time,
                     isRare      ? "FATAL"
                     : hasFailed ? "ERROR"
                                 : "INFO",
                     QString("%1 id=%2 host=%3 took=%4")
                         .arg(message)
                         .arg(random() >> 24)
                         .arg(host, index == 9 ? "7kB" : QString::number(index % 50) + "ms"));
    }
    return text.toStdString();
}

/// One time is far from the others, and so outside the timeline.
std::string textLog(int lines = Lines)
{
    return logWith(
        [](const QDateTime &time, const QString &level, const QString &message) {
            return time.addYears(message.contains("gateway") ? -9 : 0).toString(Qt::ISODate) + ' '
                   + level + ' ' + message + '\n'
                   + (level == "ERROR" ? "\tat shop.Pool.borrow(Pool.java:41)\n" : "");
        },
        lines);
}

/// It has no years.
std::string syslog()
{
    return logWith([](const QDateTime &time, const QString &, const QString &message) {
        return time.toString("MMM dd hh:mm:ss") + " web1 shop[7]: " + message + "\r\n";
    });
}

/// Its rare words are not in the stored bytes as they are in its values, its zone changes, and one
/// record has no time.
std::string jsonLog()
{
    return logWith([](const QDateTime &time, const QString &level, const QString &message) {
        const bool isLate = message.contains("Zebra");
        const QDateTime local = time.toOffsetFromUtc(time.time().minute() < 15 ? 20'700 : -3600);
        return QString(R"({"time":"%1","level":"%2","pod":"%3","msg":"%4"%5})"
                       "\n")
            .arg(message.contains("billing") ? "" : local.toString(Qt::ISODate), level,
                 level == "ERROR" ? R"(che\u0063kout)" : "cart",
                 QString(message).replace("Zebra", R"(Z\u0065bra)"), isLate ? R"(,"shard":3)" : "");
    });
}

std::string logWithoutTimes()
{
    return logWith(
        [](const QDateTime &, const QString &, const QString &message) { return message + '\n'; });
}

std::string inFull(const LogSummary &summary)
{
    return encodeSummary(summary, std::size_t{1} << 20);
}

/// Its blocks are stored as they are, which takes no time.
std::string archiveOf(const std::string &log, std::string (*encode)(const LogSummary &) = inFull)
{
    using namespace archive;
    const PackSettings settings{.blockSize = log.size() / Blocks + 1, .modified = Modified};
    std::string bytes = serializeStart(Modified, true);
    for (std::size_t offset = 0; offset < log.size(); offset += settings.blockSize) {
        const std::string block = log.substr(offset, settings.blockSize);
        const auto size = static_cast<std::uint32_t>(block.size());
        bytes += serialize(FrameHeader{Method::Stored, offset + size == log.size(),
                                       archiveIdOf(log.substr(0, settings.blockSize)), offset, size,
                                       size, checksum(block), checksum(block)});
        bytes += block;
    }
    const LogSummary summary = must(summarise(inputFromMemory("log", log).bytes, settings));
    return bytes + serializeTrailer(encode(summary));
}

std::string summaryIn(const std::string &archive)
{
    return IndexedArchive::open(inputFromMemory("archive", archive).bytes, {})->trailer();
}

Query queryFor(const View *view, const QString &search = {})
{
    Query query{{.search = search}};
    query.settings.view = view;
    return query;
}

Query statsFor(const StatsRequest &request, const QString &search = {})
{
    Query query = queryFor(StatsView, search);
    query.settings.stats = request;
    return query;
}

QString csvOf(const QueryResult &result)
{
    MemorySink sink;
    must(result.rows->write({sink, RowFormat::Csv}));
    return QString::fromStdString(sink.bytes());
}

/// What the window shows: the rows, the counts, and the timeline of the levels and of each row.
QString screenOf(const EventSourcePointer &source, const Query &query, bool hasTrends = true)
{
    const QueryResult result =
        must(QueryRunner().run({source}, query, QueryRunner::Extent::RowsAndCharts));
    const Timeline &timeline = *result.timeline;
    QString text = csvOf(result);
    QDebug out(&text);
    out << source->eventCount() << result.selection.mutedEvents << timeline.axis().range().from
        << timeline.axis().timeAt(0).bits() << timeline.axis().bucketWidth()
        << timeline.outside().before << timeline.outside().after << timeline.outside().undated;
    for (int bucket = 0; bucket < timeline.axis().bucketCount(); ++bucket)
        out << std::vector(timeline.levelsIn(bucket).begin(), timeline.levelsIn(bucket).end());
    for (GroupIndex group = 0; hasTrends && group < result.groups()->size(); ++group)
        out << timeline.countsOf(*result.groups()->grouping(), {&group, 1});
    return text;
}

} // namespace

class SummaryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Each file has the same name and time.
    QString write(const std::string &bytes) const
    {
        QString path = m_folder.filePath("app");
        QFile::remove(path);
        writeFile(path, bytes);
        QFile file(path);
        if (!file.open(QIODevice::Append)
            || !file.setFileTime(QDateTime::fromSecsSinceEpoch(Modified),
                                 QFile::FileModificationTime))
            throw std::runtime_error("The file cannot be dated");
        return path;
    }

    /// The rows and the notices.
    QString answer(const std::string &bytes, const Query &query,
                   const ScanSettings &settings = {}) const
    {
        const StreamingPlan plan = planStreaming(settings, query);
        const Result<QueryResult> result =
            scanSources({write(bytes)}, {}, plan.scan, {}, plan.fields)
                .and_then([&](const QuerySources &sources) { return run(sources, plan.query); });
        if (!result)
            return describe(result.error());
        QString text = csvOf(*result) + result->table().notes.join(u' ');
        for (const Notice &notice : result->sources.current->log()->notices)
            text += notice.source + notice.message;
        return text;
    }

    /// As the window has it before the first block is unpacked, or once `soFar` has been read.
    EventSourcePointer overview(const std::string &archive, const LogPointer &soFar = {}) const
    {
        const std::vector<Input> inputs = must(openInputs({write(archive)}, Access::Random)).inputs;
        return loadingSourceOf(soFar ? soFar : unreadLogOf(inputs, {}), overviewOf(inputs, {}));
    }

    LogPointer scan(const std::string &log) const { return must(scanPaths({write(log)}, {})); }

    static void addLogs()
    {
        QTest::addColumn<std::string>("log");
        QTest::newRow("text") << textLog();
        QTest::newRow("syslog") << syslog();
        QTest::newRow("JSON") << jsonLog();
        QTest::newRow("no times") << logWithoutTimes();
    }

private slots:
    void answersAsItsLogDoes_data()
    {
        addLogs();
        QTest::newRow("two layouts") << textLog() + jsonLog();
    }

    void answersAsItsLogDoes()
    {
        QFETCH(const std::string, log);
        const std::string archive = archiveOf(log);
        for (const Query &query : {queryFor(ClustersView), queryFor(TemplatesView),
                                   statsFor({.by = {"level"}, .everyMicros = 3600 * Second})})
            QCOMPARE(answer(archive, query), answer(log, query));

        const QStringList terms = FieldTerms
                                  + QStringList{"zebra",
                                                "ZEB",
                                                "\"exceeded for\"",
                                                "borrow",
                                                "nowhere",
                                                "-served",
                                                "/Ze.ra/",
                                                "(replica OR zebra)",
                                                "level>=error",
                                                "level=fatal",
                                                "time>=2026-01-01T00:20:00",
                                                "time<2025-12-31T23:45:00"};
        const std::array views{ClustersView, TemplatesView, RareView, FieldsView, StatsView};
        std::mt19937_64 random(log.size());
        for (int count = 0; count < 10; ++count) {
            QString search = terms[random() % terms.size()];
            if (count % 4 > 0)
                search += (count % 4 == 1 ? " OR " : " ") + terms[random() % terms.size()];
            const View *view = count % 3 == 0 ? views.at(random() % views.size()) : EventsView;
            const Query query = queryFor(view, search);
            QVERIFY2(answer(archive, query) == answer(log, query),
                     qPrintable(view->name() + ' ' + search));
        }
    }

    void countsAndAdvisesAsItsLogDoes()
    {
        const std::string log = jsonLog();
        const std::string archive = archiveOf(log);
        for (const Query &query :
             {statsFor({}), statsFor({.everyMicros = 7 * Second}),
              statsFor({.everyMicros = Second / 2}),
              statsFor({.by = {"level"}, .everyMicros = 60 * Second}, "level>=error"),
              statsFor({.by = {"shard"}}, "replica"),
              queryFor(ClustersView, "took>40ms host=gateway")})
            QCOMPARE(answer(archive, query), answer(log, query));
        for (const QString &term : FieldTerms) {
            const Query query = queryFor(ClustersView, term);
            QVERIFY2(answer(archive, query) == answer(log, query), qPrintable(term));
        }
    }

    void unpacksOnlyWhatCouldAnswer()
    {
        // The damage lies past the start, from which the names of the format's fields are taken.
        const std::string log = textLog(5000);
        std::string spoiled = archiveOf(log);
        spoiled[log.size() * 13 / 16] ^= 1;
        for (const Query &query :
             {queryFor(TemplatesView), statsFor({.by = {"level"}, .everyMicros = 60 * Second}),
              queryFor(EventsView, "level=fatal"), queryFor(EventsView, "time<2025-12-31T23:31:00"),
              queryFor(EventsView, "host=gateway"), queryFor(EventsView, "host=nowhere"),
              queryFor(EventsView, "level=error took>5ms"),
              statsFor({.by = {"host"}}, "zebra host=web")})
            QCOMPARE(answer(spoiled, query), answer(log, query));
        const ScanSettings listing{.field = "source"};
        QCOMPARE(answer(spoiled, queryFor(EventsView, "zebra"), listing),
                 answer(log, queryFor(EventsView, "zebra"), listing));
        QVERIFY(answer(spoiled, queryFor(ClustersView, "served")).contains("damaged"));
    }

    void showsTheWholeLogBeforeItIsRead_data() { addLogs(); }

    void showsTheWholeLogBeforeItIsRead()
    {
        QFETCH(const std::string, log);
        const std::string archive = archiveOf(log);
        const EventSourcePointer whole = sourceOf(scan(log));
        const LogPointer start = scan(log.substr(0, log.find('\n', log.size() / 5) + 1));

        Query muting = queryFor(ClustersView);
        const QueryResult clusters = must(run({whole}, muting));
        muting.filters.muted =
            std::make_shared<const MuteList>(MuteList{muteOf(*clusters.groups()->grouping(), 0)});
        for (const EventSourcePointer &source : {overview(archive), overview(archive, start)}) {
            for (const Query &query : {queryFor(ClustersView), queryFor(TemplatesView), muting})
                QCOMPARE(screenOf(source, query), screenOf(whole, query));
        }
    }

    void listsAndSearchesThePartThatIsRead()
    {
        const std::string log = textLog();
        const LogPointer start = scan(log.substr(0, log.find('\n', log.size() / 5) + 1));
        const EventSourcePointer source = overview(archiveOf(log), start);
        const QueryResult result = must(run({source}, queryFor(ClustersView)));
        std::uint64_t listed = 0;
        for (Rank rank = 0; rank < result.table().rowCount; ++rank)
            listed += must(result.table().eventsOf({&rank, 1}, 0, {})).events->size();
        QCOMPARE(listed, start->events.size());
        QCOMPARE(must(run({source}, queryFor(ClustersView, "replica"))).selection.size(), 1);

        // The summary of another log would list the wrong events.
        QCOMPARE(overview(archiveOf(log), scan("INFO hello\n"))->eventCount(), 1);
    }

    void staysExactWhereItHasLittleRoom()
    {
        const std::string log = jsonLog();
        const EventSourcePointer whole = sourceOf(scan(log));
        const std::string roomy = summaryIn(archiveOf(log));
        LogSummary summary = *decodeSummary(roomy, SummaryPart::Overview);
        summary.alongAxis = summary.alongAxis.byLevel();
        const auto coarse = loadingSourceOf(unreadLogOf({whole->files()[0].input}, {}),
                                            std::make_shared<const LogSummary>(summary));
        QCOMPARE(screenOf(coarse, {}, false), screenOf(whole, {}, false));

        const std::string archive = archiveOf(log, [](const LogSummary &full) {
            LogSummary counts = full;
            counts.census.reset();
            counts.segments.clear();
            return encodeSummary(counts, inFull(counts).size() - 1);
        });
        QCOMPARE_GT(
            decodeSummary(summaryIn(archive), SummaryPart::ClockCounts).value().byClock.width,
            Second);
        for (const std::int64_t seconds : {1, 90, 86'400}) {
            const Query query = statsFor({.by = {"level"}, .everyMicros = seconds * Second});
            QCOMPARE(answer(archive, query), answer(log, query));
        }
    }

    void isPassedOverForOtherSettings()
    {
        const std::string log = textLog();
        const std::string archive = archiveOf(log);
        const ScanSettings settings{.byField = "level"};
        QCOMPARE(answer(archive, queryFor(ClustersView), settings),
                 answer(log, queryFor(ClustersView), settings));
        const OpenedInputs opened = must(openInputs({write(archive)}, Access::Random));
        QVERIFY(overviewOf(opened.inputs, {}) && !overviewOf(opened.inputs, settings));
    }

    void datesBareTimesByTheReadersClock()
    {
        const std::string log =
            logWith([](const QDateTime &time, const QString &, const QString &message) {
                return time.toString("hh:mm:ss") + " INFO " + message + '\n';
            });
        const auto setZone = [](const char *zone) {
            qputenv("TZ", zone);
            tzset();
        };
        const auto restoring = qScopeGuard([&] { setZone("UTC0"); });
        setZone("UTC0");
        const std::string archive = archiveOf(log);
        setZone("LINT-14");
        QCOMPARE(answer(archive, queryFor(ClustersView)), answer(log, queryFor(ClustersView)));
    }

    void isPassedOverUnderOtherRules()
    {
        std::string summary = summaryIn(archiveOf(textLog()));
        QVERIFY(decodeSummary(summary, SummaryPart::Census));
        summary[1] ^= 1;
        QVERIFY(!decodeSummary(summary, SummaryPart::Census));
    }

    void takesLessThanATwentieth()
    {
        const std::string log = textLog(2500);
        MemorySink sink;
        must(packLog(inputFromMemory("log", log).bytes, sink,
                     {.blockSize = log.size() / 2 + 1, .modified = Modified}));
        const std::string summary = summaryIn(sink.bytes());
        QVERIFY(decodeSummary(summary, SummaryPart::Census));
        QCOMPARE_LT(21 * summary.size(), sink.bytes().size());
        QCOMPARE(answer(sink.bytes(), queryFor(ClustersView)), answer(log, queryFor(ClustersView)));
    }

    void losesNoEventWithItsSummary()
    {
        const std::string log = textLog();
        std::string archive = archiveOf(log);
        archive.back() ^= 1;
        const QString said = answer(archive, queryFor(ClustersView));
        QVERIFY(said.startsWith(answer(log, queryFor(ClustersView))));
        QVERIFY(said.contains("summary"));

        MemoryStream stream(archive);
        MemorySink restored;
        must(unpack(stream, restored, {.recover = true}));
        QVERIFY(restored.bytes() == log);
    }

    void takesNoDamagedArchiveForAnEmptyLog()
    {
        std::string archive = archiveOf(textLog());
        archive[100] ^= 1;
        const QString said = answer(archive, queryFor(EventsView));
        QVERIFY(said.contains("damaged") && !said.contains("empty"));
    }

    void version3StillOpens()
    {
        const std::string archive = readFile(projectPath("tests/archive/version3/summarised.thr"));
        QVERIFY(!summaryIn(archive).empty());
        const QString said = answer(archive, queryFor(ClustersView));
        QVERIFY(said.contains(",100000,") && said.contains("Quota exceeded for Zebra"));
    }
};

THRESHER_TEST(SummaryTest)
#include "summarytest.moc"
