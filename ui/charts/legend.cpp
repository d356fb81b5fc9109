#include "charts/legend.h"

#include "theme/colors.h"

#include <numeric>

namespace thresher {

namespace {

constexpr int Swatch = 8;
constexpr int BeforeSwatch = 14;
constexpr int AfterSwatch = 5;
constexpr int AroundLabel = BeforeSwatch + Swatch + AfterSwatch;

/// A shorter label would name nothing.
constexpr int FewestLabelCharacters = 13;

int legendWidth(const std::vector<LegendEntry> &entries, const QFontMetrics &metrics)
{
    return std::transform_reduce(entries.begin(), entries.end(), 0, std::plus(),
                                 [&](const LegendEntry &entry) {
                                     return AroundLabel + metrics.horizontalAdvance(entry.label);
                                 });
}

void fitLegend(std::vector<LegendEntry> &entries, const QFontMetrics &metrics, int width)
{
    if (entries.empty() || legendWidth(entries, metrics) <= width)
        return;
    const int share = std::max(width / static_cast<int>(entries.size()) - AroundLabel,
                               FewestLabelCharacters * metrics.horizontalAdvance(u'0'));
    for (LegendEntry &entry : entries)
        entry.label = metrics.elidedText(entry.label, Qt::ElideMiddle, share);
    while (!entries.empty() && legendWidth(entries, metrics) > width)
        entries.pop_back();
}

void paintSwatch(QPainter &painter, const QRect &place, const LegendEntry &entry)
{
    switch (entry.mark) {
    case LegendEntry::Mark::Square:
        return painter.fillRect(place, entry.color);
    case LegendEntry::Mark::Diamond:
        return paintDiamond(painter, QRectF(place).center(), entry.color);
    case LegendEntry::Mark::Line:
        return painter.fillRect(place.adjusted(-2, 3, 1, -3), entry.color);
    }
}

} // namespace

void paintLegend(QPainter &painter, const QRect &area, std::vector<LegendEntry> entries)
{
    const QFontMetrics metrics = painter.fontMetrics();
    fitLegend(entries, metrics, area.width());
    int left = area.right() - legendWidth(entries, metrics);
    for (const LegendEntry &entry : entries) {
        paintSwatch(painter,
                    {left + BeforeSwatch, area.center().y() - Swatch / 2 + 1, Swatch, Swatch},
                    entry);
        left += AroundLabel;
        painter.drawText(QRect(left, area.top(), area.width(), area.height()),
                         Qt::AlignVCenter | Qt::TextSingleLine, entry.label);
        left += metrics.horizontalAdvance(entry.label);
    }
}

void paintDiamond(QPainter &painter, QPointF centre, const QColor &color)
{
    constexpr double Radius = 4;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(
        QPolygonF({{0, -Radius}, {Radius, 0}, {0, Radius}, {-Radius, 0}}).translated(centre));
    painter.restore();
}

QColor seriesColor(std::size_t index, const QPalette &palette)
{
    constexpr QRgb Light[SeriesColorCount] = {0x3b6fd4, 0x2fb3a6, 0x8a5cd0, 0x9bbf3f, 0xe08bc4};
    constexpr QRgb Dark[SeriesColorCount] = {0x5b8def, 0x3cc4b6, 0xab87e8, 0xa8cc52, 0xe59fce};
    const auto &colors = isDark(palette) ? Dark : Light;
    return colors[index % SeriesColorCount];
}

} // namespace thresher
