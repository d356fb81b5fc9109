#pragma once

#include "session/answer.h"
#include "table/shownrows.h"

#include <QAbstractTableModel>

namespace thresher {

/// The rows of any view, with those of its columns that are for the window. It holds no data of
/// its own, and the rows come sorted, so a million of them cost no more than ten. Its rows are
/// those on the screen, which shown() maps to the answer's.
class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The model is not reset, so that a view stays where it was scrolled to. Null is no rows.
    void setAnswer(AnswerPointer answer);
    const AnswerPointer &answer() const { return m_answer; }

    const TableColumn &column(int section) const { return *m_columns[section]; }
    /// -1 if no column has that key.
    int sectionOf(std::string_view key) const;

    const ShownRows &shown() const { return m_shown; }
    /// Opens or closes the fold that has this heading.
    void setOpen(int heading, bool isOpen);

    CellValue cellAt(const QModelIndex &index) const;
    /// For a heading, that of the fold's first row.
    Rank rankAt(int row) const { return m_answer->rows->rankAt(m_shown.rowAt(row)); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString accessibleText(const QModelIndex &index) const;

    AnswerPointer m_answer;
    ShownRows m_shown;
    std::vector<const TableColumn *> m_columns;
    int m_rowCount = 0;
    int m_columnCount = 0;
};

} // namespace thresher
