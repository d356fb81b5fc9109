#include "cli/shell.h"
#include "mockserver.h"
#include "support/testprogram.h"

#include <QTest>

using namespace thresher;

class CommandsTest : public QObject {
    Q_OBJECT

private:
    test::MockServer m_mock{[](const test::HttpRequest &request) { request.answer({}, 500); }};

private slots:
    void refusesWrongCallsBeforeConnecting_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("remedy");
        const QString url = m_mock.server().url;
        const QString remote = "cluster --clickhouse " + url + ' ';
        QTest::newRow("no server") << "templates --table logs" << "--clickhouse URL";
        QTest::newRow("no table") << remote << "--table";
        QTest::newRow("files too") << remote + "--table logs app.log" << "not both";
        QTest::newRow("events") << remote + "--table logs --labelonly" << "each group";
        QTest::newRow("filter") << remote + "--table logs --where error" << "--sql-where";
        QTest::newRow("field") << remote + "--table logs --field path" << "--column";
        QTest::newRow("password") << "cluster --clickhouse "
                                         + QString(url).replace("//", "//a:s3cret@")
                                  << "CLICKHOUSE_PASSWORD";
        QTest::newRow("load nowhere") << "clickhouse load app.log" << "--url";
        QTest::newRow("layout") << "clickhouse schema --layout wide" << "typed";
    }

    void refusesWrongCallsBeforeConnecting()
    {
        QFETCH(QString, call);
        QFETCH(QString, remedy);
        const test::ScriptRun outcome = test::Shell().run("thresh " + call);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(remedy), qPrintable(outcome.errors));
        QVERIFY(!outcome.errors.contains("s3cret"));
    }

    void writesTheChosenSchema()
    {
        const test::Shell shell;
        shell.addSample("app.log");
        const test::ScriptRun outcome = shell.run(
            "thresh clickhouse schema app.log --by source --name app --layout map --cluster main");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.output.contains("CREATE TABLE `app_map` ON CLUSTER `main`"));
        QVERIFY(outcome.output.contains("WHERE Service = 'app.log'"));
    }

    void answersEachUdfRowWhileTheInputIsOpen()
    {
        const test::ScriptRun outcome = test::Shell().run(
            "coproc thresh clickhouse udf\n"
            "for word in up down; do\n"
            "    printf '{\"values\": [\"%s\"]}\\n' $word >&${COPROC[1]}\n"
            "    read -r -t 30 answer <&${COPROC[0]} && [[ $answer == *$word* ]] && echo $word\n"
            "done");
        QCOMPARE(outcome.output, "up\ndown\n");
    }
};

THRESHER_TEST(CommandsTest)
#include "commandstest.moc"
