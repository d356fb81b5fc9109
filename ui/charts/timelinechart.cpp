#include "charts/timelinechart.h"

#include "charts/axistext.h"
#include "charts/levelmarks.h"
#include "charts/timelinetext.h"
#include "theme/colors.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <numeric>

namespace thresher {
namespace {

/// A warning or worse takes at least this share of the plot's height, so that a single one shows.
constexpr double LeastAlarmHeight = 0.035;

/// What the tallest bar leaves free for those.
constexpr double Headroom = 2 * LeastAlarmHeight;

constexpr int PixelsPerTick = 90;
constexpr int ZoomFactor = 4;

/// The worst level is the tallest layer, and so the first.
int layerOf(Level level)
{
    return static_cast<int>(Level::Fatal) - static_cast<int>(level);
}

/// Likewise for the topmost band.
int layerOfBand(std::size_t band)
{
    static_assert(ValueBands::MostBands <= LevelCount);
    return static_cast<int>(LevelCount - 1 - band);
}

} // namespace

TimelineChart::TimelineChart(QWidget *parent)
    : ColumnChart(LevelCount, parent)
{
    setAccessibleName(tr("Timeline"));
    setStatusTip(tr("Drag, or hold Shift with the arrow keys, to pick a range. "
                    "Double-click or + zooms in, and Backspace steps back."));
    viewport()->setCursor(Qt::CrossCursor);
    TimelineChart::restyle();
}

void TimelineChart::setTimeline(TimelinePointer timeline, const ValueTimelinePointer &stack)
{
    if (timeline == m_timeline && stack == m_stack)
        return;
    if (!timeline || !m_timeline || timeline->axis() != m_timeline->axis()) {
        m_overlay.clear();
        // A log that grows gains buckets, and that should not end a drag.
        const bool keepsColumns =
            timeline && m_timeline
            && timeline->axis().rangeOf(0, 0) == m_timeline->axis().rangeOf(0, 0)
            && timeline->axis().bucketCount() >= columnCount();
        if (!keepsColumns) {
            m_anchor.reset();
            m_pressX.reset();
            m_dragged.reset();
        }
    }
    m_timeline = std::move(timeline);
    m_stack = stack;
    m_bands = stack ? ValueBands(*stack) : ValueBands();

    const int bucketCount = m_timeline ? m_timeline->axis().bucketCount() : 0;
    m_totals = {};
    m_peak = 1;
    for (int bucket = 0; bucket < bucketCount; ++bucket) {
        const LevelCounts &levels = m_timeline->levelsIn(bucket);
        std::ranges::transform(m_totals, levels, m_totals.begin(), std::plus());
        m_peak = std::max(m_peak, std::reduce(levels.begin(), levels.end()));
    }
    restyle();
    setLayers(bucketCount, m_bands.isEmpty() ? stackLevels(bucketCount) : stackBands(bucketCount));
}

void TimelineChart::setOverlay(BucketCounts counts)
{
    m_overlay = std::move(counts);
    if (std::ssize(m_overlay) != columnCount())
        m_overlay.clear();
    updateCaption();
}

void TimelineChart::setRange(std::optional<AxisRange> range)
{
    m_range = range;
    updateCaption();
}

std::optional<QRectF> TimelineChart::areaOf(AxisRange range) const
{
    if (columnCount() == 0)
        return {};
    const AxisRange shown = m_timeline->axis().range();
    if (range.until <= shown.from || range.from >= shown.until)
        return {};
    return columnsArea(columnOf(range.from), columnOf(range.until));
}

QSize TimelineChart::sizeHint() const
{
    return {600, 2 * fontMetrics().height() + 78};
}

QSize TimelineChart::minimumSizeHint() const
{
    return {200, 2 * fontMetrics().height() + 44};
}

QString TimelineChart::summary() const
{
    return columnCount() > 0 ? timelineSummary(*m_timeline) : QString();
}

QString TimelineChart::describe(int column) const
{
    if (m_dragged)
        return rangeText(m_timeline->axis(), *m_dragged);
    return bucketReadOut(*m_timeline, m_bands, column,
                         m_overlay.empty() ? std::nullopt : std::optional(m_overlay[column]));
}

void TimelineChart::activate(int column)
{
    if (isPicked(column))
        emit zoomRequested(*m_range);
    else
        pick(rangeBetween(column, column));
}

void TimelineChart::restyle()
{
    for (std::size_t index = 0; index < LevelCount; ++index) {
        const auto level = static_cast<Level>(index);
        setLayerColor(layerOf(level), barColor(level, palette()));
    }
    for (std::size_t band = 0; band < m_bands.size(); ++band)
        setLayerColor(layerOfBand(band), m_bands.color(band, palette()));
}

void TimelineChart::paintOverlay(QPainter &painter)
{
    if (columnCount() == 0)
        return;
    if (m_bands.isEmpty())
        paintFatalMarks(painter);
    if (const auto range = m_dragged ? m_dragged : m_range)
        paintRange(painter, *range);
    paintPointer(painter);
    paintAxis(painter);
    paintSelectedRows(painter);
    paintCaption(painter, captionColor());
    const int captionWidth = painter.fontMetrics().horizontalAdvance(caption());
    painter.setPen(faintText());
    paintLegend(painter, captionArea().adjusted(captionWidth, 0, 0, 0), legend());
}

void TimelineChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::BackButton) {
        emit backRequested();
    } else if (event->button() == Qt::LeftButton && columnCount() > 0) {
        m_pressX = qRound(event->position().x());
        m_anchor = columnAt(*m_pressX);
    }
}

void TimelineChart::mouseMoveEvent(QMouseEvent *event)
{
    const double x = event->position().x();
    if (m_pressX
        && (m_dragged || std::abs(x - *m_pressX) >= QApplication::startDragDistance() / 2.0))
        m_dragged = rangeBetween(*m_anchor, columnAt(x));
    ColumnChart::mouseMoveEvent(event);
}

void TimelineChart::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !m_pressX)
        return;
    mouseMoveEvent(event);
    m_pressX.reset();
    const int pressed = *std::exchange(m_anchor, {});
    if (const auto dragged = std::exchange(m_dragged, {}))
        pick(*dragged);
    else if (!isPicked(pressed))
        clearRange();
}

void TimelineChart::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && columnCount() > 0)
        zoomAt(columnAt(event->position().x()));
    else
        mousePressEvent(event);
}

void TimelineChart::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (const auto column = columnAfterKey(key); column && !m_pressX) {
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            sweepTo(*column);
        else
            m_anchor.reset();
        pointAt(column);
    } else if (key == Qt::Key_Escape && (m_range || m_pressX)) {
        clearRange();
    } else if ((key == Qt::Key_Plus || key == Qt::Key_Equal) && columnCount() > 0) {
        zoomAt(m_range ? std::nullopt : pointedColumn());
    } else if (key == Qt::Key_Minus || key == Qt::Key_Backspace) {
        emit backRequested();
    } else {
        ColumnChart::keyPressEvent(event);
    }
}

double TimelineChart::heightOf(std::uint64_t count) const
{
    return (1 - Headroom) * static_cast<double>(count) / static_cast<double>(m_peak);
}

std::vector<ColumnChart::Heights> TimelineChart::stackLevels(int bucketCount) const
{
    std::vector<Heights> layers(LevelCount, Heights(bucketCount));
    for (int bucket = 0; bucket < bucketCount; ++bucket) {
        double top = 0;
        for (std::size_t level = 0; level < LevelCount; ++level) {
            const std::uint64_t count = m_timeline->levelsIn(bucket)[level];
            if (count == 0)
                continue;
            top += std::max(heightOf(count),
                            static_cast<Level>(level) >= Level::Warn ? LeastAlarmHeight : 0);
            layers[layerOf(static_cast<Level>(level))][bucket] = std::min(top, 1.0);
        }
    }
    return layers;
}

std::vector<ColumnChart::Heights> TimelineChart::stackBands(int bucketCount) const
{
    std::vector<Heights> layers(LevelCount, Heights(bucketCount));
    for (int bucket = 0; bucket < bucketCount; ++bucket) {
        std::uint64_t sum = 0;
        for (std::size_t band = 0; band < m_bands.size(); ++band) {
            if (const std::uint64_t count = m_bands.counts(band)[bucket]; count > 0)
                layers[layerOfBand(band)][bucket] = std::min(heightOf(sum += count), 1.0);
        }
    }
    return layers;
}

std::vector<LegendEntry> TimelineChart::legend() const
{
    std::vector<LegendEntry> entries =
        m_bands.isEmpty() ? levelLegend(m_totals, palette()) : m_bands.legend(palette());
    if (!m_overlay.empty())
        entries.push_back(
            {tr("Selected"), toneColor(Tone::Accent, palette()), LegendEntry::Mark::Line});
    return entries;
}

AxisRange TimelineChart::rangeBetween(int column, int otherColumn) const
{
    return m_timeline->axis().rangeOf(std::min(column, otherColumn), std::max(column, otherColumn));
}

bool TimelineChart::isPicked(int column) const
{
    return m_range && m_range->contains(rangeBetween(column, column).from);
}

void TimelineChart::pick(AxisRange range)
{
    setRange(range);
    emit rangePicked(range);
}

void TimelineChart::sweepTo(int column)
{
    if (!m_anchor)
        m_anchor = pointedColumn().value_or(column);
    pick(rangeBetween(*m_anchor, column));
}

void TimelineChart::clearRange()
{
    m_anchor.reset();
    m_pressX.reset();
    m_dragged.reset();
    const bool hadRange = m_range.has_value();
    setRange({});
    if (hadRange)
        emit rangeCleared();
}

void TimelineChart::zoomAt(std::optional<int> column)
{
    if (m_range && (!column || isPicked(*column))) {
        emit zoomRequested(*m_range);
        return;
    }
    const int width = std::max(1, columnCount() / ZoomFactor);
    const int first =
        std::clamp(column.value_or(columnCount() / 2) - width / 2, 0, columnCount() - width);
    emit zoomRequested(rangeBetween(first, first + width - 1));
}

double TimelineChart::columnOf(Position position) const
{
    const Axis &axis = m_timeline->axis();
    const Position offset =
        std::clamp(position, axis.range().from, axis.range().until) - axis.range().from;
    return static_cast<double>(offset) / static_cast<double>(axis.bucketWidth());
}

void TimelineChart::paintSelectedRows(QPainter &painter) const
{
    const std::uint64_t most = m_overlay.empty() ? 0 : std::ranges::max(m_overlay);
    for (int column = 0; column < std::ssize(m_overlay); ++column) {
        if (m_overlay[column] > 0)
            paintSelectionMark(painter, column, static_cast<double>(m_overlay[column]) / most);
    }
}

void TimelineChart::paintRange(QPainter &painter, AxisRange range) const
{
    const QRect plot = plotArea().toRect();
    const QRect picked = columnsArea(columnOf(range.from), columnOf(range.until)).toRect();
    QColor accent = toneColor(Tone::Accent, palette());
    painter.fillRect(picked.left() - 1, plot.top(), 1, plot.height(), accent);
    painter.fillRect(picked.right(), plot.top(), 1, plot.height(), accent);
    painter.fillRect(picked.left() - 1, plot.top() - 2, picked.width() + 1, 2, accent);
    accent.setAlphaF(0.14F);
    painter.fillRect(picked, accent);
}

void TimelineChart::paintFatalMarks(QPainter &painter) const
{
    const Heights &tops = layer(layerOf(Level::Fatal));
    for (int column = 0; column < columnCount(); ++column) {
        if (tops[column] > 0) {
            const QRectF bar = barArea(column, tops[column]);
            paintFatalMark(painter, {bar.center().x(), bar.top() - 6}, palette());
        }
    }
}

void TimelineChart::paintAxis(QPainter &painter) const
{
    const Axis &axis = m_timeline->axis();
    const std::vector<Position> positions = axis.ticks(qRound(plotArea().width()) / PixelsPerTick);
    const Position step = positions.size() > 1 ? positions[1] - positions[0] : axis.bucketWidth();
    std::vector<Tick> ticks;
    ticks.reserve(positions.size());
    for (const Position position : positions)
        ticks.push_back({toPixels({columnOf(position) / columnCount(), 0}).x(),
                         tickText(axis, position, step)});
    paintTicks(painter, ticks);
}

} // namespace thresher
