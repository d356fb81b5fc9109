#pragma once

#include "analysis/fieldtimeline.h"
#include "charts/sweepchart.h"

namespace thresher {

/// The p50, p90 and p99 of a numeric field over time. It has no labels of its own for the time,
/// since it stands beneath a TimelineChart with the same axis.
class PercentileChart : public SweepChart {
    Q_OBJECT

public:
    explicit PercentileChart(QWidget *parent = nullptr);

    /// Null shows an empty chart.
    void setNumbers(NumberTimelinePointer numbers);

signals:
    void rangePicked(thresher::AxisRange range);

protected:
    QString summary() const override;
    QString describe(int column) const override;
    QMargins plotMargins() const override;
    void restyle() override;
    void paintOverlay(QPainter &painter) override;

private:
    void fitScale();
    double heightOf(double number) const;
    QString numberText(double number) const;
    void paintLine(QPainter &painter, double NumberSummary::*figure, const QColor &color) const;

    NumberTimelinePointer m_numbers;
    double m_least = 0; ///< Of the numbers that are drawn.
    double m_greatest = 0;
    bool m_isLogarithmic = false;
};

} // namespace thresher
