#include "shell.h"
#include "support/testprogram.h"

#include <QStringEncoder>
#include <QTest>

using namespace thresher::test;

/// The kinds of log that break log tools, read by the real program.
class AwkwardLogsTest : public QObject {
    Q_OBJECT

private slots:
    void giveTheRightRows_data();
    void giveTheRightRows();
    void areExplained_data();
    void areExplained();
    void cannotControlTheTerminal();
    void cannotRunInASpreadsheet();

private:
    static void addGroupingRows();
    static void addByteRows();
    static void addFormatRows();
    static void addTemplateRows();

    Shell m_shell;
};

namespace {

void row(const char *name, const QByteArray &log, const QString &arguments, const QString &column,
         const QString &cells)
{
    QTest::newRow(name) << log << arguments << column << cells;
}

QByteArray encoded(const QString &text, const char *encoding)
{
    return QStringEncoder(encoding)(text);
}

QByteArray json(QByteArray withSingleQuotes)
{
    return withSingleQuotes.replace('\'', '"');
}

} // namespace

void AwkwardLogsTest::addGroupingRows()
{
    row("similarity exactly at the threshold", "mail sent to box north\nmail sent to box south\n",
        "cluster -t 0.8", "pattern", "mail sent to box <*>");
    row("the best cluster, not the first", "k l m n o\nk l u v w\nk l m v w\n",
        "cluster -t 0.6 --labelonly", "cluster_label", "1|2|2");
    row("a chain, when connected", "k l m n o\nk l m v w\nk l m n w\n",
        "cluster --linkage connected", "cluster_count", "3");
    row("past the cap", "tea\ncoffee\nmilk\ntea\n", "cluster --max-clusters 1 --labelonly",
        "cluster_label", "1|0|0|1");
    row("no bytes", "", "cluster", "pattern", "");
    row("one among many", QByteArray("tick\n").repeated(150'000) + "fan stopped\ntick\n",
        "cluster --rare 1", "first_line", "150001");
    row("very short and very long", "ok\n" + QByteArray("more ").repeated(900), "cluster",
        "cluster_count", "1|1");
    row("other scripts", "服务已启动\nСбой записи\n服务已启动\n证书过期\n", "cluster --labelonly",
        "cluster_label", "1|2|1|3");
    row("numbers with no spaces", "重试第2次\n重试第15次\n", "cluster", "cluster_count", "2");
}

void AwkwardLogsTest::addByteRows()
{
    const QString line = "2025-07-09 08:15:00 WARN Tür offen\r\n";
    row("UTF-16", encoded(u'\uFEFF' + line, "UTF-16BE"), "events", "message", "Tür offen");
    row("a named encoding", encoded(line, "ISO-8859-1"), "events --encoding windows-1252",
        "message", "Tür offen");
    row("a bad byte", "caf\xE9 shut\nopen\n", "events", "message", "caf\uFFFD shut|open");
    row("non-ASCII after much ASCII", QByteArray("all is well\n").repeated(30'000) + "電源故障\n",
        "cluster --rare 1", "sample", "電源故障");
    row("colours", "2025-07-09 08:15:00 \x1B[33mWARN\x1B[m \x1B[4mfan\x1B[m slow\n", "events",
        "message", "fan slow");
    row("CRLF before $", "port eth0\r\nport eth1\r\nlink eth0", "events --where '/eth0$/'", "line",
        "1|3");
    row("CR alone", "tea time\rcoffee time\r", "events", "message", "tea time|coffee time");
    row("a huge line", "a\n" + QByteArray("blob ").repeated(600'000) + "\nb\n", "events", "line",
        "1|2|3");
    row("a hole", QByteArray(700'000, '\0') + line.toUtf8(), "events", "message", "Tür offen");
}

void AwkwardLogsTest::addFormatRows()
{
    row("another delimiter in every cell", "message,host\nno; who; why,a\nyes; me; so,b\n",
        "events --input-format csv", "message", "no; who; why|yes; me; so");
    row("commas in a title and in numbers",
        "Sales, north\nmessage;price;till\ntea;1,5;a\njam;2,5;b\n", "events --input-format csv",
        "message", "tea|jam");
    row("a title",
        "Export of node 7\n\n2025-07-09 08:15:00 INFO up\n2025-07-09 08:15:01 WARN hot\n",
        "events --where 'level>=trace'", "line", "3|4");
    row("a level word in the message",
        "2025-07-09 08:15:00 INFO no FATAL faults seen\n2025-07-09 08:15:01 WARN hot\n", "events",
        "level", "info|warn");
    row("broken JSON", json("{'msg':'a'}\n{'msg':\n{'msg':'c'}\n"), "events", "line", "1|2|3");
    row("JSON keys in any order", json("{'id':4,'msg':'saved'}\n{'msg':'saved','id':5}\n"),
        "cluster -t 1", "cluster_count", "2");
    row("by a field", json("{'app':'web','msg':'up'}\n{'app':'db','msg':'up'}\n"),
        "cluster --by app", "app", "web|db");
    row("by a field named like a column", json("{'count':'few','msg':'up'}\n"),
        "templates --by count", "_count", "few");
    row("a spreadsheet's export",
        "\uFEFFMy log\r\n\r\nTime;Severity;Text\r\n28.07.2025 08:15:00;Warning;\"hot;\r\nvery\"\r\n"
        "28.07.2025 08:15:09;Information;cool\r\n",
        "events", "time", "2025-07-28T08:15:00|2025-07-28T08:15:09");
    row("offsets", "2025-07-09T03:30:00-05:00 INFO after\n2025-07-09T07:00:00Z INFO before\n",
        "events --until 2025-07-09T08:00:00Z", "message", "before");
    row("a wild date", "2025-07-09 08:15:00 INFO a\n1999-01-01 00:00:00 INFO b\n", "events", "time",
        "2025-07-09T08:15:00|1999-01-01T00:00:00");
    row("the year, zone and order as told", "04/05 08:15:00 INFO a\n",
        "events --year 2019 --timezone +02:00 --date-order day-first --line-pattern "
        "'^(?P<time>\\S+ \\S+) (?P<level>\\S+) (?P<message>.*)'",
        "time", "2019-05-04T08:15:00+02:00");
}

void AwkwardLogsTest::addTemplateRows()
{
    const QByteArray start = "2025-07-09 08:15:00 ERROR job died\n";
    const QByteArray frame = "\tat x.Y.go(Y.java:3)\n";
    const QByteArray timeout = start + "java.net.SocketTimeoutException: too slow\n" + frame;
    row("traces", timeout + timeout + frame + start + "java.lang.OutOfMemoryError: heap\n" + frame,
        "templates --labelonly", "template_id", "1|1|2");
    const QByteArray check = "weekly check of the second storage array in the basement ";
    row("opposites", (check + "passed\n").repeated(20) + check + "failed\n", "templates", "count",
        "20|1");
    row("a value of two words",
        "invite for eva sent at 1\ninvite for tom sent at 2\ninvite for lea sent at 3\n"
        "invite for uwe sent at 4\ninvite for jo ann sent at 5\n",
        "templates", "template", "invite for <*> sent at <*>");
    row("keys and values", "stored key=7f3a91c2, size=12\nstored key=0b44e1d9, size=7\n",
        "templates", "template", "stored key=<*>, size=<*>");
}

void AwkwardLogsTest::giveTheRightRows_data()
{
    QTest::addColumn<QByteArray>("log");
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("column");
    QTest::addColumn<QString>("cells");
    addGroupingRows();
    addByteRows();
    addFormatRows();
    addTemplateRows();
}

void AwkwardLogsTest::giveTheRightRows()
{
    QFETCH(QByteArray, log);
    QFETCH(QString, arguments);
    QFETCH(QString, column);
    QFETCH(QString, cells);
    m_shell.write("x.log", log);
    for (const QString script :
         {"thresh %1 --format jsonl x.log", "gzip -1 < x.log | thresh %1 --format jsonl"}) {
        const ScriptRun outcome = m_shell.run(script.arg(arguments));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.column(column), cells);
    }
}

void AwkwardLogsTest::areExplained_data()
{
    QTest::addColumn<QByteArray>("log");
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("advice");
    const auto explained = [](const char *name, const QByteArray &log, const QString &arguments,
                              int status, const QString &advice) {
        QTest::newRow(name) << log << arguments << status << advice;
    };
    explained("empty", "", "cluster", 0, "x.log is empty");
    explained("binary", "\x01\x02\x03\x04\x05\x06", "cluster", 1, "x.log holds binary");
    explained("a bad byte", "caf\xE9\n", "events", 0, "--encoding");
    explained("the wrong encoding", "a\xFF\n", "events --encoding Shift_JIS", 0, "--encoding");
    explained("UTF-16 with no mark", encoded("fan slow\n", "UTF-16LE"), "events", 0, "--encoding");
    explained("day or month", "01/02/2025 08:15:00 INFO a\n", "events", 0, "month");
    explained("a misspelt field", json("{'msg':'a','tenant':'t'}\n"), "cluster --by tennant", 2,
              "tenant");
    explained("the cap", "tea\nmilk\n", "cluster --max-clusters 1", 0, "label 0");
    const QByteArray alike = "a b c d\na b c e\na b f g\nb c d e\n";
    explained("too costly", alike, "cluster -t 0.3 --max-steps 1", 1, "With --threshold");
    explained("too costly in PPL", alike, "cluster --ppl 'cluster message t=0.3' --max-steps 1", 1,
              "--max-steps 0");
    explained("nothing passes", "tea\n", "cluster --where milk", 0, "No event passes");
    explained("nothing is rare", "tea\ntea\n", "cluster --rare 1", 0, "smallest");
}

void AwkwardLogsTest::areExplained()
{
    QFETCH(QByteArray, log);
    QFETCH(QString, arguments);
    QFETCH(int, status);
    QFETCH(QString, advice);
    m_shell.write("x.log", log);
    const ScriptRun outcome = m_shell.run("thresh " + arguments + " x.log");
    QCOMPARE(outcome.status, status);
    QVERIFY2(outcome.errors.contains(advice), qPrintable(outcome.errors));
}

void AwkwardLogsTest::cannotControlTheTerminal()
{
    m_shell.write("x.log", json("{'msg':'bell \\u0007 \\u001bc'}\n"));
    const ScriptRun outcome =
        m_shell.run("thresh events x.log; thresh cluster --field $'\\ec' x.log");
    QVERIFY(outcome.output.contains("bell \\x07"));
    QVERIFY(outcome.errors.contains("\\x1bc"));
    QVERIFY(!(outcome.output + outcome.errors).contains(u'\x1B'));
}

void AwkwardLogsTest::cannotRunInASpreadsheet()
{
    m_shell.write("x.log", "@MAX(B:B) high\n");
    const ScriptRun outcome = m_shell.run("thresh cluster --input-format lines --format csv x.log");
    QVERIFY(outcome.output.contains(",'@MAX(B:B) high,'@MAX(B:B) high,"));
}

THRESHER_TEST(AwkwardLogsTest)
#include "awkwardlogstest.moc"
