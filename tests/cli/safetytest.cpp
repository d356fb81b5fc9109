#include "shell.h"
#include "support/testprogram.h"

#include <QTest>

using namespace thresher::test;

/// Under default settings, `thresh` loses and leaks nothing.
class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_shell.emplace();
        m_shell->write("a.log", "2026-03-12 10:00:00 INFO job 1 done\n");
        m_shell->write("logs/b.log", "2026-03-12 10:00:01 WARN disk is slow\n");
    }

    void replacesAnotherFileOnlyByForce_data()
    {
        QTest::addColumn<QByteArray>("old");
        QTest::newRow("cluster a.log") << QByteArray("INFO a log\n");
        QTest::newRow("templates a.log --format jsonl") << QByteArray("{\"count\":1,\"id\":2}\n");
        QTest::newRow("events a.log --format csv")
            << QByteArray("source,line,time,level,message\r\napi,1,,info,up\r\n");
        QTest::newRow("diff a.log logs") << QByteArray("status count\n");
        QTest::newRow("pack a.log") << QByteArray("\x89THR");
        QTest::newRow("unpack <(thresh pack a.log -o -)") << QByteArray("INFO a newer log\n");
        QTest::newRow("clickhouse schema a.log") << QByteArray("-- Edited\n");
    }

    void replacesAnotherFileOnlyByForce()
    {
        QFETCH(QByteArray, old);
        const QString call = QString("thresh %1 -o out").arg(QTest::currentDataTag());
        m_shell->write("out", old);
        m_shell->write("old", old);
        const ScriptRun refused = m_shell->run(call);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("--force"));
        QVERIFY(succeeds("cmp out old"));
        QVERIFY(succeeds(call + " --force && ! cmp out old"));
        QVERIFY(succeeds(": > out; " + call));
    }

    void replacesEarlierRows()
    {
        // Each finds the rows of the one before it.
        QString script = "set -e;";
        for (const QString format : {"table", "csv", "csv --bom", "jsonl", "markdown"}) {
            for (const QString call :
                 {"cluster a.log --labelfield x", "templates a.log", "events a.log",
                  "diff a.log logs", "cluster a.log --labelonly",
                  "templates a.log --labelonly --by source"})
                script += QString("thresh %1 --format %2 -o out;").arg(call, format);
            script += QString("thresh templates a.log --id 1 --format %1 -o 'slots %1';")
                          .arg(format)
                          .repeated(2);
        }
        QVERIFY(succeeds(script + QString("thresh cluster a.log --width 50 -o out;").repeated(2)));
    }

    void neverWritesToAnInput()
    {
        QVERIFY(succeeds("cp a.log kept; ln a.log hard; ln -s ../a.log logs/link"));
        for (const QString call :
             {"cluster a.log -o hard --force", "cluster logs -o a.log --force",
              "events logs >> hard", "pack -o a.log --force < hard", "cluster a.log >> a.log 2>&1",
              "events a.log -o /dev/fd/3 3>> a.log", "clickhouse udf < a.log >> a.log"}) {
            QVERIFY2(m_shell->run("thresh " + call).status == 2, qPrintable(call));
            QVERIFY2(succeeds("cmp a.log kept"), qPrintable(call));
        }
        QVERIFY(succeeds("thresh cluster logs > logs/rows"));
    }

    void keepsWhatIsPrivatePrivate_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::newRow("thresh events a.log logs -o out") << "644";
        QTest::newRow("chmod 640 logs/b.log; thresh events a.log logs -o out") << "600";
        QTest::newRow("chmod 700 logs; thresh events logs/b.log -o out") << "600";
        QTest::newRow("chmod 600 a.log; thresh pack -o out < a.log") << "600";
        QTest::newRow("cat a.log | thresh cluster -o out") << "600";
        QTest::newRow("touch out; chmod 600 a.log; thresh cluster a.log -o out") << "600";
        QTest::newRow("touch out; chmod 640 out; thresh cluster a.log -o out") << "640";
    }

    void keepsWhatIsPrivatePrivate()
    {
        QVERIFY(succeeds(QString("umask 022; chmod -R a+rX *; ") + QTest::currentDataTag()));
        QTEST(m_shell->run("stat -c %a out").output.trimmed(), "mode");
    }

    void showsControlCharactersOnATerminal()
    {
        const QString text = QString::fromUtf16(u"a\a \x7F \u009B \u202E \u200F z");
        m_shell->write("odd.log", text.toUtf8() + '\n');
        for (const QString options : {"csv", "jsonl", "csv -o /dev/tty"}) {
            const QString shown =
                m_shell
                    ->run("script -qec 'thresh events odd.log --format " + options + "' /dev/null")
                    .output;
            QVERIFY2(shown.contains(R"(\u009b \u202e \u200f z)"), qPrintable(shown));
            QVERIFY(!shown.contains(u'\a') && !shown.contains(u'\x7F'));
        }
        QVERIFY(m_shell->run("thresh events odd.log --format csv").output.contains(text));
    }

    void readsAndWritesNamesThatAreNotUtf8()
    {
        const QString name = R"($'d\xfc/caf\xe9')";
        QVERIFY(succeeds(QString(R"(mkdir $'d\xfc'; cp a.log %1; tar cf b.tar %1)").arg(name)));
        for (const QString &path : {name, QString("d?"), QString("b.tar")}) {
            const ScriptRun outcome = m_shell->run("thresh events --format jsonl " + path);
            QVERIFY2(outcome.column("source").endsWith(R"(d\xfc/caf\xe9)"), qPrintable(path));
        }
        QVERIFY(succeeds(QString("thresh pack %1 -o %1.thr && test -s %1.thr").arg(name)));
        QVERIFY(succeeds("rm -r d?")); // QTemporaryDir cannot.
    }

    void givesTheOtherLogsRowsAndFails_data()
    {
        QTest::addColumn<QString>("spoil");
        QTest::newRow("cut at its start") << "seq 999 | gzip | head -c 12 > logs/a.gz";
        QTest::newRow("without its magic") << "seq 999 | gzip | tail -c +3 > logs/a.gz";
        // It fails only after a block of its events has been counted.
        QTest::newRow("past a limit")
            << R"(for n in {1..300}; do printf '{"msg":"up%1000s"}\n'; done > a;)"
               R"(printf '{"a":%.0s' {1..2000} >> a; gzip < a > logs/a.gz)";
    }

    void givesTheOtherLogsRowsAndFails()
    {
        QFETCH(QString, spoil);
        m_shell->run(spoil);
        for (const QString call : {"events logs", "cluster logs/* --labelonly"}) {
            const ScriptRun outcome = m_shell->run("thresh " + call + " --format jsonl");
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.column("message"), "disk is slow");
            QVERIFY2(outcome.errors.contains("logs/a.gz"), qPrintable(outcome.errors));
        }
        QCOMPARE(m_shell->run("thresh diff logs/b.log logs --fail-on-new").status, 1);
    }

    void givesACutLogsRowsAndFails()
    {
        m_shell->run("(echo first; seq 90000) | gzip | head -c -99 > cut.gz");
        for (const QString call : {"thresh events cut.gz", "cat cut.gz | thresh events"}) {
            const ScriptRun outcome = m_shell->run(call + " --where first --format jsonl");
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.column("message"), "first");
            QVERIFY2(outcome.errors.contains("cut off"), qPrintable(outcome.errors));
        }
    }

    void givesRowsBesideAMissingFile()
    {
        const ScriptRun outcome = m_shell->run("thresh cluster none.log a.log --format jsonl");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.column("sample"), "job 1 done");
    }

    void countsAFileOnce()
    {
        const ScriptRun outcome = m_shell->run(
            "ln a.log hard; thresh cluster a.log hard - logs . logs --format jsonl < a.log");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.column("cluster_count"), "1|1");
    }

    void keepsTheYearThroughAnArchive()
    {
        m_shell->write("old.log", "Mar 12 19:00:00 web1 shop[1]: cart saved\n");
        QVERIFY(succeeds("touch -d 2021-03-21 old.log; thresh pack old.log -o a.thr;"
                         "thresh unpack a.thr -o back.log"));
        for (const QString path : {"a.thr", "<(gzip < a.thr)", "back.log"}) {
            QCOMPARE(m_shell->run("thresh events --format jsonl " + path).column("time"),
                     "2021-03-12T19:00:00");
        }
    }

private:
    bool succeeds(const QString &script) const
    {
        const ScriptRun outcome = m_shell->run(script);
        if (outcome.status != 0)
            qWarning() << outcome.errors;
        return outcome.status == 0;
    }

    std::optional<Shell> m_shell;
};

THRESHER_TEST(SafetyTest)
#include "safetytest.moc"
