#include "query/sortedrows.h"

#include "core/text.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace thresher {

namespace {

/// Text that orders without regard to the case of ASCII letters.
class TextKey {
public:
    explicit TextKey(std::string_view text)
        : m_text(text)
    {
        for (std::size_t index = 0; index < sizeof m_start; ++index)
            m_start = m_start << 8 | (index < text.size() ? folded(text[index]) : 0);
    }

    bool operator<(const TextKey &other) const
    {
        if (m_start != other.m_start)
            return m_start < other.m_start;
        return std::ranges::lexicographical_compare(m_text, other.m_text, {}, folded, folded);
    }

private:
    static unsigned char folded(char c) { return static_cast<unsigned char>(toAsciiLower(c)); }

    std::uint64_t m_start = 0; ///< Decides most comparisons without a visit to the text.
    std::string_view m_text;
};

/// Null comes before every number.
double numberKey(const Cell &cell)
{
    if (const auto *count = std::get_if<std::uint64_t>(&cell))
        return static_cast<double>(*count);
    if (const auto *time = std::get_if<Timestamp>(&cell))
        return static_cast<double>(time->micros());
    if (const auto *level = std::get_if<Level>(&cell))
        return static_cast<int>(*level);
    if (const auto *figure = std::get_if<Figure>(&cell))
        return figure->number;
    const auto *number = std::get_if<double>(&cell);
    return number ? *number : -std::numeric_limits<double>::infinity();
}

/// The keys are taken once and sorted in place, since following pointers would be most of the cost.
template <typename KeyOf>
std::vector<std::uint32_t> sortedRanks(Rank count, Qt::SortOrder direction, const KeyOf &keyOf)
{
    std::vector<std::pair<decltype(keyOf(0)), std::uint32_t>> keyed;
    keyed.reserve(count);
    for (std::uint32_t rank = 0; rank < count; ++rank)
        keyed.emplace_back(keyOf(rank), rank);
    std::ranges::stable_sort(keyed, [direction](const auto &left, const auto &right) {
        return direction == Qt::AscendingOrder ? left.first < right.first
                                               : right.first < left.first;
    });
    std::vector<std::uint32_t> ranks(count);
    std::ranges::transform(keyed, ranks.begin(), [](const auto &entry) { return entry.second; });
    return ranks;
}

std::vector<std::uint32_t> ranksBy(const TableColumn &column, Rank count, Qt::SortOrder direction)
{
    if (column.sortKey)
        return sortedRanks(count, direction, column.sortKey);
    if (column.type < TableColumn::Type::Key) {
        return sortedRanks(count, direction,
                           [&](Rank rank) { return numberKey(cellOf(column.cell(rank))); });
    }
    std::deque<std::string> madeTexts;
    return sortedRanks(count, direction, [&](Rank rank) {
        CellValue value = column.cell(rank);
        if (auto *made = std::get_if<std::string>(&value))
            return TextKey(madeTexts.emplace_back(std::move(*made)));
        const auto *text = std::get_if<std::string_view>(&std::get<Cell>(value));
        return TextKey(text ? *text : "");
    });
}

} // namespace

SortedRows::SortedRows(TablePointer table, const RowOrder &order)
    : m_table(std::move(table))
{
    const TableColumn *column = order.column.empty() ? nullptr : m_table->column(order.column);
    if (!column || m_table->load)
        return;
    m_rankOfRow = ranksBy(*column, size(), order.direction);
    m_rowOfRank.resize(size());
    for (std::uint32_t row = 0; row < size(); ++row)
        m_rowOfRank[m_rankOfRow[row]] = row;
}

std::optional<int> SortedRows::rowOf(GroupRows::Place place) const
{
    const std::optional<Rank> rank =
        m_table->groups ? m_table->groups->rankOf(place) : std::nullopt;
    return rank ? std::optional(static_cast<int>(rowOf(*rank))) : std::nullopt;
}

std::span<const GroupRows::Fold> SortedRows::folds() const
{
    if (!m_table->groups || !m_rankOfRow.empty())
        return {};
    return m_table->groups->folds();
}

std::vector<int> SortedRows::topRows() const
{
    const bool isFolded = !folds().empty() && folds().front().first == 0;
    std::vector<int> rows(isFolded ? folds().front().size : std::min<Rank>(size(), 1));
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Result<> SortedRows::write(const RowOutput &output, const Progress &progress) const
{
    return writeTable(output, *m_table, size(), [this](Rank row) { return rankAt(row); }, progress);
}

} // namespace thresher
