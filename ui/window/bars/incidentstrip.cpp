#include "window/bars/incidentstrip.h"

#include "charts/timelinechart.h"
#include "theme/accessibility.h"
#include "theme/colors.h"
#include "theme/logtext.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace thresher {

namespace {

constexpr int StripPadding = 4;

/// An incident of a few seconds in a log of days must still be seen and hit.
constexpr int NarrowestMark = 8;

constexpr int MostCaptionLines = 3;

/// Those that `text` takes when it is wrapped.
int wrappedLineCount(const QString &text, const QFontMetrics &metrics, int width)
{
    const QRect area = metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, text);
    return qRound(static_cast<double>(area.height()) / metrics.lineSpacing());
}

QString incidentLine(const QString &text)
{
    return displayLine(text.toStdString());
}

} // namespace

IncidentStrip::IncidentStrip(const TimelineChart &timeline, QWidget *parent)
    : QWidget(parent)
    , m_timeline(timeline)
{
    setObjectName("incidents");
    setAccessibleName(tr("Incidents"));
    setAccessibleRole(*this, QAccessible::StaticText);
    setStatusTip(tr("Click an incident, or press H, to see its cause."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMouseTracking(true);
}

void IncidentStrip::setIncidents(IncidentsPointer incidents, std::optional<std::size_t> selected)
{
    if (incidents != m_incidents)
        m_pointed.reset();
    m_incidents = std::move(incidents);
    m_selected = selected;
    setAccessibleDescription(caption());
    fitCaptions();
    update();
}

QString IncidentStrip::caption() const
{
    return count() == 0 ? QString() : captionOf(captioned());
}

QString IncidentStrip::captionOf(std::size_t index) const
{
    QString summary = incidentLine(m_incidents->listed[index].summary);
    if (count() == 1)
        return summary;
    return tr("%1 of %2: %3").arg(index + 1).arg(count()).arg(summary);
}

void IncidentStrip::fitCaptions()
{
    int lines = 1;
    for (std::size_t index = 0; index < count() && lines < MostCaptionLines; ++index)
        lines = std::max(lines,
                         wrappedLineCount(captionOf(index), fontMetrics(), captionArea().width()));
    lines = std::min(lines, MostCaptionLines);
    if (std::exchange(m_captionLines, lines) == lines)
        return;
    updateGeometry();
    emit heightWanted();
}

QRect IncidentStrip::markArea(std::size_t index) const
{
    const std::optional<QRectF> columns = m_timeline.areaOf(m_incidents->listed[index].range);
    if (!columns)
        return {};
    const int width = std::max(qRound(columns->width()), NarrowestMark);
    const int middle = mapFromGlobal(m_timeline.mapToGlobal(columns->center().toPoint())).x();
    return {middle - width / 2, StripPadding + captionArea().height(), width, lineHeight()};
}

QSize IncidentStrip::sizeHint() const
{
    return {m_timeline.sizeHint().width(), StripPadding + captionArea().height() + lineHeight()};
}

bool IncidentStrip::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(),
                       incidentAt(help->pos()) ? plainToolTip(caption()) : QString(), this);
    return true;
}

void IncidentStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().text().color());
    const QRect area = captionArea();
    QString text = caption();
    if (wrappedLineCount(text, fontMetrics(), area.width()) > m_captionLines) {
        // Wrapping leaves the end of each line empty.
        text =
            fontMetrics().elidedText(text, Qt::ElideRight, m_captionLines * area.width() * 4 / 5);
    }
    painter.drawText(area.adjusted(0, 1, 0, 0), Qt::TextWordWrap, text);
    // From the least, so that the worst lies on top.
    for (std::size_t index = count(); index-- > 0;)
        paintMark(painter, index);
}

void IncidentStrip::resizeEvent(QResizeEvent *)
{
    fitCaptions();
}

void IncidentStrip::mouseMoveEvent(QMouseEvent *event)
{
    pointAt(incidentAt(event->position().toPoint()));
}

void IncidentStrip::mousePressEvent(QMouseEvent *event)
{
    const std::optional<std::size_t> index = incidentAt(event->position().toPoint());
    if (index && event->button() == Qt::LeftButton && event->type() == QEvent::MouseButtonPress)
        emit picked(*index);
}

void IncidentStrip::leaveEvent(QEvent *)
{
    pointAt({});
}

int IncidentStrip::lineHeight() const
{
    return fontMetrics().height() + 2;
}

QRect IncidentStrip::captionArea() const
{
    const int margin = qRound(m_timeline.plotArea().left());
    return {margin, StripPadding - 1, width() - 2 * margin,
            lineHeight() + (m_captionLines - 1) * fontMetrics().lineSpacing()};
}

/// Inside the mark if it fits, or else beside it. Null where it would run into another mark.
QRect IncidentStrip::headlineArea(std::size_t index) const
{
    const QRect mark = markArea(index);
    const QString headline = incidentLine(m_incidents->listed[index].headline);
    const int room = fontMetrics().horizontalAdvance(headline) + 2 * StripPadding;
    if (mark.isNull() || room <= mark.width())
        return mark;
    const QRect beside(mark.right() + 1, mark.top(), room, mark.height());
    for (std::size_t other = 0; other < count(); ++other) {
        if (markArea(other).intersects(beside))
            return {};
    }
    return beside.right() < width() ? beside : QRect();
}

std::optional<std::size_t> IncidentStrip::incidentAt(QPoint point) const
{
    for (std::size_t index = 0; index < count(); ++index) {
        if (markArea(index).contains(point) || headlineArea(index).contains(point))
            return index;
    }
    if (count() > 0 && captionArea().contains(point))
        return captioned();
    return {};
}

void IncidentStrip::pointAt(std::optional<std::size_t> index)
{
    if (std::exchange(m_pointed, index) == index)
        return;
    setCursor(index ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void IncidentStrip::paintMark(QPainter &painter, std::size_t index) const
{
    const QRect mark = markArea(index);
    if (mark.isNull())
        return;
    const Incident &incident = m_incidents->listed[index];
    const QColor color =
        toneColor(incident.level >= Level::Error ? Tone::Bad : Tone::Warning, palette());
    const bool standsOut = index == m_selected || index == m_pointed;
    painter.setPen(QPen(color, index == m_selected ? 2 : 1));
    painter.setBrush(blend(palette().base().color(), color, standsOut ? 0.3F : 0.14F));
    painter.drawRoundedRect(QRectF(mark).adjusted(0.5, 1.5, -0.5, -1.5), 3, 3);
    if (const QRect area = headlineArea(index); !area.isNull())
        painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine,
                         incidentLine(incident.headline));
}

} // namespace thresher
