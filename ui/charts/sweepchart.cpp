#include "charts/sweepchart.h"

#include "theme/colors.h"

#include <QKeyEvent>
#include <QPainter>

namespace thresher {

void SweepChart::setPickable(bool isPickable)
{
    m_isPickable = isPickable;
    viewport()->setCursor(isPickable ? Qt::CrossCursor : Qt::ArrowCursor);
    setStatusTip(
        isPickable ? tr("Drag to keep a range. Or hold Shift with the arrow keys, and press Enter.")
                   : QString());
    updateCaption();
}

std::pair<int, int> SweepChart::runTo(int column) const
{
    return std::minmax({std::min(m_anchor.value_or(column), columnCount() - 1), column});
}

void SweepChart::paintSweep(QPainter &painter) const
{
    if (!m_anchor || !pointedColumn())
        return paintPointer(painter);
    const auto [first, last] = runTo(*pointedColumn());
    QColor tint = toneColor(Tone::Accent, palette());
    tint.setAlphaF(0.2F);
    painter.fillRect(columnsArea(first, last + 1), tint);
}

void SweepChart::activate(int column)
{
    const auto [first, last] = runTo(column);
    m_anchor.reset();
    updateCaption();
    if (m_isPickable)
        emit columnsPicked(first, last);
}

void SweepChart::mousePressEvent(QMouseEvent *event)
{
    if (m_isPickable && columnCount() > 0 && event->button() == Qt::LeftButton) {
        m_anchor = columnAt(event->position().x());
        pointAt(m_anchor);
    }
}

void SweepChart::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_anchor && columnCount() > 0 && event->button() == Qt::LeftButton)
        activate(columnAt(event->position().x()));
}

/// Its first click has picked already, and other columns may be under the mouse by now.
void SweepChart::mouseDoubleClickEvent(QMouseEvent *) {}

void SweepChart::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_anchor) {
        m_anchor.reset();
        return updateCaption();
    }
    if (const std::optional<int> column = columnAfterKey(event->key())) {
        if (!m_isPickable || !event->modifiers().testFlag(Qt::ShiftModifier))
            m_anchor.reset();
        else if (!m_anchor)
            m_anchor = pointedColumn().value_or(*column);
    }
    ColumnChart::keyPressEvent(event);
}

void SweepChart::focusOutEvent(QFocusEvent *event)
{
    m_anchor.reset();
    ColumnChart::focusOutEvent(event);
}

} // namespace thresher
