#include "charts/columnchart.h"

#include "theme/colors.h"

#include <QAreaSeries>
#include <QKeyEvent>
#include <QLineSeries>
#include <QPainter>

namespace thresher {
namespace {

constexpr int PageColumns = 10;

/// However small its count, a bar is this many pixels tall.
constexpr int LeastBarHeight = 2;

int gapAfter(double columnWidth)
{
    if (columnWidth < 3)
        return 0;
    return columnWidth < 16 ? 1 : 2;
}

} // namespace

ColumnChart::ColumnChart(int layerCount, QWidget *parent)
    : ChartView(parent)
    , m_layers(layerCount)
{
    // A bar series makes a graphics item of each bar, which is too slow for a thousand of them.
    for (int index = 0; index < layerCount; ++index) {
        auto *series = new QAreaSeries;
        series->setUpperSeries(new QLineSeries(series));
        addSeries(series);
        series->setPen(Qt::NoPen);
        m_series.push_back(series);
    }
}

void ColumnChart::setLayers(int columnCount, std::vector<Heights> layers)
{
    m_columnCount = columnCount;
    m_layers = std::move(layers);
    updateSeries();
    pointAt(m_pointed < columnCount ? m_pointed : std::nullopt);
}

void ColumnChart::setLayerColor(int index, const QColor &color)
{
    m_series[index]->setBrush(color);
}

int ColumnChart::columnAt(double pixelX) const
{
    return std::min(static_cast<int>(valueAt(pixelX) * m_columnCount), m_columnCount - 1);
}

QRectF ColumnChart::columnsArea(double first, double end) const
{
    return {toPixels({first / m_columnCount, 1}), toPixels({end / m_columnCount, 0})};
}

QRect ColumnChart::barArea(int column, double height) const
{
    const QRectF area = columnsArea(column, column + 1);
    const int left = qRound(area.left());
    const int pixels = std::max(LeastBarHeight, qRound(height * area.height()));
    return {left, qRound(area.bottom()) - pixels,
            qRound(area.right()) - left - gapAfter(area.width()), pixels};
}

QColor ColumnChart::captionColor() const
{
    return m_pointed ? palette().color(QPalette::Text) : faintText();
}

void ColumnChart::pointAt(std::optional<int> column)
{
    m_pointed = column;
    updateCaption();
}

void ColumnChart::updateCaption()
{
    setCaption(m_pointed ? describe(*m_pointed) : summary());
}

void ColumnChart::paintSelectionMark(QPainter &painter, int column, double strength) const
{
    constexpr int MarkHeight = 3;
    constexpr double Faintest = 0.3;
    const QRect bar = barArea(column, 0);
    painter.fillRect(bar.left(), bar.bottom() + 2, bar.width(), MarkHeight,
                     blend(palette().color(QPalette::Base), toneColor(Tone::Accent, palette()),
                           std::lerp(Faintest, 1.0, strength)));
}

void ColumnChart::paintPointer(QPainter &painter) const
{
    if (!m_pointed)
        return;
    QColor shade = palette().color(QPalette::Text);
    shade.setAlphaF(0.16F);
    painter.fillRect(barArea(*m_pointed, 1), shade);
}

std::optional<int> ColumnChart::columnAfterKey(int key) const
{
    if (m_columnCount == 0)
        return {};
    const int last = m_columnCount - 1;
    switch (key) {
    case Qt::Key_Left:
        return std::max(0, m_pointed.value_or(m_columnCount) - 1);
    case Qt::Key_Right:
        return std::min(last, m_pointed.value_or(-1) + 1);
    case Qt::Key_PageUp:
        return std::max(0, m_pointed.value_or(last) - PageColumns);
    case Qt::Key_PageDown:
        return std::min(last, m_pointed.value_or(0) + PageColumns);
    case Qt::Key_Home:
        return 0;
    case Qt::Key_End:
        return last;
    default:
        return {};
    }
}

void ColumnChart::resizeEvent(QResizeEvent *event)
{
    ChartView::resizeEvent(event);
    updateSeries();
}

void ColumnChart::mouseMoveEvent(QMouseEvent *event)
{
    if (m_columnCount > 0)
        pointAt(columnAt(event->position().x()));
}

void ColumnChart::mousePressEvent(QMouseEvent *event)
{
    if (m_columnCount > 0 && event->button() == Qt::LeftButton)
        activate(columnAt(event->position().x()));
}

void ColumnChart::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (const auto column = columnAfterKey(key))
        pointAt(column);
    else if (m_pointed && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        activate(*m_pointed);
    else
        event->ignore();
}

void ColumnChart::leaveEvent(QEvent *event)
{
    ChartView::leaveEvent(event);
    pointAt({});
}

void ColumnChart::focusOutEvent(QFocusEvent *event)
{
    ChartView::focusOutEvent(event);
    pointAt({});
}

void ColumnChart::drawForeground(QPainter *painter, const QRectF &)
{
    // Gaps in the series' outlines would make them ten times slower to fill.
    for (int column = 0; column < m_columnCount; ++column) {
        double height = 0;
        for (const Heights &heights : m_layers)
            height = std::max(height, heights[column]);
        const QRect bar = barArea(column, height);
        const int gap = gapAfter(columnsArea(0, 1).width());
        if (height > 0)
            painter->fillRect(bar.right() + 1, bar.top(), gap, bar.height(), palette().window());
    }
}

QList<QPointF> ColumnChart::outlineOf(const Heights &heights) const
{
    const double plotHeight = plotArea().height();
    QList<QPointF> outline;
    double previous = 0;
    for (int column = 0; column <= m_columnCount && m_columnCount > 0; ++column) {
        const double height = column < m_columnCount ? heights[column] : 0;
        const QRect bar = barArea(column, height);
        const double top = height > 0 ? bar.height() / plotHeight : 0;
        if (top != previous)
            outline << QPointF(valueAt(bar.left()), previous) << QPointF(valueAt(bar.left()), top);
        previous = top;
    }
    return outline;
}

void ColumnChart::updateSeries()
{
    for (std::size_t index = 0; index < m_series.size(); ++index) {
        const QList<QPointF> outline = outlineOf(m_layers[index]);
        m_series[index]->setVisible(!outline.isEmpty());
        m_series[index]->upperSeries()->replace(outline);
    }
}

} // namespace thresher
