#include "clickhouse/schema/sortingkey.h"

#include <zstd.h>

#include <numeric>
#include <ranges>

namespace thresher::clickhouse {

namespace {

constexpr std::size_t MostKeyColumns = 2;
constexpr std::size_t MostCandidates = 10;
constexpr std::size_t MostRowsOfATemplate = 20'000;

/// A longer key makes ranges of time slower to read, so it has to earn its place.
constexpr double WorthwhileShare = 0.96;

struct ColumnSize {
    std::size_t plain = 0;
    std::size_t deltas = 0;

    std::size_t best() const { return std::min(plain, deltas); }
};

struct Trial {
    std::vector<std::size_t> key;
    std::vector<ColumnSize> sizes;
    std::size_t total = 0;
};

std::size_t packedSize(const std::vector<std::uint64_t> &numbers)
{
    const std::span<const std::byte> bytes = std::as_bytes(std::span(numbers));
    std::vector<char> packed(ZSTD_compressBound(bytes.size()));
    return ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1);
}

std::vector<std::size_t> rowOrder(const LineTemplate &line, const TemplateNumbers &numbers,
                                  const std::vector<std::size_t> &key)
{
    std::vector<std::size_t> rows(std::min(line.sampled, MostRowsOfATemplate));
    std::iota(rows.begin(), rows.end(), 0);
    for (const auto column : std::views::reverse(key)) {
        const std::size_t value = std::ranges::find(line.columns, column) - line.columns.begin();
        if (value < numbers.size())
            std::ranges::stable_sort(rows, {},
                                     [&](std::size_t row) { return numbers[value][row]; });
    }
    return rows;
}

Trial tryKey(const TableDesign &design, std::span<const TemplateNumbers> numbers,
             std::vector<std::size_t> key)
{
    std::vector<std::vector<std::uint64_t>> stored(design.columns.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const LineTemplate &line = design.templates[i];
        const std::vector<std::size_t> rows = rowOrder(line, numbers[i], key);
        for (std::size_t value = 0; value < line.columns.size(); ++value) {
            for (const std::size_t row : rows)
                stored[line.columns[value]].push_back(numbers[i][value][row]);
        }
    }
    Trial trial{std::move(key)};
    for (std::size_t i = 0; i < stored.size(); ++i) {
        const std::size_t plain = packedSize(stored[i]);
        std::adjacent_difference(stored[i].begin(), stored[i].end(), stored[i].begin());
        trial.sizes.push_back(
            {plain, design.columns[i].type.isNumber() ? packedSize(stored[i]) : plain});
        trial.total += trial.sizes.back().best();
    }
    return trial;
}

/// The largest columns, which have the most to gain. Long texts would bloat the primary index.
std::vector<std::size_t> candidates(const TableDesign &design, const Trial &trial)
{
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < design.columns.size(); ++i) {
        const Column &column = design.columns[i];
        if (column.sqlType != "String" && column.type.kind != ValueType::Kind::Time
            && std::ranges::count(trial.key, i) == 0)
            columns.push_back(i);
    }
    std::ranges::stable_sort(columns, std::greater(),
                             [&](std::size_t column) { return trial.sizes[column].best(); });
    columns.resize(std::min(columns.size(), MostCandidates));
    return columns;
}

} // namespace

Result<> chooseSortingKey(TableDesign &design, std::span<const TemplateNumbers> numbers,
                          const Progress &progress)
{
    Trial best = tryKey(design, numbers, std::vector<std::size_t>(design.hasTime() ? 1 : 0));
    for (std::size_t length = 0; length < MostKeyColumns; ++length) {
        const Trial shorter = best;
        for (const std::size_t column : candidates(design, shorter)) {
            RETURN_IF_ERROR(progress.report({}));
            std::vector<std::size_t> key = shorter.key;
            key.insert(key.begin() + static_cast<std::ptrdiff_t>(length), column);
            Trial trial = tryKey(design, numbers, std::move(key));
            if (trial.total < best.total && trial.total < shorter.total * WorthwhileShare)
                best = std::move(trial);
        }
        if (best.key == shorter.key)
            break;
    }
    design.sortingKey = best.key;
    for (std::size_t i = 0; i < design.columns.size(); ++i)
        design.columns[i].storesDeltas = best.sizes[i].deltas < best.sizes[i].plain;
    return {};
}

} // namespace thresher::clickhouse
