#include "table/grouptable.h"
#include "table/rowmodel.h"
#include "ui/session/madedocuments.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QtWidgets>

using namespace thresher;
using namespace thresher::test;

namespace {

QModelIndex cell(const RowModel &model, int row, std::string_view key)
{
    return model.index(row, model.sectionOf(key));
}

} // namespace

class GroupTableTest : public QObject {
    Q_OBJECT

    DocumentPointer m_sample = documentOf(sampleLog());

    AnswerPointer sample(const View *view, const RowOrder &order = {}) const
    {
        Query query;
        query.settings.view = view;
        query.settings.orders[view] = order;
        if (view == ChangesView) {
            query.filters.range = {clockTime("2026-03-12T10:41:00").micros(),
                                   clockTime("2026-03-12T10:45:00").micros()};
            query.settings.listsUnchanged = true;
        }
        return answerOf({m_sample, {}, query});
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void isASoundModelInEveryView()
    {
        RowModel model;
        const QAbstractItemModelTester tester(&model);
        for (const View *view : tabViews()) {
            const AnswerPointer answer = sample(view);
            model.setAnswer(answer);
            QVERIFY(model.rowCount() > 0);
            QCOMPARE(model.rowCount(), answer->rowCount());
        }
        model.setAnswer({});
        QCOMPARE(model.rowCount(), 0);
    }

    void sortsByEveryColumn()
    {
        for (const View *view : tabViews()) {
            const AnswerPointer unsorted = sample(view);
            for (const TableColumn &column : unsorted->table().columns) {
                if ((column.audience & TableColumn::Window) == 0)
                    continue;
                const auto up = sample(view, {column.key(), Qt::AscendingOrder})->rows;
                const auto down = sample(view, {column.key(), Qt::DescendingOrder})->rows;
                QVERIFY2(up->rankAt(0) != down->rankAt(0), column.name.c_str());
                for (int row = 0; row < unsorted->rowCount(); ++row)
                    QCOMPARE(up->rowOf(up->table().groups->place(up->rankAt(row))), row);
            }
        }
    }

    void sortsNumbersAsNumbersAndTimesAsTimes()
    {
        RowModel model;
        model.setAnswer(sample(ClustersView, {"count", Qt::AscendingOrder}));
        for (int row = 1; row < model.rowCount(); ++row) {
            QVERIFY(cell(model, row - 1, "count").data().toInt()
                    <= cell(model, row, "count").data().toInt());
        }
        model.setAnswer(sample(ClustersView, {"last_seen", Qt::DescendingOrder}));
        for (int row = 1; row < model.rowCount(); ++row) {
            QVERIFY(cell(model, row - 1, "last_seen").data().toString()
                    >= cell(model, row, "last_seen").data().toString());
        }
    }

    void keepsLogTextAsText()
    {
        RowModel model;
        model.setAnswer(answerOf({documentOf(logOf("said <img src=x> and \x07 left\n"))}));
        const QModelIndex pattern = cell(model, 0, "pattern");
        QVERIFY(!pattern.data().toString().contains(u'\x07'));
        QVERIFY(pattern.data(Qt::ToolTipRole).toString().contains("&lt;img"));
    }

    void givesThePatternTheMostRoom()
    {
        GroupTable table;
        table.show();
        for (const int width : {700, 1000, 1900}) {
            for (const View *view : tabViews()) {
                table.resize(width, 400);
                table.setAnswer(sample(view));
                QApplication::processEvents();
                for (int column = 0; width > 700 && column < table.model()->columnCount();
                     ++column) {
                    QVERIFY(table.columnWidth(column)
                            <= table.columnWidth(table.sectionOf("pattern")));
                }
                QVERIFY(width == 700
                        || table.horizontalHeader()->length() == table.viewport()->width());
            }
        }
    }

    void leavesOutColumnsWithNothingToSay()
    {
        GroupTable table;
        table.resize(1900, 400);
        table.show();
        table.setAnswer(answerOf({documentOf(logOf("no time\nand no level\n"))}));
        QCOMPARE(table.sectionOf("level"), -1);
        QCOMPARE(table.sectionOf("first_seen"), -1);
        QVERIFY(!table.isColumnHidden(table.sectionOf("sample")));
    }

    void staysWhereItWasScrolledTo()
    {
        GroupTable table;
        table.resize(1000, 150);
        table.show();
        table.setAnswer(sample(ClustersView));
        table.showSelection({0}, 0);
        table.verticalScrollBar()->setValue(10);

        const QSignalSpy picked(&table, &GroupTable::rowsPicked);
        table.setAnswer(sample(ClustersView));
        table.showSelection({0, 1, 3}, 0);
        QCOMPARE(table.verticalScrollBar()->value(), 10);
        QCOMPARE(table.selectionModel()->selectedRows().size(), 3);
        QVERIFY(picked.isEmpty());
    }
};

QTEST_MAIN(GroupTableTest)
#include "grouptabletest.moc"
