#include "cluster/cluster.h"
#include "minedlog.h"
#include "templates/distribution.h"
#include "templates/valuecounter.h"
#include "templates/variants.h"

#include <numeric>

using namespace thresher;
using test::MinedLog;
using test::must;

namespace {

QString listed(const std::vector<ValueCount> &values)
{
    QStringList list;
    for (const ValueCount &value : values)
        list << QString::fromStdString(value.value + ':' + std::to_string(value.count));
    return list.join(u' ');
}

PatternStatistics measured(const MinedLog &mined)
{
    return must(measureSlots(*mined.log, *mined.events, *mined.templates, 0));
}

} // namespace

class SlotTest : public QObject {
    Q_OBJECT

private slots:
    void namesAndTypesSlots_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("described");
        const auto row = [](const char *lines, const char *described) {
            QTest::newRow(described) << QString(lines) << QString(described);
        };
        row("count=-3 ratio is 0.5 at 0x1F", "count:integer ratio:decimal at:hex");
        row("job 1c2f9e40-77aa-11f0-8d11-0242ac120002", "job:uuid");
        row("peer 10.0.0.1:80 or fe80::1", "peer:ip port:integer or:ip");
        row("since 2025-02-03T10:00:00Z until Fri Jun 17 07:07:00 2005", "since:time until:time");
        row("took 12ms, waited 3 seconds, ran 1h30m", "took:duration waited:duration ran:duration");
        row("free 1.5 GiB, read 20 bytes", "free:size read:size");
        row("open /etc/hosts on db.example.com", "open:path on:text");
        row("7 id 1 id 2 id 3", "integer:integer id:integer id_2:integer id_3:integer");
        row("id_2=1 id=2 id=3", "id_2:integer id:integer id_3:integer");
        row("load now 1\nload now 1.5", "now:decimal");
        row("load now 1\nload now heavy", "now:text");
    }

    void namesAndTypesSlots()
    {
        QFETCH(QString, lines);
        QFETCH(QString, described);
        QStringList found;
        for (const SlotStatistics &each : measured(MinedLog(lines.toStdString())).perSlot) {
            found << QString::fromStdString(each.slot.name + ':'
                                            + std::string(slotTypeName(each.slot.type)));
        }
        QCOMPARE(found.join(u' '), described);
    }

    void listsTopAndRarestValues()
    {
        std::string lines = "another statement 5\n";
        for (int code = 1; code <= 7; ++code) {
            for (int repeat = 0; repeat < code; ++repeat)
                lines.insert(0, "exit code " + std::to_string(code) + '\n');
        }
        const PatternStatistics statistics = measured(MinedLog(lines));
        const SlotStatistics &code = statistics.perSlot.at(0);
        QCOMPARE(statistics.events, 28U);
        QCOMPARE(code.distinct, 7U);
        QVERIFY(!code.approximate);
        QCOMPARE(listed(code.top), "7:7 6:6 5:5 4:4 3:3");
        QCOMPARE(listed(code.rarest), "1:1 2:2");
        QCOMPARE(code.numbers->histogram, (std::vector<std::uint64_t>{1, 2, 3, 4, 5, 6, 7}));
    }

    void comparesNumbersAcrossUnits()
    {
        const auto numbers =
            measured(MinedLog("took 2s\ntook 500ms\ntook 1min")).perSlot[0].numbers;
        QCOMPARE(numbers->minimum, 0.5);
        QCOMPARE(numbers->median, 2);
        QCOMPARE(numbers->maximum, 60);
    }

    void givesNoFiguresWhenSomeValuesAreNotNumbers()
    {
        QVERIFY(!measured(MinedLog("flags 10\nflags 1f")).perSlot[0].numbers);
    }

    void percentilesAreThoseOfTheSortedNumbers()
    {
        QVERIFY(test::holds([] {
            auto numbers = *rc::gen::nonEmpty<std::vector<int>>();
            Distribution distribution;
            for (const int number : numbers)
                distribution.add(number);
            std::ranges::sort(numbers);
            const NumberSummary summary = distribution.summary(true);
            RC_ASSERT(summary.median == numbers[(numbers.size() - 1) / 2]);
            RC_ASSERT(summary.percentile99 == numbers[(numbers.size() * 99 - 1) / 100]);
            RC_ASSERT(std::reduce(summary.histogram.begin(), summary.histogram.end())
                      == numbers.size());
        }));
    }

    void roundsTooManyNumbersAndSaysSo()
    {
        Distribution distribution;
        for (int number = 1; number <= 100'001; ++number)
            distribution.add(number);
        const NumberSummary summary = distribution.summary(true);
        QVERIFY(summary.approximate);
        QVERIFY(std::abs(summary.median - 50'001) < 500);
        QCOMPARE(summary.maximum, 100'001);
    }

    void estimatesTooManyValuesAndSaysSo()
    {
        ValueCounter counter(200'000);
        for (int value = 0; value < 50'000; ++value) {
            counter.add(std::to_string(value));
            if (value >= 40'000 && value % 10 == 0)
                counter.add("late");
        }
        SlotStatistics statistics;
        counter.describe(statistics);
        QVERIFY(statistics.approximate);
        QVERIFY(statistics.distinct > 45'000 && statistics.distinct < 55'000);
        QCOMPARE(statistics.top.front().value, "late");
        QVERIFY(statistics.top.front().count > 900 && statistics.top.front().count <= 1000);
        QCOMPARE(statistics.rarest.front().count, 1U);
    }

    void tellsLongValuesApartButClipsThem()
    {
        const std::string line = "open /" + std::string(5000, 'x');
        const SlotStatistics path = measured(MinedLog(line + "a\n" + line + "b")).perSlot[0];
        QCOMPARE(path.distinct, 2U);
        QVERIFY(path.top[0].isClipped && path.top[0].value.size() < 5000);
    }

    void selectsTheEventsWithAValue()
    {
        const MinedLog mined("move 1 to 2\nmove 2 to 1\nkeep 2\nmove 3 to 2\nmove 3 to 22");
        const SlotFilter filter{
            .pattern = mined.templates->groups()[0].pattern, .slot = 1, .value = "2"};
        QCOMPARE(must(eventsWithValue(*mined.log, *mined.events, filter)).words().at(0), 0b1001U);
    }

    void looksInsideACluster()
    {
        const MinedLog mined("the copy of disk 1 to tape began\nall quiet\n"
                             "the copy of disk 2 to tape began\nthe copy of disk 2 to tape ended");
        const GroupingPointer clusters = must(cluster(mined.log->census, {}));
        const std::vector<Variant> variants = templatesInCluster(*clusters, 0, *mined.templates);
        QCOMPARE(variants.size(), 2U);
        QCOMPARE(variants[0].templateIndex, 2U);
        QCOMPARE(variants[1].tally.count, 2U);
        const auto statistics = must(measureSlots(*mined.log, *mined.events, *clusters, 0));
        QCOMPARE(listed(statistics.perSlot.at(1).top), "began:2 ended:1");
        QCOMPARE(listed(must(measureSamples(*clusters, 0)).perSlot.at(1).top), "began:1 ended:1");
    }
};

QTEST_GUILESS_MAIN(SlotTest)

#include "slottest.moc"
