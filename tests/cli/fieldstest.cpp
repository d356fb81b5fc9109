#include "cli/shell.h"
#include "support/testprogram.h"

#include <QTest>

using thresher::test::ScriptRun;
using thresher::test::Shell;

class FieldsTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    /// The lines of the CSV, joined by `|`.
    QString rowsOf(const QString &call) const
    {
        const ScriptRun run = m_shell.run(call + " --format csv");
        return run.status == 0 ? run.output.trimmed().replace("\r\n", "|") : run.errors;
    }

private slots:
    void initTestCase()
    {
        m_shell.write(
            "api.log",
            R"({"ts":"2026-03-01T10:00:10+05:30","msg":"served","route":"/cart","took":"1.5s","size":9}
{"ts":"2026-03-01T10:00:50+05:30","msg":"served","route":"/cart","took":"250us","size":10}
{"ts":"2026-03-01T10:59:00+05:30","msg":"served","route":"/item","took":"-","size":-0.125}
{"ts":"2026-03-01T11:02:00+05:30","msg":"swept keys=3"}
)");
        m_shell.write("store.log",
                      "2026-03-01 10:00:00 INFO select on table users returned 200 in 5 ms\n"
                      "2026-03-01 10:00:01 INFO select on table stock returned 200 in 7 ms\n"
                      "2026-03-01 10:00:02 INFO select on table carts returned 200 in 9 ms\n"
                      "2026-03-01 10:00:03 ERROR select on table stock returned 503 in 2000 ms\n"
                      "2026-03-01 10:00:04 INFO vacuum finished for table=stock\n");
    }

    void listsFieldsAndValues()
    {
        QCOMPARE(rowsOf("thresh fields api.log"),
                 "field,type,count,distinct,min,max,top,unit,strays,precision|"
                 "source,text,4,1,api.log,api.log,api.log,,0,exact|"
                 "route,text,3,2,/cart,/item,/cart,,0,exact|"
                 "size,decimal,3,3,-0.125,10,'-0.125,,0,exact|"
                 "took,duration,3,3,0.25,1500,250us,ms,1,exact|"
                 "keys,integer,1,1,3,3,3,,0,exact");
        QCOMPARE(rowsOf("thresh fields api.log --values route"),
                 "value,count,percent|/cart,2,66.67|/item,1,33.33");
        QCOMPARE(m_shell.run("thresh fields api.log --values size --sort value:down --format jsonl")
                     .column("value"),
                 "10|9|-0.125");
    }

    void knowsALateFieldThatNoMatchingEventHas()
    {
        m_shell.write("late.log", QByteArray("{\"msg\":\"served\"}\n").repeated(400)
                                      + "{\"msg\":\"moved\",\"shard\":7}\n");
        QCOMPARE(rowsOf("thresh stats late.log --where served --by shard"), "shard,count|,400");
        for (const QString call :
             {"stats --of", "fields --values", "cluster --by", "cluster --field"}) {
            const QString line = "thresh " + call + " %1 late.log --where served";
            QVERIFY2(m_shell.run(line.arg("shard")).status == 0, qPrintable(call));
            QVERIFY2(m_shell.run(line.arg("shart")).errors.contains("No event has"),
                     qPrintable(call));
        }
    }

    void listsEventsWithTheFieldsInTheirMessages()
    {
        m_shell.write(
            "pairs.log",
            "{\"ts\":\"2026-03-01T10:00:10Z\",\"msg\":\"a=1 a=2 pod=y "
            "{\\\"b\\\":{\\\"c\\\":3}}\",\"pod\":\"x\",\"source\":\"s\"}\n"
            "{\"ts\":\"2026-03-01T10:00:11Z\",\"msg\":\"served in 5 ms\",\"pod\":\"x\"}\n");
        const QString rows = m_shell.run("thresh events pairs.log --format jsonl").output;
        QVERIFY2(
            rows.contains(
                "{\"pod\":\"x\",\"source\":\"s\",\"a\":\"1\",\"message.pod\":\"y\",\"b.c\":\"3\"}"),
            qPrintable(rows));
        QVERIFY2(rows.contains("\"fields\":{\"pod\":\"x\"}"), qPrintable(rows));
    }

    void sumsUpByValueAndOverTime()
    {
        QCOMPARE(rowsOf("thresh stats api.log --by route --of took"),
                 "route,count,min,p50,p90,p99,max,mean,sum,unit,precision|"
                 "/cart,2,0.25,0.25,1500,1500,1500,750.125,1500.25,ms,exact|"
                 "/item,1,,,,,,,,ms,exact|,1,,,,,,,,ms,exact");
        QVERIFY(m_shell.run("thresh stats api.log --of took").errors.contains("count: 1."));
        QCOMPARE(rowsOf("thresh stats api.log --every 1h"),
                 "start,count|2026-03-01T10:00:00+05:30,3|2026-03-01T11:00:00+05:30,1");
        QCOMPARE(rowsOf("thresh stats api.log --where absent"), "count|0");
    }

    void takesASlotWhereverAFieldWorks_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("cells");
        const auto row = [](const char *options, const char *column, const char *cells) {
            QTest::newRow(options) << QString(options) << QString(column) << QString(cells);
        };
        row("events --where 'table=stock'", "line", "2|4|5");
        row("events --where 'took>1.5s OR table=users'", "line", "1|4");
        row("templates --by status", "status", "200|503|null");
        row("cluster --field table --mask none", "cluster_count", "3|1|1");
        row("diff --focus 'status>=500' --changed", "count", "1");
        row("fields --values table --where 'level=error'", "value", "stock");
        row("stats --by table --of took", "max", "2000|9|5");
        row("templates --of took --sort p99", "p99", "2000|9|null");
    }

    void takesASlotWhereverAFieldWorks()
    {
        QFETCH(QString, options);
        QFETCH(QString, column);
        QFETCH(QString, cells);
        for (const QString call : {"thresh %1 store.log", "gzip < store.log | thresh %1"}) {
            const ScriptRun run = m_shell.run(call.arg(options) + " --format jsonl");
            QCOMPARE(run.column(column), cells);
            QVERIFY2(!run.errors.contains("No event"), qPrintable(run.errors));
        }
    }

    void findsAFieldThatComesLate()
    {
        m_shell.write("late.log", QByteArray(R"({"msg":"the usual","n":1})"
                                             "\n")
                                          .repeated(20'000)
                                      + R"({"msg":"the usual","late":7})"
                                        "\n");
        QCOMPARE(m_shell.run("thresh fields late.log --format jsonl").column("field"),
                 "source|n|late");
        const ScriptRun run =
            m_shell.run("cat late.log | thresh stats --where late=7 --of late --format jsonl");
        QCOMPARE(run.column("sum"), "7");
        QCOMPARE(run.errors, "");
    }

    void countsOnceWhenTheLogIsReadAgainForItsDates()
    {
        m_shell.write("dates.log",
                      QByteArray("03/04/2026 10:00:00 INFO the usual thing\n").repeated(8000)
                          + "13/04/2026 10:00:00 INFO late\n");
        QCOMPARE(rowsOf("thresh stats dates.log --every 1d"),
                 "start,count|2026-04-03T00:00:00,8000|2026-04-13T00:00:00,1");
    }

    void refusesAWrongCall_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("hint");
        const auto row = [](const char *options, const char *hint) {
            QTest::newRow(options) << QString(options) << QString(hint);
        };
        row("stats --by rout", "nearest names are: route");
        row("stats --of key", "nearest names are: keys");
        row("fields --values Rute", "route");
        row("cluster --by rout", "route");
        row("templates --of route", "type text");
        row("stats --of route", "type text");
        row("stats --every 5", "5m");
        row("stats --every 0s", "5m");
        row("stats --by ''", "empty");
    }

    void refusesAWrongCall()
    {
        QFETCH(QString, options);
        QFETCH(QString, hint);
        const ScriptRun run = m_shell.run("thresh " + options + " api.log");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(hint), qPrintable(run.errors));
    }

    void replacesItsOwnRows()
    {
        for (const QString call :
             {"fields", "fields --values route", "stats --by route", "stats --of took"})
            QCOMPARE(
                m_shell
                    .run(QString(
                             "rm -f out; for n in 1 2; do thresh %1 api.log -o out || exit; done")
                             .arg(call))
                    .status,
                0);
    }
};

THRESHER_TEST(FieldsTest)

#include "fieldstest.moc"
