#include "core/tr.h"
#include "incidents/incidents.h"
#include "query/commandline.h"
#include "query/views/foundevents.h"

namespace thresher {

namespace {

struct IncidentsWork {
    Stage<IncidentsPointer, EventSourcePointer, Filters> incidents;
    Stage<TablePointer, IncidentsPointer, TimelinePointer> table;
};

/// Like the timeline, the incidents stay as they are when one of them is picked.
Filters withoutPart(Filters filters)
{
    filters.range.reset();
    filters.focus.clear();
    filters.zooms.clear();
    return filters;
}

Result<IncidentsPointer> incidentsOf(const ViewContext &context)
{
    const EventSource &source = *context.sources().current;
    RETURN_IF_ERROR(source.require(EventSource::Ability::ListEvents));
    Selection all = context.selection();
    if (context.filters().picksPart()) {
        WorkCache cache;
        ASSIGN_OR_RETURN(all,
                         source.select(withoutPart(context.filters()), cache, context.progress()));
    }
    ASSIGN_OR_RETURN(Incidents found,
                     findIncidents(*all.log, *source.fields(), *all.events, context.progress()));
    return std::make_shared<const Incidents>(std::move(found));
}

Table::Emptiness noIncidentFound(const ViewContext &context, const Incidents &incidents)
{
    if (incidents.eventCount < Incidents::FewestEvents) {
        return {Tr::tr("Too few events to find incidents"),
                Tr::tr("It takes %L1 to tell what is usual.").arg(Incidents::FewestEvents)};
    }
    const QStringList doubts = context.blindSpots();
    const QString detail = Tr::tr("Nothing rose, appeared or stopped in %L1 events. A fault that "
                                  "lasts from the first to the last would not show.")
                               .arg(incidents.eventCount);
    return {Tr::tr("No incident"), (QStringList(detail) + doubts).join(u' '), doubts.isEmpty()};
}

std::string listOfPrecursors(const Incident &incident)
{
    QStringList texts;
    for (const Precursor &precursor : incident.precursors)
        texts << precursor.text;
    return texts.join(u'\n').toStdString();
}

std::vector<TableColumn> incidentColumns(const IncidentsPointer &incidents)
{
    using Type = TableColumn::Type;
    using Row = const Incident &;
    constexpr Column::Room IfSpare = Column::Room::IfSpare;
    const auto cell = [incidents](auto of) {
        return [=](Rank rank) -> CellValue { return of(incidents->listed[rank]); };
    };
    const auto textOrNull = [](const std::string &text) {
        return text.empty() ? CellValue(Cell()) : CellValue(text);
    };
    const Axis axis = incidents->axis;
    const bool hasTimes = axis.unit() == Axis::Unit::Time;
    // A range is widened by a microsecond to leave out or take in an event, which nobody need see.
    const auto place = [=](Position position) {
        return hasTimes ? Cell(axis.timeAt(position)) : Cell(static_cast<std::uint64_t>(position));
    };
    const auto start = [=](Row row) {
        return place(row.range.from - (hasTimes && row.isAbsence() ? 1 : 0));
    };
    const auto end = [=](Row row) {
        return place(row.range.until - (hasTimes && row.range.until % 1000 == 0 ? 0 : 1));
    };
    return {
        {.name = "start",
         .type = hasTimes ? Type::Time : Type::Label,
         .title = Tr::tr("Start"),
         .cell = cell(start)},
        {.name = "end",
         .type = hasTimes ? Type::Time : Type::Label,
         .title = Tr::tr("End"),
         .cell = cell(end)},
        {.name = "level", .type = Type::Level, .title = Tr::tr("Level"), .cell = cell([](Row row) {
                                                                             return Cell(row.level);
                                                                         })},
        {.name = "symptom",
         .type = Type::Key,
         .title = Tr::tr("Symptom"),
         .cell = cell([](Row row) { return row.symptom.toStdString(); }),
         .room = IfSpare},
        {.name = "where",
         .type = Type::Key,
         .title = Tr::tr("Where"),
         .cell = cell([=](Row row) { return textOrNull(row.where().toStdString()); }),
         .room = IfSpare,
         .worth = 1},
        {.name = "count",
         .type = Type::Count,
         .title = Tr::tr("Count"),
         .cell = cell([](Row row) { return Cell(row.count); }),
         .room = IfSpare,
         .worth = 2},
        {.name = "summary",
         .title = Tr::tr("Summary"),
         .cell = cell([](Row row) { return row.summary.toStdString(); }),
         .room = Column::Room::Main},
        {.name = "before",
         .cell = cell([=](Row row) { return textOrNull(listOfPrecursors(row)); }),
         .audience = TableColumn::DataFile}};
}

TablePointer tableOfIncidents(const ViewContext &context, const IncidentsPointer &incidents)
{
    Table table{.columns = incidentColumns(incidents),
                .rowCount = incidents->listed.size(),
                .whenEmpty = noIncidentFound(context, *incidents),
                .incidents = incidents};
    if (incidents->unlisted > 0)
        table.notes
            << Tr::tr("Lesser incidents that are not listed: %L1.").arg(incidents->unlisted);
    if (incidents->unplacedCount > 0) {
        table.notes << Tr::tr("Events whose time is missing or far off are left out: %L1.")
                           .arg(incidents->unplacedCount);
    }
    table.eventsOf = [incidents, log = context.selection().log, timeline = context.timeline()](
                         std::span<const Rank> ranks, int, const Progress &) -> Result<RowEvents> {
        EventSet events;
        for (const Rank rank : ranks)
            events = events.united(*incidents->listed[rank].events);
        const QString title =
            ranks.size() == 1 ? incidents->listed[ranks.front()].headline
                              : Tr::tr("%Ln incident(s)", nullptr, static_cast<int>(ranks.size()));
        return foundEvents(log, std::move(events), title, timeline);
    };
    return std::make_shared<const Table>(std::move(table));
}

/// The stretches in which something went wrong, the worst first.
class IncidentRows final : public View {
public:
    QString name() const override { return QStringLiteral("incidents"); }
    QString title() const override { return Tr::tr("Incidents"); }
    bool ranksByImportance() const override { return true; }
    bool isCostly() const override { return true; }
    bool readsEvents(const Query &) const override { return true; }

    Result<TablePointer> table(ViewContext &context) const override
    {
        auto &work = context.cache().get<IncidentsWork>();
        const Progress &progress = context.progress();
        ASSIGN_OR_RETURN(const IncidentsPointer incidents,
                         work.incidents.get(context.sources().current,
                                            withoutPart(context.filters()), progress,
                                            [&] { return incidentsOf(context); }));
        return work.table.get(incidents, context.timeline(), progress,
                              [&] { return tableOfIncidents(context, incidents); });
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        if (!context.sources().current->can(EventSource::Ability::ListEvents))
            return std::nullopt;
        ASSIGN_OR_RETURN(const TablePointer rows, table(context));
        return rows->rowCount;
    }

    void spell(const Query &, CommandLine &line) const override { line.beginWhole(name()); }
};

const IncidentRows incidentsView;

} // namespace

const View *const IncidentsView = &incidentsView;

} // namespace thresher
