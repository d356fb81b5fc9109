#include "charts/curvechart.h"
#include "charts/sizechart.h"
#include "cluster/cluster.h"
#include "events/eventpane.h"
#include "log/scanner.h"
#include "log/selection.h"
#include "shoplog.h"
#include "sources/logsource.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "table/grouptable.h"
#include "window/dialogs/readingdialog.h"
#include "window/dialogs/shortcutsdialog.h"
#include "windowdriver.h"

#include <QtWidgets>

using namespace thresher;
using namespace thresher::test;

class BrowsingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;
    QString m_log;

    QStringList counts() const { return m_driver->column("count"); }

private slots:
    void init()
    {
        m_driver = std::make_unique<WindowDriver>();
        m_log = m_driver->write("shop.log", shopLog());
        m_driver->open({m_log});
    }

    void cleanup() { m_driver.reset(); }

    void showsTheClustersOfADroppedFile()
    {
        QCOMPARE(m_driver->window().windowTitle(), "shop.log");
        QCOMPARE(counts(), (QStringList{"60", "37", "2", "1"}));
        QCOMPARE(m_driver->selectedPattern(), "order <*> is now <*>");
        QCOMPARE(m_driver->counts(), "100 events");
        QCOMPARE(m_driver->tabText(ClustersView), "Clusters 4");
        QCOMPARE(m_driver->tabText(RareView), "Rare 2");
    }

    void opensFromTheDialogTheWelcomeViewAndRecentFiles()
    {
        m_driver->triggerWithFile("open", m_driver->write("other.log", lineAt(0, "INFO hello")));
        QCOMPARE(m_driver->window().windowTitle(), "other.log");

        m_driver->restart();
        m_driver->click("openSampleButton");
        QCOMPARE(m_driver->window().windowTitle(), "Sample log");

        m_driver->trigger("close");
        auto &recent = m_driver->find<QListWidget>("recent");
        QCOMPARE(recent.count(), 2);
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {},
                          recent.visualItemRect(recent.item(1)).center());
        m_driver->settle();
        QCOMPARE(m_driver->window().windowTitle(), "shop.log");
    }

    void opensAFolderAsOneLog()
    {
        QVERIFY(QDir().mkpath(m_driver->path("logs")));
        m_driver->write("logs/a.log", shopLog());
        m_driver->write("logs/b.log", shopLog());
        m_driver->open({m_driver->path("logs")});
        QCOMPARE(counts().first(), "120");

        m_driver->choose("byField", "source");
        QCOMPARE(counts().mid(0, 2), (QStringList{"60", "60"}));
        QVERIFY(m_driver->column("by").first().endsWith("a.log"));
    }

    void keepsWhatWasOpenWhenAFileCannotBeRead()
    {
        m_driver->write("program", std::string("\x7F"
                                               "ELF\2\1\1\0\0\0\3\0\1\2\0\4",
                                               16));
        for (const QString name : {"missing.log", "program"}) {
            m_driver->open({m_driver->path(name)});
            QVERIFY2(m_driver->notice().contains(name), qPrintable(m_driver->notice()));
            QCOMPARE(m_driver->window().windowTitle(), "shop.log");
            QCOMPARE(counts().size(), 4);
        }
    }

    void saysThatAFileIsEmpty()
    {
        m_driver->open({m_driver->write("empty.log", "")});
        QCOMPARE(m_driver->emptyTitle(), "empty.log is empty");
    }

    void cancelsAnOpen()
    {
        m_driver->session().open({{m_driver->write("other.log", lineAt(0, "INFO hello"))}});
        m_driver->find<QToolButton>("cancelButton").click();
        QVERIFY(!m_driver->session().loader().isLoading());
        m_driver->settle();
        QCOMPARE(m_driver->window().windowTitle(), "shop.log");
        QCOMPARE(m_driver->notice(), "");
    }

    void cancelsAGroupingByPuttingTheSliderBack()
    {
        auto &slider = m_driver->find<QSlider>("threshold");
        slider.setValue(95);
        m_driver->find<QToolButton>("cancelButton").click();
        m_driver->settle();
        QCOMPARE(slider.value(), 80);
        QCOMPARE(counts().size(), 4);
    }

    void closesInMidLoad()
    {
        std::string large = shopLog();
        for (int doubling = 0; doubling < 12; ++doubling)
            large += large;
        m_driver->session().open({{m_driver->write("large.log", large)}});
        m_driver->restart();
        QVERIFY(!m_driver->session().document());
        m_driver->open({m_log});
        QCOMPARE(counts().size(), 4);
    }

    void survivesTruncationWhileOpen()
    {
        writeFile(m_log, "");
        m_driver->clickRow(1);
        m_driver->dragSlider("threshold", 95);
        QCOMPARE(counts().size(), 5);

        m_driver->search("slow");
        QVERIFY2(m_driver->notice().contains("shop.log"), qPrintable(m_driver->notice()));
        m_driver->press(Qt::Key_F5);
        QCOMPARE(m_driver->emptyTitle(), "shop.log is empty");
    }

    void sortsByAClickOnAHeader()
    {
        m_driver->clickHeader("count");
        QCOMPARE(counts(), (QStringList{"1", "2", "37", "60"}));
        m_driver->clickHeader("pattern");
        QCOMPARE(counts(), (QStringList{"2", "1", "60", "37"}));
        m_driver->clickHeader("pattern");
        QCOMPARE(counts(), (QStringList{"37", "60", "1", "2"}));
        QCOMPARE(m_driver->selectedPattern(), "order <*> is now <*>");
    }

    void regroupsWhileTheThresholdIsDragged()
    {
        m_driver->clickHeader("count");
        m_driver->eventPane().goToEvent(1);
        QVERIFY(QFile::remove(m_log));

        QStringList whileHeld;
        m_driver->dragSlider("threshold", 90, [&] { whileHeld = counts(); });
        QCOMPARE(whileHeld, (QStringList{"1", "2", "30", "30", "37"}));
        QCOMPARE(m_driver->find<QDoubleSpinBox>("thresholdBox").value(), 0.9);
        QCOMPARE(m_driver->selectedPattern(), "order <*> is now shipped");
        QCOMPARE(m_driver->eventPane().currentEvent(), EventNumber{1});
    }

    void regroupsWhileTheModeIsDragged()
    {
        m_driver->open({m_driver->write("words.log", "red green blue\nblue green red\n")});
        QCOMPARE(counts().size(), 2);
        QStringList whileHeld;
        m_driver->dragSlider("mode", 1, [&] { whileHeld = counts(); });
        QCOMPARE(whileHeld, QStringList{"2"});
    }

    void setsTheThresholdByKeysNumberAndCurve()
    {
        const ClusterSettings &settings = m_driver->session().viewSettings().cluster;
        m_driver->press(Qt::ALT | Qt::Key_Right);
        QCOMPARE(settings.threshold, 810);
        m_driver->press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(settings.threshold, 760);
        m_driver->find<QDoubleSpinBox>("thresholdBox").setValue(0.801);
        QCOMPARE(settings.threshold, 801);

        auto &curve = m_driver->find<CurveChart>();
        QTest::mouseClick(curve.viewport(), Qt::LeftButton, {},
                          curve.plotArea().center().toPoint());
        QVERIFY(std::abs(settings.threshold - 500) <= 50);
    }

    void readsAgainWithAnotherMaskAndKeepsTheEvent()
    {
        m_driver->clickRow(m_driver->rowWith("giving up"));
        m_driver->trigger("groupingOptions");
        m_driver->click("none");
        QVERIFY(counts().size() > 4);
        QCOMPARE(m_driver->selectedPattern(), "giving up for good");
    }

    void masksByTheUsersPatterns()
    {
        m_driver->trigger("groupingOptions");
        auto &patterns = m_driver->find<QPlainTextEdit>("maskPatterns");
        patterns.setPlainText("for (");
        QVERIFY(m_driver->find<QLabel>("problem").isVisible());
        patterns.setPlainText("for (\\w+)");
        m_driver->press(Qt::Key_Escape);
        QVERIFY(m_driver->rowWith("giving up for <*>") >= 0);
    }

    void readsWithTheUsersRegex()
    {
        m_driver->click("reading");
        auto &pattern = m_driver->find<QLineEdit>("linePattern");
        pattern.setText("(unclosed");
        m_driver->click("apply");
        QVERIFY(m_driver->find<ReadingDialog>().findChild<QLabel *>("problem")->isVisible());
        QCOMPARE(counts().size(), 4);

        pattern.setText(R"(^\S+ \S+ \w+ (?P<message>\w+))");
        m_driver->click("apply");
        QCOMPARE(m_driver->column("pattern"), (QStringList{"order", "slow", "disk", "giving"}));
    }

    void previewsAndRemembersACorrection()
    {
        const std::string lines = "ann> signed in\nbo> signed in\n";
        m_driver->open({m_driver->write("users.log", lines)});
        m_driver->click("reading");
        m_driver->find<QLineEdit>("linePattern").setText(R"(^(?P<user>\w+)> )");
        QTRY_VERIFY(m_driver->find<QLabel>("previewSummary").text().endsWith("Fields: user."));
        QVERIFY(m_driver->find<QTextEdit>("preview").toPlainText().contains("bo> signed in"));
        QCOMPARE(m_driver->session().scanSettings().format.pattern, "");
        m_driver->click("apply");

        m_driver->restart();
        m_driver->open({m_driver->write("users.log.1", lines)});
        QCOMPARE(m_driver->column("pattern"), QStringList{"signed in"});
        QVERIFY(m_driver->notice().contains("Read As"));

        m_driver->click("reading");
        m_driver->click("restoreDefaults");
        m_driver->click("apply");
        QVERIFY(m_driver->session().corrections().isEmpty());
    }

    void setsTheClockOfOneFile()
    {
        m_driver->open({m_driver->write("db.log", lineAt(0, "INFO query done")),
                        m_driver->write("web.log", lineAt(5, "INFO page sent"))});
        m_driver->click("reading");
        QTest::keyClicks(&m_driver->find<QLineEdit>("clockOffset"), "+90s");
        QTRY_VERIFY(m_driver->find<QTextEdit>("preview").toPlainText().contains("10:01:30"));
        m_driver->click("apply");
        QCOMPARE(m_driver->column("pattern"), (QStringList{"page sent", "query done"}));
    }

    void listsRareClustersWorstFirst()
    {
        m_driver->press(Qt::Key_R);
        QCOMPARE(m_driver->column("pattern"),
                 (QStringList{"giving up for good", "disk <b>full</b>"}));
        QVERIFY(!m_driver->column("why_rare").contains(QString()));
        QCOMPARE(m_driver->eventPane().currentEvent(), EventNumber{99});

        m_driver->find<QSpinBox>("rareLimit").setValue(1);
        m_driver->settle();
        QCOMPARE(m_driver->tabText(RareView), "Rare 1");
    }

    void listsTemplates()
    {
        m_driver->showView(TemplatesView);
        QCOMPARE(counts(), (QStringList{"37", "30", "30", "2", "1"}));
        QCOMPARE(m_driver->selectedPattern(), "order <*> is now paid");

        m_driver->triggerWithFile("exportSlots", m_driver->path("values.csv"));
        QCOMPARE(std::ranges::count(readFile(m_driver->path("values.csv")), '\n'), 31);
    }

    void walksRowsAndEventsByKeys()
    {
        m_driver->press(Qt::Key_J);
        QVERIFY(m_driver->selectedPattern().startsWith("slow request"));
        QCOMPARE(m_driver->eventPane().currentEvent(), EventNumber{60});
        m_driver->press(Qt::Key_Return);
        m_driver->press(Qt::Key_J);
        QCOMPARE(m_driver->eventPane().currentEvent(), EventNumber{61});
        m_driver->press(Qt::Key_Return);
        QVERIFY(m_driver->eventPane().showsContext());

        m_driver->press(Qt::Key_F6);
        m_driver->press(Qt::Key_Escape);
        QCOMPARE(m_driver->session().selectedEvents().events().events->size(), 100U);
    }

    void selectsAClusterByAClickOnItsSize()
    {
        auto &chart = m_driver->find<SizeChart>();
        const QRectF plot = chart.plotArea();
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {},
                          QPointF(plot.left() + plot.width() * 3 / 8, plot.center().y()).toPoint());
        QVERIFY(m_driver->selectedPattern().startsWith("slow request"));
    }

    void exportsTheRowsThatTheEngineGives()
    {
        m_driver->dragSlider("threshold", 90);
        m_driver->triggerWithFile("exportRows", m_driver->path("rows"));
        m_driver->triggerWithFile("exportEvents", m_driver->path("events.csv"));

        const LogPointer log = must(scanPaths({m_log}, {}));
        Query query{{}, {.cluster = {.threshold = 900}}};
        MemorySink rows;
        MemorySink events;
        must(must(run({sourceOf(log)}, query)).rows->write({rows, RowFormat::Csv, true}));
        query.settings.listsEvents = true;
        must(must(run({sourceOf(log)}, query)).rows->write({events, RowFormat::Csv, true}));
        QCOMPARE(readFile(m_driver->path("rows.csv")), rows.bytes());
        QCOMPARE(readFile(m_driver->path("events.csv")), events.bytes());
    }

    void neverExportsOverTheLog()
    {
        m_driver->triggerWithFile("exportRows", m_log);
        m_driver->find<QPushButton>("replace").click();
        QTRY_VERIFY(m_driver->notice().contains("shop.log"));
        QCOMPARE(readFile(m_log), shopLog());
    }

    void asksInPlainTextBeforeItReplacesAFile()
    {
        const QString path = m_driver->write("<h1>notes.csv", "notes");
        m_driver->triggerWithFile("exportRows", path);
        QCOMPARE(m_driver->find<QMessageBox>().textFormat(), Qt::PlainText);
        QCOMPARE(readFile(path), "notes");
        m_driver->find<QPushButton>("replace").click();
        QTRY_VERIFY(readFile(path) != "notes");
    }

    void savesAnArchiveThatOpensAgain()
    {
        m_driver->triggerWithFile("saveArchive", m_driver->path("shop.thr"));
        QVERIFY2(m_driver->notice().contains("times smaller"), qPrintable(m_driver->notice()));
        m_driver->open({m_driver->path("shop.thr")});
        QCOMPARE(m_driver->window().windowTitle(), "shop.thr");
        QCOMPARE(counts(), (QStringList{"60", "37", "2", "1"}));
    }

    void savesNoArchiveOfALogThatWasCutMeanwhile()
    {
        writeFile(m_log, lineAt(0, "INFO restarted"));
        m_driver->triggerWithFile("saveArchive", m_driver->path("shop.thr"));
        QVERIFY2(m_driver->notice().contains("cut or rewritten"), qPrintable(m_driver->notice()));
        QVERIFY(!QFile::exists(m_driver->path("shop.thr")));
    }

    void suggestsANameWithTheFormatsSuffix()
    {
        m_driver->open({m_driver->write("shop.2026.log", shopLog())});
        m_driver->find<QAction>("exportRows").trigger();
        auto &dialog = m_driver->find<QFileDialog>();
        QCOMPARE(dialog.selectedFiles(), QStringList{m_driver->path("shop.2026-clusters.csv")});
        QTest::keyClick(dialog.findChild<QComboBox *>("fileTypeCombo"), Qt::Key_Down);
        QCOMPARE(dialog.selectedFiles(), QStringList{m_driver->path("shop.2026-clusters.jsonl")});
        dialog.reject();
    }

    void inspectsTheCurrentEventWhenNoRowIsSelected()
    {
        m_driver->session().selection().select({});
        m_driver->settle();
        m_driver->press(Qt::Key_F6);
        m_driver->press(Qt::Key_End);
        QTRY_COMPARE(m_driver->find<QLabel>("inspectorTitle").text(), "Cluster 4");
    }

    void copiesRowsPatternsAndTheCommand()
    {
        const QClipboard &clipboard = *QApplication::clipboard();
        m_driver->clickRow(1);
        m_driver->press(QKeySequence::Copy);
        QTRY_VERIFY(clipboard.text().contains("slow request took <*>"));
        m_driver->press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QTRY_VERIFY(clipboard.text().startsWith('|'));
        m_driver->trigger("copyRowAsRegex");
        QVERIFY(
            QRegularExpression(clipboard.text()).match("slow request took 5 ms in all").hasMatch());

        m_driver->press(Qt::Key_R);
        m_driver->trigger("copyCommand");
        QVERIFY(clipboard.text().startsWith("thresh cluster"));
        QVERIFY(clipboard.text().contains("--rare 5"));
    }

    void remembersItsSettings()
    {
        m_driver->dragSlider("threshold", 90);
        m_driver->trigger("darkTheme");
        m_driver->trigger("showInspector");
        m_driver->restart();
        m_driver->open({m_log});
        QCOMPARE(counts().size(), 5);
        QVERIFY(m_driver->window().palette().window().color().lightness() < 100);
        QVERIFY(!m_driver->find<QAction>("showInspector").isChecked());
    }

    void listsItsShortcuts()
    {
        m_driver->press(Qt::Key_Question);
        const auto *list = m_driver->find<ShortcutsDialog>().findChild<QTreeWidget *>();
        for (const QString keys : {"/", "N", "J", "K", "E", "R", "X", "F", "Alt+Left"})
            QVERIFY2(!list->findItems(keys, Qt::MatchContains | Qt::MatchRecursive, 1).isEmpty(),
                     qPrintable(keys));
    }

    void givesNoKeyTwoMeanings()
    {
        QSet<QKeySequence> taken;
        for (const QAction *action : m_driver->window().findChildren<QAction *>()) {
            for (const QKeySequence &keys : action->shortcuts()) {
                if (action->shortcutContext() != Qt::WindowShortcut)
                    continue;
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
    }

    void fitsASmallScreenAndNamesItsControls()
    {
        const QSize least = m_driver->window().minimumSizeHint();
        QVERIFY2(least.width() <= 1090 && least.height() <= 580,
                 qPrintable(QDebug::toString(least)));
        for (QWidget *widget : m_driver->window().findChildren<QWidget *>()) {
            if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus)
                || widget->focusProxy()) {
                continue;
            }
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                qPrintable(QDebug::toString(widget)));
        }
    }
};

THRESHER_TEST(BrowsingTest)
#include "browsingtest.moc"
