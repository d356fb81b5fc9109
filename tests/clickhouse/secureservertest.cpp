#include "certificates.h"
#include "cli/shell.h"
#include "clickhouse/connection/connection.h"
#include "debianserver.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::clickhouse;
using test::must;

/// `thresh` and a real server, over HTTPS.
class SecureServerTest : public QObject {
    Q_OBJECT

    std::optional<test::TestAuthority> m_authority;
    test::DebianServer m_server;

    /// Has the function `load`, and `await N`, which waits until the table has so many rows.
    test::ScriptRun run(const QString &table, const QString &script)
    {
        must(must(Connection::open(m_server.server(), {}))
                 .execute("CREATE TABLE " + table.toStdString() + " (Body String) ENGINE = Memory",
                          {}));
        return test::Shell().run(
            QString("url=%1; table='--table %2 --ca-file %3'\n"
                    "load() { exec thresh clickhouse load --url $url $table \"$@\"; }\n"
                    "rows() { thresh stats --clickhouse $url $table --by Body --format jsonl; }\n"
                    "await() { for _ in {1..300}; do\n"
                    "    (($(rows | wc -l) >= $1)) && return; sleep 0.1; done; exit 9; }\n")
                .arg(m_server.secureUrl(), table, m_authority->caFile())
            + script);
    }

private slots:
    void initTestCase()
    {
        if (!test::DebianServer::isAvailable())
            QSKIP("Run packaging/test --clickhouse.");
        m_authority.emplace("Ours");
        m_server.offerHttps(m_authority->issue("IP:127.0.0.1"), m_authority->keyFile());
        m_server.start({&m_server});
    }

    void loadsAndGroupsWithAPassword()
    {
        const test::ScriptRun outcome =
            run("plain", "printf 'job 1 is done\\njob 2 is done\\n' | load\n"
                         "CLICKHOUSE_PASSWORD=s3cret thresh cluster --clickhouse $url $table "
                         "--user reader --format jsonl");
        QCOMPARE(outcome.column("cluster_count"), "2");
    }

    void saysWhyItDoesNotConnect()
    {
        const QString secure = m_server.secureUrl();
        const QString caFile = " --ca-file " + m_authority->caFile();
        for (const auto &[call, remedy] :
             {std::pair(secure, "name that authority's certificate as the CA file"),
              {QString(secure).replace("127.0.0.1", "localhost") + caFile, "not for localhost"},
              {m_server.server().url.replace("http", "https"), "port is for HTTPS"}}) {
            const test::ScriptRun outcome =
                test::Shell().run("thresh cluster --table plain --clickhouse " + call);
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains(remedy), qPrintable(outcome.errors));
        }
    }

    void followsAcrossAStopAKillAndARotation()
    {
        const test::ScriptRun outcome =
            run("followed", "follow() { load app.log --follow --checkpoint-file state & }\n"
                            "echo one > app.log; follow; await 1\n"
                            "kill -TERM $!; wait $!\n"
                            "echo two >> app.log; follow; await 2\n"
                            "kill -KILL $!; wait $!\n"
                            "echo three >> app.log; mv app.log app.log.1; gzip app.log.1\n"
                            "echo four > app.log; follow; await 4\n"
                            "kill -TERM $!; wait $!; rows");
        QVERIFY2(outcome.column("count") == "1|1|1|1", qPrintable(outcome.errors));
        QVERIFY(outcome.errors.contains("Events stored in followed: 4. The checkpoint is in"));
    }

    void storesTheLinesOfAPipeThatStaysOpen()
    {
        const test::ScriptRun outcome = run("piped", "mkfifo pipe; load < pipe & exec 3> pipe\n"
                                                     "echo one >&3; await 1\n"
                                                     "echo two >&3; kill -TERM $!; wait $!; rows");
        QVERIFY2(outcome.column("count") == "1|1", qPrintable(outcome.errors));
    }
};

THRESHER_TEST(SecureServerTest)
#include "secureservertest.moc"
