#include "analysis/changes.h"
#include "analysis/whyrare.h"
#include "core/text.h"
#include "log/selection.h"
#include "madelogs.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::test;

namespace {

std::string times(int count, std::string_view lines)
{
    std::string text;
    while (count-- > 0)
        text += lines;
    return text;
}

/// Lines that have no word in common. `seed` makes other ones.
std::string unalike(int count, std::string_view header = {}, char seed = 'q')
{
    std::string text;
    for (int line = 0; line < count; ++line) {
        const std::string word{seed, static_cast<char>('g' + line / 20),
                               static_cast<char>('g' + line % 20)};
        text.append(header).append(word + "ing ").append(word + "s ").append(word + "ly\n");
    }
    return text;
}

struct Ranked {
    explicit Ranked(const CensusPointer &census)
        : clusters(clustersOf(census))
        , rare(must(rankRare(*clusters, 5)))
    {
    }

    explicit Ranked(std::string log)
        : Ranked(logOf(std::move(log), {.format = {.year = 2026}})->census)
    {
    }

    Group group(std::size_t row) const { return clusters->group(rare.rows.at(row).group); }
    QString sample(std::size_t row) const { return toQString(group(row).tally.sample); }
    QString why(std::size_t row) const { return whyRare(*clusters, rare.rows.at(row)); }

    std::size_t rowWith(const QString &text) const
    {
        std::size_t row = 0;
        while (!sample(row).contains(text))
            ++row;
        return row;
    }

    GroupingPointer clusters;
    RareGroups rare;
};

std::string heartbeats(std::string_view clock, int count = 300)
{
    return times(count, "Mar  1 " + std::string(clock) + " host shop[1]: heartbeat sent\n");
}

std::string atBoot(std::string_view clock)
{
    return "Mar  1 " + std::string(clock) + " host kernel: ";
}

} // namespace

class RarityTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void readsTraits_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("traits");
        const auto row = [](const char *text, const char *traits) {
            QTest::newRow(text) << text << traits;
        };
        row("cart.c:41:7: error: no member", "error cart.c:41");
        row("error[E0308]: mismatched types", "error");
        row("Cart.cs(41,7): error CS1002: ; expected", "error expected Cart.cs:41");
        row("File \"cart.py\", line 41", "cart.py:41");
        row("KeyError: 5", "KeyError");
        row("test_login ... FAILED", "FAILED");
        row("✗ saves the cart", "✗");
        row("not ok 7 saves the cart", "not ok");
        row("gives useful error messages", "");
        row("dialling db.example.com:5432 and 10.0.0.1:80", "");
        row("The command \"make\" exited with 2.", "exit");
        row("make: *** [all] Error 1", "exit");
        row("returned non-zero exit status 3", "exit");
        row("Build failed in 13 s", "exit");
        row("exited with 0", "");
        row("returned status 503", "");
        row("40 passed, 3 failed", "count");
        row("*** 1 test failed ***", "count");
        row("Tests: 9, Failures: 2", "count");
        row("worker 3 failed", "");
        row("gave up after 5 failures", "");
    }

    void readsTraits()
    {
        QFETCH(QString, text);
        QFETCH(QString, traits);
        const std::string bytes = text.toStdString();
        const TextTraits found = traitsOf(bytes);
        const QString place = found.location ? toQString(found.location->file) + u':'
                                                   + toQString(found.location->line)
                                             : QString();
        QStringList said = {toQString(found.verdict), toQString(found.expectation), place,
                            found.reportsExit ? "exit" : "", found.countsFailures ? "count" : ""};
        said.removeAll(QString());
        QCOMPARE(said.join(u' '), traits);
    }

    void ranksByLevelAndThenByStrangeness()
    {
        const Ranked ranked(censusOf({
            {"session opened for user #", 4000},
            {"remote session opened for user #", 1},
            {"fan speed is low", 3},
            {"disk failed", 5, Level::Error},
            {"cache warmed", 6, Level::Fatal},
        }));
        QCOMPARE(ranked.rare.rows.size(), 3U);
        QCOMPARE(ranked.why(0), "Says “failed”. Rare words: “disk”.");
        QCOMPARE(ranked.why(1), "Rare words: “speed” and “fan”.");
        QCOMPARE(ranked.why(2), "Like 4,000 other events, but with “remote”.");
        const Progress cancelled([](const Progress::State &) { return false; });
        QCOMPARE(rankRare(*ranked.clusters, 5, cancelled).error().kind, Error::Kind::Cancelled);
    }

    void saysHowAVariantDiffers()
    {
        const Ranked ranked(censusOf(
            {
                {"could not reach the peer", 700, Level::Info, "web"},
                {"could reach the peer", 1, Level::Info, "web"},
                {"the peer could not reach", 2, Level::Info, "web"},
                {"could not reach the peer", 3, Level::Info, "mail"},
            },
            0, "service"));
        QCOMPARE(ranked.why(0), "Like 700 other events, but without “not”.");
        QCOMPARE(ranked.why(1), "Like 700 other events, but arranged otherwise.");
        QCOMPARE(ranked.why(2), "Common for another value of service.");
    }

    void putsTheSamplesFatalEventFirst()
    {
        const Ranked ranked(sampleLog()->census);
        QCOMPARE(ranked.group(0).tally.level, Level::Fatal);
        QVERIFY(ranked.why(0).startsWith("Logged as fatal."));
    }

    void putsTheCauseBeforeItsEchoes()
    {
        const Ranked ranked("could not fetch the cache\n" + unalike(150)
                            + "cart.c:41:7: error: no member named total\n"
                              "make: *** [cart.o] Error 1\n"
                              "The command \"make\" exited with 2.\n");
        QVERIFY(ranked.why(0).startsWith(
            "Says “error”. Points to cart.c:41. Before the failed exit on line 153."));
        QVERIFY(ranked.why(ranked.rowWith("exited"))
                    .startsWith("Reports a failed exit. Follows the failure on line 152."));
    }

    void findsACauseThatHasNoWordOfFailure()
    {
        const Ranked ranked(unalike(150) + "Please rebuild the assets\nDone, exited with 1.\n");
        QCOMPARE(ranked.sample(0), "Please rebuild the assets");
    }

    void seesNoCauseHoursBeforeAnExit()
    {
        const Ranked ranked(heartbeats("09:00:00") + atBoot("09:00:01") + "calendar loaded\n"
                            + atBoot("11:00:00") + "helper exited with 1\n"
                            + heartbeats("11:00:01"));
        QCOMPARE(ranked.why(1), "Rare words: “calendar” and “loaded”.");
    }

    void putsAFailureWithoutALevelFirstAndDebugLast()
    {
        const std::string header = "Mar  1 10:00:01 host shop[1]: ";
        const Ranked ranked(heartbeats("10:00:00") + header + "Out of memory: Killed process 41\n"
                            + heartbeats("10:00:01") + header + "reading the calendar\n" + header
                            + "DEBUG palette chosen\n");
        QCOMPARE(ranked.rowWith("memory"), 0U);
        QCOMPARE(ranked.rowWith("palette"), 2U);
    }

    void ignoresALocationThatEveryMessageHas()
    {
        const Ranked ranked(unalike(15) + unalike(15, "main.go:12 ", 'z'));
        QVERIFY(!ranked.why(0).contains("Points to"));
    }

    void knowsRedText_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<bool>("isRed");
        QTest::newRow("red") << QByteArray("\x1B[31mtotals differ\x1B[0m") << true;
        QTest::newRow("bold and bright") << QByteArray("totals \x1B[1;91mdiffer") << true;
        QTest::newRow("palette") << QByteArray("\x1B[38;5;196mtotals differ") << true;
        QTest::newRow("true colour") << QByteArray("\x1B[38;2;230;40;40mtotals differ") << true;
        QTest::newRow("JSON") << QByteArray("{\"msg\":\"\\u001b[31mtotals differ\"}") << true;
        QTest::newRow("green") << QByteArray("\x1B[32mtotals agree") << false;
        QTest::newRow("blue 31") << QByteArray("\x1B[38;5;31mtotals agree") << false;
        QTest::newRow("column 31") << QByteArray("\x1B[31Gtotals agree") << false;
    }

    void knowsRedText()
    {
        QFETCH(QByteArray, line);
        QFETCH(bool, isRed);
        const Ranked ranked(line.toStdString() + '\n');
        QCOMPARE(ranked.why(0).contains("In red."), isRed);
    }

    void recountsRedAsTheScanCountsIt()
    {
        const LogPointer log = logOf("step 1\nstep 2\n\x1B[31mstep 3\nstep 4\n");
        const auto isRed = [&](EventNumber first, EventNumber end) {
            return must(takeCensus(*log, EventSet::range(first, end)))->shapes.at(0).tally.isRed;
        };
        QVERIFY(isRed(0, 4));
        QVERIFY(isRed(1, 3));
        QVERIFY(!isRed(0, 2));
    }

    void foldsABootButNotItsTrouble()
    {
        const std::string boot = atBoot("10:00:00");
        const Ranked ranked(heartbeats("09:00:00") + unalike(20, boot) + boot + "probe failed\n"
                            + boot + "this option is deprecated\n" + unalike(20, boot, 'z')
                            + heartbeats("10:30:00") + atBoot("11:00:00") + "lid closed\n"
                            + heartbeats("11:30:00"));
        QCOMPARE(ranked.rare.runs.size(), 1U);
        QCOMPARE(ranked.rare.runs[0].first, 3U);
        QCOMPARE(ranked.rare.runs[0].size, 40U);
        QCOMPARE(ranked.rowWith("lid closed"), 2U);
        QCOMPARE(ranked.group(3).tally.firstLine, 301U);
        QVERIFY(ranked.why(3).endsWith("In a one-off run."));
    }

    void foldsTwoBootsButNotWhatCameAgainAlone()
    {
        const Ranked ranked(unalike(20, atBoot("08:00:00")) + atBoot("08:00:01")
                            + "root logged in\n" + heartbeats("09:00:00")
                            + unalike(20, atBoot("10:00:00")) + atBoot("12:00:00")
                            + "root logged in\n");
        QCOMPARE(ranked.rare.runs.size(), 1U);
        QCOMPARE(ranked.rare.runs[0].size, 20U);
        QCOMPARE(ranked.rowWith("root"), 0U);
    }

    void foldsNothingThatIsScattered()
    {
        std::string log;
        for (char seed = 'g'; seed <= 'z'; ++seed)
            log += heartbeats("10:00:00", 30) + unalike(1, atBoot("10:00:00"), seed);
        const Ranked ranked(log);
        QCOMPARE(ranked.rare.rows.size(), 20U);
        QVERIFY(ranked.rare.runs.empty());
    }

    void listsEveryRareGroupOnceAndFoldsOnlyRoutineOnes()
    {
        QVERIFY(holds([] {
            std::string log;
            for (char seed = 'g'; seed < 'p'; ++seed) {
                log += unalike(*rc::gen::inRange(0, 14), {}, seed);
                log += times(*rc::gen::inRange(0, 9),
                             *rc::gen::element<std::string>("tick\n", "it failed\n", "deprecated\n",
                                                            "exited with 1\n"));
            }
            const Ranked ranked(log);
            std::vector<GroupIndex> listed;
            listed.reserve(ranked.rare.rows.size());
            for (const RareGroup &row : ranked.rare.rows)
                listed.push_back(row.group);
            std::vector<GroupIndex> small = groupsBySize(*ranked.clusters);
            std::erase_if(small, [&](GroupIndex group) {
                return ranked.clusters->group(group).tally.count > 5;
            });
            RC_ASSERT(std::ranges::is_permutation(listed, small));

            std::size_t next = ranked.rare.runs.empty() ? listed.size() : ranked.rare.runs[0].first;
            for (const auto [first, size] : ranked.rare.runs) {
                RC_ASSERT(first == next);
                for (; next < first + size; ++next)
                    RC_ASSERT(ranked.group(next).outcome == Outcome::Routine);
            }
            RC_ASSERT(next == listed.size());
        }));
    }

    void ranksNewRowsInTheSameWay()
    {
        const auto firstNew = [](const std::string &usual, const std::string &news) {
            const JointCensus joint(logOf(usual)->census, logOf(usual + news)->census);
            const ChangesPointer changes = must(compare(joint, {}));
            return toQString(changes->grouping()->group(changes->rows()[0].group).tally.sample);
        };
        const std::string at = "2026-03-01 10:00:00 ";
        QCOMPARE(
            firstNew(times(50, at + "INFO tick\n"),
                     times(9, at + "WARN upload failed, will retry\n") + at + "ERROR disk gone\n"),
            "disk gone");
        QCOMPARE(firstNew(unalike(30), "could not fetch the cache\n" + unalike(30, {}, 'z')
                                           + "cart.c:41: error: no total\nmake exited with 2\n"),
                 "cart.c:41: error: no total");
    }
};

THRESHER_TEST(RarityTest)
#include "raritytest.moc"
