#include "cluster/cluster.h"
#include "fields/slotstatistics.h"
#include "support/testprogram.h"
#include "templates/minedlog.h"
#include "templates/variants.h"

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
        row("count=-3 ratio is 0.5 at 0x1F", "count:integer ratio:decimal at:text");
        row("peer 10.0.0.1:80 or fe80::1", "peer:address port:integer address:address");
        row("since 2025-02-03T10:00:00Z until Fri Jun 17 07:07:00 2005", "since:time until:time");
        row("took 12ms, waited 3 seconds, ran 1h30m", "took:duration waited:duration ran:duration");
        row("free 1.5 GiB, read 20 bytes", "free:size read:size");
        row("open /etc/hosts on db.example.com", "open:text on:text");
        row("7 id 1 id 2 id 3", "integer:integer id:integer id_2:integer id_3:integer");
        row("id_2=1 id=2 id=3", "id_2:integer id:integer id_3:integer");
        row("load now 1\nload now 1.5", "now:decimal");
        row("load now 1\nload now heavy", "now:text");
        row("query returned 503 in 21 ms", "status:integer took:duration");
        row("query returned 250 rows", "rows:integer");
        row("query returned 7", "returned:integer");
        row("GET /style/site.css 404 12", "status:integer integer:integer");
        row("GET /items/17/a 200\nGET /items/18/a 200", "items:integer status:integer");
        row("timed out after 5s, retrying in 30s", "timed_out_after:duration retrying_in:duration");
        row("closed, 512 bytes sent, 9 open files", "sent:size files:integer");
        row("Worker 3 starts, and sleeps for 5 seconds", "worker:integer duration:duration");
        row("borrowed a connection to db1.example.com", "connection_to:text");
    }

    void namesAndTypesSlots()
    {
        QFETCH(QString, lines);
        QFETCH(QString, described);
        QStringList found;
        for (const FieldSummary &each : measured(MinedLog(lines.toStdString())).perSlot) {
            found << QString::fromStdString(each.name + ':'
                                            + std::string(fieldTypeName(each.type)));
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
        const FieldSummary &code = statistics.perSlot.at(0);
        QCOMPARE(statistics.events, 28U);
        QCOMPARE(code.distinct, 7U);
        QVERIFY(!code.isEstimate);
        QCOMPARE(listed(code.top), "7:7 6:6 5:5 4:4 3:3");
        QCOMPARE(listed(code.rarest), "1:1 2:2");
        QCOMPARE(code.histogram.size(), 7U);
    }

    void comparesNumbersAcrossUnits()
    {
        const auto numbers =
            measured(MinedLog("took 2s\ntook 500ms\ntook 1min")).perSlot[0].numbers;
        QCOMPARE(numbers.minimum, 500);
        QCOMPARE(numbers.p50, 2000);
        QCOMPARE(numbers.maximum, 60'000);
    }

    void givesNoFiguresWhenManyValuesAreNotNumbers()
    {
        QCOMPARE(measured(MinedLog("flags 10\nflags 1f")).perSlot[0].numbers.count, 0U);
    }

    void tellsLongValuesApartButClipsThem()
    {
        const std::string line = "open /" + std::string(5000, 'x');
        const FieldSummary path = measured(MinedLog(line + "a\n" + line + "b")).perSlot[0];
        QCOMPARE(path.distinct, 2U);
        QVERIFY(path.top[0].isClipped && path.top[0].value.size() < 5000);
    }

    void selectsTheEventsWithAValue()
    {
        const MinedLog mined("move 1 to 2\nmove 2 to 1\nkeep 2\nmove 3 to 2\nmove 3 to 22");
        const SlotFilter filter{
            .pattern = std::string(mined.templates->group(0).pattern), .slot = 1, .value = "2"};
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

THRESHER_TEST(SlotTest)

#include "slottest.moc"
