#include "mocktable.h"
#include "samplelog.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::clickhouse;
using namespace std::chrono_literals;
using test::clickHouse;
using test::FailingTable;
using test::HttpRequest;
using test::load;
using test::MockServer;
using test::must;

namespace {

test::Lines numberedLines(int count)
{
    test::Lines lines;
    for (int i = 1; i <= count; ++i)
        lines.push_back("line " + std::to_string(i));
    return lines;
}

} // namespace

class LoadTest : public QObject {
    Q_OBJECT

private slots:
    void resumesWithoutDoublingRows_data()
    {
        QTest::addColumn<int>("failingInsert");
        QTest::addColumn<bool>("arrives");
        for (int insert = 1; insert <= 3; ++insert) {
            QTest::addRow("batch %d lost", insert) << insert << false;
            QTest::addRow("answer %d lost", insert) << insert << true;
        }
    }

    void resumesWithoutDoublingRows()
    {
        QFETCH(int, failingInsert);
        QFETCH(bool, arrives);
        FailingTable table{failingInsert, arrives, false, {"older"}};
        const MockServer mock = clickHouse(std::ref(table));
        const LogPointer log = test::logOf(numberedLines(10), test::wholeLines());
        LoadSettings settings{.server = mock.server(), .table = "logs", .batchEvents = 4};

        const LoadOutcome failed = load(*log, settings);
        QCOMPARE(mock.requestsWith("INSERT").size(), failingInsert);
        QCOMPARE(failed.checkpoint.stored, 4U * (failingInsert - 1));
        QVERIFY(failed.error->message.contains("--resume " + failed.checkpoint.toText()));

        table.isDown = false;
        settings.resume = must(Checkpoint::fromText(failed.checkpoint.toText()));
        settings.batchEvents = 3;
        QVERIFY(!load(*log, settings).error);
        QByteArrayList expected = {"older"};
        for (const std::string &line : numberedLines(10))
            expected += QByteArray::fromStdString(line);
        QCOMPARE(table.rows, expected);
        for (const HttpRequest &insert : mock.requestsWith("INSERT").mid(failingInsert))
            QVERIFY(insert.body.count("line") <= 3);
    }

    void resumesOnlyOnceTheBatchHasEnded()
    {
        FailingTable table{2};
        const MockServer mock = clickHouse(std::ref(table));
        const LogPointer log = test::logOf(numberedLines(10), test::wholeLines());
        LoadSettings settings{.server = mock.server(), .table = "logs", .batchEvents = 4};
        settings.resume = load(*log, settings).checkpoint;
        table.isDown = false;
        table.isBusy = true;
        QVERIFY(load(*log, settings).error->message.contains("still working"));
        QCOMPARE(table.rows.size(), 4);
    }

    void refusesToResumeWhatItCannotTell()
    {
        FailingTable table{2};
        const MockServer mock = clickHouse(std::ref(table));
        const LogPointer log = test::logOf(numberedLines(10), test::wholeLines());
        LoadSettings settings{.server = mock.server(), .table = "logs", .batchEvents = 4};
        settings.resume = load(*log, settings).checkpoint;
        table.isDown = false;

        const LogPointer other = test::logOf(test::serviceLines(10));
        QVERIFY(load(*other, settings).error->message.contains("other events"));
        table.rows += "from another writer";
        const Checkpoint offered = settings.resume->refuted().uncounted();
        QVERIFY(load(*log, settings).error->message.contains(offered.toText()));
        QCOMPARE(table.rows.size(), 5);

        settings.resume = offered;
        settings.table = "other";
        QVERIFY(load(*log, settings).error->message.contains("another table"));
        settings.table = "logs";
        QVERIFY(!load(*log, settings).error);
        QCOMPARE(table.rows.size(), 11);
    }

    void trustsNoCountThatProvesNothing_data()
    {
        QTest::addColumn<bool>("keepsRows");
        QTest::newRow("the first count failed") << true;
        QTest::newRow("the table feeds a view") << false;
    }

    void trustsNoCountThatProvesNothing()
    {
        QFETCH(bool, keepsRows);
        FailingTable table{1, !keepsRows, false, {"a", "b", "c", "d"}, keepsRows, keepsRows};
        const MockServer mock = clickHouse(std::ref(table));
        const LogPointer log = test::logOf(numberedLines(4), test::wholeLines());
        LoadSettings settings{.server = mock.server(), .table = "logs"};
        settings.resume = load(*log, settings).checkpoint;
        table.isDown = table.refusesCounts = false;
        QVERIFY(load(*log, settings).error->message.contains("does not tell"));
        QCOMPARE(mock.requestsWith("INSERT").size(), 1);
    }

    void refusesToResumeTwice()
    {
        FailingTable table;
        const MockServer mock = clickHouse(std::ref(table));
        const LogPointer log = test::logOf(numberedLines(10), test::wholeLines());
        LoadSettings settings{.server = mock.server(), .table = "logs", .batchEvents = 4};
        const Progress oneBatch([](const Progress::State &state) { return state.done < 4; });
        settings.resume = load(*log, settings, oneBatch).checkpoint;
        QVERIFY(!load(*log, settings).error);
        QVERIFY(load(*log, settings).error->message.contains("resumed before"));
        QCOMPARE(table.rows.size(), 10);
    }

    void givesAnAccountOfAStuckInsert()
    {
        bool isStuck = false;
        const MockServer mock = clickHouse([&](const HttpRequest &request) {
            isStuck |= request.body.startsWith("INSERT");
            if (!isStuck || request.body.contains("system.processes"))
                request.answerRows("[[0, 0]]");
        });
        LoadSettings settings{.server = mock.server(), .table = "logs"};
        settings.server.timeout = 1s;
        const QString message = load(*test::logOf(numberedLines(4)), settings).error->message;
        QVERIFY2(message.contains("no sign of life") && message.contains("--resume"),
                 qPrintable(message));
    }

    void readsCheckpointsOfVersionOne()
    {
        QCOMPARE(must(Checkpoint::fromText("1-z-10-4-0-a-b")), Checkpoint({35, 36, 4, 0, 10, 11}));
        for (const char *text : {"", "2-z-10-4-0-a-b", "1-z-10", "1-z-10-4-0-a-?"})
            QVERIFY(!Checkpoint::fromText(text));
    }
};

THRESHER_TEST(LoadTest)
#include "loadtest.moc"
