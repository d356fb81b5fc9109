#include "analysis/changes.h"
#include "analysis/logtimeline.h"
#include "log/selection.h"
#include "madelogs.h"
#include "support/testprogram.h"

#include <random>

using namespace thresher;
using namespace thresher::test;

namespace {

using Counts = std::vector<std::uint64_t>;

/// A cluster for each count.
CensusPointer censusWith(const Counts &counts, std::int64_t seconds = 0)
{
    std::vector<Kind> kinds;
    for (const std::uint64_t count : counts)
        kinds.push_back({"kind" + std::to_string(kinds.size()), count});
    return censusOf(kinds, seconds);
}

ChangesPointer changesOf(const CensusPointer &baseline, const CensusPointer &current,
                         JointCensus::Kind kind = JointCensus::Kind::TwoLogs)
{
    return must(compare(JointCensus(baseline, current, kind), {}));
}

std::string_view sampleOf(const Changes &changes, const Change &row)
{
    return changes.grouping()->group(row.group).tally.sample;
}

/// Such as "more kind1, same kind0".
QString rowsOf(const Changes &changes)
{
    QStringList rows;
    for (const Change &row : changes.rows())
        rows.append(QString::fromStdString(std::string(statusName(row.status)) + ' '
                                           + std::string(sampleOf(changes, row))));
    return rows.join(", ");
}

} // namespace

class ChangesTest : public QObject {
    Q_OBJECT

private slots:
    void judgesRates_data()
    {
        QTest::addColumn<Counts>("baseline");
        QTest::addColumn<Counts>("current");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QString>("rows");

        QTest::newRow("every status")
            << Counts{900, 900, 100, 3, 0} << Counts{900, 100, 900, 0, 1} << 60
            << "new kind4, gone kind3, more kind2, fewer kind1, same kind0";
        QTest::newRow("a longer log")
            << Counts{100, 100} << Counts{1000, 1000} << 60 << "same kind0, same kind1";
        QTest::newRow("one cluster") << Counts{100} << Counts{5000} << 0 << "same kind0";
        QTest::newRow("a burst") << Counts{1000, 100} << Counts{1000, 5000} << 0
                                 << "more kind1, same kind0";
        QTest::newRow("a burst in a longer log")
            << Counts{100, 10} << Counts{1000, 5000} << 0 << "more kind1, same kind0";
        QTest::newRow("a burst of the largest")
            << Counts{1000, 40} << Counts{20'000, 40} << 60 << "more kind0, same kind1";
        QTest::newRow("a new burst") << Counts{500, 500, 0} << Counts{500, 500, 90'000} << 0
                                     << "new kind2, same kind0, same kind1";
        QTest::newRow("a shift") << Counts{500, 500} << Counts{900, 100} << 0
                                 << "more kind0, fewer kind1";
        QTest::newRow("too few to tell")
            << Counts{900, 2} << Counts{900, 8} << 0 << "same kind1, same kind0";
        QTest::newRow("by surprise")
            << Counts{900, 0, 0} << Counts{900, 2, 70} << 0 << "new kind2, new kind1, same kind0";
        QTest::newRow("an empty baseline") << Counts{} << Counts{4} << 0 << "new kind0";
        QTest::newRow("an empty log") << Counts{4} << Counts{} << 0 << "gone kind0";
        QTest::newRow("nothing") << Counts{} << Counts{} << 0 << "";
    }

    void judgesRates()
    {
        QFETCH(Counts, baseline);
        QFETCH(Counts, current);
        QFETCH(int, seconds);
        QTEST(rowsOf(*changesOf(censusWith(baseline, seconds), censusWith(current, seconds))),
              "rows");
    }

    void ignoresDriftHoweverManyTheEvents()
    {
        const auto changes = changesOf(censusWith({1'000'000'000, 1'000'000'000}),
                                       censusWith({1'000'000'000, 1'100'000'000}));
        QCOMPARE(changes->changedCount(), 0U);
    }

    void givesTheRatioOfRates()
    {
        const auto changes =
            changesOf(censusWith({4000, 400, 8, 0}, 400), censusWith({1000, 500, 0, 1}, 100));
        QCOMPARE(rowsOf(*changes), "new kind3, gone kind2, more kind1, same kind0");
        QCOMPARE(changes->rows()[0].ratio, std::nullopt);
        QCOMPARE(changes->rows()[1].ratio, 0.0);
        QCOMPARE(changes->rows()[2].ratio, 5.0);
        QCOMPARE(changes->rows()[3].ratio, 1.0);
        QCOMPARE(changes->changedCount(), 3U);
    }

    void reportsABurstButNotChance()
    {
        QVERIFY(holds([](std::uint32_t seed) {
            std::mt19937 random(seed);
            const double length = *rc::gen::element(0.05, 1.0, 7.0);
            Counts baseline;
            Counts current;
            for (int rank = 1; rank <= 200; ++rank) {
                baseline.push_back(std::poisson_distribution(20'000.0 / rank)(random));
                current.push_back(std::poisson_distribution(length * 20'000 / rank)(random));
            }
            const std::size_t burst = seed % 200;
            current[burst] += 1'000'000;

            const auto changes = changesOf(censusWith(baseline), censusWith(current));
            for (const Change &row : changes->rows()) {
                RC_ASSERT((row.status == ChangeStatus::More) == (row.group == burst));
                RC_ASSERT(row.status != ChangeStatus::Fewer);
            }
        }));
    }

    void keepsEveryEventOnItsSide()
    {
        QVERIFY(holds([] {
            const auto counts = rc::gen::container<Counts>(rc::gen::inRange<std::uint64_t>(0, 4));
            const std::array censuses = {censusWith(*counts), censusWith(*counts)};
            const auto changes = changesOf(censuses[0], censuses[1]);
            std::array<std::uint64_t, 2> sums{};
            for (const Change &row : changes->rows()) {
                sums = {sums[0] + row.baselineCount, sums[1] + row.count};
                for (const Side side : {Side::Baseline, Side::Current}) {
                    if (const auto group = changes->groupOn(side, row))
                        RC_ASSERT(changes->grouping(side)->group(*group).tally.sample
                                  == sampleOf(*changes, row));
                }
            }
            RC_ASSERT(sums[0] == censuses[0]->events);
            RC_ASSERT(sums[1] == censuses[1]->events);
            RC_ASSERT(std::ranges::is_sorted(changes->rows(), {}, &Change::status));
        }));
    }

    void clustersBothSidesTogether()
    {
        const auto changes = changesOf(censusOf({{"backup of volume red is done"}}),
                                       censusOf({{"backup of volume blue is done"}}));
        QCOMPARE(changes->rows().size(), 1U);
        QVERIFY(!changes->hasNew());
        QCOMPARE(changes->grouping(Side::Current)->group(0).pattern,
                 wild("backup of volume # is done"));
    }

    void failsOnNewFromALevelUp()
    {
        const auto changes =
            changesOf(censusOf({{"old", 1, Level::Fatal}}),
                      censusOf({{"old", 1, Level::Fatal}, {"fresh", 1, Level::Warn}}));
        QVERIFY(changes->hasNew());
        QVERIFY(changes->hasNew(Level::Warn));
        QVERIFY(!changes->hasNew(Level::Error));
    }

    void tellsNewFailuresFromOldOnes_data()
    {
        QTest::addColumn<QString>("baseline");
        QTest::addColumn<QString>("current");
        QTest::addColumn<bool>("isNew");
        const auto row = [](const char *name, const char *baseline, const char *current,
                            bool isNew) {
            QTest::newRow(name) << QString(baseline) << QString(current) << isNew;
        };
        row("a failure like a success", "INFO the bank has accepted payment 5",
            "ERROR the bank has rejected payment 7", true);
        row("a failure logged as info", "INFO the backup of volume 5 ended, state=ok",
            "INFO the backup of volume 5 ended, state=failed", true);
        row("a worse level", "WARN the call to the bank failed",
            "ERROR the call to the bank failed", true);
        row("a better level", "FATAL the call to the bank failed",
            "ERROR the call to the bank failed", false);
        row("a failure that was dealt with", "INFO all is well", "WARN the call failed", false);
        row("another reason", "ERROR request 7 to the payment service failed: timeout",
            "ERROR request 9 to the payment service failed: quota", true);
        row("one more reason",
            "ERROR call to the bank failed: dns|ERROR call to the bank failed: tls|"
            "ERROR call to the bank failed: proxy",
            "ERROR call to the bank failed: quota", true);
        row("another reason in a pair", R"(ERROR sync of the cart failed err="no route" try=1)",
            R"(ERROR sync of the cart failed err="no quorum" try=1)", true);
        row("another exception", "ERROR could not handle the request for 5\njava.io.IOException: x",
            "ERROR could not handle the request for 6\njava.lang.OutOfMemoryError: x", true);
        row("another user", "ERROR login of user ann failed", "ERROR login of user dee failed",
            false);
        row("another value of a key", "ERROR sync failed shop=north",
            "ERROR sync failed shop=south", false);
        row("another pod", "ERROR probe of web-xkqzt failed", "ERROR probe of web-mnbvc failed",
            false);
        row("another quoted name", "ERROR no view 'cart'", "ERROR no view 'search'", false);
        row("a word that is known to vary",
            "ERROR cannot resize ann now|ERROR cannot resize bo now|ERROR cannot resize cy now",
            "ERROR cannot resize dee now", false);
    }

    void tellsNewFailuresFromOldOnes()
    {
        QFETCH(QString, baseline);
        QFETCH(QString, current);
        const auto read = [](const QString &events) {
            QString text;
            for (const QString &event : events.split(u'|'))
                text += "2026-03-12 10:00:00 " + event + '\n';
            return logOf(text.toStdString())->census;
        };
        QTEST(changesOf(read(baseline), read(current))->hasNew(Level::Error), "isNew");
    }

    void seesANewReasonInARecordsField()
    {
        const auto read = [](const std::string &reason) {
            return logOf(R"({"level":"error","msg":"request failed","reason":)"
                         + ('"' + reason + '"') + "}\n")
                ->census;
        };
        QVERIFY(changesOf(read("timeout"), read("quota"))->hasNew(Level::Error));
        QVERIFY(!changesOf(read("timeout"), read("timeout"))->hasNew());
    }

    void testsOutcomesApartUnderEveryMask()
    {
        for (const Mask mask : {Mask::Values, Mask::Numbers, Mask::None}) {
            const auto read = [mask](int errors) {
                const QString text = QString("INFO request served\n").repeated(9000)
                                     + QString("ERROR request served\n").repeated(errors);
                return logOf(text.toStdString(), {.shape = {.mask = mask}})->census;
            };
            const auto changes = changesOf(read(30), read(200));
            QCOMPARE(changes->changedCount(), 1U);
            QCOMPARE(changes->rows().front().count, 200U);
        }
    }

    void judgesFailuresByTheClockToo()
    {
        const auto read = [](std::uint64_t factor, std::int64_t seconds) {
            return censusOf({{"served", 900 * factor}, {"lost", 30 * factor, Level::Error}},
                            seconds);
        };
        const auto busier = changesOf(read(1, 3600), read(10, 3600));
        QCOMPARE(rowsOf(*busier), "more lost, same served");
        QCOMPARE(busier->total().status, ChangeStatus::More);
        QCOMPARE(describeTotals(*busier).size(), 2);

        const auto longer = changesOf(read(1, 3600), read(10, 36'000));
        QCOMPARE(longer->changedCount(), 0U);
        QVERIFY(describeTotals(*longer).isEmpty());
        QCOMPARE(changesOf(read(10, 3600), read(1, 3600))->total().status, ChangeStatus::Fewer);
    }

    void seesARiseThatIsSpreadOverManyFailures()
    {
        const auto read = [](std::uint64_t each) {
            std::vector<Kind> kinds = {{"served", 9000}, {"new trouble", each / 5, Level::Error}};
            for (char letter = 'a'; letter <= 'z'; ++letter)
                kinds.push_back({std::string("lost") + letter, each, Level::Error});
            return censusOf(kinds);
        };
        QCOMPARE(changesOf(read(1), read(5))->changedCount(), 27U);
    }

    void aShortRangeMissesSmallClustersByChance()
    {
        const auto changes = changesOf(censusWith({9000, 4, 3000}), censusWith({450, 0, 0}),
                                       JointCensus::Kind::RangeAndRest);
        QCOMPARE(rowsOf(*changes), "gone kind2, same kind1, same kind0");
    }

    void aRangePutsAFloodAboveNewTrifles()
    {
        const auto changes = changesOf(censusWith({9000, 4, 0}), censusWith({450, 700, 1}),
                                       JointCensus::Kind::RangeAndRest);
        QCOMPARE(rowsOf(*changes), "more kind1, new kind2, same kind0");
        QCOMPARE(changes->changedCount(), 2U);
    }

    void findsTheCauseOfTheSamplesIncident_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("until");
        QTest::newRow("exactly") << "10:41:00" << "10:45:00";
        QTest::newRow("widely") << "10:37:00" << "10:50:00";
        QTest::newRow("nearly") << "10:41:30" << "10:44:30";
    }

    void findsTheCauseOfTheSamplesIncident()
    {
        QFETCH(QString, from);
        QFETCH(QString, until);
        const LogPointer log = sampleLog();
        const EventSet all = allEvents(*log);
        const EventSet range = eventsInRange(
            *log, all, axisOf(*log),
            {clockTime("2026-03-12T" + from).micros(), clockTime("2026-03-12T" + until).micros()});
        const auto changes =
            changesOf(must(takeCensus(*log, all.without(range))), must(takeCensus(*log, range)),
                      JointCensus::Kind::RangeAndRest);

        const auto firstThree = std::span(changes->rows()).first(3);
        const auto cause = std::ranges::find_if(firstThree, [&](const Change &row) {
            return sampleOf(*changes, row).find("pool exhausted") != std::string_view::npos;
        });
        QVERIFY2(cause != firstThree.end(), qPrintable(rowsOf(*changes)));
        const std::array groups = {*changes->groupOn(Side::Current, *cause)};
        QCOMPARE(eventsOfGroups(*log, range, *changes->grouping(Side::Current), groups).size(),
                 cause->count);
    }
};

THRESHER_TEST(ChangesTest)
#include "changestest.moc"
