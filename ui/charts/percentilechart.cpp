#include "charts/percentilechart.h"

#include "charts/axistext.h"
#include "charts/legend.h"
#include "theme/colors.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <cmath>

namespace thresher {

namespace {

struct Percentile {
    const char *name;
    double NumberSummary::*figure;
    std::size_t color;
};

constexpr Percentile Percentiles[] = {{"p99", &NumberSummary::p99, 2},
                                      {"p90", &NumberSummary::p90, 0},
                                      {"p50", &NumberSummary::p50, 1}};

/// With a greater ratio between the highest p99 and the lowest p50, an even scale would press the
/// p50 flat against the base line.
constexpr double WidestEvenRatio = 30;

} // namespace

PercentileChart::PercentileChart(QWidget *parent)
    : SweepChart(0, parent)
{
    setAccessibleName(tr("Percentiles over time"));
    setPickable(true);
    connect(this, &SweepChart::columnsPicked, this, [this](int first, int last) {
        emit rangePicked(m_numbers->axis.rangeOf(first, last));
    });
}

void PercentileChart::setNumbers(NumberTimelinePointer numbers)
{
    m_numbers = std::move(numbers);
    if (m_numbers)
        fitScale();
    setLayers(m_numbers ? m_numbers->axis.bucketCount() : 0, {});
}

void PercentileChart::fitScale()
{
    m_least = std::numeric_limits<double>::max();
    m_greatest = std::numeric_limits<double>::lowest();
    for (const NumberSummary &bucket : m_numbers->buckets) {
        if (bucket.count > 0) {
            m_least = std::min(m_least, bucket.p50);
            m_greatest = std::max(m_greatest, bucket.p99);
        }
    }
    m_isLogarithmic = m_least > 0 && m_greatest / m_least > WidestEvenRatio;
}

double PercentileChart::heightOf(double number) const
{
    if (m_isLogarithmic)
        return std::log(number / m_least) / std::log(m_greatest / m_least);
    const double base = std::min(m_least, 0.0);
    return m_greatest > base ? (number - base) / (m_greatest - base) : 0;
}

QString PercentileChart::numberText(double number) const
{
    return figureText(number, unitOf(m_numbers->type));
}

QString PercentileChart::summary() const
{
    if (!m_numbers)
        return {};
    const QString name = displayLine(m_numbers->field);
    if (m_least > m_greatest)
        return tr("None of these events has a number in %1").arg(name);
    if (!m_isLogarithmic && m_least >= 0)
        return tr("%1  ·  up to %2").arg(name, numberText(m_greatest));
    return (m_isLogarithmic ? tr("%1  ·  %2 to %3, logarithmic") : tr("%1  ·  %2 to %3"))
        .arg(name, numberText(m_least), numberText(m_greatest));
}

QString PercentileChart::describe(int column) const
{
    const auto [first, last] = runTo(column);
    QStringList parts{rangeText(m_numbers->axis, m_numbers->axis.rangeOf(first, last))};
    if (const NumberSummary &bucket = m_numbers->buckets[column];
        first == last && bucket.count > 0) {
        for (const Percentile &percentile : Percentiles) {
            parts << (bucket.isEstimate ? tr("%1: ≈ %2") : tr("%1: %2"))
                         .arg(percentile.name, numberText(bucket.*percentile.figure));
        }
        parts << tr("Values: %1").arg(countText(bucket.count));
    }
    return parts.join(u"  ·  ");
}

QMargins PercentileChart::plotMargins() const
{
    QMargins margins = SweepChart::plotMargins();
    margins.setBottom(6);
    return margins;
}

void PercentileChart::restyle()
{
    viewport()->update();
}

void PercentileChart::paintOverlay(QPainter &painter)
{
    if (!m_numbers)
        return;
    paintTicks(painter, {});
    paintSweep(painter);
    std::vector<LegendEntry> entries;
    for (const Percentile &percentile : Percentiles) {
        entries.push_back(
            {percentile.name, seriesColor(percentile.color, palette()), LegendEntry::Mark::Line});
        paintLine(painter, percentile.figure, entries.back().color);
    }
    paintCaption(painter, captionColor());
    painter.setPen(faintText());
    paintLegend(painter,
                captionArea().adjusted(painter.fontMetrics().horizontalAdvance(caption()), 0, 0, 0),
                entries);
}

/// It breaks off where there are no numbers, and a bucket between two such gaps is a dot.
void PercentileChart::paintLine(QPainter &painter, double NumberSummary::*figure,
                                const QColor &color) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF run;
    for (int column = 0; column <= columnCount(); ++column) {
        if (column < columnCount() && m_numbers->buckets[column].count > 0) {
            run << toPixels(
                {(column + 0.5) / columnCount(), heightOf(m_numbers->buckets[column].*figure)});
            continue;
        }
        painter.setPen(
            QPen(color, run.size() == 1 ? 3.5 : 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (run.size() == 1)
            painter.drawPoint(run.first());
        else
            painter.drawPolyline(run);
        run.clear();
    }
    painter.restore();
}

} // namespace thresher
