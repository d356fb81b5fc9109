#include "table/shownrows.h"

#include <algorithm>

namespace thresher {

namespace {

int firstOf(const GroupRows::Fold &fold)
{
    return static_cast<int>(fold.first);
}

int endOf(const GroupRows::Fold &fold)
{
    return static_cast<int>(fold.first + fold.size);
}

/// How many of the ascending `rows` are in the fold.
Rank countIn(const GroupRows::Fold &fold, std::span<const int> rows)
{
    return std::ranges::lower_bound(rows, endOf(fold))
           - std::ranges::lower_bound(rows, firstOf(fold));
}

} // namespace

void ShownRows::setRows(SortedRowsPointer rows)
{
    m_rows = std::move(rows);
    m_folds = m_rows ? m_rows->folds() : std::span<const Fold>();
    if (!m_rows)
        m_open.clear();
    layOut();
}

const ShownRows::Fold *ShownRows::foldAt(int shown) const
{
    const auto found = std::ranges::lower_bound(m_headings, shown);
    return found != m_headings.end() && *found == shown ? &m_folds[found - m_headings.begin()]
                                                        : nullptr;
}

std::optional<int> ShownRows::headingOver(int shown) const
{
    const Fold *fold = foldWith(rowAt(shown));
    return fold ? std::optional(headingOf(*fold)) : std::nullopt;
}

void ShownRows::setOpen(const Fold &fold, bool isOpen)
{
    if (isOpen)
        m_open.insert(keyOf(fold));
    else
        m_open.erase(keyOf(fold));
    layOut();
}

int ShownRows::rowAt(int shown) const
{
    const auto after = std::ranges::upper_bound(m_headings, shown);
    if (after == m_headings.begin())
        return shown;
    const Fold &fold = m_folds[after - m_headings.begin() - 1];
    const int below = shown - headingOf(fold);
    return below == 0 ? firstOf(fold) : (isOpen(fold) ? firstOf(fold) : endOf(fold)) + below - 1;
}

int ShownRows::shownOf(int row) const
{
    const auto after = std::ranges::upper_bound(m_folds, row, {}, firstOf);
    if (after == m_folds.begin())
        return row;
    const Fold &fold = after[-1];
    const int firstBelow = isOpen(fold) ? firstOf(fold) : endOf(fold);
    return headingOf(fold) + std::max(0, 1 + row - firstBelow);
}

std::vector<int> ShownRows::rowsAt(std::span<const int> shown) const
{
    std::vector<int> rows;
    for (const int each : shown) {
        const Fold *fold = foldAt(each);
        const int first = rowAt(each);
        // The rows of an open fold may have come with its heading.
        if (!rows.empty() && rows.back() >= first)
            continue;
        for (int row = first; row < (fold ? endOf(*fold) : first + 1); ++row)
            rows.push_back(row);
    }
    return rows;
}

std::vector<int> ShownRows::shownOf(std::span<const int> rows) const
{
    std::vector<int> shown;
    for (std::size_t at = 0; at < rows.size();) {
        const Fold *fold = foldWith(rows[at]);
        const bool isWhole = fold && countIn(*fold, rows) == fold->size;
        shown.push_back(isWhole ? headingOf(*fold) : shownOf(rows[at]));
        at += isWhole ? fold->size : 1;
    }
    return shown;
}

std::vector<int> ShownRows::headingsThatHide(std::span<const int> rows) const
{
    std::vector<int> headings;
    for (const Fold &fold : m_folds) {
        if (const Rank count = countIn(fold, rows); count > 0 && count < fold.size && !isOpen(fold))
            headings.push_back(headingOf(fold));
    }
    return headings;
}

ShownRows::Key ShownRows::keyOf(const Fold &fold) const
{
    const Tally &tally = m_rows->table().groups->tally(fold.first);
    return {tally.firstSource, tally.firstLine};
}

const ShownRows::Fold *ShownRows::foldWith(int row) const
{
    const auto found = std::ranges::upper_bound(m_folds, row, {}, endOf);
    return found != m_folds.end() && firstOf(*found) <= row ? &*found : nullptr;
}

void ShownRows::layOut()
{
    m_headings.clear();
    int added = 0;
    for (const Fold &fold : m_folds) {
        m_headings.push_back(firstOf(fold) + added);
        added += 1 - (isOpen(fold) ? 0 : static_cast<int>(fold.size));
    }
    m_size = m_rows ? static_cast<int>(m_rows->size()) + added : 0;
}

} // namespace thresher
