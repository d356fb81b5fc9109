#pragma once

#include "session/answer.h"

#include <QAbstractTableModel>

namespace thresher {

/// The rows of any view, with those of its columns that are for the window. It holds no data of
/// its own, and the rows come sorted, so a million of them cost no more than ten.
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
    Rank rankAt(int row) const { return m_answer->rows->rankAt(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    AnswerPointer m_answer;
    std::vector<const TableColumn *> m_columns;
    int m_rowCount = 0;
    int m_columnCount = 0;
};

} // namespace thresher
