#include "analysis/sizeprofile.h"
#include "analysis/thresholdcurve.h"
#include "analysis/whygrouped.h"
#include "madelogs.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::test;

namespace {

/// The text, with its marked pieces in brackets.
std::string spelled(const MarkedText &text)
{
    std::string whole;
    for (const MarkedPiece &piece : text)
        whole += piece.differs ? '[' + piece.text + ']' : piece.text;
    return spellWildcards(whole);
}

std::optional<WhyGrouped> explain(const std::vector<Kind> &kinds, std::uint32_t shape,
                                  const ClusterSettings &settings = {})
{
    const auto vectors = must(Vectors::build(censusOf(kinds), settings.match));
    return whyGrouped(*vectors, *must(cluster(*vectors, settings)), ShapeId{shape});
}

Progress cancelled()
{
    return Progress([](const Progress::State &) { return false; });
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void marksTheTokensThatDiffer()
    {
        const auto why = explain({{"copy # to red disk"},
                                  {"unrelated"},
                                  {"copy # to blue disk"},
                                  {"move # to blue tape"}},
                                 2);
        QCOMPARE(why->group, 0U);
        QCOMPARE(why->similarity, 0.8);
        QVERIFY(!why->isFirstShape);
        QCOMPARE(spelled(why->text), "copy <*> to [blue] disk");
        QCOMPARE(spelled(why->firstText), "copy <*> to [red] disk");
        QCOMPARE(why->nearestOther->group, 2U);
        QCOMPARE(why->nearestOther->similarity, 0.6);
    }

    void marksByPresenceWhenOrderDoesNotCount()
    {
        const auto why =
            explain({{"red green blue"}, {"blue, green, red, red"}}, 1, {.match = Match::TermSet});
        QCOMPARE(spelled(why->text), "blue, green, red, [red]");
        QCOMPARE(spelled(why->firstText), "red green blue");
        QVERIFY(!why->nearestOther);
    }

    void explainsAFirstEventButNoUnknownShape()
    {
        QVERIFY(explain({{"alone"}}, 0)->isFirstShape);
        QVERIFY(!explain({{"alone"}}, 1));
    }

    void tracesTheCurveCoarselyFirst()
    {
        const CensusPointer census = sampleLog()->census;
        const auto vectors = must(Vectors::build(census, Match::TermList));
        std::vector<ThresholdCurve> steps;
        const ThresholdCurve curve = must(traceThresholdCurve(
            *vectors, Linkage::Greedy, {},
            [&](const ThresholdCurve &partial) { steps.push_back(partial); },
            std::chrono::hours(1)));

        QCOMPARE(steps.back(), curve);
        QCOMPARE(steps[5].front().threshold, 0);
        QCOMPARE(steps[5].back().threshold, MaxThreshold);
        QVERIFY(std::ranges::is_sorted(curve, {}, &CurvePoint::threshold));
        for (const CurvePoint &point : curve)
            QCOMPARE(point.clusters, clustersOf(census, point.threshold)->size());
        QCOMPARE(traceThresholdCurve(*vectors, Linkage::Greedy, cancelled()).error().kind,
                 Error::Kind::Cancelled);
    }

    void aCurveThatTakesTooLongIsShortButNoError()
    {
        const auto vectors = must(Vectors::build(censusOf({{"alone"}}), Match::TermList));
        QVERIFY(must(traceThresholdCurve(*vectors, Linkage::Greedy, {}, {},
                                         std::chrono::milliseconds(0)))
                    .empty());
    }

    void profilesEveryGroupInFewColumns()
    {
        for (const std::size_t groupCount : {0, 1, 80, 81, 97, 5000}) {
            std::vector<Kind> kinds;
            while (kinds.size() < groupCount)
                kinds.push_back({"kind" + std::to_string(kinds.size()), kinds.size() % 50 + 1});
            const SizeProfile profile(clustersOf(censusOf(kinds)));
            QVERIFY(profile.columns().size() <= SizeProfile::MaxColumns);

            const std::vector<GroupIndex> order = groupsBySize(profile.grouping());
            for (std::size_t rank = 1; rank <= groupCount; ++rank) {
                const SizeProfile::Column &column =
                    profile.columns()[profile.columnOf(order[rank - 1])];
                QVERIFY(column.rank <= rank && rank < column.rank + column.groupCount);
                QCOMPARE(column.group, order[column.rank - 1]);
                QVERIFY(rank > 40 || column.groupCount == 1);
            }
        }
    }
};

THRESHER_TEST(ExplanationTest)
#include "explanationtest.moc"
