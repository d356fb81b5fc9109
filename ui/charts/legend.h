#pragma once

#include <QPainter>
#include <QPalette>

#include <vector>

namespace thresher {

struct LegendEntry {
    enum class Mark { Square, Diamond, Line };

    QString label; ///< Plain text.
    QColor color;
    Mark mark = Mark::Square;
};

/// Paints the entries in order at the right of `area`, in the painter's pen. When they do not fit,
/// long labels are shortened, and then the last entries are left out.
void paintLegend(QPainter &painter, const QRect &area, std::vector<LegendEntry> entries);

void paintDiamond(QPainter &painter, QPointF centre, const QColor &color);

constexpr std::size_t SeriesColorCount = 5;

/// For things that only need telling apart. None is the red or amber of an alarm.
QColor seriesColor(std::size_t index, const QPalette &palette);

} // namespace thresher
