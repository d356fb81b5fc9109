#include "charts/histogramchart.h"
#include "charts/percentilechart.h"
#include "charts/timelinechart.h"
#include "events/columnheader.h"
#include "events/eventlistview.h"
#include "events/eventpane.h"
#include "events/panebars.h"
#include "fieldpane/fieldlist.h"
#include "fieldpane/fieldpane.h"
#include "inspector/rowlist.h"
#include "shoplog.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "table/grouptable.h"
#include "theme/emptystate.h"
#include "windowdriver.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QTest>
#include <QToolBar>

using namespace thresher;

namespace {

/// 120 requests: 60 to /home that take 10 ms, 40 to /cart that take 20 ms, and 20 to /pay that take
/// from 500 ms. Pod c serves every tenth, and fails at each. Two requests share a trace.
std::string serviceLog()
{
    std::string log;
    for (int n = 0; n < 120; ++n) {
        const int kind = n % 6;
        const bool fails = n % 10 == 9;
        log +=
            QStringLiteral(
                R"({"ts":"2026-03-01T%1Z","level":"%2","msg":"request served","route":"%3","took_ms":%4,)"
                R"("trace_id":"ab12cd%5","k8s":{"pod":"%6"},"note":"<b>x</b>"})"
                "\n")
                .arg(QTime(10, 0).addSecs(n).toString(), fails ? "error" : "info",
                     kind < 3   ? "/home"
                     : kind < 5 ? "/cart"
                                : "/pay")
                .arg(kind < 3   ? 10
                     : kind < 5 ? 20
                                : 495 + n)
                .arg(100 + n % 60)
                .arg(fails        ? "c"
                     : n % 2 == 0 ? "a"
                                  : "b")
                .toStdString();
    }
    return log;
}

/// One client asks six times, and another for two missing files.
std::string accessLog()
{
    std::string log;
    const auto add = [&](const char *client, const char *path, int status, int times) {
        const QString line = QStringLiteral(
            R"(%1 - - [01/Mar/2026:10:00:00 +0000] "GET %2 HTTP/1.1" %3 512 "-" "curl")"
            "\n");
        log += line.arg(client, path).arg(status).repeated(times).toStdString();
    };
    add("10.0.0.1", "/", 200, 6);
    add("10.0.0.2", "/old.css", 404, 3);
    add("10.0.0.2", "/gone", 404, 1);
    return log;
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

    FieldPane &pane() const { return m_user->find<FieldPane>(); }
    EventListView &events() const { return m_user->find<EventListView>(); }
    QString search() const { return m_user->session().filterEditor().filters().search; }
    QString eventsLabel(const char *name) const
    {
        return m_user->eventPane().findChild<BarLabel *>(name)->text();
    }

    void settle() const
    {
        m_user->settle();
        m_user->waitFor([this] { return !pane().isBusy(); });
        m_user->settle();
    }

    void press(const QKeySequence &keys) const
    {
        m_user->press(keys);
        settle();
    }

    void openFields() const
    {
        m_user->trigger("showFields");
        settle();
    }

    FieldList &list() const
    {
        auto &values = m_user->find<FieldList>("fieldValues");
        return values.isVisible() ? values : m_user->find<FieldList>("fieldOverview");
    }

    /// Without a text, the row of the field itself. It is scrolled into sight.
    int rowOf(const std::string &field, const QString &text = {}) const
    {
        const FieldRows &rows = list().rows();
        const auto found = std::ranges::find_if(rows, [&](const FieldRow &row) {
            return row.field == field && (text.isEmpty() || row.text == text);
        });
        if (found == rows.end())
            throw std::runtime_error("No row for " + field + ' ' + text.toStdString());
        const auto row = static_cast<int>(found - rows.begin());
        list().scrollToItem(list().topLevelItem(row));
        return row;
    }

    void click(const std::string &field, const QString &text = {}) const
    {
        const QRect area = list().visualItemRect(list().topLevelItem(rowOf(field, text)));
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, {20, area.center().y()});
        settle();
    }

    void clickButton(const QString &action, const std::string &field,
                     const QString &text = {}) const
    {
        const QRect area =
            list().buttonArea(rowOf(field, text), &m_user->find<QAction>("fields." + action));
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, area.center());
        settle();
    }

    void clickHeader(int column) const
    {
        const QHeaderView &header = *list().header();
        QTest::mouseClick(
            header.viewport(), Qt::LeftButton, {},
            {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, 8});
        settle();
    }

    /// Each value of a field that is listed, with its figures.
    QString valuesOf(const std::string &field) const
    {
        QStringList texts;
        for (const FieldRow &row : list().rows()) {
            if (row.field == field && row.kind != FieldRow::Kind::Field)
                texts << QStringList{row.text, row.count, row.errors, row.p99}
                             .join(u' ')
                             .simplified();
        }
        return texts.join(u'|');
    }

    /// The cells and the first line of an event on the page.
    QString shownEvent(std::size_t row) const
    {
        const std::vector<Page::Entry> &entries = events().page().entries;
        if (row >= entries.size() || !entries[row].layout)
            return {};
        return (entries[row].cells
                + QStringList(QString::fromStdString(entries[row].layout->text()->lines[0].text)))
            .join(u'|');
    }

    /// Shows the tree of the current event, and makes a field current there.
    QTreeWidgetItem *goToEventField(const QString &name) const
    {
        auto &tree = m_user->find<QTreeWidget>("eventFields");
        m_user->eventPane().setShowsFields(true);
        const auto find = [&] {
            return tree.findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
        };
        m_user->waitFor(find);
        tree.setFocus();
        tree.setCurrentItem(find());
        return find();
    }

    std::unique_ptr<test::WindowDriver> m_user;

private slots:
    void init()
    {
        m_user = std::make_unique<test::WindowDriver>();
        m_user->open({m_user->write("service.jsonl", serviceLog())});
    }

    void cleanup() { m_user.reset(); }

    void countsNothingUntilItIsOpened()
    {
        m_user->search("route=/cart");
        settle();
        QVERIFY(list().rows().empty());
        press(Qt::Key_V);
        QCOMPARE(valuesOf("route"), "/cart 40");
        QVERIFY(list().hasFocus());
        QVERIFY(!m_user->find<QAction>("showInspector").isChecked());
        press(Qt::Key_V);
        QVERIFY(m_user->find<QLabel>("inspectorTitle").isVisible());
        QVERIFY(m_user->table().hasFocus());
    }

    void listsFieldsInTheLogsOrderWithConstantsLast()
    {
        openFields();
        QStringList names;
        for (const FieldRow &row : list().rows()) {
            if (row.kind == FieldRow::Kind::Field)
                names << row.text;
        }
        QCOMPARE(names.join(u' '), "level route took_ms trace_id k8s.pod source note");
        QCOMPARE(valuesOf("took_ms"), "p50 10 ms · p90 542 ms · p99 608 ms");
        QCOMPARE(valuesOf("note"), "<b>x</b> 120");
        QVERIFY(pane().minimumSizeHint().width() <= 340);
    }

    void tellsWhichPodHasTheErrors()
    {
        openFields();
        click("k8s.pod");
        QCOMPARE(valuesOf("k8s.pod"), "a 60 20 ms|b 48 608 ms|c 12 12 614 ms");
        clickHeader(FieldList::ErrorsColumn);
        QCOMPARE(valuesOf("k8s.pod"), "c 12 12 614 ms");
    }

    void tellsTheP99ByRoute()
    {
        openFields();
        click("route");
        clickHeader(FieldList::P99Column);
        QCOMPARE(valuesOf("route"), "/pay 20 4 614 ms|/cart 40 4 20 ms|/home 60 4 10 ms");
    }

    void tellsWhichPathsGive404AndWhichClientSendsMost()
    {
        m_user->open({m_user->write("access.log", accessLog())});
        openFields();
        QCOMPARE(valuesOf("client"), "10.0.0.1 6|10.0.0.2 4");
        click("status", "404");
        QCOMPARE(search(), "status=404");
        QCOMPARE(valuesOf("path"), "/old.css 3|/gone 1");
    }

    void keepsAndDropsValuesInStepsThatUndoOneByOne()
    {
        openFields();
        clickButton("drop", "route", "/home");
        click("k8s.pod", "c");
        click("k8s.pod", "c");
        QCOMPARE(search(), "-route=/home k8s.pod=c");
        QCOMPARE(valuesOf("level"), "error 8");
        m_user->trigger("undo");
        QCOMPARE(search(), "-route=/home");
    }

    void showsMoreValuesAndTheRarest()
    {
        openFields();
        click("trace_id");
        QCOMPARE(std::ranges::count(list().rows(), FieldRow::Kind::Value, &FieldRow::kind), 25);
        QVERIFY(std::ranges::count(list().rows(), "Rarest", &FieldRow::text) == 1);
        click("trace_id", "Show more");
        QCOMPARE(list().rows().size(), 60U);
    }

    void worksByKeyboard()
    {
        press(Qt::Key_V);
        for (int step = 0; step < 3; ++step)
            press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(m_user->find<QLabel>("fieldsTitle").text(), "route");
        press(Qt::Key_3);
        press(Qt::Key_Minus);
        QCOMPARE(search(), "-route=/pay");
        press(Qt::Key_L);
        QCOMPARE(m_user->eventPane().columns(), QStringList{"route"});
        press(Qt::Key_Escape);
        QCOMPARE(list().currentRow().text, "route");
        QVERIFY(list().hasFocus());
    }

    void hasEveryActionInAMenu()
    {
        QList<QAction *> offered = m_user->window().menuBar()->actions();
        for (qsizetype index = 0; index < offered.size(); ++index) {
            if (const QMenu *menu = offered[index]->menu())
                offered += menu->actions();
        }
        for (QAction *action : pane().actions() + m_user->eventPane().fieldActions())
            QVERIFY2(offered.contains(action), qPrintable(action->text()));
    }

    void keepsTheSlowTailOfAHistogram()
    {
        openFields();
        click("took_ms");
        auto &chart = *pane().findChild<HistogramChart *>();
        const QRect plot = chart.plotArea().toRect();
        QTest::mousePress(chart.viewport(), Qt::LeftButton, {}, plot.center());
        QTest::mouseRelease(chart.viewport(), Qt::LeftButton, {},
                            {plot.right(), plot.center().y()});
        settle();
        QVERIFY2(search().startsWith("took_ms>=") && !search().contains('<'), qPrintable(search()));
        QCOMPARE(m_user->session().answer()->selection.size(), 20U);

        m_user->trigger("undo");
        settle();
        chart.setFocus();
        press(Qt::Key_Home);
        press(Qt::SHIFT | Qt::Key_Right);
        press(Qt::SHIFT | Qt::Key_Right);
        press(Qt::Key_Return);
        QCOMPARE(m_user->session().answer()->selection.size(), 100U);
    }

    void groupsAndMeasuresAndSortsByP99()
    {
        openFields();
        clickButton("group", "route");
        clickButton("measure", "took_ms");
        m_user->clickHeader("p99");
        QCOMPARE(m_user->column("p99").mid(0, 3), (QStringList{"614 ms", "608 ms", "20 ms"}));

        auto &chart = m_user->find<PercentileChart>();
        QVERIFY(chart.isVisible());
        chart.setFocus();
        press(Qt::Key_Home);
        QVERIFY2(chart.caption().contains("p99: 10 ms"), qPrintable(chart.caption()));
        press(Qt::Key_Return);
        QCOMPARE(m_user->session().answer()->selection.size(), 1U);
        QCOMPARE(m_user->session().answer()->percentiles->buckets[5].p99, 500);

        m_user->find<QToolBar>("chips").actions().last()->trigger();
        settle();
        QVERIFY(!chart.isVisible());
    }

    void stacksTheTimelineByAField()
    {
        openFields();
        clickButton("stack", "route");
        auto &timeline = m_user->find<TimelineChart>();
        timeline.setFocus();
        press(Qt::Key_End);
        QVERIFY2(timeline.caption().endsWith("/pay: 1"), qPrintable(timeline.caption()));
        clickButton("stack", "route");
        QVERIFY(!m_user->session().answer()->stack);
    }

    void forgetsItsFieldsWithTheLog()
    {
        openFields();
        for (const char *use : {"stack", "column", "measure"})
            clickButton(use, "took_ms");
        click("route");
        m_user->open({m_user->write("access.log", accessLog())});
        settle();
        QCOMPARE(m_user->notice(), "");
        QCOMPARE(m_user->eventPane().columns(), QStringList());
        QCOMPARE(valuesOf("status"), "200 6|404 4");
    }

    void leadsFromTheInspectorToTheFieldsOfARow()
    {
        m_user->clickRow(1);
        auto &varying = m_user->find<RowList>("varyingFields");
        QTRY_COMPARE(varying.count(), 3);
        QCOMPARE(varying.item(0)->text(), "route");
        QVERIFY(!m_user->find<QLabel>("slotNote").text().contains("Nothing varies"));
        varying.setFocus();
        varying.setCurrentRow(0);
        press(Qt::Key_Return);
        QCOMPARE(valuesOf("route"), "/cart 4 4 20 ms|/home 4 4 10 ms|/pay 4 4 614 ms");
        m_user->choose("fieldsScope", "All rows");
        settle();
        QVERIFY(valuesOf("route").startsWith("/home 60"));
    }

    void inspectsNothingInAnEmptyView()
    {
        m_user->showView(RareView);
        QCOMPARE(m_user->column("pattern"), QStringList());
        QVERIFY(!m_user->find<QLabel>("inspectorTitle").isVisible());
    }

    void listsMessagesWithTheRawTextOneKeyAway()
    {
        QTRY_COMPARE(shownEvent(0), "request served");
        QCOMPARE(events().page().gutter.timeText(events().page().log->events.time(1)), "10:00:01");
        press(Qt::Key_A);
        QVERIFY(shownEvent(0).startsWith(R"({"ts")"));
        press(Qt::Key_A);
        QCOMPARE(shownEvent(0), "request served");
    }

    void showsTheRawTextWhereFindHitsOutsideTheMessage()
    {
        press(QKeySequence::Find);
        m_user->type("cd101");
        QTRY_VERIFY(shownEvent(1).contains("ab12cd101"));
        QCOMPARE(shownEvent(0), "request served");
    }

    void nestsAnEventsFieldsAndMakesColumnsOfThem()
    {
        QCOMPARE(goToEventField("pod")->parent()->text(0), "k8s");
        press(Qt::Key_L);
        QTRY_COMPARE(shownEvent(1), "b|request served");
        QCOMPARE(events().page().entries[1].otherFields,
                 "route=/home  took_ms=10  trace_id=ab12cd101  note=<b>x</b>");
        auto &header = m_user->find<ColumnHeader>();
        QTest::mouseClick(&header, Qt::LeftButton, {}, header.crossOf(0).center());
        QTRY_COMPARE(shownEvent(1), "request served");
        QVERIFY(!header.isVisible());
    }

    void makesAColumnOfASlot()
    {
        m_user->open({m_user->write("shop.log", test::shopLog())});
        goToEventField("order");
        press(Qt::Key_L);
        QTRY_COMPARE(shownEvent(1), "1|order 1 is now shipped");
    }

    void followsAnIdThroughAllSourcesAndGoesBack()
    {
        m_user->open(
            {m_user->path("service.jsonl"),
             m_user->write("db.log", "2026-03-01T10:00:45Z WARN slow commit for ab12cd100\n"
                                     "2026-03-01T10:00:40Z INFO begin for ab12cd100\n"
                                     "2026-03-01T10:00:50Z INFO begin for ab12cd1009\n")});
        m_user->search("route=/home");
        const QString listTitle = eventsLabel("title");
        press(Qt::Key_D);
        QTRY_COMPARE(eventsLabel("title"), "trace_id ab12cd100");
        QVERIFY(eventsLabel("summary").endsWith("2 sources  ·  1 min"));
        QTRY_COMPARE(shownEvent(1), "begin for ab12cd100");
        QCOMPARE(events().page().entries[2].gap, 5'000'000);

        press(Qt::Key_Down);
        press(Qt::SHIFT | Qt::Key_Down);
        press(QKeySequence::Copy);
        QTRY_COMPARE(QApplication::clipboard()->text(),
                     "2026-03-01T10:00:40Z INFO begin for ab12cd100\n"
                     "2026-03-01T10:00:45Z WARN slow commit for ab12cd100");
        press(Qt::Key_Return);
        QCOMPARE(eventsLabel("summary"), "Marked: trace_id ab12cd100");
        press(Qt::Key_Escape);
        QCOMPARE(eventsLabel("title"), "trace_id ab12cd100");
        press(Qt::Key_Escape);
        QCOMPARE(eventsLabel("title"), listTitle);
        QCOMPARE(m_user->eventPane().currentEvent(), 0U);
    }

    void extendsTheTrailOfALogThatGrows()
    {
        m_user->trigger("follow");
        m_user->eventPane().goToEvent(0);
        goToEventField("trace_id");
        QTRY_COMPARE(goToEventField("trace_id")->text(1), "ab12cd100");
        press(Qt::SHIFT | Qt::Key_D);
        QTRY_VERIFY(eventsLabel("summary").startsWith("2 event"));
        test::appendToFile(m_user->path("service.jsonl"),
                           serviceLog().substr(0, serviceLog().find('\n') + 1));
        QTRY_VERIFY_WITH_TIMEOUT(eventsLabel("summary").startsWith("3 event"), 60'000);
    }

    void saysWhenAnEventHasNoId()
    {
        m_user->open({m_user->write("shop.log", test::shopLog())});
        press(Qt::Key_D);
        QTRY_VERIFY(eventsLabel("remark").startsWith("No value looks like an id"));
    }
};

THRESHER_TEST(FieldsTest)
#include "fieldstest.moc"
