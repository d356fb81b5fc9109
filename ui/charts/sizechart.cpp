#include "charts/sizechart.h"

#include "charts/levelmarks.h"
#include "theme/badge.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QPainter>

#include <cmath>

namespace thresher {
namespace {

constexpr int ScaleWidthInDigits = 3;

/// There is a layer for each level, and a column of several groups has none.
int layerOf(const SizeProfile::Column &column, const Group &group)
{
    return static_cast<int>(column.groupCount > 1 ? Level::None : group.tally.level);
}

void paintArrowAbove(QPainter &painter, QPointF point, const QColor &color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{0, -1}, {-4, -6}, {4, -6}}).translated(point));
    painter.restore();
}

} // namespace

SizeChart::SizeChart(QWidget *parent)
    : ColumnChart(LevelCount, parent)
{
    setAccessibleName(tr("Chart of sizes"));
    setStatusTip(tr("Click a bar, or use the arrow keys and Enter, to select its row."));
    viewport()->setCursor(Qt::PointingHandCursor);
    SizeChart::restyle();
}

void SizeChart::setProfile(SizeProfilePointer profile, Groups groups)
{
    m_groups = groups;
    m_profile = std::move(profile);
    m_selectedColumn.reset();
    const int count = m_profile ? static_cast<int>(m_profile->columns().size()) : 0;
    std::vector<Heights> layers(LevelCount, Heights(count));
    for (int column = 0; column < count; ++column) {
        const Group group = groupIn(column);
        layers[layerOf(m_profile->columns()[column], group)][column] = heightOf(group.tally.count);
    }
    setLayers(count, std::move(layers));
}

void SizeChart::setSelectedGroup(std::optional<GroupIndex> group)
{
    const bool isKnown = m_profile && group && *group < m_profile->grouping().size();
    m_selectedColumn = isKnown ? std::optional(m_profile->columnOf(*group)) : std::nullopt;
    viewport()->update();
}

QSize SizeChart::sizeHint() const
{
    return {320, 2 * fontMetrics().height() + 78};
}

QSize SizeChart::minimumSizeHint() const
{
    return {160, 2 * fontMetrics().height() + 44};
}

QString SizeChart::summary() const
{
    if (columnCount() == 0)
        return {};
    return m_groups == Groups::Rows ? tr("Events per row, largest first")
                                    : tr("Events per cluster, largest first");
}

QString SizeChart::describe(int column) const
{
    const SizeProfile::Column &groups = m_profile->columns()[column];
    const Tally &tally = groupIn(column).tally;
    if (groups.groupCount > 1) {
        return tr("Rows %1 – %2: up to %3 each, %4 in all")
            .arg(countText(groups.rank), countText(groups.rank + groups.groupCount - 1),
                 countText(tally.count), countText(groups.events));
    }
    const QString pattern = displayLine(groupIn(column).pattern, 300);
    if (tally.level == Level::None)
        return tr("%1 × %2").arg(countText(tally.count), pattern);
    return tr("%1 × %2: %3").arg(countText(tally.count), levelLabel(tally.level), pattern);
}

void SizeChart::activate(int column)
{
    const GroupIndex group = m_profile->columns()[column].group;
    setSelectedGroup(group);
    emit groupPicked(group);
}

QMargins SizeChart::plotMargins() const
{
    return ColumnChart::plotMargins()
           + QMargins(fontMetrics().horizontalAdvance(u'0') * ScaleWidthInDigits, 0, 0, 0);
}

void SizeChart::restyle()
{
    for (int level = 0; std::cmp_less(level, LevelCount); ++level)
        setLayerColor(level, barColor(static_cast<Level>(level), palette()));
}

void SizeChart::paintOverlay(QPainter &painter)
{
    if (columnCount() == 0)
        return;
    paintScale(painter);
    if (m_selectedColumn) {
        // Among a hundred thin bars, the mark beneath it alone would be missed.
        const QRectF bar =
            barArea(*m_selectedColumn, heightOf(groupIn(*m_selectedColumn).tally.count));
        paintArrowAbove(painter, {bar.center().x(), bar.top()}, toneColor(Tone::Accent, palette()));
    }
    paintPointer(painter);
    paintRanks(painter);
    if (m_selectedColumn)
        paintSelectionMark(painter, *m_selectedColumn);
    paintCaption(painter, captionColor());
}

Group SizeChart::groupIn(int column) const
{
    return m_profile->grouping().group(m_profile->columns()[column].group);
}

double SizeChart::heightOf(std::uint64_t count) const
{
    // Doubling both gives a group of one event a bar that can be seen.
    return std::log(2.0 * static_cast<double>(count))
           / std::log(2.0 * static_cast<double>(groupIn(0).tally.count));
}

void SizeChart::paintScale(QPainter &painter) const
{
    const QRect plot = plotArea().toRect();
    const int lineHeight = painter.fontMetrics().height();
    QColor grid = faintText();
    grid.setAlphaF(0.18F);
    painter.setPen(faintText());
    int freeAbove = INT_MAX;
    for (std::uint64_t count = 1; count <= groupIn(0).tally.count; count *= 10) {
        const int y = qRound(toPixels({0, heightOf(count)}).y());
        if (y > freeAbove)
            continue;
        painter.fillRect(plot.left(), y, plot.width(), 1, grid);
        painter.drawText(QRect(0, y - lineHeight / 2, plot.left() - 5, lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter, shortCountText(count));
        freeAbove = y - lineHeight;
    }
}

void SizeChart::paintRanks(QPainter &painter) const
{
    const std::size_t groupCount = m_profile->grouping().size();
    const std::vector<SizeProfile::Column> &columns = m_profile->columns();
    std::vector<Tick> ticks;
    for (std::size_t power = 1; power <= groupCount; power *= 10) {
        for (const std::size_t rank : {power, 2 * power, 5 * power}) {
            const auto after =
                std::ranges::upper_bound(columns, rank, {}, &SizeProfile::Column::rank);
            const auto end = static_cast<double>(after - columns.begin());
            if (rank <= groupCount)
                ticks.push_back({columnsArea(end - 1, end).center().x(), shortCountText(rank)});
        }
    }
    paintTicks(painter, ticks);
}

} // namespace thresher
