#include "shoplog.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "table/grouptable.h"
#include "table/rowmodel.h"
#include "ui/session/madedocuments.h"
#include "windowdriver.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace thresher;
using namespace thresher::test;

namespace {

/// Makes gestures at random, and never waits for one to take effect.
class Storm {
public:
    Storm(const WindowDriver &driver, int seed)
        : m_driver(driver)
        , m_random(seed)
    {
        const std::string sample = readFile(projectPath("resources/sample/sample.log"));
        m_paths = {driver.write("shop.log", shopLog()), driver.write("empty.log", ""),
                   driver.write("undated.log", "red green\nblue 7\nblue 8\n"),
                   driver.write("large.log", sample + sample + sample + sample),
                   driver.path("missing.log")};
    }

    void strike()
    {
        using Gesture = void (Storm::*)();
        constexpr std::array<Gesture, 15> gestures = {
            &Storm::open,      &Storm::act,       &Storm::act,      &Storm::act,
            &Storm::act,       &Storm::slide,     &Storm::slide,    &Storm::filter,
            &Storm::filter,    &Storm::reread,    &Storm::useRows,  &Storm::changeFile,
            &Storm::useFields, &Storm::useFields, &Storm::useFields};
        (this->*pick(gestures))();
        if (m_random.bounded(3) == 0)
            QTest::qWait(m_random.bounded(12));
    }

private:
    template <typename List>
    typename List::value_type pick(const List &list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    void open()
    {
        if (m_driver.session().document() && m_random.bounded(3) == 0)
            m_driver.session().compareWith({pick(m_paths)});
        else
            m_driver.session().open({{pick(m_paths)}});
    }

    void act()
    {
        const QString name = pick(
            QStringList{"cancel",       "close",    "openSample",    "reload",    "follow",
                        "mute",         "showOnly", "undo",          "undo",      "redo",
                        "clearFilters", "stepBack", "show-clusters", "show-rare", "show-templates",
                        "show-changes", "nextRow",  "previousRow",   "copyRows",  "copyCommand",
                        "showInspector"});
        m_driver.find<QAction>(name).trigger();
    }

    void useFields()
    {
        const QString name = pick(
            QStringList{"showFields", "fields.keep", "fields.drop", "fields.stack", "fields.column",
                        "fields.selectedOnly", "events.followId", "events.back", "events.raw"});
        m_driver.find<QAction>(name).trigger();
    }

    void slide()
    {
        auto &slider = m_driver.find<QSlider>(pick(QStringList{"threshold", "threshold", "mode"}));
        slider.setValue(m_random.bounded(slider.maximum() + 1));
    }

    void filter()
    {
        FilterEditor &filterEditor = m_driver.session().filterEditor();
        const AnswerPointer answer = m_driver.session().answer();
        const int kind = m_random.bounded(4);
        if (kind == 0) {
            must(filterEditor.search(
                pick(QStringList{"", "order", "-GET", "level>=warn", "/\\d+ ms/"})));
        } else if (kind == 1) {
            m_driver.find<QToolButton>(pick(QStringList{"level-info", "level-warn"})).click();
        } else if (answer && answer->timeline->axis().bucketCount() > 0) {
            const Axis &axis = answer->timeline->axis();
            const int first = m_random.bounded(axis.bucketCount());
            const AxisRange range =
                axis.rangeOf(first, m_random.bounded(first, axis.bucketCount()));
            kind == 2 ? filterEditor.setRange(range) : filterEditor.zoomTo(range);
        }
    }

    void reread()
    {
        m_driver.session().changeScanSettings([this](ScanSettings &settings) {
            settings.shape.mask = pick(std::array{Mask::Values, Mask::Numbers});
            settings.byField = pick(QStringList{"", "", "level", "unheard"});
        });
    }

    void useRows()
    {
        if (m_random.bounded(2) == 0)
            m_driver.table().selectAll();
        QHeaderView &header = *m_driver.table().horizontalHeader();
        if (header.count() > 0)
            emit header.sectionClicked(m_random.bounded(header.count()));
    }

    void changeFile()
    {
        if (m_random.bounded(4) == 0)
            writeFile(m_paths.first(), lineAt(0, "INFO restarted"));
        else
            appendToFile(m_paths.first(), shopLog());
    }

    const WindowDriver &m_driver;
    QRandomGenerator m_random;
    QStringList m_paths;
};

} // namespace

class StormTest : public QObject {
    Q_OBJECT

private slots:
    void endsInTheRightState_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(4, qEnvironmentVariableIntValue("THRESHER_STORMS"));
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void endsInTheRightState()
    {
        QFETCH(int, seed);
        WindowDriver driver;
        Storm storm(driver, seed);
        const QAbstractItemModelTester tester(driver.table().model());
        for (int strikes = 0; strikes < 300; ++strikes)
            storm.strike();

        Session &session = driver.session();
        session.open({});
        driver.settle();
        for (int strikes = 0; strikes < 20; ++strikes)
            driver.find<QSlider>("threshold").setValue((seed * strikes * 37) % 101);
        driver.settle();

        const Answer &shown = *session.answer();
        QVERIFY(shown.query.settings == session.viewSettings());
        const AnswerPointer fresh = answerOf({shown.document, shown.baseline, shown.query});
        QVERIFY(shown.rowCounts == fresh->rowCounts);
        QCOMPARE(shown.rowCount(), fresh->rowCount());
        QCOMPARE(driver.find<RowModel>().answer(), session.answer());

        // The window closes with work under way.
        for (int strikes = 0; strikes < 20; ++strikes)
            storm.strike();
        QVERIFY(driver.window().close());
    }
};

THRESHER_TEST(StormTest)
#include "stormtest.moc"
