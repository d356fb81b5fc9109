#include "query/table.h"

#include "core/text.h"
#include "core/tr.h"
#include "shape/wildcard.h"

#include <algorithm>
#include <set>

namespace thresher {

namespace {

using ColumnList = std::vector<const TableColumn *>;

TableColumn::Audience audienceOf(const RowOutput &output)
{
    if (output.format != RowFormat::Table)
        return TableColumn::DataFile;
    return output.width > 0 ? TableColumn::Terminal : TableColumn::PlainTable;
}

ColumnList columnsFor(const Table &table, TableColumn::Audience audience)
{
    ColumnList columns;
    for (const TableColumn &column : table.columns) {
        if ((column.audience & audience) != 0)
            columns.push_back(&column);
    }
    std::ranges::stable_sort(columns, {}, &TableColumn::comesLast);
    return columns;
}

/// The names that were there first keep theirs: ours, then the log's, and then the later columns.
Result<std::vector<Column>> headingsOf(const ColumnList &columns)
{
    std::set<std::string> taken;
    std::vector<Column> headings;
    for (const TableColumn *column : columns) {
        headings.push_back({column->name, column->room, column->shortName});
        if (!column->yieldsName && !column->comesLast && !taken.insert(column->name).second) {
            return usageError(Tr::tr("Two columns would be named %1. Choose another name.")
                                  .arg(toQString(column->name)));
        }
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const bool yields = columns[index]->yieldsName || columns[index]->comesLast;
        while (yields && !taken.insert(headings[index].name).second)
            headings[index].name.insert(0, 1, '_');
    }
    return headings;
}

/// Sets `cell` to what is written of a column, which may be a view of `text`.
void takeCell(const TableColumn &column, Rank rank, Cell &cell, std::string &text)
{
    CellValue value = column.cell(rank);
    // Copying a whole variant that was just written stalls the CPU, and copying its value does not.
    if (auto *made = std::get_if<std::string>(&value))
        cell = std::string_view(text = std::move(*made));
    else
        std::visit([&cell](const auto &held) { cell = held; }, std::get<Cell>(value));
    const auto *pattern = std::get_if<std::string_view>(&cell);
    if (pattern && column.type == TableColumn::Type::Pattern
        && pattern->find(Wildcard) != pattern->npos)
        cell = std::string_view(text = spellWildcards(*pattern));
}

} // namespace

Qt::SortOrder TableColumn::usualDirection() const
{
    const bool ascends = type == Type::Label || type >= Type::Trend || name == "first_seen";
    return ascends ? Qt::AscendingOrder : Qt::DescendingOrder;
}

const TableColumn *Table::column(std::string_view key) const
{
    const auto found = std::ranges::find_if(columns, [key](const TableColumn &column) {
        return column.key() == key || column.name == key;
    });
    return found == columns.end() ? nullptr : &*found;
}

Cell cellOf(const CellValue &value)
{
    if (const auto *text = std::get_if<std::string>(&value))
        return std::string_view(*text);
    return std::get<Cell>(value);
}

Result<> writeTable(const RowOutput &output, const Table &table, Rank count,
                    const std::function<Rank(Rank)> &rankAt, const Progress &progress)
{
    constexpr Rank RowsPerReport = 1024;
    const ColumnList columns = columnsFor(table, audienceOf(output));
    ASSIGN_OR_RETURN(std::vector<Column> headings, headingsOf(columns));
    const std::unique_ptr<RowWriter> writer = RowWriter::create(output, std::move(headings));

    std::vector<std::string> texts(columns.size());
    std::vector<Cell> cells(columns.size());
    for (Rank row = 0; row < count; ++row) {
        if (row % RowsPerReport == 0)
            RETURN_IF_ERROR(progress.report({row, count, table.load ? row : 0}));
        const Rank rank = rankAt(row);
        if (table.load)
            RETURN_IF_ERROR(table.load(rank));
        for (std::size_t index = 0; index < columns.size(); ++index)
            takeCell(*columns[index], rank, cells[index], texts[index]);
        RETURN_IF_ERROR(writer->write(cells));
    }
    return writer->finish();
}

Result<> writeTable(const RowOutput &output, const Table &table, const Progress &progress)
{
    return writeTable(output, table, table.rowCount, std::identity(), progress);
}

} // namespace thresher
