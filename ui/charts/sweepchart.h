#pragma once

#include "charts/columnchart.h"

namespace thresher {

/// Columns of which the user picks a run: by dragging or clicking, or with Shift and the arrow keys
/// and then Enter. It forgets the run once it is picked.
class SweepChart : public ColumnChart {
    Q_OBJECT

public:
    /// At first, columns are only read out.
    void setPickable(bool isPickable);
    bool isPickable() const { return m_isPickable; }

signals:
    /// Both are included.
    void columnsPicked(int first, int last);

protected:
    using ColumnChart::ColumnChart;

    /// The first and the last of the columns that are swept, or else `column` twice.
    std::pair<int, int> runTo(int column) const;

    /// Shades the columns that are swept, or the one that is pointed at.
    void paintSweep(QPainter &painter) const;

    void activate(int column) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    bool m_isPickable = false;
    std::optional<int> m_anchor;
};

} // namespace thresher
