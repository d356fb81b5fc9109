#include "cluster/cluster.h"
#include "cluster/cosine.h"
#include "cluster/loners.h"
#include "core/pipeline.h"
#include "log/scanner.h"
#include "naive.h"
#include "shape/shapetable.h"
#include "shape/wildcard.h"
#include "support/checks.h"
#include "support/instructionsets.h"
#include "support/testprogram.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>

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

/// Mostly unlike each other. Every tenth is an earlier one with another word.
QStringList distinctLines(int count, int vocabulary)
{
    QRandomGenerator random(7);
    const auto word = [&] { return QString("w%1").arg(random.bounded(vocabulary)); };
    QStringList lines;
    while (lines.size() < count) {
        QStringList words;
        if (lines.size() % 10 == 9)
            words = lines[random.bounded(lines.size())].split(' ').mid(1);
        do {
            words << word();
        } while (words.size() < 10);
        lines << words.join(' ');
    }
    return lines;
}

std::shared_ptr<const Vectors> vectorsOf(const QStringList &lines, Match match)
{
    return test::must(Vectors::build(scanLines(lines, {.shape = {Mask::None}})->census, match));
}

Steps forecastOf(const Vectors &vectors, const ClusterSettings &settings)
{
    Steps forecast = 0;
    const auto stopped = linkVectors(vectors, settings, {}, [&](Steps steps) -> Result<> {
        forecast = steps;
        return cancellation();
    });
    return stopped ? 0 : forecast;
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

    // Clustering takes this way only where it pays, which is rarely so for a few lines.
    void findsExactlyTheVectorsThatHaveASimilarOne()
    {
        QVERIFY(test::holdsOnEveryInstructionSet([] {
            const auto vectors = vectorsOf(
                randomLines(), *rc::gen::element(Match::TermList, Match::TermSet, Match::NgramSet));
            const int threshold = *rc::gen::oneOf(
                rc::gen::element(1, 250, 500, 600, 750, 800, 999, 1000),
                rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, MaxThreshold + 1)));
            std::vector<VectorIndex> expected;
            for (VectorIndex one = 0; one < vectors->size(); ++one) {
                bool isAccompanied = false;
                for (VectorIndex other = 0; other < vectors->size(); ++other) {
                    const Features a = vectors->features(one);
                    const Features b = vectors->features(other);
                    isAccompanied |= one != other && dotProduct(a, b) > 0
                                     && Cosine(dotProduct(a, b), squaredNorm(a), squaredNorm(b))
                                            .reaches(threshold);
                }
                if (isAccompanied)
                    expected.push_back(one);
            }
            const PrefixLists lists = test::must(PrefixLists::build(*vectors, threshold, {}));
            RC_ASSERT(test::must(findAccompanied(lists, {})) == expected);
        }));
    }

    void guessesFromTheShapesWithTheMostEvents()
    {
        ShapeTable table;
        for (int shape = 0; shape < 3000; ++shape) {
            const std::string text = "text" + std::to_string(shape);
            table.add(text, {}, {.count = shape % 1000 == 999 ? 9U : 1U, .sample = text});
        }
        const auto census = std::make_shared<const Census>(table.census({.mask = Mask::None}));
        const GroupingPointer guess = test::must(clusterLargestShapes(census, {}));
        const std::vector<GroupIndex> order = groupsBySize(*guess);
        QCOMPARE(order.size(), 1000U);
        QCOMPARE(guess->group(order[2]).pattern, "text2999");
        QCOMPARE(guess->group(order[3]).pattern, "text0");
    }

    void setsLonersAsideAndForecastsAlikeWithAnyThreads()
    {
        const auto restore = qScopeGuard([] { setUsualThreadCount(0); });
        const auto vectors = vectorsOf(distinctLines(13'000, 2000), Match::TermSet);
        // Under a cap, loners stay in the index.
        const auto expected =
            test::must(linkVectors(*vectors, {.threshold = 600, .maxClusters = UINT32_MAX}, {}));
        const Steps forecast = forecastOf(*vectors, {.threshold = 600});
        QVERIFY(forecast > 0);
        for (const int threads : {1, 3}) {
            setUsualThreadCount(threads);
            QVERIFY(test::must(linkVectors(*vectors, {.threshold = 600}, {})) == expected);
            QCOMPARE(forecastOf(*vectors, {.threshold = 600}), forecast);
        }
    }

    void refusesPastTheLimitAndNamesAThresholdThatDoes()
    {
        const auto vectors = vectorsOf(distinctLines(2000, 200), Match::TermSet);
        ClusterSettings settings{.threshold = 550};
        settings.maxSteps = forecastOf(*vectors, settings);
        QVERIFY(cluster(*vectors, settings));

        settings.maxSteps /= 2;
        const auto refused = cluster(*vectors, settings);
        QVERIFY(!refused);
        QCOMPARE(refused.error().kind, Error::Kind::Failed);
        const auto named =
            QRegularExpression("--threshold ([0-9.]+)").match(refused.error().message);
        QVERIFY(named.hasMatch());
        settings.threshold = qRound(named.captured(1).toDouble() * MaxThreshold);
        QVERIFY(cluster(*vectors, settings));
    }

    void forecastsLittleForManyShapesInFewClusters()
    {
        QStringList lines;
        for (int user = 0; user < 8000; ++user)
            lines.append(QString("a b c d e f g h %1 %2").arg(user % 100).arg(user / 100));
        const auto vectors = vectorsOf(lines, Match::TermList);
        QCOMPARE_LT(forecastOf(*vectors, {.threshold = 500}), Steps{8000} * 8000 / 20);
    }

    void guessesALargeClusterThatStartsLate()
    {
        QStringList lines = distinctLines(3000, 2000);
        for (int user = 0; user < 300; ++user)
            lines.append(QString("the door was opened by %1").arg(user));
        const GroupingPointer guess =
            test::must(guessLargestClusters(*vectorsOf(lines, Match::TermList), 800));
        const std::vector<GroupIndex> bySize = groupsBySize(*guess);
        QCOMPARE(guess->group(bySize[0]).label, 0U);
        QCOMPARE(spellWildcards(guess->group(bySize[1]).pattern), "the door was opened by <*>");
        QCOMPARE(guess->members(bySize[1]).size(), 300U);
    }

    void connectsLookAlikesWithoutVisitingEveryPair()
    {
        QStringList lines;
        for (int user = 0; user < 4000; ++user)
            lines.append(QString(user < 2000 ? "a b c d %1 x" : "a b c d %1 y").arg(user % 2000));
        const auto vectors = test::must(
            Vectors::build(scanLines(lines, {.shape = {Mask::None}})->census, Match::TermList));
        const Linked linked =
            test::must(linkInOrder(*vectors, {.linkage = Linkage::Connected}, {}));
        QCOMPARE(std::ranges::count(linked.links, 0U), lines.size());
        QCOMPARE_LT(linked.steps, Steps{4000} * 4000 / 8);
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
