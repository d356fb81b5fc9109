#include "chdb.h"
#include "clickhouse/explore/explore.h"
#include "clickhouse/fields/tablefields.h"
#include "clickhouse/load/load.h"
#include "clickhouse/schema/schema.h"
#include "clickhouse/sql.h"
#include "core/text.h"
#include "explainchecks.h"
#include "fieldchecks.h"
#include "mockserver.h"
#include "samplelog.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

#include <QRandomGenerator>

#include <ranges>

using namespace thresher;
using namespace thresher::clickhouse;
using test::Lines;
using test::must;

Q_DECLARE_METATYPE(SchemaSettings)

namespace {

Lines sorted(Lines lines)
{
    std::ranges::sort(lines);
    return lines;
}

/// Lines that nearly fit their templates: other spellings of numbers, and stray bytes.
Lines mutated(const Lines &lines)
{
    const Lines pieces = {"0",  "00", "-", "99999999999", ".", "A", "\xFF", std::string(1, '\0'),
                          "\n", "\\", "'", "{}",          " ", "é", "7",    ""};
    QRandomGenerator random(3);
    Lines result = {"", "\xC3", " "};
    for (std::string line : lines) {
        line.replace(random.bounded(quint32(line.size())), random.bounded(2),
                     pieces[random.bounded(quint32(pieces.size()))]);
        result.push_back(line);
    }
    return result;
}

ScanSettings withServices()
{
    return {.format = {.pattern = R"(^(?P<time>\S+ \S+) \w+ \[(?P<app>\w+)\] (?P<message>.*))"}};
}

} // namespace

/// A current ClickHouse. It has no HTTP, so a mock passes requests on to it.
class ChdbTest : public QObject {
    Q_OBJECT

private:
    void create(const Log &log, const SchemaSettings &settings = {})
    {
        for (const std::string &statement : must(designSchema(log, settings)).statements)
            m_chdb->query(statement);
    }

    void insert(const Lines &lines, const std::string &columns = "Body")
    {
        m_chdb->query(
            "CREATE OR REPLACE TABLE arrived (Time DateTime, Body String) ENGINE = Memory");
        m_chdb->query(test::insertTimed("arrived", lines));
        m_chdb->query("INSERT INTO logs_ingest SELECT " + columns + " FROM arrived");
    }

    void relay(const test::HttpRequest &request)
    {
        std::string settings;
        for (const auto &[name, value] : request.parameters.queryItems()) {
            if (name != "query_id" && name != "readonly")
                settings += ", " + name.toStdString() + " = " + literal(value.toStdString());
        }
        std::string sql = request.body.toStdString();
        if (!settings.empty())
            sql.insert(sql.find("FORMAT "), " SETTINGS" + settings.substr(1) + ' ');
        const Result<std::string> answer = m_chdb->tryQuery(sql);
        // chdb puts what a failed query has written in front of the next answer.
        if (!answer)
            m_chdb->query("SELECT 1");
        if (sql.starts_with("INSERT") && --m_insertsUntilLostAnswer == 0)
            request.socket->abort();
        else if (answer)
            request.answer(QByteArray::fromStdString(*answer));
        else
            request.answer(answer.error().message.toUtf8(), 500);
    }

    /// Takes back the last profile, and sets `name = value, …` for the queries to come.
    void useProfile(const QString &profile)
    {
        for (const QString &setting : m_profile.split(", ", Qt::SkipEmptyParts))
            m_chdb->query("SET " + setting.section(' ', 0, 0).toStdString() + " = DEFAULT");
        m_profile = profile;
        if (!profile.isEmpty())
            m_chdb->query("SET " + profile.toStdString());
    }

    std::unique_ptr<test::Chdb> m_chdb;
    QString m_profile;
    test::MockServer m_http{[this](const test::HttpRequest &request) { relay(request); }};
    int m_insertsUntilLostAnswer = 0;

private slots:
    void initTestCase()
    {
        if (!test::Chdb::isAvailable())
            QSKIP("Run packaging/test --clickhouse.");
        // The one shard has this ClickHouse's own port, so it is read without a connection.
        m_chdb = std::make_unique<test::Chdb>(
            QString("<user_defined_executable_functions_config>%1"
                    "</user_defined_executable_functions_config><tcp_port>%2</tcp_port>"
                    "<remote_servers><main><shard><replica><host>127.0.0.1</host><port>%2</port>"
                    "</replica></shard></main></remote_servers>")
                .arg(test::projectPath("resources/clickhouse/thresher_function.xml"),
                     QString::number(m_http.port()))
                .toStdString());
    }

    void init() { m_chdb->useEmptyDatabase(); }

    void countsFieldsAsInAFile()
    {
        m_chdb->query("CREATE TABLE served " + test::requestColumns() + " ENGINE = Memory");
        m_chdb->query(test::insertRequests("served", 0, 1));
        test::compareFieldsWithAFile({m_http.server(), "served", "Body", "Time"});
    }

    void explainsOnTheServer()
    {
        m_chdb->query("CREATE TABLE plays " + test::playColumns() + " ENGINE = Memory");
        m_chdb->query(test::insertPlays("plays", 0, 1));
        test::checkCausesOfPlays({m_http.server(), "plays", "Body", "Time", "Severity"});
    }

    void findsFieldsInAMap()
    {
        m_chdb->query(
            "CREATE TABLE spans ENGINE = Memory AS SELECT map('pod', toString(number % 2), "
            "'wait_ms', toString(number)) AS Attributes FROM numbers(10)");
        const Stats stats = must(
            statsOfTable({m_http.server(), "spans"}, {{"Attributes.pod"}, "Attributes.wait_ms"}));
        QCOMPARE(stats.type, FieldType::Duration);
        QCOMPARE(stats.rows.at(1).numbers.sum, 25);
    }

    void estimatesMillionsOfValues()
    {
        m_chdb->query("CREATE TABLE ids ENGINE = Memory AS SELECT if(number % 10 = 0, 'none yet', "
                      "concat('id', toString(number))) AS id FROM numbers(1200000)");
        const FieldSummary id = must(catalogueOfTable({m_http.server(), "ids"}, {})).fields.at(0);
        QVERIFY(id.isEstimate);
        QVERIFY(id.distinct > 1'050'000 && id.distinct < 1'110'000);
        QVERIFY(id.top.at(0) == (ValueCount{"none yet", 120'000}));
    }
    void cleanup() { useProfile({}); }

    void returnsExactlyWhatWasInserted_data()
    {
        QTest::addColumn<SchemaSettings>("settings");
        QTest::newRow("typed") << SchemaSettings{};
        QTest::newRow("typed by service") << SchemaSettings{.byField = "app"};
        QTest::newRow("map") << SchemaSettings{.layout = Layout::Map};
        QTest::newRow("map by service") << SchemaSettings{.byField = "app", .layout = Layout::Map};
    }

    void returnsExactlyWhatWasInserted()
    {
        QFETCH(SchemaSettings, settings);
        const std::string columns =
            settings.byField.isEmpty() ? "Body" : R"(extract(Body, '\\[(\\w+)'), Body)";
        create(*test::logOf(test::serviceLines(1000), withServices()), settings);
        Lines lines = test::serviceLines(3000);
        insert(lines, columns);
        QCOMPARE(m_chdb->query("SELECT count() FROM logs WHERE Template != 0 "
                               "AND startsWith(toString(Time), left(Body, 23))"),
                 "3000\n");

        for (const Lines &more : {mutated(lines), test::awkwardLines()}) {
            insert(more, columns);
            std::ranges::copy(more, std::back_inserter(lines));
        }
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
    }

    void keepsAwkwardTemplatesAsText()
    {
        const Lines lines = test::awkwardLines();
        create(*test::logOf(lines, test::wholeLines()));
        insert(lines);
        QCOMPARE(m_chdb->sortedStrings("SELECT Body FROM logs WHERE Template != 0"), sorted(lines));
    }

    void takesNoHyphenForASign()
    {
        const Lines lines = {"moved orders-0", "moved users-13", "moved audit_log-7"};
        create(*test::logOf(lines, test::wholeLines()));
        insert(lines);
        QCOMPARE(m_chdb->sortedStrings("SELECT Body FROM logs WHERE Template = 1"), sorted(lines));
    }

    void typesEachSpellingOfTime_data()
    {
        QTest::addColumn<QString>("time");
        for (const char *time : {"2024-03-09T10:41:07.123456789Z",
                                 "2024-03-09 10:41:07,250",
                                 "2024/03/09 10:41:07",
                                 "20240309 10:41:07",
                                 "[09/Mar/2024:10:41:07 +0100]",
                                 "09-Mar-2024 10:41:07.250",
                                 "09 Mar 2024 10:41:07",
                                 "09.03.2024 10:41:07",
                                 "03/19/2024 10:41:07",
                                 "19/03/2024 10:41:07",
                                 "24/03/19 10:41:07",
                                 "240309 104107",
                                 "Mar  9 10:41:07",
                                 "Mar 19 10:41:07",
                                 "Mar 09 10:41:07",
                                 "Sat Mar  9 10:41:07 2024",
                                 "Sat Mar 09 10:41:07 2024",
                                 "03-09 10:41:07.250",
                                 "I0309 10:41:07.250000",
                                 "09 Mar 10:41:07.250",
                                 "2024-03-09_10:41:07"})
            QTest::newRow(time) << time;
    }

    void typesEachSpellingOfTime()
    {
        QFETCH(QString, time);
        const Lines lines = {time.toStdString() + " ready"};
        create(*test::logOf(lines));
        insert(lines);
        QCOMPARE(m_chdb->query("SELECT formatDateTime(Time, '%m %T'), Template, Body FROM logs"),
                 "03 10:41:07\t1\t" + time.toUtf8() + " ready\n");
    }

    void readsTimesWhoseFractionsAreTrimmed()
    {
        Lines lines(20, "2024-03-09T10:41:07.123456Z ready");
        lines.insert(lines.end(), {"2024-03-09T10:41:08.5Z ready", "2024-03-09T10:41:09Z ready"});
        create(*test::logOf(lines));
        insert(lines);
        QCOMPARE(m_chdb->query("SELECT DISTINCT right(toString(Time), 9) FROM logs ORDER BY 1"),
                 "07.123456\n08.500000\n09.000000\n");
    }

    void warnsOfTimesThatItsSqlCannotRead()
    {
        QCOMPARE(must(designSchema(*test::logOf(test::serviceLines(20)), {})).warning(), "");
        const LogPointer epochs = test::logOf({R"({"time":1709980867,"msg":"ready"})"});
        QVERIFY(must(designSchema(*epochs, {})).warning().contains("1970"));
    }

    void staysWithinTheLimitsOfAStatement()
    {
        Lines lines;
        for (int i = 0; i < 300; ++i) {
            const std::string word = {char('g' + i % 20), char('g' + i / 20)};
            std::string line;
            for (char key = 'a'; key < 'a' + 12; ++key)
                line += word + key + "='" + std::to_string(i * key) + "' ";
            lines.push_back(line);
        }
        create(*test::logOf(lines, test::wholeLines()));
        insert(lines);
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
    }

    void writesDistributedTables()
    {
        const Lines lines = test::serviceLines(200);
        const Schema schema = must(designSchema(*test::logOf(lines), {.cluster = "main"}));
        for (const std::string &statement : schema.statements) {
            // ON CLUSTER can only be parsed here, since it needs ClickHouse Keeper.
            m_chdb->query("SELECT formatQuery(" + literal(statement) + ')');
            m_chdb->query(toQString(statement).remove(" ON CLUSTER `main`").toStdString());
        }
        insert(lines);
        QCOMPARE(m_chdb->query("SELECT count() FROM system.tables WHERE engine = 'Distributed'"),
                 "3\n");
    }

    void keepsEqualInsertsOfOtherClients_data() { returnsExactlyWhatWasInserted_data(); }

    void keepsEqualInsertsOfOtherClients()
    {
        QFETCH(SchemaSettings, settings);
        create(*test::logOf(test::serviceLines(50), withServices()), settings);
        const char *rows =
            settings.byField.isEmpty() ? "('up'), ('up')" : "('web', 'up'), ('new', 'up')";
        for (int insert = 0; insert < 3; ++insert)
            m_chdb->query(std::string("INSERT INTO logs_ingest VALUES ") + rows);
        QCOMPARE(m_chdb->query("SELECT count() FROM logs"), "6\n");
    }

    void storesAResentBatchOnceAndAnotherLoadAgain_data() { returnsExactlyWhatWasInserted_data(); }

    void storesAResentBatchOnceAndAnotherLoadAgain()
    {
        QFETCH(SchemaSettings, settings);
        Lines lines(400, "2024-03-09 10:00:00.000 INFO [web] same\tline");
        std::ranges::copy(test::serviceLines(400), std::back_inserter(lines));
        create(*test::logOf(lines, withServices()), settings);
        lines.insert(lines.begin() + 450, "2024-03-09 10:00:00.000 INFO [new] of another service");
        const LogPointer log = test::logOf(lines, withServices());
        LoadSettings loading{
            .server = m_http.server(), .byField = settings.byField, .batchEvents = 200};

        m_insertsUntilLostAnswer = 3;
        loading.resume = load(*log, loading).checkpoint;
        QCOMPARE(loading.resume->inDoubt, 200U);
        for (const std::uint32_t batchEvents : {130, 1000}) {
            loading.batchEvents = batchEvents;
            QVERIFY(!load(*log, loading).error);
            QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
        }
        loading.resume.reset();
        QVERIFY(!load(*log, loading).error);
        QCOMPARE(m_chdb->query("SELECT count() FROM logs"), "1602\n");
    }

    void completesABatchThatReachedSomeTables()
    {
        const Lines lines = test::serviceLines(100);
        const LogPointer log = test::logOf(lines, withServices());
        create(*log, {.byField = "app"});
        LoadSettings settings{.server = m_http.server(), .byField = "app"};
        m_insertsUntilLostAnswer = 1;
        settings.resume = load(*log, settings).checkpoint;
        m_chdb->query("TRUNCATE TABLE logs_auth");
        QVERIFY(!load(*log, settings).error);
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
    }

    void plansOnlyTheViewsOfTheServicesInAnInsert()
    {
        create(*test::logOf(test::serviceLines(100), withServices()), {.byField = "app"});
        // Each view that is planned runs subqueries, to see how far a load came.
        const auto subqueriesOf = [this](const std::string &rows) {
            const std::string count =
                "SELECT sum(value) FROM system.events WHERE event LIKE 'ScalarSubqueries%'";
            const double before = m_chdb->query(count).toDouble();
            m_chdb->query("INSERT INTO logs_ingest VALUES " + rows);
            return m_chdb->query(count).toDouble() - before;
        };
        QVERIFY(subqueriesOf("('web', 'up')") < subqueriesOf("('web', 'up'), ('auth', 'up')"));
    }

    void loadsEveryRowUnderAnyProfile_data()
    {
        QTest::addColumn<QString>("profile");
        for (const char *profile :
             {"input_format_tsv_detect_header = 1", "input_format_tsv_skip_first_lines = 1",
              "limit = 5", "max_insert_block_size = 7, min_insert_block_size_rows = 7"})
            QTest::newRow(profile) << profile;
    }

    void loadsEveryRowUnderAnyProfile()
    {
        QFETCH(QString, profile);
        Lines lines(30, "the same line");
        lines.front() = "Body";
        const LogPointer log = test::logOf(lines, test::wholeLines());
        create(*log);
        m_chdb->query("CREATE TABLE plain (Body String) ENGINE = Memory");
        useProfile(profile);
        for (const char *table : {"logs_ingest", "plain"})
            QVERIFY(!load(*log, {m_http.server(), table}).error);
        useProfile({});
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM plain") == sorted(lines));
    }

    void failsWhereAProfileWouldCutTheCounts_data()
    {
        QTest::addColumn<QString>("profile");
        for (const char *profile :
             {"max_rows_to_read = 5000, read_overflow_mode = 'break'",
              "max_rows_to_read_leaf = 5000, read_overflow_mode_leaf = 'break'",
              "max_result_rows = 2, result_overflow_mode = 'break'", "limit = 2", "offset = 1"})
            QTest::newRow(profile) << profile;
    }

    void failsWhereAProfileWouldCutTheCounts()
    {
        QFETCH(QString, profile);
        m_chdb->query("CREATE TABLE raw ENGINE = MergeTree ORDER BY n SETTINGS index_granularity = "
                      "500 AS SELECT number AS n, "
                      "repeat('g', intDiv(number, 10000) + 1) AS Body FROM numbers(50000)");
        useProfile(profile);
        QVERIFY(!explore({m_http.server(), "raw"}));
        if (!profile.startsWith("offset")) {
            const RemoteTable few{.server = m_http.server(), .table = "raw", .where = "n > 49990"};
            QCOMPARE(must(explore(few))->census->events, 9U);
        }
    }

    void keepsOutcomesApartAsInAFile()
    {
        const Lines lines = test::linesOfMixedOutcomes();
        m_chdb->query("CREATE TABLE mixed (Time DateTime, Body String) ENGINE = Memory");
        m_chdb->query(test::insertTimed("mixed", lines));
        for (const ShapeSettings &shape : {ShapeSettings{Mask::Values},
                                           {Mask::Numbers},
                                           {Mask::Values, {}, {"state=\\w+", "code .*"}}}) {
            const ExplorationPointer exploration =
                must(explore({m_http.server(), "mixed", "Body", "Time", {}, {}, {}, shape}));
            QCOMPARE(test::describeShapes(exploration->census),
                     test::describeShapes(test::logOf(lines, test::wholeLines(shape))->census));
            for (const Shape &fetched : exploration->census->shapes | std::views::take(12)) {
                QCOMPARE(must(fetchEvents(*exploration, {&fetched.id, 1}))->events.size(),
                         fetched.tally.count);
            }
        }
    }

    void readsLevelsAsAFileDoes_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("values");
        QTest::newRow("OpenTelemetry") << "SeverityNumber" << "UInt8" << "9, 13, 17";
        QTest::newRow("syslog") << "severity" << "Nullable(Int32)" << "6, 4, 3";
        QTest::newRow("pino") << "level" << "UInt16" << "30, 40, 50";
        QTest::newRow("letters") << "level" << "FixedString(2)" << "'I', 'W', 'E'";
        QTest::newRow("enum") << "level" << "Enum('Information', 'Warning', 'Error')" << "1, 2, 3";
    }

    void readsLevelsAsAFileDoes()
    {
        QFETCH(QString, column);
        QFETCH(QString, type);
        QFETCH(QString, values);
        m_chdb->query(QString("CREATE TABLE raw ENGINE = Memory AS SELECT 'lease 7 ended' AS Body, "
                              "CAST(arrayJoin([%1]) AS %2) AS %3")
                          .arg(values, type, column)
                          .toStdString());
        const ExplorationPointer exploration =
            must(explore({m_http.server(), "raw", "Body", {}, column}));
        std::vector<Level> levels;
        for (const Shape &shape : exploration->census->shapes) {
            const LogPointer page = must(fetchEvents(*exploration, {&shape.id, 1}));
            QCOMPARE(page->events.size(), 1U);
            QCOMPARE(page->events.level(0), shape.tally.level);
            levels.push_back(shape.tally.level);
        }
        QCOMPARE(levels, (std::vector{Level::Info, Level::Warn, Level::Error}));
    }

    void masksPatternsAsInAFile()
    {
        m_chdb->query("CREATE TABLE texts (Time DateTime, Body String) ENGINE = Memory");
        m_chdb->query(test::insertTimed("texts", test::multilineTexts()));
        for (const QStringList &patterns :
             {QStringList{"user .*"}, {"ann|bob", "_.*"}, {"(?s)user .*"}, {"(?:x )?"}}) {
            const ShapeSettings shape{Mask::None, {}, patterns};
            const ExplorationPointer exploration =
                must(explore({m_http.server(), "texts", "Body", "Time", {}, {}, {}, shape}));
            QCOMPARE(test::describeClusters(exploration->census),
                     test::describeClusters(test::censusOfTexts(test::multilineTexts(), shape)));
        }
    }

    void exploresEveryTypeOfTime_data()
    {
        QTest::addColumn<QString>("type");
        for (const char *type :
             {"DateTime", "Nullable(DateTime64(3))", "UInt64", "Float64", "LowCardinality(String)"})
            QTest::newRow(type) << type;
    }

    void exploresEveryTypeOfTime()
    {
        QFETCH(QString, type);
        Lines lines = test::serviceLines(300);
        std::ranges::copy(test::awkwardLines(), std::back_inserter(lines));
        m_chdb->query("CREATE TABLE raw (Time DateTime, Body LowCardinality(String), At "
                      + type.toStdString() + " DEFAULT Time) ENGINE = Memory");
        m_chdb->query(test::insertTimed("raw", lines));
        for (const ShapeSettings &shape :
             {ShapeSettings{Mask::Numbers}, {Mask::Numbers, " ,é"}, {Mask::Values}}) {
            const ExplorationPointer exploration =
                must(explore({m_http.server(), "raw", "Body", "At", {}, {}, {}, shape}));
            QCOMPARE(test::describeClusters(exploration->census),
                     test::describeClusters(test::logOf(lines, test::wholeLines(shape))->census));
            const Shape &first = exploration->census->shapes.front();
            QCOMPARE(first.tally.firstSeen.micros(), 1'700'000'000'000'000);
            QCOMPARE(must(fetchEvents(*exploration, {&first.id, 1}))->events.size(),
                     first.tally.count);
        }
    }

    void exploresItsOwnSchema()
    {
        const Lines lines = test::serviceLines(300);
        create(*test::logOf(lines));
        insert(lines);
        RemoteTable table{m_http.server(), "logs", "Body", "Time"};
        QCOMPARE(test::describeClusters(must(explore(table))->census),
                 test::describeClusters(test::logOf(lines, test::wholeLines())->census));
        table.maxShapes = 2;
        QVERIFY(explore(table).error().message.contains("limit of 2 shapes"));
    }

    void minesThroughTheUdf()
    {
        const std::string sql =
            "SELECT JSONExtractString(t, 'template'), JSONExtractUInt(t, 'count'), "
            "JSONExtractFloat(t, 'coverage') FROM (SELECT arrayJoin(thresher_templates(groupArray("
            "if(number < 30, concat('job ', toString(number), ' is done'), 'it''s \xC3\xBC')))) AS "
            "t "
            "FROM numbers(40))";
        // The second query is answered by the same process of the pool.
        for (int query = 0; query < 2; ++query)
            QCOMPARE(m_chdb->query(sql), "job <*> is done\t30\t75\nit\\'s \xC3\xBC\t10\t25\n");
    }

    void cleanupTestCase() { m_chdb.reset(); }
};

THRESHER_TEST(ChdbTest)
#include "chdbtest.moc"
