#include "table/rowmodel.h"

#include "table/celltext.h"
#include "theme/logtext.h"

#include <algorithm>

namespace thresher {

namespace {

QVariant alignmentOf(const TableColumn &column)
{
    const bool isNumber = column.isNumeric() && column.type != TableColumn::Type::Share;
    return (Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QVariant toolTip(const QString &text)
{
    return text.isEmpty() ? QVariant() : plainToolTip(text);
}

std::vector<const TableColumn *> windowColumnsOf(const Table &table)
{
    std::vector<const TableColumn *> columns;
    for (const TableColumn &column : table.columns) {
        if ((column.audience & TableColumn::Window) != 0)
            columns.push_back(&column);
    }
    return columns;
}

} // namespace

void RowModel::setAnswer(AnswerPointer answer)
{
    auto columns = answer ? windowColumnsOf(answer->table()) : std::vector<const TableColumn *>();
    ShownRows shown = m_shown;
    shown.setRows(answer ? answer->rows : nullptr);
    const int rows = shown.size();
    const int sections = static_cast<int>(columns.size());
    if (rows < m_rowCount) {
        beginRemoveRows({}, rows, m_rowCount - 1);
        m_rowCount = rows;
        endRemoveRows();
    }
    if (sections < m_columnCount) {
        beginRemoveColumns({}, sections, m_columnCount - 1);
        m_columnCount = sections;
        endRemoveColumns();
    }

    m_answer = std::move(answer);
    m_shown = std::move(shown);
    m_columns = std::move(columns);
    if (m_columnCount > 0)
        emit headerDataChanged(Qt::Horizontal, 0, m_columnCount - 1);
    if (m_columnCount > 0 && m_rowCount > 0)
        emit dataChanged(index(0, 0), index(m_rowCount - 1, m_columnCount - 1));

    if (sections > m_columnCount) {
        beginInsertColumns({}, m_columnCount, sections - 1);
        m_columnCount = sections;
        endInsertColumns();
    }
    if (rows > m_rowCount) {
        beginInsertRows({}, m_rowCount, rows - 1);
        m_rowCount = rows;
        endInsertRows();
    }
}

void RowModel::setOpen(int heading, bool isOpen)
{
    const GroupRows::Fold &fold = *m_shown.foldAt(heading);
    if (isOpen == m_shown.isOpen(fold))
        return;
    const int last = heading + static_cast<int>(fold.size);
    if (isOpen)
        beginInsertRows({}, heading + 1, last);
    else
        beginRemoveRows({}, heading + 1, last);
    m_shown.setOpen(fold, isOpen);
    m_rowCount = m_shown.size();
    if (isOpen)
        endInsertRows();
    else
        endRemoveRows();
    emit dataChanged(index(heading, 0), index(heading, m_columnCount - 1));
}

CellValue RowModel::cellAt(const QModelIndex &index) const
{
    const TableColumn &own = column(index.column());
    const GroupRows::Fold *fold = m_shown.foldAt(index.row());
    if (!fold)
        return own.cell(rankAt(index.row()));
    const auto found = fold->cells.find(own.key());
    return found == fold->cells.end() ? CellValue() : found->second;
}

QString RowModel::accessibleText(const QModelIndex &index) const
{
    QString text = index.data().toString();
    const GroupRows::Fold *fold = m_shown.foldAt(index.row());
    if (!fold || column(index.column()).room != Column::Room::Main)
        return text;
    return (m_shown.isOpen(*fold) ? tr("Expanded: %1") : tr("Collapsed: %1")).arg(text);
}

int RowModel::sectionOf(std::string_view key) const
{
    const auto found = std::ranges::find(m_columns, key, &TableColumn::key);
    return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
}

int RowModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int RowModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_columnCount;
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return cellText(m_answer->table(), column(index.column()), cellAt(index));
    case Qt::AccessibleTextRole:
        return accessibleText(index);
    case Qt::ToolTipRole:
        return toolTip(cellDetails(column(index.column()), cellAt(index)));
    case Qt::TextAlignmentRole:
        return alignmentOf(column(index.column()));
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columnCount)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return displayLine(column(section).title.toStdString());
    case Qt::ToolTipRole:
        return toolTip(column(section).help);
    case Qt::TextAlignmentRole:
        return alignmentOf(column(section));
    default:
        return {};
    }
}

} // namespace thresher
