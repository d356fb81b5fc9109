#include "cluster/cluster.h"
#include "log/scanner.h"
#include "naive.h"
#include "shape/wildcard.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;

namespace {

using Labels = std::vector<std::uint32_t>;

LogPointer scanLines(const QStringList &lines, ScanSettings settings = {})
{
    if (settings.byField.isEmpty())
        settings.format.format = InputFormat::Lines;
    return test::must(
        Scanner({inputFromMemory("test.log", lines.join('\n').toStdString())}, settings).scan());
}

Labels labelsOf(const Log &log, const Grouping &clusters)
{
    Labels labels;
    for (EventNumber event = 0; event < log.events.size(); ++event)
        labels.push_back(clusters.group(*clusters.groupOf(log.events.shape(event))).label);
    return labels;
}

/// Variations of a few sentences from a small vocabulary, so that ties and near misses abound.
QStringList randomLines()
{
    const std::vector<QString> words = {"a", "b", "get", "put", "7", "42", "x9", "*", "жук", "𝒳"};
    const auto word = rc::gen::elementOf(words);
    QStringList lines;
    for (int count = *rc::gen::inRange(1, 40); count > 0; --count) {
        QStringList tokens;
        if (!lines.isEmpty() && *rc::gen::arbitrary<bool>()) {
            tokens = lines[*rc::gen::inRange<qsizetype>(0, lines.size())].split(' ');
            tokens[*rc::gen::inRange<qsizetype>(0, tokens.size())] = *word;
        } else {
            for (int length = *rc::gen::inRange(1, 14); length > 0; --length)
                tokens.append(*word);
        }
        lines.append(tokens.join(' '));
    }
    return lines;
}

} // namespace

Q_DECLARE_METATYPE(ClusterSettings)

class ClusterTest : public QObject {
    Q_OBJECT

private slots:
    void equalsTheDefinition_data()
    {
        QTest::addColumn<ClusterSettings>("base");
        for (const Match match : {Match::TermList, Match::TermSet, Match::NgramSet}) {
            for (const Linkage linkage : {Linkage::Greedy, Linkage::Connected}) {
                QTest::addRow("match %d, linkage %d", static_cast<int>(match),
                              static_cast<int>(linkage))
                    << ClusterSettings{.match = match, .linkage = linkage};
            }
        }
    }

    void equalsTheDefinition()
    {
        QFETCH(ClusterSettings, base);
        QVERIFY(test::holds([&](bool masksNumbers) {
            const QStringList lines = randomLines();
            ClusterSettings settings = base;
            settings.threshold = *rc::gen::oneOf(
                rc::gen::element(0, 250, 500, 600, 750, 800, 1000),
                rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, MaxThreshold + 1)));
            settings.maxClusters = *rc::gen::element(0, 0, 0, 1, 4);
            const LogPointer log =
                scanLines(lines, {.shape = {masksNumbers ? Mask::Numbers : Mask::None, " "},
                                  .threads = *rc::gen::inRange(1, 5),
                                  .blockSize = *rc::gen::inRange<std::size_t>(1, 300)});

            const GroupingPointer clusters = test::must(cluster(log->census, settings));
            RC_ASSERT(labelsOf(*log, *clusters)
                      == test::naiveLabels(lines, settings, masksNumbers));
            qsizetype events = 0;
            for (GroupIndex index = 0; index < clusters->size(); ++index)
                events += static_cast<qsizetype>(clusters->group(index).tally.count);
            RC_ASSERT(events == lines.size());
        }));
    }

    // Linking reports in step with its work, so the number of reports measures that without a
    // clock.
    void connectsLookAlikesWithoutVisitingEveryPair()
    {
        QStringList lines;
        for (int user = 0; user < 4000; ++user)
            lines.append(QString(user < 2000 ? "a b c d %1 x" : "a b c d %1 y").arg(user % 2000));
        const auto vectors = test::must(
            Vectors::build(scanLines(lines, {.shape = {Mask::None}})->census, Match::TermList));
        int reports = 0;
        const Progress counting([&](const Progress::State &) { return ++reports > 0; });
        QCOMPARE(test::must(countClusters(*vectors, {.linkage = Linkage::Connected}, counting)),
                 1U);
        QCOMPARE_LT(reports, 30);
    }

    void keepsMessagesWithoutTokensTogether()
    {
        const LogPointer log = scanLines({"---", "up", "!!", "---"});
        QCOMPARE(labelsOf(*log, *test::must(cluster(log->census, {}))), (Labels{1, 2, 1, 1}));
    }

    void neverJoinsValuesOfTheGroupByField()
    {
        const LogPointer log =
            scanLines({"app=a msg=up", "app=b msg=up", "app=a msg=down", "msg=up x=1"},
                      {.format = {InputFormat::Logfmt}, .byField = "app"});
        const GroupingPointer clusters = test::must(cluster(log->census, {.threshold = 0}));
        QCOMPARE(labelsOf(*log, *clusters), (Labels{1, 2, 1, 3}));
        QCOMPARE(clusters->group(1).by, "b");
    }

    void patternShowsWhereMembersDiffer_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("masked") << QStringList{"took 5 tries", "took 6 tries"} << "took <*> tries";
        QTest::newRow("changed") << QStringList{"open [red] door", "open [tan] door"}
                                 << "open [<*>] door";
        QTest::newRow("run") << QStringList{"go far away now", "go near by now"} << "go <*> now";
        QTest::newRow("inserted") << QStringList{"disk is full", "disk is nearly full"}
                                  << "disk is <*> full";
        QTest::newRow("dropped") << QStringList{"disk is nearly full", "disk is full"}
                                 << "disk is <*> full";
        QTest::newRow("longer") << QStringList{"lost it", "lost it again"} << "lost it <*>";
        QTest::newRow("unlike") << QStringList{"one two", "three"} << "<*>";
    }

    void patternShowsWhereMembersDiffer()
    {
        QFETCH(QStringList, lines);
        QFETCH(QString, pattern);
        const GroupingPointer clusters =
            test::must(cluster(scanLines(lines)->census, {.threshold = 0}));
        QCOMPARE(spellWildcards(clusters->group(0).pattern), pattern.toStdString());
    }

    void ordersRowsBySizeOrByRarity()
    {
        const std::string text = "2026-03-01 10:00:00 INFO once\n2026-03-01 10:00:01 INFO often\n"
                                 "2026-03-01 10:00:02 INFO often\n2026-03-01 10:00:03 ERROR bad\n";
        const LogPointer log = test::must(Scanner({inputFromMemory("a", text)}, {}).scan());
        const GroupingPointer clusters = test::must(cluster(log->census, {}));
        QCOMPARE(groupsBySize(*clusters), (std::vector<GroupIndex>{1, 0, 2}));
    }

    void countsWhatItWouldMakeAndCanBeCancelled()
    {
        const auto vectors =
            test::must(Vectors::build(scanLines({"a b", "a c", "d"})->census, Match::TermList));
        QCOMPARE(test::must(countClusters(*vectors, {.threshold = 500})), 2U);
        QCOMPARE(test::must(countClusters(*vectors, {.threshold = 501})), 3U);
        const auto stopped = cluster(*vectors, {}, Progress([](auto &) { return false; }));
        QVERIFY(!stopped);
        QCOMPARE(stopped.error().kind, Error::Kind::Cancelled);
    }
};

THRESHER_TEST(ClusterTest)
#include "clustertest.moc"
