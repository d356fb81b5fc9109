#pragma once

#include "query/grouprows.h"
#include "query/query.h"

namespace thresher {

/// A table in the order that was asked for. Making one sorts, so it is not for the GUI thread.
class SortedRows {
public:
    /// An order by a column that the table lacks is ignored.
    SortedRows(TablePointer table, const RowOrder &order);

    const Table &table() const { return *m_table; }
    const TablePointer &sharedTable() const { return m_table; }
    Rank size() const { return m_table->rowCount; }

    Rank rankAt(Rank row) const { return m_rankOfRow.empty() ? row : m_rankOfRow[row]; }
    Rank rowOf(Rank rank) const { return m_rowOfRank.empty() ? rank : m_rowOfRank[rank]; }

    /// Empty for a group that is not listed.
    std::optional<int> rowOf(GroupRows::Place place) const;

    /// Only the view's own ranking has any, so their ranks are rows too.
    std::span<const GroupRows::Fold> folds() const;

    /// The rows that the first row on the screen stands for: one, or those of a fold.
    std::vector<int> topRows() const;

    [[nodiscard]] Result<> write(const RowOutput &output, const Progress &progress = {}) const;

private:
    TablePointer m_table;
    std::vector<std::uint32_t> m_rankOfRow; ///< Empty for the view's own ranking.
    std::vector<std::uint32_t> m_rowOfRank;
};

using SortedRowsPointer = std::shared_ptr<const SortedRows>;

} // namespace thresher
