#include "fieldpane/fieldlist.h"

#include "theme/colors.h"
#include "theme/logtext.h"

#include <QAction>
#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace thresher {

namespace {

constexpr int Inset = 10;
constexpr int CellPadding = 5;
constexpr int ButtonWidth = 22;
constexpr int ButtonIconSide = 16;
constexpr int SortMarkWidth = 22;

QStringList cellsOf(const FieldRow &row)
{
    return {row.text, row.count, row.errors, row.p99};
}

QTreeWidgetItem *itemOf(const FieldRow &row, int height)
{
    auto *item = new QTreeWidgetItem(cellsOf(row));
    item->setSizeHint(0, {0, height});
    item->setData(0, Qt::AccessibleDescriptionRole, row.toolTip);
    if (row.field.empty())
        item->setFlags(Qt::NoItemFlags);
    return item;
}

} // namespace

struct FieldList::RowPainter {
    QPainter &painter;
    const FieldList &list;
    int index;
    const FieldRow &row = list.m_rows[index];
    const QPalette &palette = list.palette();
    QRect cell = list.cellArea(index, TextColumn);
    QRect band{0, cell.top(), list.viewport()->width(), cell.height()};
    bool isPointedAt = list.m_mouse && band.contains(*list.m_mouse) && !row.field.empty();
    QColor quiet = palette.color(QPalette::Active, QPalette::PlaceholderText);

    void background() const
    {
        if (list.currentIndex().row() == index && list.hasFocus())
            painter.fillRect(band, palette.highlight());
        else if (isPointedAt)
            painter.fillRect(
                band, blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.05F));
        if (row.kind == FieldRow::Kind::Field && index > 0)
            painter.fillRect(band.left(), band.top(), band.width(), 1, borderColor(palette));
    }

    void bars() const
    {
        const QRect room = cell.adjusted(Inset, 2, 0, -2);
        const auto bar = [&](double share, QColor color, float strength) {
            color.setAlphaF(strength);
            if (share > 0)
                painter.fillRect(room.left(), room.top(), std::max(2, qRound(room.width() * share)),
                                 room.height(), color);
        };
        bar(row.share, toneColor(Tone::Accent, palette), isDark(palette) ? 0.24F : 0.16F);
        bar(row.errorShare, levelColor(Level::Error, palette), 0.35F);
    }

    /// Returns where the leftmost begins. One that is switched on shows without the mouse too.
    int buttons() const
    {
        int left = cell.right();
        for (const QAction *action : list.m_actions.buttonsOf(row)) {
            const bool isOn = list.m_actions.isOn(action, row);
            if (!isPointedAt && !isOn)
                continue;
            const QRect area = list.buttonArea(index, action);
            if (isPointedAt && area.contains(*list.m_mouse))
                painter.fillRect(
                    area.adjusted(0, 1, 0, -1),
                    blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.14F));
            action->icon().paint(&painter,
                                 QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                                     {ButtonIconSide, ButtonIconSide}, area),
                                 Qt::AlignCenter, QIcon::Normal, isOn ? QIcon::On : QIcon::Off);
            left = std::min(left, area.left());
        }
        return left;
    }

    void text(int right) const
    {
        const bool isField = row.kind == FieldRow::Kind::Field;
        QRect room = cell.adjusted(Inset + (isField ? 0 : CellPadding), 0, 0, 0);
        room.setRight(row.count.isEmpty() ? band.right() - CellPadding : right - 2);
        QFont font = list.font();
        font.setWeight(isField ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        painter.setPen(textColor());
        const QString shown = painter.fontMetrics().elidedText(
            row.text, row.kind == FieldRow::Kind::Note ? Qt::ElideRight : Qt::ElideMiddle,
            room.width());
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);

        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(shown) + Inset);
        painter.setFont(list.font());
        painter.setPen(quiet);
        if (painter.fontMetrics().horizontalAdvance(row.detail) <= room.width())
            painter.drawText(room, Qt::AlignVCenter, row.detail);
    }

    QColor textColor() const
    {
        if (row.kind == FieldRow::Kind::More)
            return toneColor(Tone::Accent, palette);
        return row.kind == FieldRow::Kind::Note ? quiet : palette.color(QPalette::Text);
    }

    void figure(Column column, const QString &text, const QColor &color) const
    {
        painter.setPen(color);
        if (!list.isColumnHidden(column))
            painter.drawText(list.cellArea(index, column).adjusted(0, 0, -CellPadding, 0),
                             Qt::AlignRight | Qt::AlignVCenter, text);
    }
};

FieldList::FieldList(const FieldActions &actions, const QString &accessibleName)
    : m_actions(actions)
{
    setAccessibleName(accessibleName);
    setColumnCount(ColumnCount);
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
}

void FieldList::setRows(FieldRows rows)
{
    const FieldRow current = currentRow();
    const int place = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_rows = std::move(rows);
    QList<QTreeWidgetItem *> items;
    for (const FieldRow &row : m_rows)
        items << itemOf(row, fontMetrics().height() + 7);
    addTopLevelItems(items);
    fitColumns();

    const auto same = std::ranges::find_if(m_rows, [&](const FieldRow &row) {
        return row.kind == current.kind && row.field == current.field && row.value == current.value;
    });
    const bool staysInPlace =
        same == m_rows.end() || current.field.empty() || current.kind == FieldRow::Kind::More;
    setCurrentItem(items.value(staysInPlace
                                   ? std::min<qsizetype>(std::max(place, 0), items.size() - 1)
                                   : same - m_rows.begin()));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void FieldList::fitColumns()
{
    for (const int column : {CountColumn, ErrorsColumn, P99Column}) {
        int width = 0;
        for (const FieldRow &row : m_rows)
            width = std::max(width, fontMetrics().horizontalAdvance(cellsOf(row)[column]));
        setColumnHidden(column, width == 0);
        const bool isSorted = header()->sortIndicatorSection() == column;
        if (!isHeaderHidden())
            width = std::max(width, fontMetrics().horizontalAdvance(headerItem()->text(column))
                                        + (isSorted ? SortMarkWidth : 0));
        setColumnWidth(column, width + 2 * CellPadding + 2);
    }
}

FieldRow FieldList::currentRow() const
{
    const auto row = static_cast<std::size_t>(currentIndex().row());
    return row < m_rows.size() ? m_rows[row] : FieldRow();
}

QRect FieldList::cellArea(int row, int column) const
{
    return visualRect(model()->index(row, column));
}

QRect FieldList::buttonArea(int row, const QAction *action) const
{
    const QList<QAction *> buttons = m_actions.buttonsOf(m_rows[row]);
    const qsizetype place = buttons.indexOf(action);
    if (place < 0)
        return {};
    const QRect cell = cellArea(row, TextColumn);
    return {cell.right() + 1 - static_cast<int>(buttons.size() - place) * ButtonWidth, cell.top(),
            ButtonWidth, cell.height()};
}

QAction *FieldList::buttonAt(QPoint point) const
{
    const int row = indexAt(point).row();
    for (QAction *action : row < 0 ? QList<QAction *>() : m_actions.buttonsOf(m_rows[row])) {
        if (buttonArea(row, action).contains(point))
            return action;
    }
    return nullptr;
}

void FieldList::drawRow(QPainter *painter, const QStyleOptionViewItem &,
                        const QModelIndex &index) const
{
    painter->save();
    const RowPainter paint{*painter, *this, index.row()};
    const FieldRow &row = paint.row;
    paint.background();
    paint.bars();
    paint.text(paint.buttons());
    paint.figure(CountColumn, row.count,
                 row.kind == FieldRow::Kind::Field ? paint.quiet : paint.textColor());
    paint.figure(ErrorsColumn, row.errors, toneColor(Tone::Bad, palette()));
    paint.figure(P99Column, row.p99, paint.textColor());
    painter->restore();
}

bool FieldList::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        m_mouse = event->type() == QEvent::Leave
                      ? std::nullopt
                      : std::optional(static_cast<QMouseEvent *>(event)->pos());
        viewport()->update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto &help = *static_cast<QHelpEvent *>(event);
        const int row = indexAt(help.pos()).row();
        const QAction *button = buttonAt(help.pos());
        const QString text = row < 0 ? QString() : m_rows[row].toolTip;
        QToolTip::showText(help.globalPos(), button ? button->toolTip() : plainToolTip(text), this);
        return true;
    }
    return QTreeWidget::viewportEvent(event);
}

void FieldList::mouseReleaseEvent(QMouseEvent *event)
{
    QTreeWidget::mouseReleaseEvent(event);
    const int row = indexAt(event->pos()).row();
    if (std::exchange(m_isSecondClick, false) || event->button() != Qt::LeftButton || row < 0
        || row != currentIndex().row())
        return;
    if (QAction *button = buttonAt(event->pos()))
        button->trigger();
    else
        emit picked(currentRow());
}

/// Its first click has changed the rows, so the second would pick another.
void FieldList::mouseDoubleClickEvent(QMouseEvent *)
{
    m_isSecondClick = true;
}

void FieldList::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        emit picked(currentRow());
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace thresher
