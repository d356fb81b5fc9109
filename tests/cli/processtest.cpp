#include "shell.h"
#include "support/testprogram.h"

#include <QDir>
#include <QTest>

using namespace thresher::test;

/// How `thresh` behaves among pipes, signals, terminals and limits.
class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void stopsQuietlyWhenItsReaderGoes();
    void reportsAFullDisk();
    void reportsAClosedStream();
    void keepsTheOldFileWhenItCannotFinish();
    void keepsTheOldFileWhenNothingIsRecovered();
    void repeatsNoPasswordOfAWrongCall();
    void leavesNothingWhenStopped_data();
    void leavesNothingWhenStopped();
    void writesToDescriptorsAndPipes();
    void readsMoreFilesThanItMayHoldOpen();
    void readsStandardInputFromWhereItStands();
    void fitsATerminal();
    void showsProgressOnATerminalOnly();
    void ignoresTheLocaleAndTheThreads();

private:
    QStringList files() const
    {
        return QDir(m_shell->path(".")).entryList(QDir::Files | QDir::Hidden);
    }

    std::optional<Shell> m_shell;
};

void ProcessTest::init()
{
    m_shell.emplace().addSample("app.log");
}

void ProcessTest::stopsQuietlyWhenItsReaderGoes()
{
    const ScriptRun outcome = m_shell->run("thresh events app.log | head -n 1");
    QCOMPARE(outcome.status, 0);
    QVERIFY(outcome.output.startsWith("source"));
    QCOMPARE(outcome.errors, "");
}

void ProcessTest::reportsAFullDisk()
{
    const ScriptRun outcome = m_shell->run("thresh cluster app.log > /dev/full");
    QCOMPARE(outcome.status, 1);
    QVERIFY(outcome.errors.contains("standard output: No space"));
}

void ProcessTest::reportsAClosedStream()
{
    QVERIFY(m_shell->run("thresh cluster <&-").errors.contains("Cannot read standard input"));
    QVERIFY(m_shell->run("thresh cluster app.log >&-").errors.contains("Cannot write standard"));
}

void ProcessTest::keepsTheOldFileWhenItCannotFinish()
{
    for (const QString command : {"events", "pack"}) {
        const ScriptRun outcome = m_shell->run("echo old > out; (ulimit -f 4; thresh " + command
                                               + " app.log -o out --force); echo $?; cat out");
        QCOMPARE(outcome.output, "1\nold\n");
        QVERIFY(outcome.errors.contains("Cannot write out: File too large"));
        QCOMPARE(files(), QStringList({"app.log", "out"}));
    }
}

void ProcessTest::keepsTheOldFileWhenNothingIsRecovered()
{
    const ScriptRun outcome =
        m_shell->run("echo old > out; thresh pack app.log -o - | head -c 500 > cut;"
                     "thresh unpack cut --recover -o out --force; cat out");
    QCOMPARE(outcome.output, "old\n");
    QVERIFY(outcome.errors.contains("No block is sound"));
}

void ProcessTest::repeatsNoPasswordOfAWrongCall()
{
    for (const QString argument : {"http://ann:s3cret@127.0.0.1", "--password=s3cret"}) {
        const QString errors = m_shell->run("thresh cluster " + argument).errors;
        QVERIFY2(errors.contains("***") && !errors.contains("s3cret"), qPrintable(errors));
    }
}

void ProcessTest::leavesNothingWhenStopped_data()
{
    QTest::addColumn<QString>("command");
    QTest::addColumn<QString>("signalName");
    QTest::addColumn<int>("status");
    QTest::newRow("Ctrl-C while reading") << "events" << "INT" << 130;
    QTest::newRow("Ctrl-C while packing") << "pack" << "INT" << 130;
    QTest::newRow("terminated") << "cluster" << "TERM" << 143;
    QTest::newRow("killed while packing") << "pack" << "KILL" << 137;
}

void ProcessTest::leavesNothingWhenStopped()
{
    QFETCH(QString, command);
    QFETCH(QString, signalName);
    QFETCH(int, status);
#ifdef __SANITIZE_THREAD__
    // ThreadSanitizer holds a signal back for as long as its thread waits for a mutex.
    command += " --threads 1";
#endif
    // The pipe stays open, so the program is still at work when it is stopped. Job control keeps
    // Bash from making it ignore Ctrl-C.
    const ScriptRun outcome = m_shell->run(QString("set -m; mkfifo pipe;"
                                                   "TMPDIR=. thresh %1 pipe -o out & exec 3> pipe;"
                                                   "cat app.log >&3; kill -%2 $!; wait $!")
                                               .arg(command, signalName));
    QCOMPARE(outcome.status, status);
    QCOMPARE(files(), QStringList{"app.log"});
}

void ProcessTest::writesToDescriptorsAndPipes()
{
    const QString rows = m_shell->run("thresh cluster app.log").output;
    QCOMPARE(
        m_shell->run("{ echo a; thresh cluster app.log -o /dev/stdout; } > out; cat out").output,
        "a\n" + rows);
    QCOMPARE(m_shell->run("mkfifo pipe; thresh cluster app.log -o pipe & cat pipe").output, rows);
    QCOMPARE(m_shell->run("thresh cluster <(cat app.log) -o /dev/fd/3 3>&1").output, rows);
}

void ProcessTest::readsMoreFilesThanItMayHoldOpen()
{
    for (int number = 0; number < 300; ++number)
        m_shell->write(QString("logs/%1.log").arg(number), "all is well\n");
    const ScriptRun outcome = m_shell->run(
        "gzip logs/1*; ulimit -n 48; thresh cluster logs --labelonly --format jsonl | tail -n 1");
    QCOMPARE(outcome.errors, "");
    QCOMPARE(outcome.column("cluster_count"), "300");
}

void ProcessTest::readsStandardInputFromWhereItStands()
{
    m_shell->write("two.log", "skipped\nkept\n");
    QCOMPARE(m_shell->run("{ read -r; thresh events --format jsonl; } < two.log").column("raw"),
             "kept");
}

void ProcessTest::fitsATerminal()
{
    const ScriptRun outcome =
        m_shell->run("script -qec 'stty cols 70; thresh cluster app.log' /dev/null");
    QVERIFY(outcome.output.contains(u'…'));
    for (const QString &line : outcome.output.split("\r\n"))
        QVERIFY2(line.size() <= 70, qPrintable(line));
}

void ProcessTest::showsProgressOnATerminalOnly()
{
    // The writer waits for the bar, which the terminal's record shows.
    const ScriptRun onTerminal = m_shell->run(
        "TERM=xterm script -qfec '{ cat app.log app.log; for _ in $(seq 600); do "
        "grep -q KiB record && break; sleep 0.05; done; } | thresh cluster -o out' record");
    QVERIFY(onTerminal.output.contains("Reading"));
    QVERIFY(onTerminal.output.endsWith("\r\x1B[K"));
    QCOMPARE(m_shell->run("{ cat app.log app.log; sleep 0.4; } | thresh cluster -o out").errors,
             "");
}

void ProcessTest::ignoresTheLocaleAndTheThreads()
{
    m_shell->write("wide.log", "ERROR 磁盘已满\n");
    for (const QString format : {"csv", "table"}) {
        const QString command = "thresh cluster app.log wide.log --format " + format;
        const ScriptRun usual = m_shell->run(command);
        QVERIFY(usual.output.contains("磁盘已满"));
        for (const QString setting : {"env LC_ALL=C ", "env LC_ALL=de_DE.UTF-8 "}) {
            const ScriptRun other = m_shell->run(setting + command + " --threads 3");
            QCOMPARE(other.output, usual.output);
            QCOMPARE(other.errors, usual.errors);
        }
    }
}

THRESHER_TEST(ProcessTest)
#include "processtest.moc"
