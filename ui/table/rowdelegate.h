#pragma once

#include <QStyledItemDelegate>

namespace thresher {

/// Paints the cells of a RowModel: share bars, badges, sparklines and patterns among them.
class RowDelegate : public QStyledItemDelegate {
public:
    static constexpr int Padding = 6;
    static constexpr int ShareBarWidth = 44;
    /// Of the arrow before a fold's title, and so of the indent of its rows.
    static constexpr int ArrowWidth = 16;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace thresher
