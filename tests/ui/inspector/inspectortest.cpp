#include "inspector/inspector.h"
#include "cluster/cluster.h"
#include "inspector/rowlist.h"
#include "support/testprogram.h"
#include "templates/minedlog.h"
#include "theme/emptystate.h"

#include <QClipboard>
#include <QLabel>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTextEdit>
#include <QToolButton>

using namespace thresher;
using test::must;

class InspectorTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget *part(const QString &name = {}) const
    {
        return m_inspector->findChild<Widget *>(name);
    }

    QString rowsOf(const char *name) const
    {
        const RowList *list = part<RowList>(name);
        QStringList rows;
        for (int row = 0; row < list->count(); ++row)
            rows << list->item(row)->data(Qt::AccessibleTextRole).toString();
        return rows.join(u'|');
    }

    void clickRow(const char *name, int row) const
    {
        RowList *list = part<RowList>(name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row)).center());
    }

    Inspection ofTemplate(GroupIndex group) const
    {
        return {Inspection::Kind::Template, m_mined.templates, group, m_mined.log, m_mined.events};
    }

    Inspection ofFirstCluster() const
    {
        const auto vectors = must(Vectors::build(m_mined.log->census, Match::TermList));
        return {.grouping = must(cluster(*vectors, {})),
                .log = m_mined.log,
                .events = m_mined.events,
                .templates = m_mined.templates,
                .vectors = vectors};
    }

    const test::MinedLog m_mined{"copy of disk 1 in 10ms has succeeded\n"
                                 "copy of disk 1 in 20ms has succeeded\n"
                                 "copy of disk 2 in 900ms has succeeded\n"
                                 "copy of disk 2 in 5ms has paused\n"
                                 "copy <b>cancelled</b>\n"};
    std::unique_ptr<Inspector> m_inspector;

private slots:
    void init()
    {
        m_inspector = std::make_unique<Inspector>();
        m_inspector->resize(340, 560);
        m_inspector->show();
    }

    void cleanup() { m_inspector.reset(); }

    void saysWhatToDoWhileNothingIsSelected()
    {
        QVERIFY(part<EmptyState>()->isVisible());
        m_inspector->inspect(ofTemplate(0));
        QVERIFY(!part<EmptyState>()->isVisible());
        m_inspector->inspect({});
        QVERIFY(part<EmptyState>()->isVisible());
    }

    void showsEachSlotWithItsFigures()
    {
        m_inspector->inspect(ofTemplate(0));
        QTRY_COMPARE(rowsOf("slotList"), "disk, integer, 2 distinct|took, duration, 3 distinct");
        QCOMPARE(rowsOf("valueList"), "Values of disk|1, 2|2, 1");
        QTest::keyClick(part<RowList>("slotList"), Qt::Key_Down);
        QStringList figures;
        for (const QLabel *figure : m_inspector->findChildren<QLabel *>("figure"))
            figures << figure->text();
        QCOMPARE(figures.join(u'|'), "10 ms|20 ms|900 ms|900 ms|900 ms");
        QVERIFY(m_inspector->minimumSizeHint().width() <= 340);
    }

    void filtersByAClickedOrEnteredValue()
    {
        std::vector<SlotFilter> filters;
        connect(m_inspector.get(), &Inspector::filterRequested, this,
                [&](const SlotFilter &filter) { filters.push_back(filter); });
        m_inspector->inspect(ofTemplate(0));
        QTRY_VERIFY(part<RowList>("valueList")->height() > 40 && !rowsOf("valueList").isEmpty());
        clickRow("valueList", 0);
        clickRow("valueList", 2);
        QTest::keyClick(part<RowList>("valueList"), Qt::Key_Up);
        QTest::keyClick(part<RowList>("valueList"), Qt::Key_Return);
        const std::string pattern(m_mined.templates->group(0).pattern);
        QVERIFY(filters
                == std::vector<SlotFilter>({{pattern, 0, "disk", "2"}, {pattern, 0, "disk", "1"}}));
    }

    void copiesTheRegexAndAsksForAnExport()
    {
        QSignalSpy exports(m_inspector.get(), &Inspector::exportRequested);
        m_inspector->inspect(ofTemplate(1));
        part<QToolButton>("copyRegex")->click();
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "(?s)^copy of disk (.*?) in (.*?) has paused$");
        part<QToolButton>("exportTemplate")->click();
        QCOMPARE(exports.value(0).value(0), 1);
    }

    void showsLogTextAsText()
    {
        m_inspector->inspect(ofTemplate(2));
        QCOMPARE(part<QTextEdit>("inspectedPattern")->toPlainText(), "copy <b>cancelled</b>");
        QTRY_VERIFY(part<QLabel>("slotNote")->text().startsWith("Nothing varies"));
    }

    void listsTheRarestTemplateOfAClusterFirst()
    {
        QSignalSpy activations(m_inspector.get(), &Inspector::templateActivated);
        m_inspector->inspect(ofFirstCluster());
        part<QTabWidget>()->setCurrentIndex(1);
        QTRY_COMPARE(rowsOf("variantList"), "… in <*> has paused, 1|… in <*> has succeeded, 3");
        QVERIFY(part<QLabel>("inspectorSummary")->text().endsWith("rarest template: 1."));
        clickRow("variantList", 0);
        QCOMPARE(activations.value(0).value(0), 1);
    }

    void explainsWhyAnEventIsGrouped()
    {
        QSignalSpy activations(m_inspector.get(), &Inspector::clusterActivated);
        m_inspector->inspect(ofFirstCluster());
        part<QTabWidget>()->setCurrentIndex(2);
        QVERIFY(part<QLabel>("verdict")->text().startsWith("Select an event"));
        m_inspector->setCurrentShape(m_mined.log->events.shape(3));
        QTRY_VERIFY(part<QLabel>("verdict")->text().contains("0.875"));
        const QTextDocument *compared = part<QTextEdit>("comparedEvent")->document();
        QVERIFY(compared->find("paused").charFormat().fontUnderline());
        QVERIFY(!compared->find("copy").charFormat().fontUnderline());
        clickRow("nearestCluster", 0);
        QCOMPARE(activations.value(0).value(0), 1);
    }

    void usesTheSamplesWhenNoEventsAreAtHand()
    {
        m_inspector->inspect({.kind = Inspection::Kind::Template, .grouping = m_mined.templates});
        QTRY_COMPARE(rowsOf("valueList"), "Values of disk|1, 1");
        QVERIFY(part<QLabel>("slotNote")->text().startsWith("No events are at hand"));
        QVERIFY(!part<QToolButton>("exportTemplate")->isVisible());
    }

    void catchesUpWhenItIsShown()
    {
        m_inspector->hide();
        m_inspector->inspect(ofTemplate(1));
        m_inspector->show();
        QTRY_COMPARE(rowsOf("valueList"), "Values of disk|2, 1");
    }
};

THRESHER_TEST(InspectorTest)

#include "inspectortest.moc"
