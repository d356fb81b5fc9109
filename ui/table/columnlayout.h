#pragma once

#include "table/rowmodel.h"

#include <map>

class QFont;

namespace thresher {

/// Decides which of a model's columns are shown and how wide they are. The main one gets the most
/// room: where that is short, those that say least are left out. The user's choices come first, and
/// hold for the columns of the same key in every view.
class ColumnLayout {
public:
    /// For each of the model's columns; 0 for one that is not shown.
    std::vector<int> widths(const RowModel &model, const QFont &font, int available) const;

    void setShown(const TableColumn &column, bool isShown) { m_shown[column.key()] = isShown; }
    void setWidth(const TableColumn &column, int width) { m_widths[column.key()] = width; }

private:
    std::map<std::string, bool> m_shown;
    std::map<std::string, int> m_widths;
};

} // namespace thresher
