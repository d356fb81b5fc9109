#include "chdbfixture.h"
#include "clickhouse/explore/explore.h"
#include "clickhouse/fields/tablefields.h"
#include "explainchecks.h"
#include "fieldchecks.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <ranges>

using namespace thresher;
using namespace thresher::clickhouse;
using test::Lines;
using test::must;

/// The queries that read a table, and the UDF, in a current ClickHouse.
class ChdbQueryTest : public QObject, private test::ChdbFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!start())
            QSKIP("Run packaging/test --clickhouse.");
    }

    void init() { reset(); }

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

THRESHER_TEST(ChdbQueryTest)
#include "chdbquerytest.moc"
