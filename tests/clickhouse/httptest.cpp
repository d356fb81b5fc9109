#include "clickhouse/connection/connection.h"
#include "clickhouse/explore/explore.h"
#include "clickhouse/load/load.h"
#include "log/eventreader.h"
#include "mockserver.h"
#include "samplelog.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QNetworkProxy>

using namespace thresher;
using namespace thresher::clickhouse;
using namespace std::chrono_literals;
using test::HttpRequest;
using test::MockServer;
using test::must;

namespace {

/// Answers what every call asks first, and leaves the rest to `handler`.
MockServer clickHouse(const MockServer::Handler &handler, const QByteArray &readonly = "0")
{
    return MockServer([=](const HttpRequest &request) {
        if (request.body.contains("version()"))
            request.answerRows("[[\"25.3.1\", \"" + readonly + "\"]]");
        else if (request.body.startsWith("DESCRIBE"))
            request.answerRows(R"-([["Body", "String"], ["Time", "Nullable(DateTime)"]])-");
        else if (request.body.startsWith("KILL"))
            request.answer({});
        else
            handler(request);
    });
}

QString errorOf(const RemoteTable &table, const Progress &progress = {})
{
    const auto exploration = explore(table, progress);
    return exploration ? QStringLiteral("no error") : exploration.error().message;
}

/// A table that stores batches, with one insert after which the server is gone.
struct FailingTable {
    int failingInsert = 0;
    bool storesFailingInsert = false;
    bool isDown = false;
    QByteArrayList rows;
    bool keepsRows = true;
    bool refusesCounts = false;
    bool isBusy = false;

    void operator()(const HttpRequest &request)
    {
        if (!isDown && request.body.startsWith("INSERT")) {
            isDown = --failingInsert == 0;
            if (!isDown || storesFailingInsert)
                rows += request.body.trimmed().split('\n').mid(1);
        }
        if (isDown)
            request.socket->abort();
        else if (request.body.startsWith("INSERT"))
            request.answer({});
        else if (request.body.startsWith("SHOW"))
            request.answerRows(keepsRows ? R"([["ENGINE = Log"]])" : R"([["ENGINE = Null"]])");
        else if (request.body.contains("system.processes"))
            request.answerRows(isBusy ? "[[1]]" : "[]");
        else if (refusesCounts)
            request.answer("Code: 279. A shard is down\n", 500);
        else
            request.answerRows("[[" + QByteArray::number(keepsRows ? rows.size() : 0) + "]]");
    }
};

test::Lines numberedLines(int count)
{
    test::Lines lines;
    for (int i = 1; i <= count; ++i)
        lines.push_back("line " + std::to_string(i));
    return lines;
}

} // namespace

class HttpTest : public QObject {
    Q_OBJECT

private slots:
    void refusesAddressesWithoutRepeatingThem()
    {
        for (const char *url :
             {"", "secret:8123", "ftp://secret", "http://", "http://a:secret@h",
              "http://h/?Password=secret", "http://a%3Asecret@h", "http://h/?user=a:secret"}) {
            const auto parsed = parseServerUrl(url);
            QVERIFY2(!parsed, url);
            QCOMPARE(parsed.error().kind, Error::Kind::Usage);
            QVERIFY(!parsed.error().message.contains("secret"));
        }
        QCOMPARE(must(parseServerUrl(" HTTPS://ann@logs.example:8443/ ")).port(), 8443);
    }

    void keepsThePasswordInOneHeader()
    {
        const MockServer mock = clickHouse([](const HttpRequest &request) {
            request.answer("Code: 516. DB::Exception: s3cret is wrong\n", 403);
        });
        RemoteTable table{mock.server(), "logs"};
        table.server.url.replace("//", "//ann@");
        table.server.password = "s3cret";
        const QString message = errorOf(table);
        QVERIFY2(message.contains("Code: 516") && !message.contains("s3cret"), qPrintable(message));
        for (const HttpRequest &request : mock.requestsWith("")) {
            QVERIFY(!(request.head + request.body).contains("s3cret"));
            QVERIFY(request.head.contains(QByteArray("ann:s3cret").toBase64()));
        }
    }

    void sendsNoPlainPasswordToAnotherHost()
    {
        for (const char *url :
             {"http://logs.example", "HTTP://ann@logs.example:8443", "http://192.0.2.1",
              "http://[2001:db8::1]", "http://0.0.0.0", "http://localhost.example",
              "http://127.0.0.1.example", "http://localhost@logs.example",
              "http://logs.example/#@localhost"}) {
            const Result<QUrl> refused = checkedUrl({url, {}, "s3cret"});
            QVERIFY2(!refused && refused.error().cure.setting == Setting::PlainPassword, url);
            QVERIFY2(checkedUrl({url}), url);
            QVERIFY2(checkedUrl({.url = url, .password = "s3cret", .allowsPlainPassword = true}),
                     url);
        }
        for (const char *url : {"https://logs.example", "http://LocalHost:8123", "http://127.8.0.1",
                                "http://[::1]:8123"})
            QVERIFY2(checkedUrl({url, {}, "s3cret"}), url);
    }

    void takesNoPasswordInTheUserName()
    {
        const MockServer mock = clickHouse({});
        RemoteTable table{mock.server(), "logs"};
        table.server.user = "ann:s3cret";
        QVERIFY(errorOf(table).contains("colon"));
        QVERIFY(mock.requestsWith("").isEmpty());
    }

    void reachesLoopbackWithoutAProxy()
    {
        const MockServer proxy([](const HttpRequest &request) { request.answer({}, 502); });
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy.port()});
        const auto reset = qScopeGuard([] { QNetworkProxy::setApplicationProxy({}); });
        const MockServer mock =
            clickHouse([](const HttpRequest &request) { request.answerRows("[]"); });
        QCOMPARE(errorOf({mock.server(), "logs"}), "no error");
        QVERIFY(proxy.requestsWith("").isEmpty());
    }

    void readsALargeAnswerThatPacksWell()
    {
        const QByteArray text(24 << 20, 'x');
        const MockServer mock = clickHouse([&](const HttpRequest &request) {
            request.answer(qCompress(R"({"data": [[")" + text + R"("]]})").sliced(4), 200,
                           "Content-Encoding: deflate\r\n");
        });
        const QJsonArray rows =
            must(must(Connection::open(mock.server(), {})).select("SELECT", {}));
        QCOMPARE(rows[0][0].toString().size(), text.size());
    }

    void followsNoRedirect()
    {
        const MockServer elsewhere([](const HttpRequest &request) { request.answer({}); });
        const MockServer mock([&](const HttpRequest &request) {
            request.answer({}, 307, "Location: " + elsewhere.server().url.toUtf8() + "\r\n");
        });
        QVERIFY(errorOf({mock.server(), "logs"}).contains("redirects"));
        QVERIFY(elsewhere.requestsWith("").isEmpty());
    }

    void asksForReadOnlyModeWhereItMay()
    {
        for (const auto &[level, sent] : {std::pair("0", "2"), {"1", ""}, {"2", ""}}) {
            const MockServer mock =
                clickHouse([](const HttpRequest &request) { request.answerRows("[]"); }, level);
            QCOMPARE(must(explore({mock.server(), "logs"}))->census->events, 0U);
            const QUrlQuery parameters = mock.requestsWith("GROUP BY").first().parameters;
            QCOMPARE(parameters.queryItemValue("readonly"), sent);
            QCOMPARE(parameters.hasQueryItem("max_rows_to_group_by"), *level != '1');
        }
    }

    void takesNoBrokenAnswerForAResult_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("cause");
        const QByteArray ok = "HTTP/1.1 200 OK\r\n";
        const QByteArray start = R"({"data": [["1", "", "", 0, "5", "0", "0", "x", [[], []]])";
        QTest::newRow("error text") << ok + "\r\n" + start + "Code: 241. Too much memory\n"
                                    << "Too much memory";
        QTest::newRow("error member")
            << ok + "\r\n" + start + R"(], "exception": "Code: 241. Too much memory"})"
            << "Too much memory";
        QTest::newRow("cut by a proxy")
            << ok + "Content-Length: 9\r\n\r\n" + start.left(9) << "cut short";
        QTest::newRow("cut chunk")
            << ok + "Transfer-Encoding: chunked\r\n\r\nfff\r\n" + start << "closed";
        QTest::newRow("web page") << ok + "Content-Length: 6\r\n\r\n<html>"
                                  << "not from ClickHouse";
        QTest::newRow("gateway") << QByteArray("HTTP/1.1 502 Bad Gateway\r\n\r\n") << "502";
    }

    void takesNoBrokenAnswerForAResult()
    {
        QFETCH(QByteArray, answer);
        QFETCH(QString, cause);
        const MockServer mock = clickHouse([&](const HttpRequest &request) {
            request.socket->write(answer);
            request.socket->disconnectFromHost();
        });
        const QString message = errorOf({mock.server(), "logs"});
        QVERIFY2(message.contains(cause) && message.contains(mock.server().url),
                 qPrintable(message));
    }

    void timesOutAndStopsTheQuery()
    {
        const MockServer mock = clickHouse([](const HttpRequest &) {});
        RemoteTable table{mock.server(), "logs"};
        table.server.timeout = 1s;
        QVERIFY(errorOf(table).contains("no sign of life"));
        QCOMPARE(mock.requestsWith("KILL").size(), 1);
    }

    void reportsProgressAndCancelsTheQuery()
    {
        const MockServer mock = clickHouse([](const HttpRequest &request) {
            if (request.body.contains("system.processes"))
                request.answerRows(R"([["40", 100]])");
        });
        const Progress untilReported(
            [](const Progress::State &state) { return state.done != 40 || state.total != 100; });
        QCOMPARE(explore({mock.server(), "logs"}, untilReported).error().kind,
                 Error::Kind::Cancelled);
        const QString id =
            mock.requestsWith("GROUP BY").first().parameters.queryItemValue("query_id");
        QVERIFY(mock.requestsWith("KILL").first().body.contains(id.toUtf8()));
    }

    void namesTheColumnsThatExist()
    {
        const MockServer mock = clickHouse({});
        QVERIFY(errorOf({mock.server(), "logs", "body"}).contains("Body, Time"));
    }

    void keepsEachFetchedRowOneEvent()
    {
        const MockServer mock = clickHouse([](const HttpRequest &request) {
            request.answerRows(R"([["1700000000000000", "WARNING", "disk full"], [0, "", ""],)"
                               "[0, \"\", \"first\\n#9  second\"]]");
        });
        const LogPointer page = must(fetchEvents({.table = {mock.server(), "logs"}}, {}));
        QCOMPARE(page->events.size(), 3U);
        EventReader reader(*page);
        const EventView first = must(reader.read(0));
        QCOMPARE(first.message(), "disk full");
        QCOMPARE(first.level(), Level::Warn);
        QCOMPARE(first.time().micros(), 1'700'000'000'000'000);
        QCOMPARE(must(reader.read(2)).raw(), "#3  first\n\t#9  second");
    }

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

THRESHER_TEST(HttpTest)
#include "httptest.moc"
