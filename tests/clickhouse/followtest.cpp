#include "cli/shell.h"
#include "clickhouse/load/load.h"
#include "mocktable.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>

using namespace thresher;
using namespace thresher::clickhouse;
using namespace std::chrono_literals;
using test::must;

namespace {

/// Files that a test writes and rotates, and a table into which they are followed.
class Followed {
public:
    Followed() { write(0); }

    test::Shell shell;
    test::FailingTable table;
    test::MockServer mock = test::clickHouse(std::ref(table));
    LoadSettings settings{
        .server = mock.server(),
        .table = "logs",
        .checkpointFile = shell.path("state"),
        .stream = {.follows = true, .patience = 5ms, .tell = [this](const Notice &told) {
                       notices << told.message;
                   }}};
    QString named = "logs/app.log";
    QByteArrayList written;
    QStringList notices;

    void write(int count, const QString &name = "app.log")
    {
        QDir().mkpath(shell.path("logs"));
        std::string text;
        for (int line = 0; line < count; ++line) {
            written << "2024-03-09 10:00:00 INFO job " + QByteArray::number(written.size());
            text += written.last().toStdString() + '\n';
        }
        test::appendToFile(shell.path("logs/" + name), text);
    }

    void rotate(const QString &how) const
    {
        const test::ScriptRun run =
            shell.run("cd logs; for n in {8..1}; do for z in '' .gz; do\n"
                      "[ ! -e app.log.$n$z ] || mv app.log.$n$z app.log.$((n + 1))$z; done; done\n"
                      + how);
        QCOMPARE(run.errors, "");
    }

    /// Takes each step once the table has all that was written, and stops after the last.
    LoadOutcome follow(QList<std::function<void()>> steps = {})
    {
        const QDeadlineTimer deadline(20s);
        std::optional<QDeadlineTimer> calm;
        return run([&] {
            if (table.rows.size() < written.size())
                return !deadline.hasExpired();
            if (!steps.isEmpty())
                steps.takeFirst()();
            else if (!calm)
                calm.emplace(60ms); // A few more rounds, in which nothing may come twice.
            return !calm || !calm->hasExpired();
        });
    }

    LoadOutcome run(const std::function<bool()> &goesOn)
    {
        return load(must(openInputs({shell.path(named)}, Access::Sequential)), settings,
                    Progress([&](const Progress::State &) { return goesOn(); }));
    }

    void compare()
    {
        QByteArrayList stored = table.rows;
        QByteArrayList expected = written;
        std::ranges::sort(stored);
        std::ranges::sort(expected);
        QCOMPARE(stored, expected);
    }
};

} // namespace

class FollowTest : public QObject {
    Q_OBJECT

    static void addEachRotation()
    {
        QTest::addColumn<QString>("how");
        QTest::addColumn<QString>("named");
        QTest::addColumn<int>("lines");
        for (const auto &[name, how] :
             {std::pair("rename", "mv app.log app.log.1; : > app.log"),
              {"pack", "mv app.log app.log.1; gzip app.log.1; : > app.log"},
              {"copy", "cp app.log app.log.1; : > app.log"}}) {
            QTest::addRow("%s a short file", name) << how << "logs/app.log" << 2;
            QTest::addRow("%s in a folder", name) << how << "logs" << 150;
        }
    }

private slots:
    void loadsEachLineOnceAcrossRotations_data() { addEachRotation(); }

    void loadsEachLineOnceAcrossRotations()
    {
        QFETCH(QString, how);
        QFETCH(QString, named);
        QFETCH(int, lines);
        Followed log;
        log.named = named;
        log.write(lines);
        const auto rotateUnseen = [&] {
            log.write(lines);
            log.rotate(how);
            log.write(lines);
        };
        const auto twice = [&] {
            rotateUnseen();
            rotateUnseen();
        };
        QCOMPARE(log.follow({rotateUnseen, twice}).error->kind, Error::Kind::Cancelled);
        log.compare();

        twice();
        QCOMPARE(log.follow().checkpoint.stored, std::uint64_t(log.written.size()));
        log.compare();
    }

    void leavesOlderRotationsAloneAndSaysWhatIsGone()
    {
        Followed log;
        log.shell.write("logs/app.log.1", "of last week\n");
        log.write(3);
        log.follow({[&] {
            log.shell.write("logs/app.log", {});
            log.write(2);
        }});
        QVERIFY(log.notices.join(' ').contains("was truncated"));

        log.shell.write("logs/app.log", {});
        log.write(4);
        log.follow();
        QVERIFY(log.notices.last().contains("gone or cut: 1"));
        log.compare();
    }

    void findsLinesThatWereCopiedAwayBeforeAnyWasRead()
    {
        Followed log;
        log.shell.write("logs/app.log.1", "of last week\n");
        log.shell.write("logs/app.log", {});
        const auto rotateUnseen = [&] {
            log.write(3);
            log.rotate("cp app.log app.log.1; : >app.log");
        };
        // The load reports progress a few times before it has first looked at its files.
        QList<std::function<void()>> steps(20, [] {});
        log.follow(steps << rotateUnseen << rotateUnseen << [&] { log.write(2); });
        log.compare();
    }

    void takesNewFilesOfAFolderThatStartAlike()
    {
        Followed log;
        log.named = "logs";
        const auto start = [&](const QString &name) {
            log.shell.write("logs/" + name, "started\n");
            log.written << "started";
        };
        start("app.log");
        log.follow({[&] { start("web.log"); },
                    [&] {
                        log.rotate("mv app.log app.log.1");
                        start("app.log");
                    }});
        log.follow();
        log.compare();
    }

    void waitsForTheEndOfALineAlsoAcrossARestart()
    {
        Followed log;
        log.write(2);
        test::appendToFile(log.shell.path(log.named), "2024-03-09 10:00:01 INFO ha");
        log.follow();
        log.compare();
        test::appendToFile(log.shell.path(log.named), "lf\n");
        log.written << "2024-03-09 10:00:01 INFO half";
        log.follow();
        log.compare();
    }

    void settlesALostAnswer_data()
    {
        QTest::addColumn<bool>("arrives");
        QTest::addColumn<bool>("restarts");
        for (const bool arrives : {false, true}) {
            QTest::addRow("arrives %d, waited for", arrives) << arrives << false;
            QTest::addRow("arrives %d, restarted", arrives) << arrives << true;
        }
    }

    void settlesALostAnswer()
    {
        QFETCH(bool, arrives);
        QFETCH(bool, restarts);
        Followed log;
        log.named = "logs";
        log.settings.batchEvents = 4;
        log.table = {2, arrives};
        log.write(6);
        log.write(5, "web.log");
        const QDeadlineTimer deadline(20s);
        const LoadOutcome first = log.run([&] {
            const bool isWaiting = log.notices.join(' ').contains("tries again");
            log.table.isDown &= restarts || !isWaiting;
            return !(restarts && isWaiting) && log.table.rows.size() < 11 && !deadline.hasExpired();
        });
        QCOMPARE(first.checkpoint.inDoubt, restarts ? 4U : 0U);
        QCOMPARE(must(Checkpoint::fromText(first.checkpoint.toText())), first.checkpoint);

        // The batch in doubt has events of both files, and the first has grown since.
        log.table.isDown = false;
        log.write(3);
        log.follow();
        log.compare();
    }

    void stopsWhereOthersRowsHideWhetherABatchArrived()
    {
        Followed log;
        log.table = {2};
        log.write(1);
        const LoadOutcome outcome = log.run([&] {
            if (log.table.rows.size() == 1 && log.written.size() == 1) {
                log.table.rows << "from" << "others";
                log.write(1);
            }
            log.table.isDown &= log.notices.isEmpty();
            return true;
        });
        QVERIFY(outcome.error->message.contains("does not tell"));
        QVERIFY(!outcome.error->message.contains("repeat the command"));
        QCOMPARE(log.mock.requestsWith("INSERT").size(), 2);
    }

    void resumesFromAnyEvent()
    {
        Followed log;
        log.settings.stream.scan.blockSize = 100;
        QRandomGenerator random(5);
        for (int run = 0; run < 12; ++run) {
            log.write(random.bounded(1, 20));
            log.settings.batchEvents = random.bounded(1, 6);
            const qsizetype before = log.table.rows.size();
            log.run([&] { return log.table.rows.size() == before; });
        }
        log.settings.batchEvents = 100;
        log.follow();
        QCOMPARE(log.table.rows, log.written);
    }

    void guardsItsCheckpointFile()
    {
        Followed log;
        log.write(1);
        const auto refusal = [&] { return log.run([] { return true; }).error->message; };
        log.follow({[&] { QVERIFY(refusal().contains("Another load")); }});
        log.settings.table = "other";
        QVERIFY(refusal().contains("another table"));
        log.settings.stream.follows = false;
        QVERIFY(refusal().contains("--follow"));
        log.settings.checkpointFile = log.shell.path(log.named);
        QVERIFY(refusal().contains("holds no checkpoint"));
        log.named = "logs";
        QVERIFY(refusal().contains("Keep it outside"));
        log.compare();
    }

    void readsCheckpointsOfVersionTwo()
    {
        const SourceMark stored{1, 2, 3, 4, 5, 6};
        const SourceMark sent{1, 2, 3, 7, 8, 0};
        const Checkpoint expected{
            35, 36, 4, 0, 10, 11, {{12, {{stored, stored, 0, true}, {stored, sent, 4, false}}}}};
        const QString text = "2-z-10-4-0-a-b-c-2-1-0-1-2-3-4-5-6-0-4-1-2-3-4-5-6-1-2-3-7-8-0";
        QCOMPARE(must(Checkpoint::fromText(text)), expected);
        QVERIFY(!Checkpoint::fromText(text.chopped(2)) && !Checkpoint::fromText(text + "-0"));
    }
};

THRESHER_TEST(FollowTest)
#include "followtest.moc"
