#include "charts/chartview.h"

#include "theme/accessibility.h"
#include "theme/colors.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QPainter>
#include <QValueAxis>

namespace thresher {
namespace {

constexpr int SideMargin = 10;
constexpr int TickLength = 3;
constexpr int LabelSpacing = 12;

} // namespace

ChartView::ChartView(QWidget *parent)
    : QGraphicsView(parent)
    , m_chart(new QChart)
    , m_xAxis(new QValueAxis)
    , m_yAxis(new QValueAxis)
{
    m_chart->setBackgroundVisible(false);
    m_chart->legend()->hide();
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->addAxis(m_xAxis, Qt::AlignBottom);
    m_chart->addAxis(m_yAxis, Qt::AlignLeft);
    for (QValueAxis *axis : {m_xAxis, m_yAxis}) {
        axis->setRange(0, 1);
        axis->hide();
    }
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_chart);

    setAccessibleRole(*this, QAccessible::Chart);
    setInteractive(false);
    setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    viewport()->setAcceptDrops(false);
    viewport()->setFocusProxy(nullptr);
    viewport()->setFocusPolicy(Qt::NoFocus);
}

QRectF ChartView::plotArea() const
{
    const QRect area = viewport()->rect().marginsRemoved(plotMargins());
    return {area.topLeft(), area.size().expandedTo({1, 1})};
}

void ChartView::addSeries(QAbstractSeries *series)
{
    m_chart->addSeries(series);
    series->attachAxis(m_xAxis);
    series->attachAxis(m_yAxis);
}

void ChartView::setCaption(const QString &caption)
{
    m_caption = caption;
    setAccessibleDescription(caption);
    viewport()->update();
}

QPointF ChartView::toPixels(QPointF value) const
{
    const QRectF plot = plotArea();
    return {plot.left() + value.x() * plot.width(), plot.bottom() - value.y() * plot.height()};
}

double ChartView::valueAt(double pixelX) const
{
    const QRectF plot = plotArea();
    return std::clamp((pixelX - plot.left()) / plot.width(), 0.0, 1.0);
}

QColor ChartView::faintText() const
{
    return palette().color(QPalette::PlaceholderText);
}

QRect ChartView::captionArea() const
{
    return {SideMargin, 3, viewport()->width() - 2 * SideMargin, fontMetrics().height()};
}

void ChartView::paintCaption(QPainter &painter, const QColor &color) const
{
    const QRect area = captionArea();
    painter.setPen(color);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(m_caption, Qt::ElideRight, area.width()));
}

void ChartView::paintTicks(QPainter &painter, const std::vector<Tick> &ticks) const
{
    const QRect plot = plotArea().toRect();
    const int baseLine = plot.top() + plot.height();
    const QColor border = borderColor(palette());
    painter.fillRect(plot.left(), baseLine, plot.width(), 1, border);

    painter.setPen(faintText());
    int freeFrom = 0;
    for (const Tick &tick : ticks) {
        const int width = painter.fontMetrics().horizontalAdvance(tick.label);
        const int x = qRound(tick.x);
        const int left = std::max(plot.left(), std::min(x - width / 2, plot.right() - width));
        if (left < freeFrom)
            continue;
        painter.fillRect(std::min(x, plot.right()), baseLine, 1, TickLength + 1, border);
        painter.drawText(left, baseLine + TickLength + painter.fontMetrics().ascent(), tick.label);
        freeFrom = left + width + LabelSpacing;
    }
}

QMargins ChartView::plotMargins() const
{
    const int line = fontMetrics().height();
    return {SideMargin, line + 9, SideMargin, line + TickLength};
}

void ChartView::changeEvent(QEvent *event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        restyle();
    else if (event->type() == QEvent::FontChange)
        layOut();
}

void ChartView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    layOut();
}

void ChartView::paintEvent(QPaintEvent *event)
{
    QGraphicsView::paintEvent(event);

    QPainter painter(viewport());
    QFont smaller = font();
    smaller.setPointSizeF(QFontInfo(smaller).pointSizeF() * 0.9);
    painter.setFont(smaller);
    paintOverlay(painter);

    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(toneColor(Tone::Accent, palette()));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(viewport()->rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
}

void ChartView::layOut()
{
    setSceneRect(viewport()->rect());
    m_chart->setGeometry(viewport()->rect());
    m_chart->setPlotArea(plotArea());
}

} // namespace thresher
