#include "charts/axistext.h"
#include "charts/curvechart.h"
#include "charts/histogramchart.h"
#include "charts/levelmarks.h"
#include "charts/sizechart.h"
#include "charts/sparkline.h"
#include "charts/timelinechart.h"
#include "cluster/cluster.h"
#include "shape/shapetable.h"
#include "support/testprogram.h"
#include "theme/colors.h"
#include "theme/theme.h"

#include <QSignalSpy>
#include <QTest>

using namespace thresher;

namespace {

constexpr Position Second = 1'000'000;
constexpr Position TenOClock = 1'772'359'200 * Second;

/// 200 bars of 10 seconds, with errors in the 51st, and three events that are on no bar.
TimelinePointer madeTimeline(Position seconds = 2000)
{
    const Timestamp start = Timestamp::fromClock(TenOClock);
    TimelineBuilder builder(
        Axis::ofTimes(start, start.withMicros(TenOClock + (seconds - 1) * Second)), 1);
    for (Position second = 0; second < seconds; ++second)
        builder.add(TenOClock + second * Second, ShapeId{0}, Level::Info, 100);
    builder.add(TenOClock + 505 * Second, ShapeId{0}, Level::Error, 1);
    builder.add(0, ShapeId{0}, Level::Info);
    builder.addUndated(ShapeId{0}, 2);
    return std::move(builder).finish();
}

AxisRange bars(int first, int last)
{
    return {TenOClock + first * 10 * Second, TenOClock + (last + 1) * 10 * Second};
}

/// The last group is the largest.
SizeProfilePointer madeProfile(std::uint64_t groupCount)
{
    ShapeTable table;
    for (std::uint64_t count = 1; count <= groupCount; ++count)
        table.add("<b>%2</b>kind" + std::to_string(count), {},
                  {.count = count, .level = Level::Warn});
    const auto census = std::make_shared<const Census>(table.census({.mask = Mask::None}));
    return std::make_shared<const SizeProfile>(*cluster(census, {.threshold = MaxThreshold}));
}

template <typename Chart>
std::unique_ptr<Chart> shown()
{
    auto chart = std::make_unique<Chart>();
    chart->resize(1020, 110);
    chart->show();
    return chart;
}

QPoint pointAt(const ChartView &chart, double share)
{
    const QRectF plot = chart.plotArea();
    return QPointF(plot.left() + share * plot.width(), plot.center().y()).toPoint();
}

QPoint barAt(const TimelineChart &chart, int bar)
{
    return pointAt(chart, (bar + 0.4) / 200);
}

void moveMouse(ChartView &chart, QPoint to, Qt::MouseButtons buttons = {})
{
    QMouseEvent move(QEvent::MouseMove, to, chart.mapToGlobal(to), Qt::NoButton, buttons, {});
    QApplication::sendEvent(chart.viewport(), &move);
}

void click(ChartView &chart, QPoint at)
{
    QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, at);
}

void drag(ChartView &chart, QPoint from, QPoint to)
{
    QTest::mousePress(chart.viewport(), Qt::LeftButton, {}, from);
    moveMouse(chart, to, Qt::LeftButton);
    QTest::mouseRelease(chart.viewport(), Qt::LeftButton, {}, to);
}

int pixelsOf(const QColor &color, const QImage &image, int x)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        count += image.pixel(x, y) == color.rgb() ? 1 : 0;
    return count;
}

template <typename T>
T lastOf(const QSignalSpy &spy)
{
    return spy.isEmpty() ? T() : spy.last().first().value<T>();
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void init()
    {
        applyTheme(ThemeChoice::Light);
        m_timeline = shown<TimelineChart>();
        m_timeline->setTimeline(madeTimeline());
    }

    void cleanup() { m_timeline.reset(); }

    void aDragPicksARangeInEitherDirection()
    {
        const QSignalSpy picked(m_timeline.get(), &TimelineChart::rangePicked);
        drag(*m_timeline, barAt(*m_timeline, 40), barAt(*m_timeline, 60));
        QCOMPARE(lastOf<AxisRange>(picked), bars(40, 60));
        drag(*m_timeline, barAt(*m_timeline, 90), {-500, 0});
        QCOMPARE(lastOf<AxisRange>(picked), bars(0, 90));
        QCOMPARE(m_timeline->range(), bars(0, 90));
        QCOMPARE(picked.size(), 2);
    }

    void aDragOutlastsGrowthButNotAnotherAxis()
    {
        QTest::mousePress(m_timeline->viewport(), Qt::LeftButton, {}, barAt(*m_timeline, 40));
        m_timeline->setTimeline(madeTimeline(2010));
        QTest::mouseRelease(m_timeline->viewport(), Qt::LeftButton, {}, barAt(*m_timeline, 60));
        QCOMPARE(m_timeline->range(), bars(40, 60));

        QTest::mousePress(m_timeline->viewport(), Qt::LeftButton, {}, barAt(*m_timeline, 100));
        m_timeline->setTimeline(nullptr);
        QTest::mouseRelease(m_timeline->viewport(), Qt::LeftButton, {}, barAt(*m_timeline, 120));
        QCOMPARE(m_timeline->range(), bars(40, 60));
    }

    void aClickBesideTheRangeOrEscapeDropsIt()
    {
        const QSignalSpy cleared(m_timeline.get(), &TimelineChart::rangeCleared);
        m_timeline->setRange(bars(40, 60));
        click(*m_timeline, barAt(*m_timeline, 50));
        QCOMPARE(cleared.size(), 0);
        click(*m_timeline, barAt(*m_timeline, 70));
        QCOMPARE(cleared.size(), 1);
        m_timeline->setRange(bars(40, 60));
        QTest::keyClick(m_timeline.get(), Qt::Key_Escape);
        QCOMPARE(cleared.size(), 2);
        QVERIFY(!m_timeline->range());
    }

    void theKeysPickZoomAndStepBack()
    {
        const QSignalSpy zoomed(m_timeline.get(), &TimelineChart::zoomRequested);
        const QSignalSpy back(m_timeline.get(), &TimelineChart::backRequested);
        QTest::keyClick(m_timeline.get(), Qt::Key_Home);
        QTest::keyClick(m_timeline.get(), Qt::Key_PageDown);
        QTest::keyClick(m_timeline.get(), Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(m_timeline.get(), Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(m_timeline->range(), bars(10, 12));
        QTest::keyClick(m_timeline.get(), Qt::Key_Plus);
        QCOMPARE(lastOf<AxisRange>(zoomed), bars(10, 12));
        QTest::keyClick(m_timeline.get(), Qt::Key_Backspace);
        QCOMPARE(back.size(), 1);
    }

    void aDoubleClickZoomsToTheRangeOrAroundThePointer()
    {
        const QSignalSpy zoomed(m_timeline.get(), &TimelineChart::zoomRequested);
        QTest::mouseDClick(m_timeline->viewport(), Qt::LeftButton, {}, barAt(*m_timeline, 198));
        QCOMPARE(lastOf<AxisRange>(zoomed), bars(150, 199));
        m_timeline->setRange(bars(40, 60));
        QTest::mouseDClick(m_timeline->viewport(), Qt::LeftButton, {}, barAt(*m_timeline, 50));
        QCOMPARE(lastOf<AxisRange>(zoomed), bars(40, 60));
    }

    void saysWhatIsOutsideAndReadsOutLevelsInWords()
    {
        QVERIFY(m_timeline->caption().contains("1 earlier"));
        QVERIFY(m_timeline->caption().contains("2 without a time"));
        m_timeline->setOverlay(BucketCounts(200, 7));
        moveMouse(*m_timeline, barAt(*m_timeline, 50));
        QCOMPARE(m_timeline->accessibleDescription().split("  ·  "),
                 (QStringList{"2026-03-01 10:08:20 – 10:08:30", "Events: 1,001", "Selected: 7",
                              "Error: 1", "Info: 1,000"}));
    }

    void showsOneErrorAmongAThousandEventsInBothThemes()
    {
        for (const ThemeChoice theme : {ThemeChoice::Light, ThemeChoice::Dark}) {
            applyTheme(theme);
            QApplication::processEvents();
            const QImage image = m_timeline->grab().toImage();
            const QColor error = levelColor(Level::Error, QApplication::palette());
            QVERIFY(pixelsOf(error, image, barAt(*m_timeline, 50).x()) >= 2);
            QCOMPARE(pixelsOf(error, image, barAt(*m_timeline, 51).x()), 0);
        }
    }

    void barsWithoutALevelStandOutInTheDark()
    {
        applyTheme(ThemeChoice::Dark);
        const QPalette palette = QApplication::palette();
        QCOMPARE_GE(barColor(Level::None, palette).lightness() - palette.base().color().lightness(),
                    90);
    }

    void marksTheSelectedRowsAndKeepsTheColoursOfTheLevels()
    {
        BucketCounts overlay(200);
        overlay[20] = 1;
        overlay[50] = 600;
        const QColor error = levelColor(Level::Error, m_timeline->palette());
        const int before =
            pixelsOf(error, m_timeline->grab().toImage(), barAt(*m_timeline, 50).x());
        m_timeline->setOverlay(overlay);
        const QImage image = m_timeline->grab().toImage();
        const QColor accent = toneColor(Tone::Accent, m_timeline->palette());
        const auto isMarked = [&](int bar) {
            const QPoint beneath(barAt(*m_timeline, bar).x(),
                                 qRound(m_timeline->plotArea().bottom()) + 2);
            return image.pixelColor(beneath) != image.pixelColor(1, beneath.y());
        };
        QVERIFY(isMarked(20));
        QVERIFY(!isMarked(21));
        QCOMPARE(pixelsOf(accent, image, barAt(*m_timeline, 50).x()), 3);
        QCOMPARE(pixelsOf(error, image, barAt(*m_timeline, 50).x()), before);
    }

    void namesRangesAsExactlyAsNeeded()
    {
        const Axis times = madeTimeline()->axis();
        QCOMPARE(rangeText(times, bars(6, 11)), "2026-03-01 10:01 – 10:02");
        QCOMPARE(rangeText(times, {TenOClock, TenOClock + 50'000}),
                 "2026-03-01 10:00:00.000 – 10:00:00.050");
        QCOMPARE(rangeText(times, {TenOClock, TenOClock + 86'400 * Second}),
                 "2026-03-01 10:00 – 2026-03-02 10:00");
        QCOMPARE(rangeText(Axis::ofNumbers(Axis::Unit::Line, 1, 9000), {0, 2000}),
                 "Lines 1 – 1,999");
    }

    void aClickOrEnterPicksAGroupBySize()
    {
        const auto chart = shown<SizeChart>();
        const QSignalSpy picked(chart.get(), &SizeChart::groupPicked);
        chart->setProfile(madeProfile(10));
        click(*chart, pointAt(*chart, 0.25));
        QCOMPARE(lastOf<GroupIndex>(picked), 7U);
        QTest::keyClick(chart.get(), Qt::Key_Home);
        QTest::keyClick(chart.get(), Qt::Key_Return);
        QCOMPARE(lastOf<GroupIndex>(picked), 9U);
        QCOMPARE(chart->caption(), "10 × Warning: <b>%2</b>kind10");
    }

    void aLongTailSharesColumns()
    {
        const auto chart = shown<SizeChart>();
        chart->setProfile(madeProfile(3000));
        QTest::keyClick(chart.get(), Qt::Key_End);
        QVERIFY2(chart->caption().contains("– 3,000: up to"), qPrintable(chart->caption()));
    }

    void aClickOrAKeyOnTheCurveSetsTheThreshold()
    {
        const auto chart = shown<CurveChart>();
        const QSignalSpy picked(chart.get(), &CurveChart::thresholdPicked);
        chart->setCurve({{0, 1}, {600, 40}, {1000, 1200}});
        chart->setThreshold(900);
        QCOMPARE(picked.size(), 0);
        click(*chart, pointAt(*chart, 0.6));
        QCOMPARE(lastOf<int>(picked), 600);
        QCOMPARE(chart->accessibleDescription(), "Clusters at 0.6: 40");
        QTest::keyClick(chart.get(), Qt::Key_Right);
        QCOMPARE(lastOf<int>(picked), 625);
    }

    void theHistogramReadsOutItsBins()
    {
        const auto chart = shown<HistogramChart>();
        chart->setBins({{"0", "10", 30}, {"10", "20", 10}});
        moveMouse(*chart, pointAt(*chart, 0.9));
        QVERIFY2(chart->caption().startsWith("10 – 20: 10 (25"), qPrintable(chart->caption()));
    }

    void emptyChartsHaveNamesAndSayNothing()
    {
        m_timeline->setTimeline(nullptr);
        const std::array<std::unique_ptr<ChartView>, 4> charts = {
            std::move(m_timeline), shown<SizeChart>(), shown<CurveChart>(),
            shown<HistogramChart>()};
        for (const auto &chart : charts) {
            drag(*chart, pointAt(*chart, 0.2), pointAt(*chart, 0.7));
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_Return, Qt::Key_Plus})
                QTest::keyClick(chart.get(), key);
            chart->repaint();
            QVERIFY(!chart->accessibleName().isEmpty());
            QCOMPARE(chart->caption(), "");
        }
    }

    void aSparklineShowsItsSmallestBar()
    {
        QImage image(9, 20, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintSparkline(painter, image.rect(), std::array<std::uint8_t, 3>{255, 0, 1}, Qt::blue);
        QCOMPARE(pixelsOf(Qt::blue, image, 0), 20);
        QCOMPARE(pixelsOf(Qt::blue, image, 3), 0);
        QCOMPARE(pixelsOf(Qt::blue, image, 6), 2);
    }

private:
    std::unique_ptr<TimelineChart> m_timeline;
};

THRESHER_TEST(ChartsTest)
#include "chartstest.moc"
