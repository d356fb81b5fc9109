#include "chdbfixture.h"
#include "clickhouse/sql.h"
#include "core/text.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QRandomGenerator>

using namespace thresher;
using namespace thresher::clickhouse;
using test::Lines;
using test::must;
using test::sorted;
using test::withServices;

namespace {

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

} // namespace

/// The generated tables in a current ClickHouse.
class ChdbSchemaTest : public QObject, private test::ChdbFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!start())
            QSKIP("Run packaging/test --clickhouse.");
    }

    void init() { reset(); }

    void returnsExactlyWhatWasInserted_data() { test::addEachSchema(); }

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

    void keepsEqualInsertsOfOtherClients_data() { test::addEachSchema(); }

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

    void cleanupTestCase() { m_chdb.reset(); }
};

THRESHER_TEST(ChdbSchemaTest)
#include "chdbschematest.moc"
