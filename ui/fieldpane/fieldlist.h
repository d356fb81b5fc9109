#pragma once

#include "fieldpane/fieldactions.h"

#include <QTreeWidget>

namespace thresher {

/// Fields and their values, with a bar behind each value. The row under the mouse has buttons for
/// the actions that apply to it; a click on one makes the row current, and triggers the action.
class FieldList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { TextColumn, CountColumn, ErrorsColumn, P99Column, ColumnCount };

    FieldList(const FieldActions &actions, const QString &accessibleName);

    /// The current row stays current if it is still there, and the list stays where it is.
    void setRows(FieldRows rows);
    const FieldRows &rows() const { return m_rows; }

    /// A default row if none is current.
    FieldRow currentRow() const;

    /// In the viewport. Null if the row has no such button.
    QRect buttonArea(int row, const QAction *action) const;

signals:
    /// By a click beside its buttons, Enter or Space.
    void picked(const thresher::FieldRow &row);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;
    bool viewportEvent(QEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct RowPainter;

    void fitColumns();
    QRect cellArea(int row, int column) const;
    QAction *buttonAt(QPoint point) const;

    const FieldActions &m_actions;
    FieldRows m_rows;
    std::optional<QPoint> m_mouse;
    bool m_isSecondClick = false;
};

} // namespace thresher
