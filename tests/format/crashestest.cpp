#include "reading.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace thresher;
using namespace Qt::StringLiterals;
using test::must;

namespace {

const QString Traceback = "Traceback (most recent call last):\n"
                          "  File \"job.py\", line 1, in <module>\n    step()\nKeyError: 5\n";
const QString HandledTraceback = QString(Traceback).replace("<module>", "fetch");
const QString JavaTrace = "java.io.IOException: reset\n\tat a.B.c(B.java:1)\n";
const QString GoPanic =
    "panic: nil map\n\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:12 +0x1d\n";

struct Example {
    const char *name;
    QString text;
    const char *cause; ///< What the message must keep.
};

const std::vector<Example> Crashes = {
    {"Python", Traceback, "KeyError: 5"},
    {"Python, chained",
     Traceback + "\nDuring handling of the above exception, another exception occurred:\n\n"
         + QString(Traceback).replace("Key", "Value"),
     "ValueError: 5"},
    {"Python, in a thread", "Exception in thread Thread-1:\n" + HandledTraceback, "KeyError: 5"},
    {"Go", GoPanic + "exit status 2\n", "nil map"},
    {"Go's runtime", QString(GoPanic).replace("panic", "fatal error"), "nil map"},
    {"Rust",
     "thread 'main' panicked at src/main.rs:2:5:\nthe till is gone\n"
     "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n",
     "the till is gone"},
    {"Java", "Exception in thread \"main\" " + JavaTrace + "Caused by: " + JavaTrace, "reset"},
    {"Java, printed", JavaTrace, "reset"},
    {".NET", "Unhandled exception. System.Exception: jam\n   at A.B() in /a.cs:line 3\n", "jam"},
    {"Node.js",
     "/app/index.js:3\nthrow new TypeError(why);\n^\n\nTypeError: jam\n"
     "    at main (/app/index.js:3:7)\n\nNode.js v20.1.0\n",
     "TypeError: jam"},
    {"Ruby", "job.rb:3:in `run': jam (RuntimeError)\n\tfrom job.rb:9:in `<main>'\n", "jam"},
    {"PHP",
     "PHP Fatal error:  Uncaught Exception: jam in /a.php:3\nStack trace:\n#0 {main}\n"
     "  thrown in /a.php on line 3\n",
     "jam"},
    {"C++",
     "terminate called after throwing an instance of 'std::range_error'\n  what():  jam\n"
     "Aborted (core dumped)\n",
     "jam"},
    {"assertion", "job: job.c:9: main: Assertion `n > 0' failed.\nAborted\n", "n > 0"},
    {"sanitizer",
     QString(65, '=')
         + "\n==71==ERROR: AddressSanitizer: heap-use-after-free on address 0x60\n"
           "READ of size 4 at 0x60 thread T0\n    #0 0x4005d6 in main /a.c:5\n\n"
           "freed by thread T0 here:\n    #0 0x4005a1 in free\n\n"
           "SUMMARY: AddressSanitizer: heap-use-after-free\n==71==ABORTING\n",
     "heap-use-after-free"},
    {"killed", "Killed\n", "Killed"},
    {"segmentation fault", "Segmentation fault (core dumped)\n", "Segmentation fault"},
    {"bash", "./run.sh: line 3:  1234 Killed                  ./job\n", "Killed"},
    {"zsh", "zsh: bus error  ./job\n", "bus error"},
};

QString withPrefix(const QString &lines, const QString &prefix)
{
    return prefix + lines.chopped(1).replace('\n', '\n' + prefix) + '\n';
}

QString inDockerFile(const QString &lines)
{
    QString file;
    for (const QString &line : lines.chopped(1).split('\n')) {
        const QJsonObject record{
            {"log", line + '\n'}, {"stream", "stderr"}, {"time", "2026-03-01T10:00:00Z"}};
        file += QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
    }
    return file;
}

/// `crash` between 40 routine events and 40 more, in each kind of log.
std::vector<std::pair<QString, QString>> logsAround(const QString &crash)
{
    const auto among = [&](const QString &line) {
        return line.repeated(40) + crash + line.repeated(40);
    };
    const QString text = among("2026-03-01 10:00:00 INFO batch 7 is done\n");
    const QString json =
        among(R"({"time":"2026-03-01T10:00:00Z","level":"info","msg":"done"})" + u"\n"_s);
    const QString plain = among("batch 7 is done\n");
    return {{"text", text},
            {"plain", plain},
            {"JSON", json},
            {"logfmt", among("time=2026-03-01T10:00:00Z level=info msg=done\n")},
            {"access log",
             among("10.0.0.1 - - [01/Mar/2026:10:00:00 +0000] \"GET / HTTP/1.1\" 200 5\n")},
            {"Docker", inDockerFile(text)},
            {"CRI", withPrefix(json, "2026-03-01T10:00:00.1Z stderr F ")},
            {"Compose", withPrefix(text, "web-1  | ")},
            {"syslog", withPrefix(plain, "Mar  1 10:00:00 gate job[71]: ")},
            {"CI", withPrefix(plain, "2026-03-01T10:00:00.1234567Z ")}};
}

QString levelsOf(const QString &log)
{
    QStringList levels;
    for (const test::ReadEvent &event : must(test::read(log.toStdString())).events)
        levels << (event.level.empty() ? "-" : toQString(event.level));
    return levels.join(' ');
}

} // namespace

class CrashesTest : public QObject {
    Q_OBJECT

private slots:
    void readsACrashAsOneError_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("hasTimes");
        QTest::addColumn<int>("smallBlock");
        for (std::size_t index = 0; index < Crashes.size(); ++index) {
            const Example &crash = Crashes[index];
            const auto logs = logsAround(crash.text);
            // Reading byte by byte is slow, so each crash has its turn in one kind of log.
            const QString &kindInBytes = logs[index % logs.size()].first;
            for (const auto &[kind, log] : logs)
                QTest::addRow("%s in %s", crash.name, qPrintable(kind))
                    << log << crash.cause << (kind != "plain") << (kind == kindInBytes ? 1 : 29);
        }
    }

    void readsACrashAsOneError()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        QFETCH(bool, hasTimes);
        QFETCH(int, smallBlock);
        const std::string log = text.toStdString();
        const test::Reading reading = must(test::read(log));
        QCOMPARE(reading.events.size(), 81U);
        const test::ReadEvent &crash = reading.events[40];
        QCOMPARE(crash.line, 41U);
        QVERIFY(crash.level == "error" || crash.level == "fatal");
        QVERIFY2(toQString(crash.message).contains(cause), crash.message.c_str());
        QCOMPARE(crash.time.substr(0, 19), hasTimes ? "2026-03-01T10:00:00" : "");
        QCOMPARE(reading.malformed, 0U);
        QCOMPARE(test::brokenPromise(log, smallBlock), "");
        for (const std::size_t blockSize : {1100, 1777, 2300})
            QVERIFY(must(test::readInBlocks(log, blockSize)) == reading);
    }

    void leavesAnAnnouncedTraceItsLevel_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("levels");
        const auto row = [](const char *line, const QString &trace, const QString &levels) {
            QTest::addRow("%s, %s", line, qPrintable(trace.left(60).simplified()))
                << "2026-03-01 10:00:00 "_L1 + line + '\n' + trace << levels;
        };
        row("WARN will try again", JavaTrace, "warn");
        row("WARN will try again", Traceback, "warn");
        row("WARN the cache is cold", HandledTraceback, "warn");
        row("WARN the cache is cold", Traceback, "warn error");
        row("DEBUG probing the cache", HandledTraceback, "debug");
        row("DEBUG heartbeat", Traceback, "debug error");
        row("INFO could not reach the cache", Traceback, "info");
        row("INFO the peer said:", JavaTrace, "info");
        row("INFO 40 passed, 0 failed", Traceback, "info error");
        row("WARN recovered from a panic", GoPanic, "warn");
        row("WARN will try again", GoPanic, "warn fatal");
        row("WARN will retry", HandledTraceback + Traceback, "warn error");
        row("INFO running the job:", "Killed\n", "info fatal");
        row("the job failed", Traceback, "error");
        QTest::newRow("JSON") << R"({"level":"warn","msg":"will retry"})" + u"\n"_s + Traceback
                              << "warn";
        QTest::newRow("syslog") << withPrefix("WARNING: will retry\n" + Traceback,
                                              "Mar  1 10:00:00 gate job[71]: ")
                                << "warn";
        QTest::newRow("Docker") << inDockerFile("2026-03-01 10:00:00 WARN will retry\n" + Traceback)
                                << "warn";
    }

    void leavesAnAnnouncedTraceItsLevel()
    {
        QFETCH(QString, log);
        QFETCH(QString, levels);
        QCOMPARE(levelsOf(log), levels);
        QCOMPARE(test::brokenPromise(log.toStdString(), 1), "");
    }

    void takesNoSentenceForACrash()
    {
        QCOMPARE(levelsOf("Killed the idle workers\nAborted connection 7\nsrc/a.js:3\nnext\n"
                          "run.sh: line 3: cd: no such folder\nIOException\n"),
                 "- - - - - -");
    }

    void keepsAnotherProgramOutOfACrash()
    {
        QCOMPARE(levelsOf("Mar  1 10:00:00 gate job[71]: thread 'main' panicked at a.rs:2:5:\n"
                          "Mar  1 10:00:00 gate cron[9]: rotation is over\n"),
                 "fatal -");
    }

    void cutsALogOfNothingButCrashes()
    {
        const std::string log =
            ("2026-03-01 10:00:00 INFO up\n"_L1 + u"Killed\n"_s.repeated(1500)).toStdString();
        QVERIFY(must(test::formatOf(log))->lastBoundary(log) > log.size() / 2);
        QCOMPARE(test::brokenPromise(log, 2000), "");
    }

    void impliesALevelFromFields_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("implied");
        const auto row = [](const char *log, const char *level, const char *implied) {
            QTest::newRow(log) << log << level << implied;
        };
        row(R"({"level":"info","msg":"served","status":503})", "info", "error");
        row(R"({"msg":"served","status":404})", "warn", "warn");
        row(R"({"msg":"served","status":200})", "info", "");
        row(R"({"msg":"panic: nil map"})", "fatal", "");
        row(R"({"level":"info.","msg":"done","error":null})", "info", "");
        row("level=ＷＡＲＮ msg=done err=<nil>", "warn", "");
        row("level=info msg=done state=failed", "info", "error");
        row("level=info msg=done exit_code=2", "info", "error");
        row("time,message,status\n2026-03-01 10:00:00,served,502", "error", "error");
        row(R"(Mar  1 10:00:00 gate job[7]: {"level":"info","msg":"done","err":"jam"})", "info",
            "error");
        row("2026-03-01T10:00:00.1Z stdout F level=info msg=done status=500", "info", "error");
        row("2026-03-01 10:00:00 ＥＲＲＯＲ the till is stuck", "error", "");
        row("2026-03-01 10:00:00 INFO. the till is open", "info", "");
    }

    void impliesALevelFromFields()
    {
        QFETCH(QString, log);
        QFETCH(QString, level);
        QFETCH(QString, implied);
        const test::ReadEvent event = must(test::read(log.toStdString())).events.at(0);
        QCOMPARE(toQString(event.level), level);
        QCOMPARE(toQString(event.impliedLevel), implied);
    }

    void addsARecordsErrorToItsMessage()
    {
        const auto messageOf = [](std::string_view log) {
            return must(test::read(log)).events.at(0).message;
        };
        QCOMPARE(messageOf(R"({"msg":"no sale","error":"jam"})"), "no sale\njam");
        QCOMPARE(messageOf(R"({"msg":"no sale","exception":"IOError"})"), "no sale\nIOError");
        QCOMPARE(messageOf(R"({"msg":"no sale: jam","error":"jam"})"), "no sale: jam");
        QCOMPARE(messageOf("msg=sold err=<nil>"), "sold");
    }
};

THRESHER_TEST(CrashesTest)
#include "crashestest.moc"
