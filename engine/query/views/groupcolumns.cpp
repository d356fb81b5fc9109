#include "query/views/groupcolumns.h"

#include "core/text.h"
#include "core/tr.h"
#include "query/views/eventcolumns.h"
#include "templates/pattern.h"

#include <algorithm>
#include <ranges>

namespace thresher {

namespace {

using Type = TableColumn::Type;
using Room = Column::Room;

/// Whether the level alone would mislead: only some events have it, or they say worse.
bool hasNote(const Group &group)
{
    return group.tally.level >= Level::Warn ? group.atWorstLevel < group.tally.count
                                            : group.outcome != Outcome::Routine;
}

QString noteOn(const Group &group)
{
    if (!hasNote(group))
        return {};
    if (group.tally.level >= Level::Warn)
        return Tr::tr("%L1 of %L2").arg(group.atWorstLevel).arg(group.tally.count);
    return group.outcome == Outcome::Failed ? Tr::tr("failed") : Tr::tr("warned");
}

int inWindowIf(bool condition, int audience)
{
    return condition ? audience : audience & ~TableColumn::Window;
}

void addSeverityColumns(Table &table, const GroupRows *rows)
{
    const bool hasNotes =
        std::ranges::any_of(std::views::iota(Rank{0}, rows->size()),
                            [&](Rank rank) { return hasNote(rows->group(rank)); });
    table.columns.insert(
        table.columns.end(),
        {{.name = "level",
          .type = Type::Level,
          .title = Tr::tr("Level"),
          .cell = [rows](Rank rank) { return rows->group(rank).tally.level; },
          .audience = inWindowIf(rows->total().level != Level::None, TableColumn::Everyone),
          .help = Tr::tr("The worst level among the row's events.")},
         {.name = "note",
          .type = Type::Note,
          .title = Tr::tr("Note"),
          .cell = [rows](Rank rank) { return noteOn(rows->group(rank)).toStdString(); },
          .audience = hasNotes ? TableColumn::People : 0,
          .help = Tr::tr("How many of the row's events have its level, if not all do; or that "
                         "their words or status say worse than their level."),
          .yieldsName = true},
         {.name = "outcome",
          .type = Type::Key,
          .cell = [rows](Rank rank) { return outcomeName(rows->group(rank).outcome); },
          .audience = TableColumn::DataFile,
          .comesLast = true},
         {.name = "level_count",
          .type = Type::Count,
          .cell = [rows](Rank rank) { return rows->group(rank).atWorstLevel; },
          .audience = TableColumn::DataFile,
          .comesLast = true}});
}

void addPlaceColumns(Table &table, const GroupRows *rows, int audience)
{
    const GroupRows::Part &part = rows->part(Side::Current);
    const std::span<const Source> files = part.source->files();
    const int ofTimes = inWindowIf(!rows->total().firstSeen.isNull(), audience);
    const auto peakOf = [rows](Rank rank) {
        const Trend trend = rows->trend(rank);
        return static_cast<std::uint64_t>(std::ranges::max_element(trend) - trend.begin());
    };
    const auto firstLineOf = [rows](Rank rank) {
        return rows->tally(rank).firstLine > 0 ? Cell(rows->tally(rank).firstLine) : Cell();
    };
    const auto firstSourceOf = [rows](Rank rank) {
        const auto ownFiles = rows->part(rows->place(rank).side).source->files();
        return ownFiles.empty()
                   ? Cell()
                   : std::string_view(ownFiles[indexOf(rows->tally(rank).firstSource)].name);
    };
    table.columns.insert(
        table.columns.end(),
        {{.name = "trend",
          .type = Type::Trend,
          .title = Tr::tr("Trend"),
          .cell = peakOf,
          .audience = part.timeline ? TableColumn::Window : 0,
          .help = Tr::tr("The row's events along the timeline. It sorts by the time of the peak.")},
         {.name = "first_seen",
          .type = Type::Time,
          .title = Tr::tr("First"),
          .cell = [rows](Rank rank) { return rows->tally(rank).firstSeen; },
          .audience = ofTimes,
          .room = Room::IfSpare,
          // Of a rare row or a change, the time says more than the sample, which is right below.
          .worth = table.rankedBy.empty() ? 3 : 1},
         {.name = "last_seen",
          .type = Type::Time,
          .title = Tr::tr("Last"),
          .cell = [rows](Rank rank) { return rows->tally(rank).lastSeen; },
          .audience = ofTimes,
          .room = Room::IfSpare},
         {.name = "first_line",
          .type = Type::Label,
          .cell = firstLineOf,
          .audience = audience & TableColumn::Output,
          .room = Room::IfSpare},
         {.name = "first_source",
          .type = Type::Key,
          .cell = firstSourceOf,
          .audience = files.size() > 1 ? audience & TableColumn::Output : 0,
          .room = Room::IfSpare}});
}

void addTextColumns(Table &table, const GroupRows *rows)
{
    const bool ofTemplates = rows->kind() == GroupRows::Kind::Templates;
    if (const QString &by = rows->grouping()->census()->byField; !by.isEmpty()) {
        table.columns.push_back(
            {.name = by.toStdString(),
             .type = Type::Key,
             .title = by,
             .cell = [rows](Rank rank) { return byCell(rows->group(rank).by); },
             .audience = by == u"level" ? TableColumn::Window : TableColumn::Everyone,
             .alias = "by",
             .yieldsName = true});
    }
    table.columns.push_back(
        {.name = ofTemplates ? "template" : "pattern",
         .type = Type::Pattern,
         .title = ofTemplates ? Tr::tr("Template") : Tr::tr("Pattern"),
         .cell = [rows](Rank rank) { return std::string_view(rows->group(rank).pattern); },
         .room = Room::Main,
         .alias = "pattern"});
    // A regex that is cut to fit a terminal is of no use.
    if (ofTemplates) {
        table.columns.push_back(
            {.name = "regex",
             .cell = [rows](Rank rank) { return patternRegex(rows->group(rank).pattern); },
             .audience = TableColumn::PlainTable | TableColumn::DataFile});
    }
    table.columns.push_back({.name = "sample",
                             .title = Tr::tr("Sample"),
                             .cell = [rows](Rank rank) { return rows->tally(rank).sample; },
                             .room = Room::IfSpare,
                             .help = Tr::tr("The row's first event."),
                             .worth = 2});
}

struct SizeTableWork {
    /// By GroupRows::Kind.
    std::array<Stage<TablePointer, GroupRows::Part, ClusterColumns>, 2> tables;
};

} // namespace

Table groupTable(const GroupRowsPointer &rows, const ClusterSettings &settings)
{
    Table table{.rowCount = rows->size(),
                .groups = rows,
                .eventsOf = std::bind_front(&GroupRows::eventsOf, rows)};
    std::uint64_t leftOver = 0;
    for (GroupIndex index = 0; index < rows->grouping()->size(); ++index) {
        if (const Group group = rows->grouping()->group(index); group.label == 0)
            leftOver += group.tally.count;
    }
    if (leftOver > 0) {
        table.notes << Tr::tr("The cap on clusters, %1, was reached. Events with label 0, which "
                              "fit none: %2.")
                           .arg(settings.maxClusters)
                           .arg(leftOver);
    }
    return table;
}

TableColumn labelColumn(GroupRows::Kind kind, const ClusterColumns &names)
{
    const bool ofTemplates = kind == GroupRows::Kind::Templates;
    // A name that the user chose is never shortened.
    const char *shortName = names.label == ClusterColumns().label ? "label" : "";
    return {.name = ofTemplates ? "template_id" : names.label,
            .type = Type::Label,
            .title = Tr::tr("No."),
            .shortName = ofTemplates ? "id" : shortName,
            .alias = "label",
            .help = Tr::tr("Rows are numbered in the order of their first events."),
            .isHiddenAtFirst = true};
}

TableColumn countColumn(GroupRows::Kind kind, const ClusterColumns &names)
{
    return {.name = kind == GroupRows::Kind::Templates ? "count" : names.count,
            .type = Type::Count,
            .title = Tr::tr("Count"),
            .audience = names.showCount ? TableColumn::Everyone : 0,
            .shortName = names.count == ClusterColumns().count ? "count" : "",
            .alias = "count"};
}

void addGroupColumns(Table &table, const ClusterColumns &names)
{
    const GroupRows *rows = table.groups.get();
    table.columns.push_back(labelColumn(rows->kind(), names));
    table.columns.back().cell = [rows](Rank rank) {
        return std::uint64_t{rows->group(rank).label};
    };
    if (rows->part(Side::Current).source->firstNewShape() != ShapeId::None) {
        table.columns.push_back({.name = "status",
                                 .type = Type::Status,
                                 .title = Tr::tr("Status"),
                                 .cell =
                                     [rows](Rank rank) {
                                         return rows->isNew(rank) ? statusName(ChangeStatus::New)
                                                                  : Cell();
                                     },
                                 .audience = TableColumn::Window,
                                 // What is new has the highest labels.
                                 .sortKey = [rows](Rank rank) { return rows->group(rank).label; }});
    }
    table.columns.push_back(countColumn(rows->kind(), names));
    table.columns.back().cell = [rows](Rank rank) { return rows->count(rank); };
    addDetailColumns(table, TableColumn::Everyone);
}

void addDetailColumns(Table &table, int placeAudience)
{
    const GroupRows *rows = table.groups.get();
    const auto all = static_cast<double>(rows->part(Side::Current).selection.census->events);
    table.columns.push_back({.name = "percent",
                             .type = Type::Share,
                             .title = Tr::tr("Share"),
                             .cell =
                                 [rows, all](Rank rank) {
                                     return 100 * static_cast<double>(rows->count(rank))
                                            / std::max(all, 1.0);
                                 },
                             .audience = placeAudience,
                             .shortName = "%",
                             .isHiddenAtFirst = table.rankedBy.empty()});
    addSeverityColumns(table, rows);
    addPlaceColumns(table, rows, placeAudience);
    addTextColumns(table, rows);
}

Result<TablePointer> tableBySize(ViewContext &context, GroupRows::Kind kind)
{
    const ViewSettings &settings = context.settings();
    ASSIGN_OR_RETURN(const GroupRows::Part part, context.part(kind));
    const auto build = [&] {
        std::vector<GroupIndex> listed = groupsBySize(*part.grouping);
        if (context.isProvisional()) {
            std::erase_if(listed,
                          [&](GroupIndex group) { return part.grouping->group(group).label == 0; });
        }
        Table table = groupTable(std::make_shared<const GroupRows>(kind, part, std::move(listed)),
                                 settings.cluster);
        if (context.isProvisional()) {
            table.notes = {Tr::tr("Provisional: this is a guess at the largest clusters. "
                                  "Others are missing, and the counts may change.")};
        }
        table.rankedBy = "count";
        table.sharesCells = true;
        addGroupColumns(table, settings.clusterColumns);
        return std::make_shared<const Table>(std::move(table));
    };
    auto &stage = context.cache().get<SizeTableWork>().tables[static_cast<std::size_t>(kind)];
    ASSIGN_OR_RETURN(TablePointer groups,
                     stage.get(part, settings.clusterColumns, context.progress(), build));
    if (!settings.listsEvents)
        return groups;
    return labelledEvents(*groups, part.selection.events, settings.clusterColumns);
}

Cell byCell(std::string_view value)
{
    return value.empty() ? Cell() : Cell(value);
}

} // namespace thresher
