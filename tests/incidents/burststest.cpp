#include "statistics/bursts.h"
#include "statistics/chance.h"
#include "statistics/silences.h"
#include "support/testprogram.h"

#include <QTest>

#include <cmath>

using namespace thresher::statistics;

namespace {

using Spans = std::vector<Span>;

/// Ten hours in minutes.
Series seriesWith(double usual, double unusual, const Spans &spans)
{
    Series series{std::vector<double>(600, usual), std::vector<double>(600, 1), 60'000'000};
    for (const Span span : spans)
        std::fill(series.hits.begin() + span.first, series.hits.begin() + span.end, unusual);
    return series;
}

Spans spansOf(const std::vector<Departure> &departures)
{
    Spans spans;
    std::ranges::transform(departures, std::back_inserter(spans), &Departure::span);
    std::ranges::sort(spans, {}, &Span::first);
    return spans;
}

Spans burstsAmong(const Spans &spans)
{
    return spansOf(findBursts(seriesWith(1, 20, spans)));
}

Spans silencesAmong(const Spans &spans)
{
    return spansOf(findSilences(seriesWith(5, 0, spans)));
}

Spans every(int period, int first, int length)
{
    Spans spans;
    for (; first + length <= 600; first += period)
        spans.push_back({first, first + length});
    return spans;
}

} // namespace

class BurstsTest : public QObject {
    Q_OBJECT

private slots:
    void measuresSurprise()
    {
        QCOMPARE(surpriseOfShare(10, 10, 0.5), 10 * std::log(2));
        QCOMPARE(surpriseOfShare(5, 10, 0.5), 0.0);
        QVERIFY(std::abs(std::exp(-surpriseOfEvidence(1.96 * 1.96 / 2)) - 0.025) < 1e-4);
        QVERIFY(std::isfinite(surpriseOfShare(1e8, 1e9, 1e-6)));
        QVERIFY(std::isfinite(surpriseOfEvidence(1e9)));
    }

    void findsEachBurst()
    {
        for (const Spans &spans :
             {Spans{}, Spans{{200, 210}}, Spans{{100, 105}, {437, 460}}, Spans{{240, 600}}})
            QCOMPARE(burstsAmong(spans), spans);
    }

    void passesOverStartUpSchedulesAndHabits()
    {
        QCOMPARE(burstsAmong({{0, 30}}), Spans());
        QCOMPARE(burstsAmong(every(180, 70, 3)), Spans());
        QCOMPARE(burstsAmong({{100, 103}, {460, 463}}), Spans());
        QCOMPARE(
            burstsAmong({{40, 43}, {130, 132}, {151, 155}, {333, 336}, {410, 412}, {570, 574}}),
            Spans());
    }

    void takesTwoOutagesAnHourApartForNoSchedule()
    {
        const Spans spans{{100, 150}, {460, 510}};
        QCOMPARE(burstsAmong(spans), spans);
    }

    void findsABurstAmongScheduledOnes()
    {
        Spans spans = every(60, 30, 1);
        spans.push_back({220, 245});
        QCOMPARE(burstsAmong(spans), (Spans{{220, 245}}));
    }

    void takesACrashLoopAsOne() { QCOMPARE(burstsAmong(every(20, 400, 2)), (Spans{{400, 582}})); }

    void findsSilences()
    {
        for (const Spans &spans : {Spans{}, Spans{{200, 210}}, Spans{{300, 600}}})
            QCOMPARE(silencesAmong(spans), spans);
        QCOMPARE(silencesAmong({{200, 203}}), Spans());
        QCOMPARE(silencesAmong({{40, 600}}), Spans());
        QCOMPARE(silencesAmong(every(200, 100, 60)), Spans());
    }
};

THRESHER_TEST(BurstsTest)
#include "burststest.moc"
