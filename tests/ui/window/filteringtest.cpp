#include "events/eventpane.h"
#include "shoplog.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "windowdriver.h"

#include <QTest>
#include <QtWidgets>

using namespace thresher;
using namespace thresher::test;

namespace {

Position at(const char *time)
{
    return parseTime(time).value().micros();
}

} // namespace

class FilteringTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;
    QString m_log;

    QStringList counts() const { return m_driver->column("count"); }

    void clickChip(const QString &text) const
    {
        for (QAction *chip : m_driver->find<QToolBar>("chips").actions()) {
            if (chip->text().contains(text)) {
                chip->trigger();
                m_driver->settle();
                return;
            }
        }
        QFAIL(qPrintable("No chip says " + text));
    }

private slots:
    void init()
    {
        m_driver = std::make_unique<WindowDriver>();
        m_log = m_driver->write("shop.log", shopLog());
        m_driver->open({m_log});
    }

    void cleanup() { m_driver.reset(); }

    void searchesAsTheUserTypes()
    {
        m_driver->press(Qt::Key_Slash);
        m_driver->type("order -paid");
        QTRY_COMPARE(counts(), QStringList{"30"});
        QCOMPARE(m_driver->counts(), "30 of 100 events");

        m_driver->press(Qt::Key_Escape);
        QCOMPARE(counts().size(), 4);
        m_driver->press(QKeySequence::Undo);
        QCOMPARE(m_driver->find<QLineEdit>("search").text(), "order -paid");
    }

    void explainsASearchThatIsWrongOrFindsNothing()
    {
        m_driver->search("/(/");
        QVERIFY(!m_driver->notice().isEmpty());
        QCOMPARE(counts().size(), 4);

        m_driver->search("unheard");
        QCOMPARE(m_driver->emptyTitle(), "No event passes the filters");
        m_driver->trigger("clearFilters");
        QCOMPARE(counts().size(), 4);
    }

    void offersTheSearchThatWasMeant()
    {
        m_driver->search("mesage~disk*");
        QCOMPARE(m_driver->emptyTitle(), "No event passes the filters");
        m_driver->find<QWidget>("noRows").findChild<QAbstractButton *>()->click();
        m_driver->settle();
        QCOMPARE(m_driver->find<QLineEdit>("search").text(), "message~disk*");
        QCOMPARE(counts(), QStringList{"2"});
    }

    void completesNamesAndValues()
    {
        auto &box = m_driver->find<QLineEdit>("search");
        QAbstractItemView *list = box.findChild<QCompleter *>()->popup();
        m_driver->trigger("focusSearch");
        QTest::keyClicks(&box, "lev");
        QTRY_VERIFY(list->isVisible());
        QTest::keyClick(list, Qt::Key_Tab);
        QCOMPARE(box.text(), "level=");
        QTRY_VERIFY(list->isVisible());
        QTest::keyClicks(list, "w");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(box.text(), "level=warn");
        QTRY_COMPARE(counts(), QStringList{"37"});

        // Enter takes no offer that was not picked.
        QTest::keyClicks(&box, " ti");
        QTRY_VERIFY(list->isVisible());
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(m_driver->session().filterEditor().filters().search, "level=warn ti");
    }

    void addsATermToAllOfAnOr()
    {
        m_driver->search("paid OR slow");
        m_driver->session().addSearchTerm("request");
        m_driver->settle();
        QCOMPARE(counts(), QStringList{"37"});
    }

    void togglesLevels()
    {
        QVERIFY(m_driver->find<QToolButton>("level-debug").isHidden());
        m_driver->click("level-info");
        m_driver->click("level-warn");
        QCOMPARE(counts(), (QStringList{"2", "1"}));
        m_driver->click("level-info");
        QCOMPARE(counts(), (QStringList{"60", "2", "1"}));
    }

    void filtersByAClickOnASlotValue()
    {
        m_driver->showView(TemplatesView);
        auto &values = m_driver->find<QAbstractItemView>("valueList");
        m_driver->waitFor([&] { return values.isVisible() && values.model()->rowCount() >= 3; });
        QModelIndex value = values.model()->index(0, 0);
        if (!value.flags().testFlag(Qt::ItemIsSelectable))
            value = value.siblingAtRow(1);
        QTest::mouseClick(values.viewport(), Qt::LeftButton, {}, values.visualRect(value).center());
        m_driver->settle();
        QCOMPARE(counts(), QStringList{"10"});
        clickChip("order is");
        QCOMPARE(counts().size(), 5);
    }

    void filtersByARangeZoomsAndStepsBack()
    {
        m_driver->dragTimeline(at("2026-03-01 10:00:50"), at("2026-03-01 10:01:09"));
        QCOMPARE(counts(), (QStringList{"10", "10"}));

        const auto shownSpan = [this] {
            const AxisRange range = m_driver->session().answer()->timeline->axis().range();
            return (range.until - range.from) / 1'000'000;
        };
        clickChip("Zoom to");
        QVERIFY(shownSpan() <= 20);
        m_driver->press(Qt::Key_U);
        QVERIFY(shownSpan() >= 99);
        m_driver->press(Qt::Key_U);
        QCOMPARE(m_driver->counts(), "100 events");
    }

    void findsTheCauseOfTheSamplesIncident()
    {
        m_driver->openSample();
        m_driver->showView(ChangesView);
        QCOMPARE(m_driver->emptyTitle(), "What changed?");

        m_driver->dragTimeline(at("2026-03-12 10:41:00"), at("2026-03-12 10:44:59"));
        const int cause = m_driver->rowWith("Connection pool exhausted");
        QVERIFY2(cause >= 0 && cause < 3, qPrintable(QString::number(cause)));
    }

    void comparesWithABaseline()
    {
        std::string earlier = shopLog();
        earlier.erase(earlier.rfind("2026"));
        for (int second = 100; second < 120; ++second)
            earlier += lineAt(second, "INFO cache warmed");
        m_driver->triggerWithFile("compare", m_driver->write("earlier.log", earlier));
        QCOMPARE(m_driver->column("status"), (QStringList{"New", "Gone"}));
        QCOMPARE(m_driver->column("pattern"), (QStringList{"giving up for good", "cache warmed"}));

        m_driver->trigger("copyCommand");
        QVERIFY(QApplication::clipboard()->text().endsWith("shop.log --changed"));

        m_driver->clickRow(1);
        const RowEvents &chosen = m_driver->session().selectedEvents().events();
        QVERIFY(chosen.log->sources.front().name.ends_with("earlier.log"));
        QCOMPARE(chosen.events->size(), 20U);

        m_driver->choose("field", "level");
        QVERIFY(m_driver->column("pattern").contains("fatal", Qt::CaseInsensitive));
        clickChip("earlier.log");
        QCOMPARE(m_driver->emptyTitle(), "What changed?");
    }

    void listsAFailureThatResemblesASuccessAsNew()
    {
        m_driver->open(
            {m_driver->write("later.log", shopLog() + lineAt(100, "ERROR order 1 is now lost"))});
        m_driver->triggerWithFile("compare", m_log);
        QCOMPARE(m_driver->column("status"), QStringList{"New"});
        QCOMPARE(m_driver->tabText(ChangesView), "Changes 1");
    }

    void mutesRowAfterRowAndUndoes()
    {
        m_driver->press(Qt::Key_X);
        m_driver->press(Qt::Key_X);
        QCOMPARE(counts(), (QStringList{"2", "1"}));
        QCOMPARE(m_driver->find<QToolButton>("mutedCount").text(), "97 muted");

        m_driver->press(QKeySequence::Undo);
        QCOMPARE(counts(), (QStringList{"37", "2", "1"}));
    }

    void letsNoMuteHideWorseEventsInALaterLog()
    {
        m_driver->press(Qt::Key_X);
        m_driver->open({m_driver->write("later.log", lineAt(0, "FATAL order 1 is now lost"))});
        QCOMPARE(counts(), QStringList{"1"});
    }

    void dropsARangeWhenTheTimesAreReadInAnotherWay()
    {
        m_driver->dragTimeline(at("2026-03-01 10:00:50"), at("2026-03-01 10:01:09"));
        m_driver->choose("byField", "level");
        QCOMPARE(m_driver->counts(), "20 of 100 events");
        m_driver->session().changeScanSettings(
            [](ScanSettings &settings) { settings.format.pattern = "(?<message>.*)"; });
        m_driver->settle();
        QCOMPARE(m_driver->counts(), "100 events");
    }

    void picksARangeWithoutAMouse()
    {
        m_driver->press(Qt::Key_F7);
        m_driver->press(Qt::Key_Home);
        m_driver->press(Qt::SHIFT | Qt::Key_Right);
        QCOMPARE(m_driver->counts(), "2 of 100 events");
    }

    void keepsTheMutedCountInViewBesideAHint()
    {
        m_driver->press(Qt::Key_X);
        QStatusTipEvent hint("Drag to pick a range");
        QApplication::sendEvent(&m_driver->window(), &hint);
        QVERIFY(m_driver->find<QToolButton>("mutedCount").isVisible());
    }

    void keepsMutesThroughRegroupingAndRestarts()
    {
        m_driver->press(Qt::Key_X);
        m_driver->dragSlider("threshold", 95);
        QCOMPARE(m_driver->rowWith("order"), -1);

        m_driver->restart();
        m_driver->open({m_log});
        QCOMPARE(m_driver->rowWith("order"), -1);
        m_driver->click("mutedCount");
        m_driver->click("unmuteAll");
        QCOMPARE(m_driver->counts(), "100 events");

        m_driver->restart();
        m_driver->open({m_log});
        QCOMPARE(m_driver->counts(), "100 events");
    }

    void leavesADamagedMuteFileAlone()
    {
        m_driver->restart();
        QDir().mkpath(m_driver->path("settings/thresher"));
        const QString path = m_driver->write("settings/thresher/mutes.json", "{ damaged");
        m_driver->restart();
        QVERIFY(m_driver->notice().contains("mutes.json"));
        m_driver->open({m_log});
        m_driver->press(Qt::Key_X);
        QCOMPARE(m_driver->rowWith("order"), -1);
        QCOMPARE(readFile(path), "{ damaged");
    }

    void showsOnlyOneRow()
    {
        m_driver->press(Qt::Key_O);
        m_driver->dragSlider("threshold", 95);
        QCOMPARE(counts(), (QStringList{"30", "30"}));
        clickChip("Only order");
        QCOMPARE(counts().size(), 5);
    }

    void dropsFiltersWithTheirLog()
    {
        m_driver->search("slow");
        m_driver->open({m_driver->write("other.log", shopLog())});
        QCOMPARE(m_driver->counts(), "100 events");
        QCOMPARE(m_driver->find<QLineEdit>("search").text(), "");
    }
};

THRESHER_TEST(FilteringTest)
#include "filteringtest.moc"
