#include "core/tr.h"
#include "query/commandline.h"
#include "query/views/eventcolumns.h"

namespace thresher {

namespace {

/// A row for each event, as it was read.
class Events final : public View {
public:
    QString name() const override { return QStringLiteral("events"); }
    QString title() const override { return Tr::tr("Events"); }
    bool readsEvents(const Query &) const override { return true; }

    Result<TablePointer> table(ViewContext &context) const override
    {
        using Row = EventTableBuilder::Row;
        RETURN_IF_ERROR(context.sources().current->require(EventSource::Ability::ListEvents));
        EventTableBuilder builder(context.selection().log, context.selection().events);
        builder.addMessage();
        // On a terminal it would only repeat the other columns, in the room that the fields need.
        builder.add({.name = "raw", .audience = TableColumn::PlainTable | TableColumn::DataFile},
                    [](const Row &row) { return row.event.raw(); });
        builder.add({.name = "fields", .room = Column::Room::IfSpare},
                    [](const Row &row) { return row.event.fields(); });
        builder.add({.name = "outcome", .audience = TableColumn::DataFile},
                    [](const Row &row) { return outcomeName(row.event.outcome()); });
        return std::move(builder).finish();
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        return context.selection().size();
    }

    void spell(const Query &, CommandLine &line) const override
    {
        line.begin(QStringLiteral("events"));
    }
};

const Events eventsView;

} // namespace

const View *const EventsView = &eventsView;

} // namespace thresher
