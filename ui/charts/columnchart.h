#pragma once

#include "charts/chartview.h"

#include <optional>

class QAreaSeries;

namespace thresher {

/// Columns of equal width, of which the mouse or the arrow keys point at one to read it out.
class ColumnChart : public ChartView {
    Q_OBJECT

protected:
    /// For each column, from 0 to 1.
    using Heights = std::vector<double>;

    ColumnChart(int layerCount, QWidget *parent);

    /// Each layer rises from the base line and covers those before it.
    void setLayers(int columnCount, std::vector<Heights> layers);
    const Heights &layer(int index) const { return m_layers[index]; }
    void setLayerColor(int index, const QColor &color);

    int columnCount() const { return m_columnCount; }
    int columnAt(double pixelX) const;
    /// The full height of the plot over the columns from `first` up to `end`.
    QRectF columnsArea(double first, double end) const;
    /// A column's bar, on whole pixels and without the gap to the next.
    QRect barArea(int column, double height) const;
    QColor captionColor() const;

    std::optional<int> pointedColumn() const { return m_pointed; }
    void pointAt(std::optional<int> column);
    void updateCaption();

    /// The caption while no column is pointed at, and while one is.
    virtual QString summary() const = 0;
    virtual QString describe(int column) const = 0;
    /// A click on the column, or Enter or Space.
    virtual void activate(int /*column*/) {}

    /// Marks a column as selected, beneath its bar, which so keeps the colours of its levels.
    /// `strength` is up to 1.
    void paintSelectionMark(QPainter &painter, int column, double strength = 1) const;

    /// Shades the column that is pointed at.
    void paintPointer(QPainter &painter) const;

    /// The column to which an arrow, page, Home or End key leads. Empty for other keys.
    std::optional<int> columnAfterKey(int key) const;

    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    QList<QPointF> outlineOf(const Heights &heights) const;
    void updateSeries();

    std::vector<QAreaSeries *> m_series;
    std::vector<Heights> m_layers;
    int m_columnCount = 0;
    std::optional<int> m_pointed;
};

} // namespace thresher
