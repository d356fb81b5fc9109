#include "events/eventlistview.h"

#include "events/columnheader.h"
#include "events/markedscrollbar.h"
#include "theme/accessibility.h"
#include "theme/badge.h"
#include "theme/logtext.h"

#include <QAction>
#include <QApplication>
#include <QPainter>
#include <QtEvents>

namespace thresher {

using namespace std::chrono_literals;
using Selecting = Cursor::Selecting;

namespace {

constexpr int TextMargin = 24;

Selecting selectingWith(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testFlag(Qt::ShiftModifier) ? Selecting::Extend : Selecting::Only;
}

} // namespace

EventListView::EventListView(Browser &browser, QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_browser(browser)
    , m_maker(browser)
    , m_scrollBar(new MarkedScrollBar(browser, this))
    , m_header(new ColumnHeader(this))
{
    setAccessibleName(tr("Events"));
    // To a screen reader this is a list whose one item is the current event.
    setAccessibleRole(*this, QAccessible::List);
    setAccessibleRole(*viewport(), QAccessible::ListItem);
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setVerticalScrollBar(m_scrollBar);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setRange(0, 0);
    m_maker.setLook(font(), palette());
    m_header->hide();

    m_dragTimer.setInterval(30ms);
    connect(&m_dragTimer, &QTimer::timeout, this, [this] { dragTo(m_dragY); });
    connect(&m_maker, &PageMaker::pageMade, this, &EventListView::showPage);
    connect(&m_maker, &PageMaker::pageMade, this, &EventListView::tellTime);
    connect(&m_maker, &PageMaker::readingFailed, this, &EventListView::readingFailed);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, &m_maker, &PageMaker::setShift);
    connect(m_header, &ColumnHeader::removalRequested, this,
            &EventListView::columnRemovalRequested);
    connect(m_scrollBar, &MarkedScrollBar::scrolled, &m_maker, &PageMaker::update);
    connect(m_scrollBar, &QScrollBar::sliderReleased, &m_maker, &PageMaker::update);
    connect(&browser, &Browser::hitReached, this, [this] {
        m_owesHit = true;
        m_maker.update();
    });
}

void EventListView::setWraps(bool wraps)
{
    // Were the bar to come and go with the rows in sight, the page's height would keep changing.
    setHorizontalScrollBarPolicy(wraps ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setValue(0);
    m_maker.setWraps(wraps);
}

void EventListView::setShowsRaw(bool shows)
{
    horizontalScrollBar()->setValue(0);
    m_maker.setShowsRaw(shows);
}

void EventListView::setColumns(const QStringList &names)
{
    m_maker.setColumns(names);
    // The other columns explain themselves, and rows are precious.
    m_header->setVisible(!names.isEmpty());
    setViewportMargins(0, names.isEmpty() ? 0 : m_header->sizeHint().height(), 0, 0);
}

void EventListView::setSearchFilter(const Filter &filter)
{
    m_maker.setSearchFilter(filter);
}

bool EventListView::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(static_cast<bool>(commandFor(*static_cast<QKeyEvent *>(event))));
        return true;
    case QEvent::FontChange:
    case QEvent::PaletteChange:
        m_maker.setLook(font(), palette());
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        viewport()->update();
        break;
    default:
        break;
    }
    return QAbstractScrollArea::event(event);
}

void EventListView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    page().paint(painter, viewport()->rect(), m_maker.style(), horizontalScrollBar()->value(),
                 hasFocus());
}

void EventListView::resizeEvent(QResizeEvent *)
{
    m_header->resize(viewport()->width(), m_header->sizeHint().height());
    m_maker.setSize(viewport()->size());
}

void EventListView::keyPressEvent(QKeyEvent *event)
{
    if (const auto command = commandFor(*event))
        command();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void EventListView::wheelEvent(QWheelEvent *event)
{
    const QPoint angle = event->angleDelta();
    const bool isSideways = std::abs(angle.x()) > std::abs(angle.y());
    if (isSideways || event->modifiers().testFlag(Qt::ShiftModifier)) {
        QScrollBar *bar = horizontalScrollBar();
        return bar->setValue(bar->value() - (isSideways ? angle.x() : angle.y()));
    }

    const bool zooms = event->modifiers().testFlag(Qt::ControlModifier);
    m_wheelAngle += angle.y() * (zooms ? 1 : QApplication::wheelScrollLines());
    const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (zooms)
        emit zoomRequested(steps);
    else
        scrollBy(-steps);
}

void EventListView::mousePressEvent(QMouseEvent *event)
{
    const Page::Entry *entry = page().entryAt(event->position().toPoint().y());
    if (!entry || (event->button() != Qt::LeftButton && entry->isSelected))
        return;
    const int foldTop = entry->top + entry->height - m_maker.style().lineHeight();
    if (entry->foldedAfter > 0 && event->button() == Qt::LeftButton
        && event->position().y() >= foldTop) {
        m_browser.pick(entry->event, Selecting::Only);
        m_browser.openFold();
        return;
    }
    const bool toggles = event->modifiers().testFlag(Qt::ControlModifier);
    m_browser.pick(entry->event, toggles ? Selecting::Toggle : selectingWith(event->modifiers()));
    m_isDragging = event->button() == Qt::LeftButton && !toggles;
    if (event->button() == Qt::LeftButton && event->position().x() < page().gutter.marks)
        m_browser.toggleBookmark();
}

void EventListView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_isDragging)
        dragTo(event->position().toPoint().y());
}

void EventListView::mouseReleaseEvent(QMouseEvent *)
{
    m_isDragging = false;
    m_dragTimer.stop();
}

void EventListView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    mousePressEvent(event);
    m_isDragging = false; // Other rows are about to be under the mouse.
    if (event->button() == Qt::LeftButton && point.x() >= page().gutter.marks
        && page().entryAt(point.y()))
        emit activated();
}

void EventListView::contextMenuEvent(QContextMenuEvent *event)
{
    const Page::Entry *entry = page().entryAt(event->y());
    QString word;
    if (event->reason() == QContextMenuEvent::Mouse && entry && entry->layout) {
        const int left = page().gutter.width() - horizontalScrollBar()->value();
        word = entry->layout->wordAt(event->pos() - QPoint(left, entry->top));
    }
    emit menuRequested(event->globalPos(), word);
}

std::function<void()> EventListView::commandFor(const QKeyEvent &key)
{
    const Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier;
    const QKeySequence sequence(QKeyCombination(modifiers, static_cast<Qt::Key>(key.key())));
    for (QAction *action : actions()) {
        if (action->isEnabled() && action->shortcuts().contains(sequence))
            return [action] { action->trigger(); };
    }
    if (modifiers.testAnyFlags(Qt::AltModifier | Qt::MetaModifier))
        return {};

    const Selecting selecting = selectingWith(modifiers);
    const bool hasControl = modifiers.testFlag(Qt::ControlModifier);
    const auto moveTo = [this, selecting](Row row) -> std::function<void()> {
        return [this, selecting, row] { m_browser.moveToRow(row, selecting); };
    };
    const Row current = m_browser.place().currentRow();
    switch (key.key()) {
    case Qt::Key_J:
    case Qt::Key_K:
        return hasControl ? nullptr : moveTo(current + (key.key() == Qt::Key_J ? 1 : -1));
    case Qt::Key_Down:
    case Qt::Key_Up: {
        const int step = key.key() == Qt::Key_Down ? 1 : -1;
        return hasControl ? [this, step] { scrollBy(step); } : moveTo(current + step);
    }
    case Qt::Key_Home:
        return moveTo(0);
    case Qt::Key_End:
        return moveTo(m_browser.place().list.size());
    case Qt::Key_PageDown:
    case Qt::Key_PageUp: {
        if (hasControl)
            return {};
        const auto way = key.key() == Qt::Key_PageDown ? Direction::Forward : Direction::Backward;
        return [this, way, selecting] { m_browser.turnPage(way, selecting); };
    }
    default:
        return {};
    }
}

void EventListView::scrollBy(int lines)
{
    m_browser.scroller().scrollBy(lines);
    m_maker.update();
}

void EventListView::dragTo(int y)
{
    m_dragY = y;
    const int inside = std::clamp(y, 0, viewport()->height() - 1);
    if (y == inside) {
        m_dragTimer.stop();
    } else {
        scrollBy((y - inside) / m_maker.style().lineHeight() + (y < 0 ? -1 : 1));
        m_dragTimer.start();
    }
    if (const Page::Entry *entry = page().entryAt(inside); entry && !entry->isCurrent)
        m_browser.pick(entry->event, Selecting::Extend);
}

int EventListView::textWidth() const
{
    return viewport()->width() - page().gutter.width();
}

void EventListView::showPage(const Scroller &scroller, bool isComplete)
{
    int widest = 0;
    for (const Page::Entry &entry : page().entries)
        widest = std::max(widest, entry.layout ? entry.layout->width() : 0);
    QScrollBar *bar = horizontalScrollBar();
    const bool overflows = !m_maker.style().wrapWidth && widest > textWidth();
    // Short rows must not pull the text back while the reader passes over them.
    bar->setRange(0, std::max(overflows ? widest + TextMargin - textWidth() : 0, bar->value()));
    bar->setPageStep(textWidth());
    bar->setSingleStep(4 * fontMetrics().averageCharWidth());

    m_header->setTitles(page().gutter, m_maker.showsRaw() ? tr("Raw text") : tr("Message"));
    m_scrollBar->follow(scroller);
    viewport()->update();
    describeCurrentRow();
    if (isComplete && std::exchange(m_owesHit, false))
        revealHit();
}

void EventListView::tellTime()
{
    const Page::Entry *entry = page().currentEntry() ? page().currentEntry() : page().entryAt(0);
    const Timestamp time = entry ? page().log->events.time(entry->event) : Timestamp();
    if (!time.isNull() && std::exchange(m_toldTime, time) != time)
        emit timeReached(time);
}

void EventListView::revealHit()
{
    const Page::Entry *entry = page().currentEntry();
    const QRect hit = entry && entry->layout ? entry->layout->firstFound() : QRect();
    if (hit.isNull())
        return;
    const int y = entry->top + hit.bottom(); // Scrolling replaces the page.
    QScrollBar *bar = horizontalScrollBar();
    if (hit.left() < bar->value() || hit.right() > bar->value() + textWidth())
        bar->setValue(hit.right() < textWidth() ? 0 : hit.left() - textWidth() / 3);
    if (y >= viewport()->height())
        scrollBy((y - viewport()->height() / 2) / hit.height());
}

void EventListView::describeCurrentRow()
{
    const Page::Entry *entry = page().currentEntry();
    if (!entry || !entry->layout || entry->layout->text()->lines.empty())
        return;
    const EventRecord record = page().log->events.record(entry->event);
    const QString description = tr("Line %1, %2: %3")
                                    .arg(QString::number(record.line), levelLabel(record.level),
                                         displayLine(entry->layout->text()->lines.front().text));
    if (description == viewport()->accessibleName())
        return;
    viewport()->setAccessibleName(description);
    if (hasFocus()) {
        QAccessibleEvent moved(viewport(), QAccessible::Focus);
        QAccessible::updateAccessibility(&moved);
    }
}

} // namespace thresher
