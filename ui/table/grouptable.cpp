#include "table/grouptable.h"

#include "table/rowdelegate.h"
#include "table/rowmodel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>

#include <ranges>

namespace thresher {

namespace {

/// Where a view's own ranking is by a column, the header can show it.
RowOrder shownOrder(const Answer &answer)
{
    const RowOrder order = answer.query.settings.order();
    return order.column.empty() ? RowOrder{answer.table().rankedBy} : order;
}

} // namespace

GroupTable::GroupTable(QWidget *parent)
    : QTableView(parent)
    , m_model(new RowModel(this))
{
    setObjectName("rows");
    setAccessibleName(tr("Groups of events"));
    setModel(m_model);
    setItemDelegate(new RowDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setUpHeaders();
    connect(this, &QAbstractItemView::doubleClicked, this, [this](const QModelIndex &index) {
        if (m_model->shown().foldAt(index.row()))
            toggleFold(index.row());
        else
            emit rowOpened();
    });
}

void GroupTable::setUpHeaders()
{
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);

    QHeaderView *header = horizontalHeader();
    // With the table's selection, each paint would ask of every row whether it is selected.
    header->setSelectionModel(new QItemSelectionModel(m_model, header));
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this, &GroupTable::offerColumns);
    connect(header, &QHeaderView::sectionClicked, this, &GroupTable::cycleOrder);
    connect(header, &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (!m_isUpdating)
            m_layout.setWidth(m_model->column(section), width);
    });
}

void GroupTable::setAnswer(const AnswerPointer &answer)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const AnswerPointer before = m_model->answer();
    const bool isSameList = before && answer && before->view() == answer->view()
                            && shownOrder(*before) == shownOrder(*answer);
    m_wasCurrentInView = !currentIndex().isValid()
                         || (rowViewportPosition(currentIndex().row()) >= 0
                             && rowViewportPosition(currentIndex().row()) < viewport()->height());

    // Whoever sorts wants to see the top, and not where the selected row has gone.
    if (before && answer && before->view() == answer->view() && !isSameList)
        m_wasCurrentInView = false;

    selectionModel()->clear();
    m_model->setAnswer(answer);
    layOutColumns();
    showOrder();
    if (!isSameList)
        scrollToTop();
}

void GroupTable::showSelection(const std::vector<int> &rows, std::optional<int> current)
{
    const bool bringsIntoView = std::exchange(m_wasCurrentInView, true);
    if (rows == pickedRows())
        return;

    const QScopedValueRollback updating(m_isUpdating, true);
    // From the last, so that the headings stay where they are.
    const std::vector<int> headings = m_model->shown().headingsThatHide(rows);
    for (const int heading : std::views::reverse(headings))
        m_model->setOpen(heading, true);

    const std::vector<int> shown = m_model->shown().shownOf(rows);
    QItemSelection selection;
    for (auto first = shown.begin(); first != shown.end();) {
        const auto gap =
            std::adjacent_find(first, shown.end(), [](int a, int b) { return b > a + 1; });
        const auto last = gap == shown.end() ? gap - 1 : gap;
        selection.select(m_model->index(*first, 0),
                         m_model->index(*last, m_model->columnCount() - 1));
        first = last + 1;
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!current)
        return;

    const int own = m_model->shown().shownOf(*current);
    const QModelIndex index = indexOfRow(std::ranges::binary_search(shown, own)
                                             ? own
                                             : m_model->shown().headingOver(own).value_or(own));
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    setAutoScroll(true);
    if (bringsIntoView) {
        executeDelayedItemsLayout();
        updateGeometries();
        scrollTo(index);
    }
}

void GroupTable::step(int rows)
{
    if (m_model->rowCount() == 0)
        return;
    const int row = currentIndex().isValid() ? currentIndex().row() + rows : 0;
    selectionModel()->setCurrentIndex(indexOfRow(std::clamp(row, 0, m_model->rowCount() - 1)),
                                      QItemSelectionModel::ClearAndSelect
                                          | QItemSelectionModel::Rows);
}

void GroupTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    // The base class would work out the region of each range, and tell screen readers of each.
    if (m_isUpdating) {
        viewport()->update();
        return;
    }
    QTableView::selectionChanged(selected, deselected);
    emit rowsPicked(pickedRows(), m_model->shown().rowAt(currentIndex().row()));
}

void GroupTable::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (event->modifiers() == Qt::NoModifier && pressFoldKey(key))
        return;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit rowOpened();
    else if (key == Qt::Key_Escape)
        clearSelection();
    else if ((key == Qt::Key_Home || key == Qt::Key_End) && event->modifiers() == Qt::NoModifier)
        step((key == Qt::Key_Home ? -1 : 1) * m_model->rowCount());
    else if (event->text().isEmpty() || event->modifiers().testFlag(Qt::ControlModifier))
        QTableView::keyPressEvent(event);
    else
        event->ignore(); // A keyboard search would read every row.
}

/// As in a tree, Right opens and Left closes, from the heading or from a row under it.
bool GroupTable::pressFoldKey(int key)
{
    const int row = currentIndex().row();
    const std::optional<int> heading = m_model->shown().headingOver(row);
    if (!heading)
        return false;
    if (key == Qt::Key_Left)
        setFoldOpen(*heading, false);
    else if (key == Qt::Key_Right && row == *heading)
        setFoldOpen(row, true);
    else if (key == Qt::Key_Space && row == *heading)
        toggleFold(row);
    else
        return false;
    return true;
}

void GroupTable::mousePressEvent(QMouseEvent *event)
{
    const QPoint position = event->position().toPoint();
    const bool toggles = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier
                         && isOnArrow(position);
    QTableView::mousePressEvent(event);
    if (toggles)
        toggleFold(rowAt(position.y()));
}

bool GroupTable::isOnArrow(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    return m_model->shown().foldAt(index.row())
           && m_model->column(index.column()).room == Column::Room::Main
           && position.x() - visualRect(index).left()
                  < RowDelegate::Padding + RowDelegate::ArrowWidth;
}

void GroupTable::toggleFold(int heading)
{
    setFoldOpen(heading, !m_model->shown().isOpen(*m_model->shown().foldAt(heading)));
}

/// The heading is picked, so that no picked row is out of sight.
void GroupTable::setFoldOpen(int heading, bool isOpen)
{
    selectionModel()->setCurrentIndex(indexOfRow(heading), QItemSelectionModel::ClearAndSelect
                                                               | QItemSelectionModel::Rows);
    m_model->setOpen(heading, isOpen);
    if (!isOpen)
        return;
    // Folds come last, so their rows would mostly open below the edge.
    updateGeometries();
    scrollTo(indexOfRow(heading + static_cast<int>(m_model->shown().foldAt(heading)->size)));
    scrollTo(indexOfRow(heading));
}

bool GroupTable::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Resize)
        layOutColumns();
    return QTableView::viewportEvent(event);
}

void GroupTable::layOutColumns()
{
    if (m_model->columnCount() == 0)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    const std::vector<int> widths = m_layout.widths(*m_model, font(), viewport()->width());
    for (int section = 0; section < m_model->columnCount(); ++section) {
        setColumnHidden(section, widths[section] == 0);
        if (widths[section] > 0)
            setColumnWidth(section, widths[section]);
    }
}

void GroupTable::showOrder()
{
    const RowOrder order = m_model->answer() ? shownOrder(*m_model->answer()) : RowOrder();
    horizontalHeader()->setSortIndicator(sectionOf(order.column), order.direction);
}

/// One direction, then the other, and then the view's own ranking again.
void GroupTable::cycleOrder(int section)
{
    const TableColumn &column = m_model->column(section);
    const RowOrder shown = shownOrder(*m_model->answer());
    const Qt::SortOrder first = column.usualDirection();
    if (shown.column != column.key())
        emit orderRequested({column.key(), first});
    else if (shown.direction == first)
        emit orderRequested(
            {column.key(), first == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder});
    else
        emit orderRequested({});
}

void GroupTable::offerColumns(QPoint position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int section = 0; section < m_model->columnCount(); ++section) {
        const TableColumn &column = m_model->column(section);
        // The answer keeps the column alive while the menu is open.
        const auto setShown = [this, &column, answer = m_model->answer()](bool isShown) {
            m_layout.setShown(column, isShown);
            layOutColumns();
        };
        QAction *action = menu->addAction(titleInMenu(section), this, setShown);
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(section));
        action->setEnabled(column.room != Column::Room::Main);
    }
    menu->addSeparator();
    menu->addAction(tr("&Fit Columns to the Window"), this, [this] {
        m_layout = {};
        layOutColumns();
    });
    menu->popup(horizontalHeader()->mapToGlobal(position));
}

void GroupTable::fillSortMenu(QMenu &menu)
{
    menu.clear();
    for (int section = 0; section < m_model->columnCount(); ++section) {
        const std::string key = m_model->column(section).key();
        QAction *action = menu.addAction(titleInMenu(section), this, [this, key] {
            if (sectionOf(key) >= 0)
                cycleOrder(sectionOf(key));
        });
        action->setCheckable(true);
        action->setChecked(shownOrder(*m_model->answer()).column == key);
    }
}

QString GroupTable::titleInMenu(int section) const
{
    return m_model->headerData(section, Qt::Horizontal, Qt::DisplayRole)
        .toString()
        .replace(u'&', "&&");
}

/// In the first column that is shown, since a hidden cell cannot be scrolled to.
QModelIndex GroupTable::indexOfRow(int row) const
{
    int section = 0;
    while (section + 1 < m_model->columnCount() && isColumnHidden(section))
        ++section;
    return m_model->index(row, section);
}

std::vector<int> GroupTable::pickedRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    if (!std::ranges::is_sorted(rows))
        std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return m_model->shown().rowsAt(rows);
}

} // namespace thresher
