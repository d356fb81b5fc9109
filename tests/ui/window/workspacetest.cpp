#include "events/eventpane.h"
#include "shoplog.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "windowdriver.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabBar>

using namespace thresher;
using namespace thresher::test;

class WorkspaceTest : public QObject {
    Q_OBJECT

    void writeNote(EventNumber event, const QString &note)
    {
        m_user->eventPane().goToEvent(event);
        m_user->trigger("events.note");
        m_user->type(note);
        m_user->press(Qt::Key_Return);
    }

    Bookmarks::Notes notes() const
    {
        return m_user->session().bookmarks().notesIn(m_user->session().document()->source->log());
    }

    void comeBack(Workspace::Resume resume = Workspace::Resume::AllTabs)
    {
        m_user->restart();
        m_user->workspace().resumeLastRun(resume);
        m_user->settle();
    }

    std::unique_ptr<WindowDriver> m_user;
    QString m_log;

private slots:
    void init()
    {
        m_user = std::make_unique<WindowDriver>();
        m_user->workspace().resumeLastRun(Workspace::Resume::AllTabs);
        m_log = m_user->write("shop.log", shopLog());
        m_user->open({m_log});
    }

    void cleanup() { m_user.reset(); }

    void givesEachTabItsLogAndQuery()
    {
        auto &tabs = m_user->find<QTabBar>("tabs");
        QVERIFY(!tabs.isVisible());
        m_user->search("order");
        m_user->open({m_user->write("a&b.log", lineAt(0, "INFO hello"))}, "dropApart");
        QVERIFY(tabs.isVisible());
        QCOMPARE(tabs.tabText(1), "a&&b.log");
        QCOMPARE(m_user->counts(), "1 event");

        m_user->press(Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(m_user->window().windowTitle(), "shop.log");
        QCOMPARE(m_user->find<QLineEdit>("search").text(), "order");
        m_user->press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(m_user->workspace().count(), 1);
        QCOMPARE(m_user->window().windowTitle(), "a&b.log");
    }

    void sharesMutesAmongTabs()
    {
        m_user->search("level>=trace");
        m_user->open({m_log}, "dropApart");
        m_user->trigger("mute");
        m_user->trigger("previousTab");
        QCOMPARE(m_user->column("count").size(), 3);
        // Undoing the search here leaves alone what the other tab has muted since.
        m_user->trigger("undo");
        QCOMPARE(m_user->column("count").size(), 3);
        m_user->trigger("nextTab");
        m_user->trigger("undo");
        m_user->trigger("previousTab");
        QCOMPARE(m_user->column("count").size(), 4);
    }

    void addsOrComparesWhatIsDropped()
    {
        writeNote(3, "here");
        m_user->search("level>=info");
        const QString other = m_user->write("other.log", lineAt(-5, "INFO hello"));
        m_user->open({other}, "dropToAdd");
        QCOMPARE(m_user->session().document()->eventCount(), 101);
        QCOMPARE(m_user->find<QLineEdit>("search").text(), "level>=info");
        QCOMPARE(notes().size(), 1);

        m_user->open({other}, "dropToCompare");
        QCOMPARE(m_user->session().viewSettings().view, ChangesView);
        QCOMPARE(m_user->workspace().count(), 1);
    }

    void scrollsTwoTabsTogetherByTime()
    {
        std::string sparse;
        for (int second = 0; second < 100; second += 10)
            sparse += lineAt(second, "INFO tick");
        EventPane &first = m_user->eventPane();
        m_user->open({m_user->write("sparse.log", sparse)}, "dropApart");
        EventPane &second = m_user->eventPane();
        m_user->trigger("sideBySide");
        QVERIFY(first.isVisible() && second.isVisible());
        QVERIFY(m_user->window().width() <= 1366);

        const Log &log = *m_user->workspace().tab(0).document()->source->log();
        const Timestamp wanted = m_user->session().document()->source->log()->events.time(3);
        second.goToEvent(3);
        m_user->waitFor([&] { return log.events.time(*first.currentEvent()) >= wanted; });
        QVERIFY(log.events.time(*first.currentEvent()).micros() < wanted.micros() + 10'000'000);

        // The keys go to the tab that has the focus.
        first.setFocus();
        m_user->press(Qt::Key_B);
        QCOMPARE(m_user->workspace().tab(0).bookmarks().entries().size(), 1);
        QVERIFY(m_user->workspace().tab(1).bookmarks().entries().empty());
    }

    void comesBackAfterARestart()
    {
        writeNote(5, "<b>first</b> sign");
        m_user->search("order");
        m_user->dragSlider("threshold", 60);
        m_user->showView(TemplatesView);
        const Query before = m_user->session().answer()->query;
        m_user->openSample();
        m_user->trigger("previousTab");

        comeBack();
        QCOMPARE(m_user->workspace().count(), 2);
        QVERIFY(m_user->session().answer()->query == before);
        QCOMPARE(notes(), (Bookmarks::Notes{{5, "<b>first</b> sign"}}));
        QCOMPARE(m_user->notice(), "");
        QVERIFY(!m_user->workspace().tab(1).document());

        // Started with a file, it keeps only the tabs that hold work.
        comeBack(Workspace::Resume::TabsWithWork);
        m_user->workspace().open({{m_log}});
        m_user->settle();
        QCOMPARE(m_user->workspace().count(), 1);
        QCOMPARE(notes().size(), 1);
    }

    void keepsItsStateOnDiskWithoutBeingClosed()
    {
        writeNote(5, "before the crash");
        m_user->waitFor([&] { return !m_user->workspace().lastState().isBusy(); });
        const SavedWorkspace stored =
            must(loadWorkspace(m_user->path("settings/thresher/last-1.thresher")));
        QCOMPARE(stored.tabs.at(0).bookmarks.at(0).note, "before the crash");
    }

    void saysThatALogHasChangedAndFindsItsBookmarks()
    {
        writeNote(0, "gone");
        writeNote(50, "moved");
        m_user->restart();
        const std::string log = shopLog();
        writeFile(m_log,
                  lineAt(0, "INFO new") + lineAt(0, "INFO newer") + log.substr(log.find('\n') + 1));
        m_user->workspace().resumeLastRun(Workspace::Resume::AllTabs);
        const QSignalSpy said(&m_user->session(), &Session::noticed);
        m_user->settle();
        QCOMPARE(notes(), (Bookmarks::Notes{{51, "moved"}}));
        QVERIFY(said.first().first().toString().contains("has changed"));
        QVERIFY(m_user->notice().contains("no longer in the log: 1"));
        QCOMPARE(m_user->session().saved()->bookmarks.at(0).note, "gone");
    }

    void letsTheUserFindALogThatHasMoved()
    {
        writeNote(7, "kept");
        m_user->restart();
        QVERIFY(QFile::rename(m_log, m_user->path("elsewhere.log")));
        comeBack();
        QVERIFY(m_user->notice().contains("shop.log"));
        comeBack();
        QVERIFY(m_user->find<QPushButton>("locateFiles").isVisible());
        m_user->session().resume(Origin{{m_user->path("elsewhere.log")}});
        m_user->settle();
        QCOMPARE(notes(), (Bookmarks::Notes{{7, "kept"}}));
    }

    void opensASavedWorkspaceThatHasMovedWithItsLog()
    {
        writeNote(7, "kept");
        m_user->triggerWithFile("saveWorkspace", m_user->path("case.thresher"));
        m_user->restart();
        QVERIFY(QDir().mkpath(m_user->path("ticket")));
        for (const QString name : {"shop.log", "case.thresher"})
            QVERIFY(QFile::rename(m_user->path(name), m_user->path("ticket/" + name)));
        m_user->open({m_user->path("ticket/case.thresher")});
        m_user->settle();
        QCOMPARE(m_user->workspace().count(), 1);
        QCOMPARE(notes(), (Bookmarks::Notes{{7, "kept"}}));
    }

    void asksBeforeItRunsACommandOrContactsAServer()
    {
        const QString trace = m_user->path("ran");
        SavedWorkspace saved{
            .tabs = {{.origin = {.command = {"touch", trace}}},
                     {.origin = {.table = {{.server = {"http://127.0.0.1:1"}, .table = "logs"}}}}},
            .beside = 1};
        QVERIFY(saveWorkspace(m_user->path("sent.thresher"), saved));
        m_user->open({m_user->path("sent.thresher")});
        QVERIFY(m_user->session().waiting() && m_user->workspace().beside()->waiting());
        QCOMPARE(m_user->find<QPlainTextEdit>("resumeSubject").toPlainText(),
                 "› touch\n› " + trace);
        comeBack();
        QVERIFY(m_user->session().waiting());
        QVERIFY(!QFile::exists(trace));

        m_user->click("resume");
        m_user->waitFor([&] { return QFile::exists(trace); });
    }

    void asksBeforeNotesAreClosed()
    {
        writeNote(7, "kept");
        m_user->trigger("events.bookmark");
        m_user->trigger("close");
        QCOMPARE(notes().size(), 1);
        m_user->find<QMessageBox>().button(QMessageBox::Close)->click();
        m_user->settle();
        QVERIFY(m_user->session().isEmpty());
    }

    void asksBeforeTheNotesOfATabThatIsStillLoadingAreClosed()
    {
        Session &tab = m_user->workspace().addTab();
        tab.restore({.origin = {.command = {"sleep", "100"}}, .bookmarks = {{{"a", 1}, "kept"}}});
        tab.resume();
        m_user->window().closeTab(tab);
        QCOMPARE(m_user->workspace().count(), 2);
        QCOMPARE(tab.saved()->bookmarks.at(0).note, "kept");
    }

    void findsABookmarkInOutputThatComesLate()
    {
        writeNote(50, "late");
        SavedTab saved = *m_user->session().saved();
        saved.bytes = 0;
        const QString go = m_user->path("go");
        saved.origin = {
            .command = {"sh", "-c",
                        "head -n 9 $0; until [ -e $1 ]; do sleep 0.1; done; tail -n +10 $0", m_log,
                        go}};
        Session &tab = m_user->workspace().addTab();
        const QSignalSpy said(&tab, &Session::noticed);
        tab.restore(saved);
        tab.resume();
        m_user->waitFor([&] { return tab.document() && tab.isIdle(); });
        QVERIFY(notes().empty());
        writeFile(go, "");
        m_user->waitFor([&] { return notes() == Bookmarks::Notes{{50, "late"}}; });
        QVERIFY(said.isEmpty());
    }

    void takesOverTheWorkOfASecondWindow()
    {
        writeNote(7, "second");
        m_user->restart();
        const QString folder = m_user->path("settings/thresher/");
        QVERIFY(QFile::rename(folder + "last-1.thresher", folder + "last-2.thresher"));
        m_user->workspace().resumeLastRun(Workspace::Resume::TabsWithWork);
        m_user->workspace().open({{m_log}});
        m_user->settle();
        QCOMPARE(notes(), (Bookmarks::Notes{{7, "second"}}));
        QVERIFY(!QFile::exists(folder + "last-2.thresher"));
    }

    void opensASavedTabOnlyOnce()
    {
        writeNote(7, "saved");
        m_user->triggerWithFile("saveWorkspace", m_user->path("case.thresher"));
        writeNote(8, "later");
        m_user->open({m_user->path("case.thresher")});
        m_user->settle();
        QCOMPARE(m_user->workspace().count(), 1);
        QCOMPARE(notes().size(), 2);
    }

    void keepsAFileHiddenWhenItsFolderHasMoved()
    {
        QVERIFY(QDir().mkpath(m_user->path("moved")));
        m_user->write("moved/shop.log", shopLog());
        const QString noise = m_user->write("moved/noise.log", lineAt(0, "INFO noise"));
        Session &tab = m_user->workspace().addTab();
        tab.restore({.origin = {{m_user->path("old")}},
                     .query = {{.hiddenSources = {m_user->path("old/noise.log"),
                                                  m_user->path("old/gone.log")}}}});
        tab.resume(Origin{{m_user->path("moved")}});
        m_user->settle();
        QCOMPARE(tab.filterEditor().filters().hiddenSources, QStringList{noise});
    }

    void keepsAHalfTypedNote()
    {
        m_user->eventPane().goToEvent(3);
        m_user->trigger("events.note");
        m_user->type("half");
        m_user->eventPane().goToEvent(4);
        m_user->settle();
        QCOMPARE(notes(), (Bookmarks::Notes{{3, "half"}}));
    }

    void reportsANoteWhoseEventIsGone()
    {
        m_user->session().bookmarks().replace({{{"old.log", 9, "disk <full>"}, "it began here"}});
        m_user->triggerWithFile("exportReport", m_user->path("report.html"));
        const QString report = QString::fromStdString(readFile(m_user->path("report.html")));
        QVERIFY(report.contains("it began here") && report.contains("disk &lt;full&gt;"));
    }

    void findsACommandByItsWords()
    {
        m_user->trigger("commandList");
        auto &words = m_user->find<QLineEdit>("commandWords");
        QTest::keyClicks(&words, "view templ");
        QTest::keyClick(&words, Qt::Key_Return);
        m_user->settle();
        QCOMPARE(m_user->session().viewSettings().view, TemplatesView);
    }
};

THRESHER_TEST(WorkspaceTest)
#include "workspacetest.moc"
