#pragma once

#include "charts/columnchart.h"
#include "charts/valuebands.h"

namespace thresher {

/// Events over time, stacked by level or by a field, with a mark beneath the selected rows' bars.
/// It only asks for ranges and zooms; its owner keeps them and their history.
///
/// Dragging, or Shift with the arrow keys, picks a range. A click beside it or Escape drops it.
/// A double click or `+` zooms, and the mouse's back button, Backspace or `-` steps back.
class TimelineChart : public ColumnChart {
    Q_OBJECT

public:
    explicit TimelineChart(QWidget *parent = nullptr);

    /// Null shows an empty chart. An overlay is dropped if the axis is another. With a `stack`,
    /// which has the same axis, the bars show its values in the place of the levels.
    void setTimeline(TimelinePointer timeline, const ValueTimelinePointer &stack = {});

    /// Timeline::countsOf() the selected rows; empty for none.
    void setOverlay(BucketCounts counts);

    /// Shows a range as picked, with no signal.
    void setRange(std::optional<AxisRange> range);
    std::optional<AxisRange> range() const { return m_range; }

    /// Where a range lies in the plot. Empty if the axis does not reach it.
    std::optional<QRectF> areaOf(AxisRange range) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void rangePicked(thresher::AxisRange range);
    void rangeCleared();
    void zoomRequested(thresher::AxisRange range);
    void backRequested();

protected:
    QString summary() const override;
    QString describe(int column) const override;
    void activate(int column) override;
    void restyle() override;
    void paintOverlay(QPainter &painter) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    double heightOf(std::uint64_t count) const;
    std::vector<Heights> stackLevels(int bucketCount) const;
    std::vector<Heights> stackBands(int bucketCount) const;
    std::vector<LegendEntry> legend() const;
    AxisRange rangeBetween(int column, int otherColumn) const;
    bool isPicked(int column) const;
    void pick(AxisRange range);
    void sweepTo(int column);
    void clearRange();
    void zoomAt(std::optional<int> column);
    double columnOf(Position position) const;
    void paintSelectedRows(QPainter &painter) const;
    void paintRange(QPainter &painter, AxisRange range) const;
    void paintFatalMarks(QPainter &painter) const;
    void paintAxis(QPainter &painter) const;

    TimelinePointer m_timeline;
    ValueTimelinePointer m_stack;
    ValueBands m_bands;
    LevelCounts m_totals{};
    std::uint64_t m_peak = 0;
    BucketCounts m_overlay;
    std::optional<AxisRange> m_range;
    std::optional<int> m_anchor; ///< Where a sweep with the mouse or the keys began.
    std::optional<int> m_pressX; ///< While the mouse button is down.
    std::optional<AxisRange> m_dragged;
};

} // namespace thresher
