#include "query/views/numbercolumns.h"

#include "analysis/fieldtimeline.h"
#include "core/text.h"
#include "core/tr.h"

#include <cmath>
#include <mutex>
#include <ranges>

namespace thresher {

namespace {

/// To three decimals, or to six digits if those say more.
double roundedMean(const NumberSummary &numbers)
{
    const double mean = numbers.mean();
    if (!std::isnormal(mean))
        return 0;
    const double decimals = std::clamp(5 - std::floor(std::log10(std::abs(mean))), 3.0, 100.0);
    return std::round(mean * std::pow(10, decimals)) / std::pow(10, decimals);
}

std::function<double(const NumberSummary &)> figureNamed(const std::string &name)
{
    static const std::map<std::string, double NumberSummary::*> members = {
        {"min", &NumberSummary::minimum}, {"p50", &NumberSummary::p50},
        {"p90", &NumberSummary::p90},     {"p99", &NumberSummary::p99},
        {"max", &NumberSummary::maximum}, {"sum", &NumberSummary::sum}};
    if (name == "mean")
        return roundedMean;
    return members.at(name);
}

std::vector<Rank> placesByValue(Rank rowCount,
                                const std::function<std::optional<std::string_view>(Rank)> &valueOf)
{
    TypeVote vote;
    std::vector<std::tuple<TypedValue, std::string_view, Rank>> values;
    for (Rank rank = 0; rank < rowCount; ++rank) {
        if (const std::optional<std::string_view> text = valueOf(rank))
            vote.add(std::get<0>(values.emplace_back(readValue(*text), *text, rank)));
    }
    std::ranges::stable_sort(values, [type = vote.winner()](const auto &left, const auto &right) {
        return precedes(type, std::get<0>(left), std::get<1>(left), std::get<0>(right),
                        std::get<1>(right));
    });
    std::vector<Rank> places(rowCount, rowCount);
    for (Rank place = 0; place < values.size(); ++place)
        places[std::get<2>(values[place])] = place;
    return places;
}

struct MeasuredWork {
    Stage<TablePointer, TablePointer, std::string> table;
};

Result<TablePointer> measureGroups(Table table, const std::string &field, const Progress &progress)
{
    const GroupRows *rows = table.groups.get();
    const GroupRows::Part &part = rows->part(Side::Current);
    RETURN_IF_ERROR(part.source->require(EventSource::Ability::ListEvents));
    ASSIGN_OR_RETURN(const FieldColumnPointer column,
                     part.source->fields()->column(field, progress));
    if (!isNumeric(column->type()))
        return tl::unexpected(notNumeric(field, column->type()));
    ASSIGN_OR_RETURN(auto measured,
                     numbersOfGroups(*part.selection.log, *column, *part.selection.events,
                                     *part.grouping, progress));

    // The last is for the rows that only a baseline has.
    measured.emplace_back();
    const auto numbersOf = [rows, ofGroups = std::make_shared<const std::vector<NumberSummary>>(
                                      std::move(measured))](Rank rank) -> const NumberSummary & {
        const GroupRows::Place place = rows->place(rank);
        return place.side == Side::Current ? (*ofGroups)[place.group] : ofGroups->back();
    };
    std::vector<TableColumn> added;
    for (const char *name : {"p50", "p90", "p99"}) {
        added.push_back(numberColumn(name, column->type(), numbersOf));
        added.back().help =
            Tr::tr("The %1 of %2 among the row's events.").arg(name, toQString(field));
    }
    added.push_back(unitColumn([type = column->type()](Rank) { return type; }));
    added.push_back(
        precisionColumn(table.rowCount, [=](Rank rank) { return numbersOf(rank).isEstimate; }));
    const auto pattern = std::ranges::find(table.columns, "pattern", &TableColumn::key);
    table.columns.insert(pattern, added.begin(), added.end());
    return std::make_shared<const Table>(std::move(table));
}

} // namespace

TableColumn numberColumn(const std::string &name, FieldType type,
                         const std::function<const NumberSummary &(Rank)> &numbersOf)
{
    return {.name = name,
            .type = TableColumn::Type::Number,
            .title = toQString(name),
            .cell = [type, numbersOf, figureOf = figureNamed(name)](Rank rank) {
                const NumberSummary &numbers = numbersOf(rank);
                return numbers.count == 0 ? Cell() : Figure{figureOf(numbers), unitOf(type)};
            }};
}

TableColumn unitColumn(std::function<FieldType(Rank)> typeOf)
{
    return {.name = "unit",
            .type = TableColumn::Type::Key,
            .cell =
                [typeOf = std::move(typeOf)](Rank rank) {
                    const std::string_view unit = unitOf(typeOf(rank));
                    return unit.empty() ? Cell() : unit;
                },
            .audience = TableColumn::Output};
}

TableColumn precisionColumn(Rank rowCount, const std::function<bool(Rank)> &isEstimate)
{
    const bool hasEstimates = std::ranges::any_of(std::views::iota(Rank{0}, rowCount), isEstimate);
    return {.name = "precision",
            .type = TableColumn::Type::Key,
            .title = Tr::tr("Precision"),
            .cell =
                [isEstimate](Rank rank) {
                    return Cell(std::string_view(isEstimate(rank) ? "estimate" : "exact"));
                },
            .audience = hasEstimates ? TableColumn::Everyone : TableColumn::DataFile,
            .help = Tr::tr("Where there are too many distinct numbers, percentiles are within 1%."),
            .yieldsName = true};
}

std::function<double(Rank)>
orderByValue(Rank rowCount, std::function<std::optional<std::string_view>(Rank)> valueOf)
{
    // Few tables are ever sorted, so the places are found at the first call.
    struct Order {
        std::once_flag isKnown;
        std::vector<Rank> places;
    };
    return [rowCount, valueOf = std::move(valueOf), order = std::make_shared<Order>()](Rank rank) {
        std::call_once(order->isKnown, [&] { order->places = placesByValue(rowCount, valueOf); });
        return static_cast<double>(order->places[rank]);
    };
}

Error notNumeric(const std::string &field, FieldType type)
{
    return usageError(Tr::tr("The field “%1” has the type %2, and only numbers, durations and "
                             "sizes can be summed up.")
                          .arg(toQString(field), toQString(fieldTypeName(type))))
        .value();
}

Result<TablePointer> withMeasuredField(TablePointer table, ViewContext &context)
{
    const std::string &field = context.settings().measuredField;
    if (field.empty() || !table->groups || table->load)
        return table;
    return context.cache().get<MeasuredWork>().table.get(table, field, context.progress(), [&] {
        return measureGroups(*table, field, context.progress());
    });
}

} // namespace thresher
