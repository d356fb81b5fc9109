#include "chdbfixture.h"
#include "clickhouse/explain/tableexplanation.h"
#include "clickhouse/explore/explore.h"
#include "clickhouse/fields/tablefields.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <absl/strings/substitute.h>

using namespace thresher;
using namespace thresher::clickhouse;
using test::must;

/// The table `otel_logs`, as several releases of the collector make it.
class ChdbOtelTest : public QObject, private test::ChdbFixture {
    Q_OBJECT

    static void addEachRelease()
    {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<QString>("further");
        const QString map = "Map(LowCardinality(String), String)";
        QTest::newRow("early") << map << "SeverityNumber Int32";
        QTest::newRow("with seconds")
            << map << "SeverityNumber UInt8, TimestampTime DateTime DEFAULT toDateTime(Timestamp)";
        QTest::newRow("with copies")
            << map
            << "SeverityNumber UInt8, EventName String, `__otel_materialized_k8s.pod.name` String "
               "MATERIALIZED ResourceAttributes['k8s.pod.name']";
        QTest::newRow("JSON") << "JSON" << "SeverityNumber UInt8, LogAttributesKeys Array(String)";
    }

    RemoteTable createTable()
    {
        QFETCH(QString, attributes);
        QFETCH(QString, further);
        m_chdb->query(absl::Substitute(
            "CREATE TABLE otel_logs (Timestamp DateTime64(9), TraceId String, SeverityText "
            "LowCardinality(String), ServiceName LowCardinality(String), Body String, "
            "ResourceAttributes $0, LogAttributes $0, $1) ENGINE = MergeTree ORDER BY Timestamp",
            attributes.toStdString(), further.toStdString()));
        return {m_http.server(), "otel_logs"};
    }

    /// 400 requests, a second apart. The errors, which only their number tells, are of the pod `b`.
    RemoteTable fillTable()
    {
        RemoteTable table = createTable();
        std::string rows;
        for (int row = 0; row < 400; ++row) {
            const std::array levels = {
                "\"\", \"SeverityNumber\": 17", "\"Warn\", \"SeverityNumber\": 0",
                "\"INFO2\", \"SeverityNumber\": 10", "\"info\", \"SeverityNumber\": 21"};
            absl::SubstituteAndAppend(
                &rows,
                "{\"Timestamp\": \"$0.5\", \"SeverityText\": $1, \"Body\": \"request $2 ended\","
                " \"ResourceAttributes\": {\"k8s.pod.name\": \"$3\", \"zone\": \"east\"},"
                " \"LogAttributes\": {\"http.took_ms\": \"$2\"$4}}",
                1'700'000'000 + row, levels.at(row % 4), row,
                row % 4 == 0 || row % 8 == 1 ? "b" : "a", row < 100 ? ", \"zone\": \"west\"" : "");
        }
        m_chdb->query("INSERT INTO otel_logs FORMAT JSONEachRow " + rows);
        return table;
    }

    static QStringList counts(const RemoteTable &table, const std::string &field)
    {
        QStringList found;
        for (const StatsRow &row : must(statsOfTable(table, {{field}})).rows)
            found << QString::fromStdString(
                absl::Substitute("$0 $1", row.values.at(0).value_or(""), row.count));
        found.sort();
        return found;
    }

private slots:
    void initTestCase()
    {
        if (!start())
            QSKIP("Run packaging/test --clickhouse.");
    }

    void init() { reset(); }

    void findsTimesAndLevels_data() { addEachRelease(); }

    void findsTimesAndLevels()
    {
        const ExplorationPointer exploration = must(explore(fillTable()));
        std::map<Level, std::uint64_t> levels;
        for (const Shape &shape : exploration->census->shapes) {
            levels[shape.tally.level] += shape.tally.count;
            const LogPointer page = must(fetchEvents(*exploration, {&shape.id, 1}));
            QCOMPARE(page->events.size(), shape.tally.count);
            QCOMPARE(page->events.level(0), shape.tally.level);
        }
        QVERIFY(levels
                == (decltype(levels){{Level::Info, 200}, {Level::Warn, 100}, {Level::Error, 100}}));
        QCOMPARE(exploration->census->shapes.at(0).tally.firstSeen.micros(), 1'700'000'000'500'000);
    }

    void hasAttributesAsFields_data() { addEachRelease(); }

    void hasAttributesAsFields()
    {
        RemoteTable table = fillTable();
        QCOMPARE(counts(table, "zone"), QStringList({"east 300", "west 100"}));
        QCOMPARE(counts(table, "ResourceAttributes.zone"), QStringList({"east 400"}));
        QCOMPARE(counts(table, "level"),
                 QStringList({"ERROR 100", "INFO2 100", "Warn 100", "info 100"}));
        const Stats overTime =
            must(statsOfTable(table, {.of = "http.took_ms", .everyMicros = 3'600'000'000}));
        QCOMPARE(overTime.rows.at(0).numbers.maximum, 399);

        QStringList names;
        for (const FieldSummary &field : must(catalogueOfTable(table, {})).fields)
            names << QString::fromStdString(field.name);
        QCOMPARE(names.filter("pod"), QStringList("ResourceAttributes.k8s.pod.name"));
        QCOMPARE(names.filter("Timestamp"), QStringList("Timestamp"));

        table.byColumn = "k8s.pod.name";
        QCOMPARE(must(explore(table))->census->shapes.at(0).by, "b");
    }

    void explainsErrorsByNoLevelColumn_data() { addEachRelease(); }

    void explainsErrorsByNoLevelColumn()
    {
        const Explanation found = must(explainTable(fillTable(), "level>=error", {}, {}));
        QCOMPARE(found.causes.size(), 1U);
        QCOMPARE(found.causes.at(0).where, "ResourceAttributes.k8s.pod.name=b");
    }

    void loadsWithNoColumnNamed_data() { addEachRelease(); }

    void loadsWithNoColumnNamed()
    {
        const RemoteTable table = createTable();
        const LogPointer log = test::logOf({"{\"time\":\"2024-03-09T10:00:00.25Z\",\"level\":"
                                            "\"warn\",\"msg\":\"slow\",\"app\":\"web\"}",
                                            "{\"time\":\"2024-03-09T10:00:01Z\",\"msg\":\"odd\","
                                            "\"app\":\"web\",\"it's\":\"a\\t'b' \\\\ é\"}"});
        QVERIFY(!test::load(*log, {.server = table.server, .table = table.table, .byField = "app"})
                     .error);
        QCOMPARE(m_chdb->query("SELECT toUnixTimestamp64Milli(Timestamp), SeverityText, "
                               "SeverityNumber, ServiceName FROM otel_logs ORDER BY Timestamp"),
                 "1709978400250\tWARN\t13\tweb\n1709978401000\t\t0\tweb\n");
        QCOMPARE(counts(table, "it's"), QStringList({" 1", "a\t'b' \\ é 1"}));

        // A time in 1970 would expire at once.
        QCOMPARE(test::load(*test::logOf({"ready"}), {table.server, table.table}).borrowedTimes,
                 1U);
        QCOMPARE(m_chdb->query("SELECT Body FROM otel_logs WHERE Timestamp > now() - 3600"),
                 "ready\n");
    }

    void cleanupTestCase() { m_chdb.reset(); }
};

THRESHER_TEST(ChdbOtelTest)
#include "chdboteltest.moc"
