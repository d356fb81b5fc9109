#include "cli/shell.h"
#include "clickhouse/connection/connection.h"
#include "clickhouse/explore/explore.h"
#include "clickhouse/load/load.h"
#include "debianserver.h"
#include "explainchecks.h"
#include "fieldchecks.h"
#include "log/eventreader.h"
#include "mockserver.h"
#include "samplelog.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <ranges>

using namespace thresher;
using namespace thresher::clickhouse;
using namespace std::chrono_literals;
using test::load;
using test::must;

Q_DECLARE_METATYPE(ShapeSettings)

/// Two real servers behind a Distributed table, which hold every other line each.
class ShardsTest : public QObject {
    Q_OBJECT

private:
    static void execute(const test::DebianServer &server, const std::string &sql)
    {
        must(must(Connection::open(server.server(), {})).execute(sql, {}));
    }

    QJsonArray select(const std::string &sql) const
    {
        return must(must(Connection::open(m_first.server(), {})).select(sql, {}));
    }

    void distribute(const std::string &name, const test::Lines &lines) const
    {
        std::size_t shard = 0;
        for (const test::DebianServer *server : {&m_first, &m_second}) {
            execute(*server,
                    "CREATE TABLE " + name + "_part (Time DateTime, Body String) ENGINE = Memory");
            execute(*server, test::insertTimed(name + "_part", lines, shard++, 2));
        }
        execute(m_first, "CREATE TABLE " + name + " AS " + name
                             + "_part ENGINE = Distributed(pair, default, " + name + "_part)");
    }

    RemoteTable table() const { return {m_first.server(), "default.logs_all", "Body", "Time"}; }

    test::DebianServer m_first;
    test::DebianServer m_second;
    test::Lines m_lines = test::serviceLines(3000);

private slots:
    void initTestCase()
    {
        if (!test::DebianServer::isAvailable())
            QSKIP("Run packaging/test --clickhouse.");
        std::ranges::copy(test::awkwardLines(), std::back_inserter(m_lines));
        std::size_t shard = 0;
        for (test::DebianServer *server : {&m_first, &m_second}) {
            server->start({&m_first, &m_second});
            execute(*server, "CREATE TABLE logs (Time DateTime, Body String, "
                             "Level String DEFAULT extract(Body, ' ([A-Z]+) '), "
                             "Note Nullable(String) DEFAULT nullIf(Level, 'INFO')) "
                             "ENGINE = MergeTree ORDER BY Time");
            execute(*server, test::insertTimed("logs", m_lines, shard++, 2));
        }
        execute(m_first, "CREATE TABLE logs_all AS logs ENGINE = Distributed(pair, default, logs)");
    }

    void clustersAsALocalFileDoes_data()
    {
        QTest::addColumn<ShapeSettings>("shape");
        QTest::newRow("numbers") << ShapeSettings{Mask::Numbers};
        QTest::newRow("delimiters") << ShapeSettings{Mask::Numbers, " ]^-\\,é"};
        QTest::newRow("values") << ShapeSettings{Mask::Values};
        QTest::newRow("patterns") << ShapeSettings{Mask::Values, {}, {"alice|bob", "for (\\w+)"}};
        QTest::newRow("a pattern among digits") << ShapeSettings{Mask::Numbers, {}, {":0+"}};
        QTest::newRow("none") << ShapeSettings{Mask::None};
    }

    void clustersAsALocalFileDoes()
    {
        QFETCH(ShapeSettings, shape);
        RemoteTable remote = table();
        remote.shape = shape;
        const CensusPointer census = must(explore(remote))->census;
        const CensusPointer local = test::logOf(m_lines, test::wholeLines(shape))->census;
        QCOMPARE(census->shapes.size(), local->shapes.size());
        QCOMPARE(test::describeClusters(census), test::describeClusters(local));
    }

    void explainsOnTheServers()
    {
        int shard = 0;
        for (const test::DebianServer *server : {&m_first, &m_second}) {
            execute(*server, "CREATE TABLE plays_part " + test::playColumns() + " ENGINE = Memory");
            execute(*server, test::insertPlays("plays_part", shard++, 2));
        }
        execute(m_first,
                "CREATE TABLE plays AS plays_part ENGINE = Distributed(pair, default, plays_part)");
        const RemoteTable remote{m_first.server(), "plays", "Body", "Time", "Severity"};
        test::checkCausesOfPlays(remote);

        const QString call = "thresh explain --clickhouse %1 --table plays --focus 'took>1s' "
                             "--sql-where 'cdn < 6' --format jsonl";
        QCOMPARE(test::Shell().run(call.arg(remote.server.url)).column("where"), "bytes>8000");
    }

    void countsFieldsAsInAFile()
    {
        int shard = 0;
        for (const test::DebianServer *server : {&m_first, &m_second}) {
            execute(*server,
                    "CREATE TABLE served_part " + test::requestColumns() + " ENGINE = Memory");
            execute(*server, test::insertRequests("served_part", shard++, 2));
        }
        execute(
            m_first,
            "CREATE TABLE served AS served_part ENGINE = Distributed(pair, default, served_part)");
        RemoteTable remote{m_first.server(), "served", "Body", "Time"};
        remote.server.user = "reader";
        remote.server.password = "s3cret";
        test::compareFieldsWithAFile(remote);

        const QString call =
            "thresh %1 --clickhouse %2 --table served --sql-where 'wait_us < 9999' --format jsonl";
        const test::Shell shell;
        QCOMPARE(
            shell.run(call.arg("stats --by route --of took", remote.server.url)).column("count"),
            "10000|5000|5000");
        QCOMPARE(shell.run(call.arg("fields --values route", remote.server.url)).column("value"),
                 "/cart|/it's");
    }

    void keepsOutcomesApartAsInAFile()
    {
        const test::Lines lines = test::linesOfMixedOutcomes();
        distribute("mixed", lines);
        for (const ShapeSettings &shape : {ShapeSettings{Mask::Values},
                                           {Mask::Numbers},
                                           {Mask::Values, {}, {"state=\\w+", "code .*"}}}) {
            const ExplorationPointer exploration =
                must(explore({m_first.server(), "mixed", "Body", "Time", {}, {}, {}, shape}));
            QCOMPARE(test::describeShapes(exploration->census),
                     test::describeShapes(test::logOf(lines, test::wholeLines(shape))->census));
            for (const Shape &fetched : exploration->census->shapes | std::views::take(12)) {
                QCOMPARE(must(fetchEvents(*exploration, {&fetched.id, 1}))->events.size(),
                         fetched.tally.count);
            }
        }
    }

    void asksForOutcomesInPartsAsAReadOnlyUser()
    {
        test::Lines lines;
        for (int form = 0; form < 26 * 26 * 6; ++form) {
            const std::string name = {char('a' + form % 26), char('a' + form / 26 % 26),
                                      char('g' + form / 26 / 26)};
            for (const char *status : {"200", "503"})
                lines.push_back("GET /" + name + ' ' + status);
        }
        distribute("requests", lines);
        RemoteTable remote{m_first.server(), "requests", "Body", "Time"};
        const QStringList local =
            test::describeShapes(test::logOf(lines, test::wholeLines())->census);
        QCOMPARE(test::describeShapes(must(explore(remote))->census), local);
        remote.server.user = "reader";
        remote.server.password = "s3cret";
        QCOMPARE(test::describeShapes(must(explore(remote))->census), local);

        remote.maxShapes = 10;
        remote.shape.patterns = {"/[a-z]+"};
        QVERIFY(must(explore(remote))->census->events == lines.size());
    }

    void masksPatternsAsInAFile()
    {
        execute(m_first, "CREATE TABLE texts (Time DateTime, Body String) ENGINE = Memory");
        execute(m_first, test::insertTimed("texts", test::multilineTexts()));
        for (const QStringList &patterns :
             {QStringList{"user .*"}, {"ann|bob", "_.*"}, {"(?s)user .*"}, {"(?:x )?"}}) {
            const ShapeSettings shape{Mask::None, {}, patterns};
            const ExplorationPointer exploration =
                must(explore({m_first.server(), "texts", "Body", "Time", {}, {}, {}, shape}));
            QCOMPARE(test::describeClusters(exploration->census),
                     test::describeClusters(test::censusOfTexts(test::multilineTexts(), shape)));
        }
    }

    void bucketsEveryEventWithItsLevel()
    {
        RemoteTable remote = table();
        remote.levelColumn = "Level";
        const ExplorationPointer exploration = must(explore(remote));
        QCOMPARE(exploration->bucketMicros, 10'000'000);
        for (const Shape &shape : exploration->census->shapes) {
            std::uint64_t count = 0;
            for (const TimeBucket &bucket : exploration->buckets[indexOf(shape.id)]) {
                QVERIFY(bucket.start <= shape.tally.lastSeen);
                count += bucket.count;
            }
            QCOMPARE(count, shape.tally.count);
            QCOMPARE(shape.tally.level == Level::Error,
                     shape.text.find("ERROR") != shape.text.npos);
        }
    }

    void ordersByWeightWithoutTimes()
    {
        const CensusPointer census = must(explore({m_first.server(), "logs_all", "Note"}))->census;
        QVERIFY(census->withoutField > 0);
        QCOMPARE(census->events + census->withoutField, m_lines.size());
        QVERIFY(std::ranges::is_sorted(census->shapes, std::greater(),
                                       [](const Shape &shape) { return shape.tally.count; }));
    }

    void fetchesPagesAsAReadOnlyUser()
    {
        RemoteTable remote = table();
        remote.server.user = "reader";
        remote.server.password = "s3cret";
        remote.byColumn = "Level";
        remote.where = "Body LIKE '%heartbeat' -- a comment";
        const ExplorationPointer exploration = must(explore(remote));
        const Shape &shape = exploration->census->shapes.at(0);
        QCOMPARE(shape.by, "DEBUG");

        const LogPointer first = must(fetchEvents(*exploration, {&shape.id, 1}, {.size = 400}));
        const LogPointer rest = must(fetchEvents(*exploration, {&shape.id, 1}, {.first = 400}));
        QCOMPARE(first->events.size() + rest->events.size(), shape.tally.count);
        EventReader reader(*first);
        QCOMPARE(must(reader.read(0)).message(), shape.tally.sample);
        const Page last{.since = shape.tally.lastSeen};
        QCOMPARE(must(fetchEvents(*exploration, {&shape.id, 1}, last))->events.size(), 1U);

        remote.server.password = "wrong";
        QVERIFY(explore(remote).error().message.contains("password"));
    }

    void cannotWriteInAQuery()
    {
        Connection connection = must(Connection::open(m_first.server(), {}));
        QVERIFY(connection.select("DROP TABLE logs", {}).error().message.contains("readonly"));
    }

    void refusesTooManyShapes()
    {
        RemoteTable remote = table();
        remote.maxShapes = 5;
        QVERIFY(explore(remote).error().message.contains("limit of 5 shapes"));
        remote.server.user = "reader";
        remote.server.password = "s3cret";
        QVERIFY(explore(remote).error().message.contains("limit of 5 shapes"));
    }

    void failsWhereAProfileWouldCutTheCounts()
    {
        RemoteTable remote = table();
        remote.table = "logs";
        remote.server.user = "hasty";
        QVERIFY(explore(remote).error().message.contains("Limit for rows to read exceeded"));
        remote.where = "Time < toDateTime(0)";
        QVERIFY(explore(remote));
        remote.server.user = "hasty_reader";
        QVERIFY(explore(remote).error().message.contains("read_overflow_mode = break"));
    }

    void failsOnAnErrorInMidReply()
    {
        Connection connection = must(Connection::open(m_first.server(), {}));
        const auto rows = connection.select(
            "SELECT number, throwIf(number = 300000) FROM system.numbers LIMIT 400000", {});
        QVERIFY2(rows.error().message.contains("throwIf"), qPrintable(rows.error().message));
    }

    void outlastsTheTimeOutUntilCancelled()
    {
        Server server = m_first.server();
        server.timeout = 2s;
        Connection connection = must(Connection::open(server, {}));
        const auto rows = connection.select(
            "SELECT count() FROM system.numbers WHERE NOT ignore(sleep(0.1)) SETTINGS "
            "max_block_size = 1",
            Progress([](const Progress::State &state) { return state.done < 30; }));
        QCOMPARE(rows.error().kind, Error::Kind::Cancelled);
        QTRY_COMPARE(select("SELECT query FROM system.processes").size(), 1);
    }

    void loadsAndResumes()
    {
        for (const test::DebianServer *server : {&m_first, &m_second})
            execute(*server, "CREATE TABLE loaded (Time DateTime, Body String) "
                             "ENGINE = MergeTree ORDER BY Time");
        execute(m_first, "CREATE TABLE loaded_all AS loaded "
                         "ENGINE = Distributed(pair, default, loaded, cityHash64(Body))");
        const test::Lines lines = test::serviceLines(1000);
        const LogPointer log = test::logOf(lines);
        LoadSettings settings{m_first.server(), "loaded_all", "Body", "Time", {}, 300};

        const LoadOutcome cancelled =
            load(*log, settings, Progress([](const auto &state) { return state.done < 600; }));
        QVERIFY(cancelled.error->message.contains("first 600 of 1000"));
        settings.resume = cancelled.checkpoint;
        QVERIFY(!load(*log, settings).error);

        test::Lines stored;
        const QJsonArray rows = select(
            "SELECT Body FROM loaded_all WHERE startsWith(Body, toString(Time)) ORDER BY Body");
        for (const auto &row : rows)
            stored.push_back(row.toArray()[0].toString().toStdString());
        QVERIFY(stored == lines);
    }

    void storesNo1970ForAnEventWithoutATime()
    {
        execute(m_first,
                "CREATE TABLE timed (Time DateTime, Maybe Nullable(DateTime), Body String) "
                "ENGINE = Memory");
        const LogPointer log =
            test::logOf({R"({"msg": "a"})", R"({"time": "2024-03-09T10:00:00Z", "msg": "b"})",
                         R"({"time": "2024-03-09T11:00:00Z", "msg": "c"})", R"({"msg": "d"})"});
        QCOMPARE(load(*log, {m_first.server(), "timed", "Body", "Time"}).borrowedTimes, 2U);
        QCOMPARE(select("SELECT groupArray(toHour(Time)) FROM timed")[0][0].toArray(),
                 QJsonArray({10, 10, 11, 11}));

        const LogPointer undated = test::logOf({"ready"});
        const LoadOutcome refused = load(*undated, {m_first.server(), "timed", "Body", "Time"});
        QVERIFY(refused.error->message.contains("Nullable"));
        QVERIFY(!load(*undated, {m_first.server(), "timed", "Body", "Maybe"}).error);
        QCOMPARE(select("SELECT 1 FROM timed WHERE Body = 'ready' AND isNull(Maybe)").size(), 1);
    }

    void servesTheCommandLine()
    {
        execute(m_first, "CREATE TABLE logs_ingest (Service String, Body String) ENGINE = Memory");
        const test::Shell shell;
        shell.write("app.log", "job 1 is done\ndisk is full\njob 2 is done\n");
        const QString url = m_first.server().url;
        QVERIFY(shell.run("thresh clickhouse load app.log --url " + url).errors.contains("--by"));
        QCOMPARE(shell.run("thresh clickhouse load ./app.log --by source --url " + url).status, 0);

        const QString options =
            " --table logs_ingest --user reader --format jsonl --clickhouse " + url;
        QCOMPARE(shell.run("thresh cluster" + options).status, 1);
        const QString asReader = "CLICKHOUSE_PASSWORD=s3cret thresh ";
        QCOMPARE(shell.run(asReader + "cluster" + options).column("cluster_count"), "2|1");
        QCOMPARE(shell.run(asReader + "templates --by Service" + options).column("Service"),
                 "app.log|app.log");
    }

    void storesNothingOfABatchThatIsCutOff()
    {
        const test::MockServer recorder([](const test::HttpRequest &request) {
            request.answerRows(R"([["Body", "String"]])");
        });
        QVERIFY(load(*test::logOf(test::serviceLines(3000)), {recorder.server(), "cut"}).error);
        const test::HttpRequest insert = recorder.requestsWith("INSERT").at(0);

        execute(m_first, "CREATE TABLE cut (Body String) ENGINE = MergeTree ORDER BY Body");
        for (const qsizetype size : {insert.sentBody.size() / 2, insert.sentBody.size()}) {
            QCOMPARE(select("SELECT 1 FROM cut").size(), 0);
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, QUrl(m_first.server().url).port());
            socket.write(insert.head + insert.sentBody.first(size));
            QTRY_COMPARE(socket.bytesToWrite(), 0);
            socket.close();
            QTest::qWait(500);
        }
        QTRY_COMPARE(select("SELECT 1 FROM cut").size(), 3000);
    }

    void failsWhenAServerIsStopped()
    {
        m_second.stop();
        const QString ofShard = explore(table()).error().message;
        QVERIFY2(ofShard.contains("Connection refused"), qPrintable(ofShard));
        m_first.stop();
        QVERIFY(explore(table()).error().message.contains(m_first.server().url));
    }
};

THRESHER_TEST(ShardsTest)
#include "shardstest.moc"
