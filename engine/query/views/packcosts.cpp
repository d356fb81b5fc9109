#include "query/views/packcosts.h"

#include "core/text.h"

namespace thresher {

Table packCostTable(const PackSummary &summary, std::size_t limit)
{
    const auto costs = std::make_shared<std::vector<PackCost>>();
    for (const std::vector<PackCost> *all : {&summary.templates, &summary.columns})
        costs->insert(costs->end(), all->begin(), all->begin() + std::min(limit, all->size()));

    Table table{.rowCount = costs->size()};
    const auto add = [&](TableColumn column, auto cell) {
        column.cell = [costs, cell](Rank rank) { return cell((*costs)[rank]); };
        table.columns.push_back(std::move(column));
    };
    add({"part"}, [](const PackCost &cost) {
        return std::string_view(cost.kind.empty() ? "template" : "column");
    });
    add({"kind"}, [](const PackCost &cost) {
        return cost.kind.empty() ? Cell() : Cell(std::string_view(cost.kind));
    });
    add({"count", TableColumn::Type::Count}, [](const PackCost &cost) { return cost.count; });
    add({"bytes", TableColumn::Type::Count}, [](const PackCost &cost) { return cost.bytes; });
    add({.name = "percent", .type = TableColumn::Type::Share, .shortName = "%"},
        [whole = static_cast<double>(summary.packedSize)](const PackCost &cost) {
            return 100 * static_cast<double>(cost.bytes) / whole;
        });
    // An archive holds any bytes, and a cell only UTF-8.
    add({.name = "text", .room = Column::Room::Main},
        [](const PackCost &cost) { return toQString(cost.text).toStdString(); });
    return table;
}

} // namespace thresher
