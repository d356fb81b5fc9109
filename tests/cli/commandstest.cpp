#include "shell.h"

#include "analysis/mutefile.h"
#include "cluster/cluster.h"
#include "log/scanner.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::test;

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void writeTheirColumns_data();
    void writeTheirColumns();
    void writeTheirCells_data();
    void writeTheirCells();
    void refuseAWrongCall_data();
    void refuseAWrongCall();
    void gateABuild_data();
    void gateABuild();
    void hideWhatIsMuted();
    void packAndUnpack();
    void refuseADamagedArchive();
    void namesTheIncidentOfTheSample();

private:
    Shell m_shell;
};

void CommandsTest::initTestCase()
{
    m_shell.addSample("sample.log");
    const QByteArray usual = "2025-07-09 08:00:01 INFO sent 3 mails to desk 12\n"
                             "2025-07-09 08:00:03 INFO sent 5 mails to desk 40\n";
    m_shell.write("before.log", usual + "2025-07-09 08:00:04 DEBUG queue is idle\n");
    m_shell.write("app.log", usual
                                 + "2025-07-09 08:00:05 INFO config reloaded\n"
                                   "2025-07-09 08:00:06 WARN relay is slow\n");
    m_shell.write("cut.json", "{\"mutes\": [{");
    m_shell.write("other.log", "2025-07-09 08:00:02 ERROR printer on fire\n");
    m_shell.write("some.json", "{\"msg\":\"a\",\"host\":\"web\"}\n{\"msg\":\"b\"}\n");
}

void CommandsTest::writeTheirColumns_data()
{
    QTest::addColumn<QString>("header");
    const QString tally = "percent,level,first_seen,last_seen,first_line,";
    const QString severity = ",outcome,level_count";
    const QString event = "source,line,time,level,";
    QTest::newRow("cluster") << "cluster_label,cluster_count," + tally + "pattern,sample"
                                    + severity;
    QTest::newRow("cluster --rare 1") << "cluster_label,cluster_count," + tally + "pattern,sample"
                                             + severity + ",why_rare,one_off_run";
    QTest::newRow("cluster --labelonly") << event + "message,cluster_label,cluster_count";
    QTest::newRow("cluster --labelfield id --no-showcount other.log")
        << "id," + tally + "first_source,pattern,sample" + severity;
    QTest::newRow("cluster --ppl 'cluster message labelfield=k countfield=n'")
        << event + "message,k,n";
    QTest::newRow("templates") << "template_id,count," + tally + "template,regex,sample" + severity;
    QTest::newRow("templates --labelonly") << event + "message,template_id,template,values";
    QTest::newRow("events") << event + "message,raw,fields,outcome";
    QTest::newRow("diff before.log")
        << "status,baseline_count,count,change,level,pattern,sample" + severity;
}

void CommandsTest::writeTheirColumns()
{
    QFETCH(QString, header);
    const QString arguments = QTest::currentDataTag();
    const ScriptRun outcome = m_shell.run("thresh " + arguments + " app.log --format csv");
    QCOMPARE(outcome.output.section("\r\n", 0, 0), header);
    QCOMPARE(outcome.errors, "");
}

void CommandsTest::writeTheirCells_data()
{
    QTest::addColumn<QString>("column");
    QTest::addColumn<QString>("cells");
    QTest::newRow("cluster app.log") << "percent" << "50|25|25";
    QTest::newRow("cluster app.log --rare 1") << "level" << "warn|info";
    QTest::newRow("cluster app.log --rare 1 --labelonly") << "line" << "3|4";
    QTest::newRow("cluster app.log --mask none") << "cluster_count" << "1|1|1|1";
    QTest::newRow(
        "cluster app.log --mask-pattern 'config|relay' --mask-pattern '[rs]\\w+$' --rare 1")
        << "pattern" << "<*> is <*>|<*>";
    QTest::newRow("cluster app.log -t 0.1 --ppl 'cluster message t=1 labelonly=f' --mask none")
        << "cluster_count" << "2|1|1";
    QTest::newRow("cluster some.json --field host --labelonly") << "cluster_label" << "1|null";
    QTest::newRow("cluster some.json --by host --labelonly") << "host" << "web|null";
    QTest::newRow("templates app.log --labelonly --where mails")
        << "values" << "[\"3\",\"12\"]|[\"5\",\"40\"]";
    QTest::newRow("templates app.log --id 1") << "desk" << "12|40";
    QTest::newRow("events app.log other.log --until 2025-07-09T08:00:04")
        << "source" << "app.log|other.log|app.log";
    QTest::newRow("events --where -sent --where -slow < app.log") << "line" << "3";
    QTest::newRow("events --where= other.log") << "line" << "1";
    QTest::newRow("events some.json") << "fields" << "{\"host\":\"web\"}|{}";
    QTest::newRow("cluster app.log --sort count:up") << "cluster_count" << "1|1|2";
    QTest::newRow("diff app.log --focus relay --changed") << "level" << "warn";
    QTest::newRow("diff before.log app.log") << "status" << "new|new|gone|same";
    QTest::newRow("diff before.log - --changed < app.log") << "count" << "1|1|0";
}

void CommandsTest::writeTheirCells()
{
    QFETCH(QString, column);
    QFETCH(QString, cells);
    const QString arguments = QTest::currentDataTag();
    const ScriptRun outcome = m_shell.run("thresh " + arguments + " --format jsonl");
    QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    QCOMPARE(outcome.column(column), cells);
}

void CommandsTest::refuseAWrongCall_data()
{
    QTest::addColumn<QString>("advice");
    QTest::newRow("app.log") << "cluster, templates";
    QTest::newRow("cluster --loose") << "--loose";
    QTest::newRow("cluster -t 7") << "from 0 to 1";
    QTest::newRow("cluster --match words") << "termlist, termset, ngramset";
    QTest::newRow("cluster --rare few") << "--rare";
    QTest::newRow("cluster --ppl 'cluster t=1'") << "field is missing";
    QTest::newRow("cluster app.log --labelfield level") << "Two columns";
    QTest::newRow("cluster app.log --mask-pattern '('") << "(";
    QTest::newRow("cluster app.log -o app.log") << "being read";
    QTest::newRow("cluster -o app.log < app.log") << "being read";
    QTest::newRow("cluster --muted=none.json") << "none.json";
    QTest::newRow("diff app.log app.log --muted cut.json") << "--muted: ";
    QTest::newRow("events app.log --timezone Mars --since 2025-01-01") << "time zone";
    QTest::newRow("cluster - -") << "only once";
    QTest::newRow("templates app.log --id 9") << "no template 9";
    QTest::newRow("events --since noonish") << "noonish";
    QTest::newRow("events --since 2025-02-01 --until 2025-01-01") << "later than";
    QTest::newRow("events --where 'level>loud'") << "level>loud";
    QTest::newRow("events app.log --encoding runes") << "runes";
    QTest::newRow("events --bom") << "--format csv";
    QTest::newRow("diff app.log") << "baseline";
    QTest::newRow("pack app.log") << "-o";
    QTest::newRow("pack app.log -o app.log") << "being read";
}

void CommandsTest::refuseAWrongCall()
{
    QFETCH(QString, advice);
    const ScriptRun outcome = m_shell.run(QString("thresh ") + QTest::currentDataTag());
    QCOMPARE(outcome.status, 2);
    QCOMPARE(outcome.output, "");
    QVERIFY2(outcome.errors.contains(advice), qPrintable(outcome.errors));
}

void CommandsTest::gateABuild_data()
{
    QTest::addColumn<int>("status");
    QTest::newRow("before.log app.log") << 0;
    QTest::newRow("--fail-on-new before.log app.log") << 3;
    QTest::newRow("--fail-on-new warn before.log app.log") << 3;
    QTest::newRow("before.log app.log --fail-on-new=ERROR") << 0;
    QTest::newRow("app.log app.log --fail-on-new") << 0;
    QTest::newRow("before.log missing.log --fail-on-new") << 1;
    QTest::newRow("before.log app.log --fail-on-new | true") << 3;
}

void CommandsTest::gateABuild()
{
    QFETCH(int, status);
    QCOMPARE(m_shell.run(QString("thresh diff ") + QTest::currentDataTag()).status, status);
}

void CommandsTest::hideWhatIsMuted()
{
    const LogPointer log = must(scanPaths({m_shell.path("app.log")}, {}));
    const GroupingPointer clusters = must(cluster(log->census, {}));
    must(saveMutes(m_shell.path(".config/thresher/mutes.json"), {muteOf(*clusters, 0)}));
    must(saveMutes(m_shell.path("mine.json"), {muteOf(*clusters, 2)}));

    const ScriptRun usual = m_shell.run("thresh cluster --format jsonl --muted app.log");
    QCOMPARE(usual.column("first_line"), "3|4");
    QVERIFY(usual.errors.contains("hidden: 2"));
    QCOMPARE(m_shell.run("thresh events --format jsonl --muted mine.json app.log").column("line"),
             "1|2|3");
    QCOMPARE(
        m_shell.run("thresh diff before.log app.log --fail-on-new warn --muted mine.json").status,
        0);
}

void CommandsTest::packAndUnpack()
{
    const ScriptRun packed =
        m_shell.run("thresh pack sample.log -o a.thr --costs 1 --format jsonl");
    QCOMPARE(packed.column("part"), "template|column");
    QVERIFY(packed.errors.contains("ratio"));
    for (const char *script : {
             "thresh unpack a.thr -o back.log && cmp sample.log back.log",
             "thresh pack --best -o - < sample.log | thresh unpack -o - | cmp - sample.log",
             "cmp <(thresh cluster a.thr) <(thresh cluster sample.log)",
             "cmp <(cat a.thr | thresh events) <(thresh events < sample.log)",
         })
        QVERIFY2(m_shell.run(script).status == 0, script);
}

void CommandsTest::refuseADamagedArchive()
{
    // More than one block, of which the last is cut. From a pipe, no summary follows them.
    const QByteArray original =
        QByteArray::fromStdString(readFile(m_shell.path("sample.log"))).repeated(20);
    m_shell.write("long.log", original);
    QCOMPARE(
        m_shell.run("cat long.log | thresh pack -o cut.thr && truncate -s -100 cut.thr").status, 0);
    for (const char *script : {"thresh unpack cut.thr -o cut.log", "thresh cluster cut.thr"}) {
        const ScriptRun outcome = m_shell.run(script);
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("cut.thr"));
    }
    QVERIFY(!QFile::exists(m_shell.path("cut.log")));

    const ScriptRun recovered = m_shell.run("thresh unpack cut.thr --recover -o cut.log");
    QCOMPARE(recovered.status, 1);
    QVERIFY(recovered.errors.contains("lost"));
    const std::string sound = readFile(m_shell.path("cut.log"));
    QVERIFY(!sound.empty() && original.toStdString().starts_with(sound));
}

void CommandsTest::namesTheIncidentOfTheSample()
{
    const Shell shell;
    shell.addSample("app.log");
    const ScriptRun run = shell.run("thresh incidents app.log --format jsonl");
    QCOMPARE(run.column("start"), "2026-03-12T10:41:07.369");
    QVERIFY(run.column("end").startsWith("2026-03-12T10:44:"));
    QVERIFY(run.column("summary").contains("Connection pool exhausted"));
    QVERIFY(run.column("summary").contains("after “Applied revision 4182"));

    QCOMPARE(shell.run("thresh explain app.log").status, 2);
    QVERIFY(shell.run("head -n 20 app.log | thresh incidents").errors.contains("Too few events"));
    for (const QString call : {"incidents", "explain --focus 'level>=error'"})
        QCOMPARE(shell
                     .run(QString("rm -f out; thresh %1 app.log -o out && thresh %1 app.log -o out")
                              .arg(call))
                     .status,
                 0);
}

THRESHER_TEST(CommandsTest)
#include "commandstest.moc"
