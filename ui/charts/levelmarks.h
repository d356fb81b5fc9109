#pragma once

#include "analysis/timeline.h"
#include "charts/legend.h"

namespace thresher {

/// Ordinary events are paler, so that alarms and the selection stand out.
QColor barColor(Level level, const QPalette &palette);

/// A diamond, which tells a fatal event from an error without colour.
void paintFatalMark(QPainter &painter, QPointF centre, const QPalette &palette);

/// Names and counts the levels that occur, the worst first.
std::vector<LegendEntry> levelLegend(const LevelCounts &counts, const QPalette &palette);

} // namespace thresher
