#include "query/views/eventcolumns.h"

#include "fields/slot.h"
#include "log/selection.h"
#include "query/views/groupcolumns.h"
#include "templates/pattern.h"

namespace thresher {

namespace {

using EventRow = EventTableBuilder::Row;
using SlotTexts = std::optional<std::vector<std::string_view>>;

SlotTexts slotTextsOf(const EventRow &row, std::string_view field)
{
    const auto text = row.event.field(field);
    return row.group && text ? splitValues(row.group->pattern, *text) : std::nullopt;
}

void addTemplateColumns(EventTableBuilder &table, const Log &log)
{
    table.add(
        {.name = "template", .type = TableColumn::Type::Pattern, .room = Column::Room::IfSpare},
        [](const EventRow &row) {
            return row.group ? Cell(std::string_view(row.group->pattern)) : Cell();
        });
    table.add({.name = "values", .room = Column::Room::IfSpare},
              [field = log.settings.field.toStdString(),
               texts = SlotTexts()](const EventRow &row) mutable {
                  texts = slotTextsOf(row, field);
                  return texts ? Cell(std::span<const std::string_view>(*texts)) : Cell();
              });
}

} // namespace

struct EventTableBuilder::Cursor {
    Cursor(const LogPointer &source, EventSetPointer members, GroupingPointer groups)
        : log(source)
        , events(std::move(members))
        , grouping(std::move(groups))
        , reader(*log)
    {
    }

    Result<> load(Rank rank)
    {
        const EventNumber number = events->size() == log->events.size() ? rank : events->at(rank);
        ASSIGN_OR_RETURN(event, reader.read(number));
        const auto index = grouping ? grouping->groupOf(log->events.shape(number)) : std::nullopt;
        group.reset();
        if (index)
            group.emplace(grouping->group(*index));
        return {};
    }

    LogPointer log;
    EventSetPointer events;
    GroupingPointer grouping;
    EventReader reader;
    std::optional<EventView> event;
    std::optional<Group> group;
};

EventTableBuilder::EventTableBuilder(const LogPointer &log, EventSetPointer events,
                                     GroupingPointer grouping)
    : m_cursor(std::make_shared<Cursor>(log, std::move(events), std::move(grouping)))
    , m_table{.rowCount = m_cursor->events->size(),
              .load = std::bind_front(&Cursor::load, m_cursor)}
{
    add({.name = "source",
         .room = log->sources.size() > 1 ? Column::Room::Always : Column::Room::IfSpare},
        [](const Row &row) { return row.event.source(); });
    add({"line", TableColumn::Type::Label}, [](const Row &row) { return row.event.line(); });
    add({"time", TableColumn::Type::Time}, [](const Row &row) { return row.event.time(); });
    add({"level", TableColumn::Type::Level}, [](const Row &row) { return row.event.level(); });
}

void EventTableBuilder::add(TableColumn column, std::function<CellValue(const Row &)> cell)
{
    column.cell = [cursor = m_cursor.get(), cell = std::move(cell)](Rank) {
        return cell({*cursor->event, cursor->group});
    };
    m_table.columns.push_back(std::move(column));
}

void EventTableBuilder::addMessage()
{
    add({.name = "message", .room = Column::Room::Main},
        [](const Row &row) { return row.event.message(); });
    const std::string by = m_cursor->log->settings.byField.toStdString();
    if (by.empty() || m_table.column(by))
        return;
    add({.name = by, .yieldsName = true},
        [by](const Row &row) { return byCell(row.event.field(by).value_or(std::string_view())); });
}

TablePointer EventTableBuilder::finish() &&
{
    return std::make_shared<const Table>(std::move(m_table));
}

Result<TablePointer> labelledEvents(const Table &groups, EventSetPointer events,
                                    const ClusterColumns &names)
{
    const GroupRows::Kind kind = groups.groups->kind();
    const GroupRows::Part &part = groups.groups->part(Side::Current);
    RETURN_IF_ERROR(part.source->require(EventSource::Ability::ListEvents));

    EventTableBuilder builder(part.selection.log, std::move(events), part.grouping);
    builder.addMessage();
    builder.add(labelColumn(kind, names), [](const EventRow &row) {
        return row.group ? Cell(std::uint64_t{row.group->label}) : Cell();
    });
    if (kind == GroupRows::Kind::Templates) {
        addTemplateColumns(builder, *part.selection.log);
    } else {
        builder.add(countColumn(kind, names), [](const EventRow &row) {
            return row.group ? Cell(row.group->tally.count) : Cell();
        });
    }
    Table table = *std::move(builder).finish();
    table.notes = groups.notes;
    table.whenEmpty = groups.whenEmpty;
    return std::make_shared<const Table>(std::move(table));
}

Result<TablePointer> slotValues(const GroupRows::Part &part, GroupIndex group)
{
    RETURN_IF_ERROR(part.source->require(EventSource::Ability::ListEvents));
    ASSIGN_OR_RETURN(const EventPage page,
                     part.source->eventsOf(part.selection, *part.grouping, {&group, 1}, 0, {}));
    const std::string field = page.log->settings.field.toStdString();
    const auto texts = std::make_shared<SlotTexts>();

    EventTableBuilder builder(page.log, page.events, part.grouping);
    for (std::size_t index = 0; const Slot &slot : describeSlots(*part.grouping, group)) {
        builder.add({.name = slot.name, .yieldsName = true}, [=](const EventRow &row) {
            if (index == 0)
                *texts = slotTextsOf(row, field);
            return *texts ? Cell((**texts)[index]) : Cell();
        });
        ++index;
    }
    return std::move(builder).finish();
}

} // namespace thresher
