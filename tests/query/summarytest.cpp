#include "archive/frame.h"
#include "archive/unpack.h"
#include "input/indexedarchive.h"
#include "log/logsamples.h"
#include "query/queryrunner.h"
#include "query/streamingplan.h"
#include "summary/logsummary.h"
#include "summary/packlog.h"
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
constexpr std::size_t BlockSize = std::size_t{96} << 10;
constexpr int Lines = 12'000;

/// A line for each second. Its id does not compress, so that a summary has room. Its counters make
/// columns pay, so that the quick method is kept.
std::string logWith(const std::function<std::string(QDateTime, const std::string &)> &line)
{
    std::mt19937_64 random(1);
    QDateTime time = QDateTime::fromString("2025-12-31T22:30:00Z", Qt::ISODate);
    std::string text;
    for (int index = 0; index < Lines; ++index, time = time.addSecs(1)) {
        const std::string message = index == 7000      ? "Quota exceeded for Zebra"
                                    : index % 900 == 0 ? "cannot reach the replica"
                                                       : "request served";
        text += line(time, message
                               + QString(" id=%1 trace=%2 offset=%3 total=%4")
                                     .arg(random() >> 24)
                                     .arg(index * 7919)
                                     .arg(index * 104729)
                                     .arg(index * 15731)
                                     .toStdString());
    }
    return text;
}

std::string levelOf(const std::string &message)
{
    return message.starts_with("Quota")    ? "FATAL"
           : message.starts_with("cannot") ? "ERROR"
                                           : "INFO";
}

std::string textLog()
{
    return logWith([](const QDateTime &time, const std::string &message) {
        return time.toString(Qt::ISODate).toStdString() + " " + levelOf(message) + " " + message
               + "\n"
               + (message.starts_with("cannot") ? "\tat shop.Pool.borrow(Pool.java:41)\n" : "");
    });
}

/// It has no years, and runs into a new one.
std::string syslog()
{
    return logWith([](const QDateTime &time, const std::string &message) {
        return time.toString("MMM dd hh:mm:ss").toStdString() + " web1 shop[7]: " + message
               + "\r\n";
    });
}

/// The rare word is not in the stored bytes as it is in the message.
std::string jsonLog()
{
    return logWith([](const QDateTime &time, const std::string &message) {
        return QString(R"({"time":"%1","level":"%2","msg":"%3"})"
                       "\n")
            .arg(time.toString(Qt::ISODate), QString::fromStdString(levelOf(message)),
                 QString::fromStdString(message).replace("Zebra", R"(Z\u0065bra)"))
            .toStdString();
    });
}

std::string archiveOf(const std::string &log)
{
    MemorySink sink;
    must(packLog(inputFromMemory("log", log).bytes, sink,
                 {.blockSize = BlockSize, .modified = Modified}));
    return std::string(sink.bytes());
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

} // namespace

class SummaryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The rows and the notices, with the same name and time for each file.
    QString answer(const std::string &bytes, const Query &query,
                   const ScanSettings &settings = {}) const
    {
        const QString path = m_folder.filePath("app");
        writeFile(path, bytes);
        QFile file(path);
        if (!file.open(QIODevice::Append)
            || !file.setFileTime(QDateTime::fromSecsSinceEpoch(Modified),
                                 QFile::FileModificationTime))
            throw std::runtime_error("The file cannot be dated");
        const StreamingPlan plan = planStreaming(settings, query);
        const Result<QuerySources> sources = scanSources({path}, {}, plan.scan, {}, plan.fields);
        if (!sources)
            return describe(sources.error());
        MemorySink sink;
        must(must(run(*sources, plan.query)).rows->write({sink, RowFormat::Csv}));
        QString text = QString::fromStdString(sink.bytes());
        for (const Notice &notice : sources->current->log()->notices)
            text += notice.source + notice.message;
        return text;
    }

private slots:
    void answersAsItsLogDoes_data()
    {
        QTest::addColumn<std::string>("log");
        QTest::newRow("text") << textLog();
        QTest::newRow("syslog") << syslog();
        QTest::newRow("JSON") << jsonLog();
        QTest::newRow("two layouts") << textLog() + jsonLog();
    }

    void answersAsItsLogDoes()
    {
        QFETCH(const std::string, log);
        const std::string archive = archiveOf(log);
        QVERIFY(!summaryIn(archive).empty());

        const QStringList terms{"zebra",
                                "ZEB",
                                "\"exceeded for\"",
                                "replica",
                                "borrow",
                                "nowhere",
                                "-served",
                                "/Ze.ra/",
                                "level>=error",
                                "level=fatal",
                                "id>5",
                                "unknown=1",
                                "zebra trace=5*",
                                "time>=2026-01-01T00:20:00",
                                "time<2026-01-01T00:30:00"};
        const std::array views{ClustersView, TemplatesView, RareView, EventsView, FieldsView};
        const auto isSame = [&](const Query &query) {
            return answer(archive, query) == answer(log, query);
        };
        for (const View *view : {ClustersView, TemplatesView})
            QVERIFY(isSame(queryFor(view)));

        std::mt19937_64 random(log.size());
        for (int count = 0; count < 12; ++count) {
            QString search = terms[random() % terms.size()];
            if (count % 2 == 1)
                search += (count % 4 == 1 ? " OR " : " ") + terms[random() % terms.size()];
            const View *view = count % 3 == 0 ? views.at(random() % views.size()) : EventsView;
            QVERIFY2(isSame(queryFor(view, search)), qPrintable(view->name() + ' ' + search));
        }
    }

    void unpacksOnlyWhatCouldAnswer()
    {
        const std::string log = textLog();
        std::string spoiled = archiveOf(log);
        spoiled[spoiled.size() * 2 / 5] ^= 1;
        for (const Query &query :
             {queryFor(ClustersView), queryFor(TemplatesView), queryFor(EventsView, "level=fatal"),
              queryFor(EventsView, "time>=2026-01-01T01:40:00")})
            QCOMPARE(answer(spoiled, query), answer(log, query));
        const ScanSettings listing{.field = "source"};
        QCOMPARE(answer(spoiled, queryFor(EventsView, "zebra"), listing),
                 answer(log, queryFor(EventsView, "zebra"), listing));
        QVERIFY(answer(spoiled, queryFor(EventsView, "served")).contains("damaged"));
    }

    void isPassedOverForOtherSettings()
    {
        const std::string log = textLog();
        ScanSettings settings;
        settings.byField = "level";
        QCOMPARE(answer(archiveOf(log), queryFor(ClustersView), settings),
                 answer(log, queryFor(ClustersView), settings));
    }

    void datesBareTimesByTheReadersClock()
    {
        const std::string log = logWith([](const QDateTime &time, const std::string &message) {
            return time.toString("hh:mm:ss").toStdString() + " INFO " + message + "\n";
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
        const std::string archive = archiveOf(jsonLog());
        QCOMPARE_LT(21 * summaryIn(archive).size(), archive.size());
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
        QVERIFY(answer(archive, queryFor(ClustersView)).contains(",100000,"));
        QVERIFY(
            answer(archive, queryFor(EventsView, "zebra")).contains("Quota exceeded for Zebra"));
    }
};

THRESHER_TEST(SummaryTest)
#include "summarytest.moc"
