#include "panedriver.h"

#include "support/fixtures.h"
#include "support/testprogram.h"
#include "theme/emptystate.h"
#include "theme/syntax.h"
#include "theme/theme.h"

#include <QAccessible>
#include <QClipboard>
#include <QMenu>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace thresher;
using namespace thresher::test;

namespace {

constexpr auto Control = Qt::ControlModifier;
constexpr auto Shift = Qt::ShiftModifier;

std::string withTrace(int frames)
{
    std::string text = numberedLines(0, 3) + "2024-03-09 10:00:03 ERROR lost\n";
    for (int frame = 0; frame < frames; ++frame)
        text += "\tat a.B.call(B.java:" + std::to_string(frame) + ")\n";
    return text + numberedLines(4, 40);
}

} // namespace

class EventPaneTest : public QObject {
    Q_OBJECT

    LogPointer m_log;

private slots:
    void initTestCase()
    {
        applyTheme(ThemeChoice::Light);
        m_log = logFrom(numberedLines(0, 1000));
    }

    void keysMoveAndAnnounce()
    {
        PaneDriver user(m_log, everyNth(*m_log, 2));
        const QSignalSpy moved(&user.pane, &EventPane::currentEventChanged);
        user.type("jjk");
        QCOMPARE(user.current(), 2);
        QCOMPARE(moved.size(), 3);
        const QAccessibleInterface *item =
            QAccessible::queryAccessibleInterface(user.view.viewport());
        QCOMPARE(item->role(), QAccessible::ListItem);
        QCOMPARE(item->parent()->role(), QAccessible::List);
        QCOMPARE(item->text(QAccessible::Name), "Line 3, Info: request 2 done");

        const int last = user.lastOnPage();
        user.press(Qt::Key_PageDown);
        QVERIFY(user.current() == last || user.current() == last + 2);
        QCOMPARE(user.firstOnPage(), user.current());
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.firstOnPage(), 0);
        user.press(Qt::Key_End);
        user.press(Qt::Key_Down);
        QCOMPARE(user.current(), 998);
        QCOMPARE(user.lastOnPage(), 998);
        user.press(Qt::Key_Home);
        QCOMPARE(user.firstOnPage(), 0);
    }

    void scrollsWithoutMovingTheCursor()
    {
        const PaneDriver user(m_log);
        user.wheel(-2);
        QCOMPARE(user.firstOnPage(), 2 * QApplication::wheelScrollLines());
        QScrollBar *bar = user.view.verticalScrollBar();
        bar->setValue(bar->maximum() / 2);
        user.settle();
        QVERIFY(user.firstOnPage() < 500 && user.lastOnPage() > 500);
        bar->setValue(bar->maximum());
        user.settle();
        QCOMPARE(user.lastOnPage(), 999);
        QCOMPARE(user.current(), 0);
    }

    void keepsThePageUntilTheNextIsRead()
    {
        PaneDriver user(m_log);
        user.pane.goToEvent(700);
        QCOMPARE(user.firstOnPage(), 0);
        QVERIFY(user.view.page().entries[0].layout);
        user.settle();
        QCOMPARE(user.onPage(&Page::Entry::isCurrent), QList{700});
    }

    void selectsWithMouseAndKeys()
    {
        const PaneDriver user(m_log);
        user.click(2);
        user.click(5, Shift);
        user.click(3, Control);
        user.click(8, Control);
        QCOMPARE(user.onPage(&Page::Entry::isSelected), QList({2, 4, 5, 8}));
        user.press(Qt::Key_Up, Shift);
        QCOMPARE(user.onPage(&Page::Entry::isSelected), QList({7, 8}));

        QTest::mousePress(user.view.viewport(), Qt::LeftButton, {}, user.pointOf(1));
        QTest::mouseMove(user.view.viewport(), user.pointOf(3));
        QTest::mouseRelease(user.view.viewport(), Qt::LeftButton, {}, user.pointOf(3));
        QCOMPARE(user.onPage(&Page::Entry::isSelected), QList({1, 2, 3}));
    }

    void copiesWholeEvents()
    {
        const std::string text = "first ```` <b>\nsecond " + std::string(9000, 'x');
        const PaneDriver user(logFrom(text + '\n'));
        user.press(Qt::Key_C, Control);
        QCOMPARE(QApplication::clipboard()->text(), "first ```` <b>");
        user.press(Qt::Key_A, Control);
        user.press(Qt::Key_C, Control | Shift);
        QCOMPARE(QApplication::clipboard()->text().toStdString(),
                 "`````text\n" + text + "\n`````\n");
    }

    void ownKeysWinOverTheWindows()
    {
        PaneDriver user(m_log);
        int windowKeys = 0;
        for (const auto *key : {"Ctrl+C", "J", "Esc"})
            user.pane.addAction("", QKeySequence(key), [&] { ++windowKeys; });
        user.press(Qt::Key_J);
        user.press(Qt::Key_C, Control);
        QVERIFY(QApplication::clipboard()->text().endsWith("request 1 done"));
        QCOMPARE(windowKeys, 0);
        user.press(Qt::Key_Escape);
        QCOMPARE(windowKeys, 1);
    }

    void showsAnEventAmongItsNeighbours()
    {
        PaneDriver user(m_log, everyNth(*m_log, 7));
        user.click(5);
        user.press(Qt::Key_Return);
        QVERIFY(user.pane.showsContext());
        QCOMPARE(user.onPage(&Page::Entry::isListed), QList({28, 35, 42}));
        user.type("j");
        QCOMPARE(user.current(), 36);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.pane.showsContext());
        QCOMPARE(user.current(), 35);
        QCOMPARE(user.firstOnPage(), 0);

        QTest::mouseDClick(user.view.viewport(), Qt::LeftButton, {}, user.pointOf(2));
        user.type("jjjjjjj");
        user.press(Qt::Key_Return);
        QVERIFY(!user.pane.showsContext());
        QCOMPARE(user.current(), 21);

        user.pane.goToEvent(500);
        QVERIFY(user.pane.showsContext());
        user.pane.setEvents(m_log, everyNth(*m_log, 7, 1));
        QVERIFY(!user.pane.showsContext());
        QCOMPARE(user.current(), 1);
    }

    void findsForwardBackwardAndRound()
    {
        const PaneDriver user(m_log);
        const QImage plainBar = user.view.verticalScrollBar()->grab().toImage();
        user.press(Qt::Key_F, Control);
        user.type("error REQ");
        QCOMPARE(user.current(), 50);
        QCOMPARE(user.label("status", "findBar"), "1 of 10");
        QVERIFY(!user.view.page().currentEntry()->layout->firstFound().isNull());
        user.press(Qt::Key_Return);
        user.press(Qt::Key_F3);
        QCOMPARE(user.current(), 250);

        user.press(Qt::Key_Escape);
        QVERIFY(user.view.hasFocus());
        user.press(Qt::Key_N);
        QCOMPARE(user.current(), 350);
        user.press(Qt::Key_Home);
        QVERIFY(user.view.verticalScrollBar()->grab().toImage() != plainBar);
        user.press(Qt::Key_N, Shift);
        QCOMPARE(user.current(), 950);
        QCOMPARE(user.label("remark"), "The search went on from the end.");
    }

    void findIsLiteralUnlessToldOtherwise()
    {
        const PaneDriver user(logFrom("one\nGET /a/ b\n-x=\"1\" (a.b\nlast\n"));
        user.press(Qt::Key_F, Control);
        user.type("-x=\"1\" (a.");
        QCOMPARE(user.current(), 2);
        user.action("events.regex").trigger();
        user.settle();
        QVERIFY(user.label("status", "findBar").contains("missing )"));
        user.press(Qt::Key_F, Control);
        user.type("get /./ b");
        QCOMPARE(user.current(), 1);
        user.type("z");
        QCOMPARE(user.label("status", "findBar"), "Not found");
    }

    void findBringsAFarHitIntoSight()
    {
        const PaneDriver wide(logFrom("short\n" + std::string(900, 'x') + " needle\n"));
        wide.press(Qt::Key_F, Control);
        wide.type("needle");
        const int left = wide.view.page().currentEntry()->layout->firstFound().left();
        const QScrollBar *bar = wide.view.horizontalScrollBar();
        QVERIFY(left >= bar->value() && left < bar->value() + bar->pageStep());

        const PaneDriver tall(logFrom(withTrace(100)));
        tall.press(Qt::Key_F, Control);
        tall.type("java:77)");
        const Page::Entry &entry = *tall.view.page().currentEntry();
        const int y = entry.top + entry.layout->firstFound().top();
        QVERIFY(y >= 0 && y < tall.view.viewport()->height());
    }

    void marksTheSearchFilter()
    {
        PaneDriver user(m_log);
        const QImage plain = user.view.grab().toImage();
        user.pane.setSearchFilter(must(Filter::compile({"request"})));
        QVERIFY(user.view.grab().toImage() != plain);
        user.pane.setSearchFilter({});
        QCOMPARE(user.view.grab().toImage(), plain);
    }

    void highlightsAsFarAsTheTextIsScrolled()
    {
        const PaneDriver user(logFrom("first\n" + std::string(3000, ' ') + "x ERROR\n"));
        QScrollBar *bar = user.view.horizontalScrollBar();
        bar->setValue(bar->maximum());
        const QImage image = user.view.viewport()->grab().toImage();
        const QRgb red =
            syntaxTheme(user.view.palette()).textColor(KSyntaxHighlighting::Theme::Error);
        const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                               image.width() * image.height());
        QVERIFY(std::ranges::count(pixels, red) > 0);
    }

    void goesToLinesAndTimes()
    {
        const PaneDriver user(m_log, everyNth(*m_log, 10));
        user.goTo("10:05");
        QCOMPARE(user.current(), 300);
        user.goTo("2024-03-09 10:07:01");
        QCOMPARE(user.current(), 430);
        QVERIFY(!user.pane.showsContext());
        user.goTo("124");
        QCOMPARE(user.current(), 123);
        QVERIFY(user.pane.showsContext());
        QVERIFY(user.view.hasFocus());
        user.goTo("1,000,000");
        QCOMPARE(user.current(), 999);
        user.goTo("soon");
        QVERIFY(user.label("status", "goToBar").contains("neither a line number nor a time"));
    }

    void timesAreOnTheLogsOwnClock()
    {
        const PaneDriver user(logFrom("2024-03-09T08:00:00+02:00 INFO a\n"
                                      "2024-03-09T09:00:00+02:00 INFO b\n"
                                      "2024-03-09T11:00:00+02:00 INFO c\n"));
        user.goTo("9:00");
        QCOMPARE(user.current(), 1);
    }

    void tellsSourcesApart()
    {
        Scanner scanner({inputFromMemory("logs/a.log", numberedLines(0, 10)),
                         inputFromMemory("logs/b.log", numberedLines(10, 20))},
                        {});
        const PaneDriver user(must(scanner.scan()));
        QVERIFY(user.view.page().gutter.source > 0);
        user.goTo("b.log:3");
        QCOMPARE(user.current(), 12);
        user.goTo("5");
        QCOMPARE(user.current(), 14);
    }

    void stepsThroughErrors()
    {
        PaneDriver user(m_log, everyNth(*m_log, 200, 50));
        user.type("e");
        QCOMPARE(user.current(), 250);
        user.press(Qt::Key_E, Shift);
        user.press(Qt::Key_E, Shift);
        QCOMPARE(user.current(), 50);
        QCOMPARE(user.label("remark"), "There is no earlier error.");

        user.pane.setEvents(m_log, everyNth(*m_log, 100));
        user.type("e");
        QCOMPARE(user.current(), 50);
        QVERIFY(user.pane.showsContext());
    }

    void bookmarksFollowTheirEvents()
    {
        PaneDriver user(m_log);
        user.type("jjb");
        QTest::mouseClick(user.view.viewport(), Qt::LeftButton, {}, user.pointOf(6, 5));
        QCOMPARE(user.onPage(&Page::Entry::isBookmarked), QList({2, 6}));
        user.type("]");
        QCOMPARE(user.current(), 2);
        user.type("[");
        QCOMPARE(user.current(), 6);

        Scanner merged({inputFromMemory("app.log", numberedLines(0, 1000)),
                        inputFromMemory("early.log", numberedLines(-3, 0))},
                       {});
        user.pane.setEvents(must(merged.scan()), {});
        user.settle();
        QCOMPARE(user.onPage(&Page::Entry::isBookmarked), QList({5, 9}));
        QCOMPARE(user.current(), 9);

        user.pane.setEvents(must(Scanner({inputFromMemory("other.log", "a\n")}, {}).scan()), {});
        QVERIFY(!user.action("events.nextBookmark").isEnabled());
    }

    void pagesThroughATallEvent()
    {
        const PaneDriver user(logFrom(withTrace(60)));
        QCOMPARE(user.view.page().entries.at(3).layout->lineCount(), 61);
        QCOMPARE(user.view.page().entries.at(3).layout->text()->lines[0].text, "lost");
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.current(), 3);
        QVERIFY(user.view.page().entries[0].top < 0);
        user.type("j");
        QCOMPARE(user.onPage(&Page::Entry::isCurrent), QList{4});
    }

    void wrapsAndZooms()
    {
        PaneDriver user(logFrom(std::string(600, 'x') + '\n'));
        const auto row = [&] { return user.view.page().entries.at(0); };
        QVERIFY(user.view.horizontalScrollBar()->maximum() > 0);
        user.type("w");
        QVERIFY(user.pane.property("wrapsLines").toBool());
        QVERIFY(row().layout->lineCount() > 1);
        QVERIFY(row().layout->width() < user.view.width());

        const int height = row().height;
        user.press(Qt::Key_Plus, Control);
        user.wheel(2, Control);
        QCOMPARE(user.pane.zoom(), 3);
        QVERIFY(row().height > height);
        user.press(Qt::Key_0, Control);
        QCOMPARE(row().height, height);
        user.pane.setProperty("zoom", -1000);
        QVERIFY(user.view.font().pointSizeF() >= 5);
    }

    void keepsTheCurrentEventInSightWhenWrapping()
    {
        std::string lines;
        for (int line = 0; line < 8; ++line)
            lines += std::string(900, 'x') + '\n';
        PaneDriver user(logFrom(lines));
        user.press(Qt::Key_End);
        user.type("w");
        QCOMPARE(user.onPage(&Page::Entry::isCurrent).size(), 1);
    }

    void fieldsRequestAFilter()
    {
        const PaneDriver user(logFrom("{\"msg\":\"up\",\"host\":\"web\"}\n"
                                      "{\"msg\":\"up\",\"host\":\"db 1\"}\n"));
        const QSignalSpy requested(&user.pane, &EventPane::filterRequested);
        user.type("ij");
        auto *fields = user.pane.findChild<QTreeWidget *>();
        fields->setCurrentItem(fields->findItems("host", Qt::MatchExactly).value(0));
        user.press(Qt::Key_Tab);
        QVERIFY(fields->hasFocus());
        user.press(Qt::Key_Return);
        user.action("excludeByField").trigger();
        QCOMPARE(requested.size(), 2);
        QCOMPARE(requested[0][0], "host=\"db 1\"");
        QCOMPARE(requested[1][0], "-host=\"db 1\"");
    }

    void menuOffersTheWordUnderTheMouse()
    {
        const PaneDriver user(logFrom("[req-42] done\n"));
        const QSignalSpy requested(&user.pane, &EventPane::filterRequested);
        const int x =
            user.view.page().gutter.width() + user.view.fontMetrics().averageCharWidth() * 3;
        QContextMenuEvent event(QContextMenuEvent::Mouse, user.pointOf(0, x), {});
        QApplication::sendEvent(user.view.viewport(), &event);
        qobject_cast<QMenu *>(QApplication::activePopupWidget())->actions().last()->trigger();
        QCOMPARE(requested.value(0).value(0), searchTerm("req-42"));
    }

    void keepsItsPlaceWhenTheSetIsReplaced()
    {
        PaneDriver user(m_log);
        user.pane.goToEvent(600);
        user.settle();
        const int top = user.view.page().currentEntry()->top;
        user.pane.setEvents(m_log, everyNth(*m_log, 3));
        user.settle();
        QCOMPARE(user.current(), 600);
        QCOMPARE(user.view.page().currentEntry()->top, top);
        user.pane.setEvents(m_log, everyNth(*m_log, 9));
        QCOMPARE(user.current(), 603);

        user.pane.goToEvent(180);
        user.pane.setEvents(m_log, {});
        user.settle();
        QCOMPARE(user.onPage(&Page::Entry::isCurrent), QList{180});
    }

    void staysAtTheEndOfAFollowedLog()
    {
        GrowingFile file;
        PaneDriver user(file.log);
        user.pane.setFollowing(true);
        user.pane.setEvents(file.append(numberedLines(200, 300) + "2024-03-09 11:00:00 INFO ha"),
                            {});
        user.settle();
        QCOMPARE(user.lastOnPage(), 300);
        user.pane.setEvents(file.append("lf\n"), {});
        user.settle();
        QVERIFY(user.view.page().entries.back().layout->text()->lines[0].text.ends_with("half"));

        user.pane.resize(900, 200);
        user.settle();
        QCOMPARE(user.lastOnPage(), 300);

        user.wheel(3);
        const int first = user.firstOnPage();
        user.pane.setEvents(file.append(numberedLines(4000, 4100)), {});
        user.settle();
        QCOMPARE(user.firstOnPage(), first);
    }

    void findKeepsUpWithAGrowingLog()
    {
        GrowingFile file;
        PaneDriver user(file.log);
        user.press(Qt::Key_F, Control);
        user.type("error");
        user.pane.setEvents(file.append(numberedLines(200, 500)), {});
        user.settle();
        QCOMPARE(user.label("status", "findBar"), "1 of 5");
    }

    void saysThatTheFileWasCut()
    {
        GrowingFile file;
        PaneDriver user(file.log);
        const QSignalSpy reloads(&user.pane, &EventPane::reloadRequested);
        QVERIFY(QFile::resize(file.path, 0));
        user.press(Qt::Key_End);
        const auto *failure = user.pane.findChild<BarLabel *>("failure");
        QVERIFY(failure->isVisible());
        QVERIFY(failure->text().contains(file.path));
        user.action("events.reload").trigger();
        QCOMPARE(reloads.size(), 1);

        user.pane.setEvents(file.append("2024-03-10 10:00:00 INFO afresh\n"), {});
        user.settle();
        QVERIFY(!failure->isVisible());
        QVERIFY(user.view.viewport()->accessibleName().endsWith("afresh"));
    }

    void explainsWhyItIsEmpty()
    {
        PaneDriver user({});
        const auto *state = user.pane.findChild<EmptyState *>();
        QVERIFY(state->isVisible());
        user.type("jenb]");
        user.pane.setEvents(m_log, std::make_shared<EventSet>());
        QCOMPARE(state->title(), "No events match");
        QCOMPARE(user.current(), -1);
        user.pane.setEvents(m_log, {});
        QVERIFY(!state->isVisible());
        user.settle();
        QCOMPARE(user.firstOnPage(), 0);
    }

    void survivesAStormOfGestures()
    {
        const QList<LogPointer> logs = {m_log, logFrom(withTrace(70)), logFrom("one\n"), nullptr};
        const QList keys = {Qt::Key_J, Qt::Key_End,    Qt::Key_PageUp, Qt::Key_PageDown,
                            Qt::Key_E, Qt::Key_Return, Qt::Key_B,      Qt::Key_BracketRight,
                            Qt::Key_N, Qt::Key_W,      Qt::Key_I,      Qt::Key_Escape};
        QRandomGenerator random(1);
        PaneDriver user(m_log);
        for (int step = 0; step < 1500; ++step) {
            if (const LogPointer &log = logs[random.bounded(4)]; random.bounded(6) == 0) {
                user.pane.setEvents(log,
                                    log ? everyNth(*log, random.bounded(1, 4), step % 2) : nullptr);
                user.pane.setFollowing(step % 3 == 0);
            }
            QTest::keyClick(user.pane.windowHandle(), keys[random.bounded(keys.size())]);
        }
        user.pane.setEvents(m_log, {});
        user.pane.goToEvent(777);
        user.settle();
        QCOMPARE(user.onPage(&Page::Entry::isCurrent), QList{777});
    }
};

THRESHER_TEST(EventPaneTest)
#include "eventpanetest.moc"
