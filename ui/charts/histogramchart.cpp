#include "charts/histogramchart.h"

#include "theme/colors.h"
#include "theme/localized.h"

namespace thresher {

HistogramChart::HistogramChart(QWidget *parent)
    : SweepChart(1, parent)
{
    setAccessibleName(tr("Histogram"));
    HistogramChart::restyle();
}

void HistogramChart::setBins(std::vector<Bin> bins)
{
    m_bins = std::move(bins);
    m_total = 0;
    std::uint64_t peak = 1;
    for (const Bin &bin : m_bins) {
        m_total += bin.count;
        peak = std::max(peak, bin.count);
    }
    Heights heights;
    for (const Bin &bin : m_bins)
        heights.push_back(static_cast<double>(bin.count) / static_cast<double>(peak));
    setLayers(static_cast<int>(m_bins.size()), {heights});
}

QSize HistogramChart::sizeHint() const
{
    return {260, 2 * fontMetrics().height() + 64};
}

QSize HistogramChart::minimumSizeHint() const
{
    return {120, 2 * fontMetrics().height() + 44};
}

QString HistogramChart::summary() const
{
    if (m_bins.empty())
        return {};
    return isPickable() ? tr("Drag to keep a range") : tr("Values: %1").arg(countText(m_total));
}

QString HistogramChart::describe(int column) const
{
    const auto [first, last] = runTo(column);
    Bin bin{m_bins[first].from, m_bins[last].to};
    for (int each = first; each <= last; ++each)
        bin.count += m_bins[each].count;
    const QString range = bin.from == bin.to ? bin.from : tr("%1 – %2").arg(bin.from, bin.to);
    const double share =
        static_cast<double>(bin.count) / static_cast<double>(std::max<std::uint64_t>(m_total, 1));
    return tr("%1: %2 (%3)").arg(range, countText(bin.count), shareText(share));
}

void HistogramChart::restyle()
{
    setLayerColor(0,
                  blend(palette().color(QPalette::Base), toneColor(Tone::Accent, palette()), 0.7F));
}

void HistogramChart::paintOverlay(QPainter &painter)
{
    if (m_bins.empty())
        return;
    paintSweep(painter);
    // The bins of a long tail grow wider, which the two ends alone would not tell.
    std::vector<Tick> ticks;
    for (const int bin : {0, columnCount() / 3, 2 * columnCount() / 3}) {
        if (ticks.empty() || m_bins[bin].from != ticks.back().label)
            ticks.push_back({columnsArea(bin, bin + 1).left(), m_bins[bin].from});
    }
    ticks.push_back({plotArea().right(), m_bins.back().to});
    paintTicks(painter, ticks);
    paintCaption(painter, captionColor());
}

} // namespace thresher
