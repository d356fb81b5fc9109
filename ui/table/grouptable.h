#pragma once

#include "table/columnlayout.h"

#include <QTableView>

class QMenu;

namespace thresher {

/// The rows of any view. It only asks for another order or
/// selection: its owner sorts in the background, and says which rows are selected. Those are
/// the answer's rows, whatever is folded: picking a fold's heading picks all of its rows.
class GroupTable : public QTableView {
    Q_OBJECT

public:
    explicit GroupTable(QWidget *parent = nullptr);

    /// Neither of these emits a signal. `rows` are ascending.
    void setAnswer(const AnswerPointer &answer);
    void showSelection(const std::vector<int> &rows, std::optional<int> current);

    /// -1 if no column has that key.
    int sectionOf(std::string_view key) const { return m_model->sectionOf(key); }

    /// Picks the row that many after the current one, or the nearest that there is.
    void step(int rows);

    /// Replaces the entries of `menu` by one for each column, which sorts as a click on it does.
    void fillSortMenu(QMenu &menu);

signals:
    void orderRequested(const thresher::RowOrder &order);
    /// `rows` are ascending.
    void rowsPicked(const std::vector<int> &rows, int current);
    /// Enter, or a double click on a row that heads no fold.
    void rowOpened();

protected:
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void setUpHeaders();
    bool pressFoldKey(int key);
    bool isOnArrow(QPoint position) const;
    void toggleFold(int heading);
    void setFoldOpen(int heading, bool isOpen);
    void layOutColumns();
    void showOrder();
    void cycleOrder(int section);
    void offerColumns(QPoint position);
    QString titleInMenu(int section) const;
    QModelIndex indexOfRow(int row) const;
    std::vector<int> pickedRows() const;

    RowModel *m_model;
    ColumnLayout m_layout;
    bool m_isUpdating = false;
    bool m_wasCurrentInView = true;
};

} // namespace thresher
