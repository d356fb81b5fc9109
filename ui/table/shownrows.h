#pragma once

#include "query/sortedrows.h"

#include <set>

namespace thresher {

/// Maps the rows on the screen to an answer's rows. A fold has a heading row, which stands for all
/// of its rows, and those follow it while it is open. Without folds the two numberings are equal.
class ShownRows {
public:
    using Fold = GroupRows::Fold;

    /// A fold that began at the same event stays open. Null is no rows.
    void setRows(SortedRowsPointer rows);

    int size() const { return m_size; }

    /// The fold whose heading this is, or null.
    const Fold *foldAt(int shown) const;
    /// The heading of the fold that this row heads or is in.
    std::optional<int> headingOver(int shown) const;

    bool isOpen(const Fold &fold) const { return m_open.contains(keyOf(fold)); }
    void setOpen(const Fold &fold, bool isOpen);

    /// For a heading, the first row of its fold.
    int rowAt(int shown) const;
    /// For a row of a closed fold, the heading.
    int shownOf(int row) const;

    // These take and give ascending rows.

    /// All that the rows on the screen stand for.
    std::vector<int> rowsAt(std::span<const int> shown) const;
    /// A whole fold becomes its heading.
    std::vector<int> shownOf(std::span<const int> rows) const;
    /// The headings of the closed folds of which `rows` have some but not all.
    std::vector<int> headingsThatHide(std::span<const int> rows) const;

private:
    using Key = std::pair<SourceId, LineNumber>;

    Key keyOf(const Fold &fold) const;
    const Fold *foldWith(int row) const;
    int headingOf(const Fold &fold) const { return m_headings[&fold - m_folds.data()]; }
    void layOut();

    SortedRowsPointer m_rows;
    std::span<const Fold> m_folds;
    std::vector<int> m_headings; ///< Of each fold.
    std::set<Key> m_open;
    int m_size = 0;
};

} // namespace thresher
