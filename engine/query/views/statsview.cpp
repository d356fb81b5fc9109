#include "core/text.h"
#include "core/tr.h"
#include "query/commandline.h"
#include "query/views/numbercolumns.h"

namespace thresher {

namespace {

using StatsPointer = std::shared_ptr<const Stats>;

TableColumn byColumn(const StatsPointer &stats, const std::string &name, std::size_t index)
{
    const auto valueOf = [stats, index](Rank rank) -> std::optional<std::string_view> {
        return stats->rows[rank].values[index];
    };
    return {.name = name,
            .type = TableColumn::Type::Key,
            .title = toQString(name),
            .cell = [valueOf](Rank rank) { return valueOf(rank) ? Cell(*valueOf(rank)) : Cell(); },
            .room = index == 0 ? Column::Room::Main : Column::Room::Always,
            .yieldsName = true,
            .sortKey = orderByValue(stats->rows.size(), valueOf)};
}

void addFigures(Table &table, const StatsPointer &stats, const std::string &field)
{
    const auto numbersOf = [stats](Rank rank) -> const NumberSummary & {
        return stats->rows[rank].numbers;
    };
    for (const char *name : {"min", "p50", "p90", "p99", "max", "mean", "sum"})
        table.columns.push_back(numberColumn(name, stats->type, numbersOf));
    table.columns.push_back(unitColumn([stats](Rank) { return stats->type; }));
    table.columns.push_back(
        precisionColumn(table.rowCount, [=](Rank rank) { return numbersOf(rank).isEstimate; }));
    if (stats->strays > 0) {
        table.notes << Tr::tr("Values of “%1” that do not have its type, %2, and are in no figure "
                              "but the count: %L3.")
                           .arg(toQString(field), toQString(fieldTypeName(stats->type)))
                           .arg(stats->strays);
    }
}

Table tableOfStats(const StatsPointer &stats, const StatsRequest &request)
{
    Table table{.rowCount = stats->rows.size()};
    if (request.everyMicros > 0) {
        table.columns.push_back({.name = "start",
                                 .type = TableColumn::Type::Time,
                                 .title = Tr::tr("Start"),
                                 .cell = [stats](Rank rank) { return stats->rows[rank].start; }});
    }
    for (std::size_t index = 0; index < request.by.size(); ++index)
        table.columns.push_back(byColumn(stats, request.by[index], index));
    table.columns.push_back({.name = "count",
                             .type = TableColumn::Type::Count,
                             .title = Tr::tr("Count"),
                             .cell = [stats](Rank rank) { return stats->rows[rank].count; }});
    if (!request.of.empty())
        addFigures(table, stats, request.of);
    for (const std::string &name : stats->missingFields) {
        if (!stats->rows.empty())
            table.notes << Tr::tr("None of these events has the field “%1”.").arg(toQString(name));
    }
    return table;
}

/// Counts and figures for each stretch of time and each combination of values.
class Statistics final : public View {
public:
    QString name() const override { return QStringLiteral("stats"); }
    QString title() const override { return Tr::tr("Statistics"); }

    WantedFields wantedFields(const Query &query) const override
    {
        return {query.settings.stats.fieldNames()};
    }

    std::shared_ptr<EventTap> createTap(const Query &query) const override
    {
        return std::make_shared<StatsTap>(query.settings.stats);
    }

    Result<TablePointer> table(ViewContext &context) const override
    {
        const StatsRequest &request = context.settings().stats;
        ASSIGN_OR_RETURN(Stats stats, context.sources().current->stats(context.selection(), request,
                                                                       context.progress()));
        if (stats.strays > 0 && !isNumeric(stats.type))
            return tl::unexpected(notNumeric(request.of, stats.type));
        // That there are no events is an answer too.
        if (stats.rows.empty() && request.by.empty() && request.everyMicros == 0) {
            stats.rows.emplace_back();
            stats.missingFields.clear();
        }
        return std::make_shared<const Table>(
            tableOfStats(std::make_shared<const Stats>(std::move(stats)), request));
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        ASSIGN_OR_RETURN(const TablePointer rows, table(context));
        return rows->rowCount;
    }

    void spell(const Query &query, CommandLine &line) const override
    {
        const StatsRequest &request = query.settings.stats;
        line.begin(name());
        for (const std::string &field : request.by)
            line.add("--by", toQString(field));
        line.add("--of", toQString(request.of));
        if (request.everyMicros > 0)
            line.add("--every",
                     toQString(spellNumber(static_cast<double>(request.everyMicros) / 1000,
                                           FieldType::Duration)));
    }
};

const Statistics statsView;

} // namespace

const View *const StatsView = &statsView;

} // namespace thresher
