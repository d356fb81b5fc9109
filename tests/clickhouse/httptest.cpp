#include "clickhouse/connection/connection.h"
#include "clickhouse/explore/explore.h"
#include "log/eventreader.h"
#include "mocktable.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QNetworkProxy>

using namespace thresher;
using namespace thresher::clickhouse;
using namespace std::chrono_literals;
using test::clickHouse;
using test::HttpRequest;
using test::MockServer;
using test::must;

namespace {

QString errorOf(const RemoteTable &table, const Progress &progress = {})
{
    const auto exploration = explore(table, progress);
    return exploration ? QStringLiteral("no error") : exploration.error().message;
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
};

THRESHER_TEST(HttpTest)
#include "httptest.moc"
