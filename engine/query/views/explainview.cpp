#include "core/text.h"
#include "core/tr.h"
#include "explain/logexplanation.h"
#include "query/commandline.h"
#include "query/views/foundevents.h"

namespace thresher {

namespace {

struct ExplainWork {
    Stage<ExplanationPointer, EventSourcePointer, Filters> explanation;
    Stage<TablePointer, ExplanationPointer, TimelinePointer> table;
    Stage<TablePointer> question;
};

bool hasFocus(const Filters &filters)
{
    return filters.picksPart() || filters.only;
}

Table::Emptiness noCauseFound(const ViewContext &context, const Explanation &explanation)
{
    if (explanation.focusCount == 0)
        return {Tr::tr("Nothing to explain"), Tr::tr("No event is in the focus.")};
    if (explanation.otherCount == 0)
        return {Tr::tr("Nothing to compare with"), Tr::tr("Every event is in the focus.")};
    QStringList sentences{Tr::tr("Events compared: %L1 with %L2.")
                              .arg(explanation.focusCount)
                              .arg(explanation.otherCount)};
    sentences += context.blindSpots();
    return {Tr::tr("Nothing sets these apart"), sentences.join(u' ')};
}

QStringList notesOn(const Explanation &explanation)
{
    QStringList notes;
    if (explanation.isOfRise)
        notes << Tr::tr("The rows show where such events rose, against their rate at other times.");
    if (explanation.incomparableCount > 0) {
        notes << Tr::tr("Events that lack the fields of the focus are not compared: %L1.")
                     .arg(explanation.incomparableCount);
    }
    if (!explanation.restatingFields.isEmpty()) {
        notes << Tr::tr("Fields that only restate the focus are left out: %1.")
                     .arg(explanation.restatingFields.join(u", "));
    }
    if (explanation.hasMoreFields)
        notes << Tr::tr("The focus has too many fields. Only the most widespread are compared.");
    return notes;
}

std::vector<TableColumn> causeColumns(const ExplanationPointer &explanation)
{
    using Type = TableColumn::Type;
    const auto cell = [explanation](const auto &of) {
        return [=](Rank rank) -> CellValue { return of(explanation->causes[rank]); };
    };
    return {
        {.name = "where",
         .type = Type::Key,
         .title = Tr::tr("Where"),
         .cell = cell([](const Cause &cause) { return cause.where.toStdString(); }),
         .room = Column::Room::Main},
        {.name = "focus_count",
         .type = Type::Count,
         .title = Tr::tr("Selected"),
         .cell = cell([](const Cause &cause) { return Cell(cause.focusCount); }),
         .shortName = "focus"},
        {.name = "focus_percent",
         .type = Type::Share,
         .title = Tr::tr("Share of selected"),
         .cell = cell([=](const Cause &cause) { return Cell(explanation->focusPercentOf(cause)); }),
         .shortName = "%"},
        {.name = "other_count",
         .type = Type::Count,
         .title = Tr::tr("Others"),
         .cell = cell([](const Cause &cause) { return Cell(cause.otherCount); }),
         .shortName = "other",
         .help = Tr::tr("The comparable events that are not selected."),
         .isHiddenAtFirst = true},
        {.name = "other_percent",
         .type = Type::Share,
         .title = Tr::tr("Share of others"),
         .cell = cell([=](const Cause &cause) { return Cell(explanation->otherPercentOf(cause)); }),
         .shortName = "%",
         .isForComparison = true}};
}

/// A row's events are those of the focus for which it holds.
void addEventsOfCauses(Table &table, const ViewContext &context)
{
    table.eventsOf = [explanation = table.explanation, selection = context.selection(),
                      fields = context.sources().current->fields(), timeline = context.timeline()](
                         std::span<const Rank> ranks, int,
                         const Progress &progress) -> Result<RowEvents> {
        ASSIGN_OR_RETURN(const auto columns, fields->columns(progress));
        EventSet events;
        QStringList searches;
        for (const Rank rank : ranks) {
            const Cause &cause = explanation->causes[rank];
            events = events.united(eventsWith(cause.parts, columns, *selection.events));
            searches << cause.where;
        }
        return foundEvents(selection.log, std::move(events), searches.join(u" OR "), timeline);
    };
}

TablePointer tableOfCauses(const ViewContext &context, const ExplanationPointer &explanation)
{
    Table table{.columns = causeColumns(explanation),
                .rowCount = explanation->causes.size(),
                .notes = notesOn(*explanation),
                .whenEmpty = noCauseFound(context, *explanation),
                .explanation = explanation};
    if (context.selection().events)
        addEventsOfCauses(table, context);
    return std::make_shared<const Table>(std::move(table));
}

/// What sets the range, the focus or the only rows shown apart from the rest.
class Causes final : public View {
public:
    QString name() const override { return QStringLiteral("explain"); }
    QString title() const override { return Tr::tr("Explain"); }
    bool ranksByImportance() const override { return true; }
    bool isCostly() const override { return true; }
    bool readsEvents(const Query &) const override { return true; }

    Result<TablePointer> table(ViewContext &context) const override
    {
        auto &work = context.cache().get<ExplainWork>();
        const Progress &progress = context.progress();
        if (!hasFocus(context.filters()))
            return work.question.get(progress, [] { return std::make_shared<const Table>(); });
        const EventSourcePointer &source = context.sources().current;
        const auto explain = [&] {
            return source->explain(context.filters(), context.cache(), progress)
                .map([](Explanation found) {
                    return std::make_shared<const Explanation>(std::move(found));
                });
        };
        ASSIGN_OR_RETURN(const ExplanationPointer explanation,
                         work.explanation.get(source, context.filters(), progress, explain));
        return work.table.get(explanation, context.timeline(), progress,
                              [&] { return tableOfCauses(context, explanation); });
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        if (!hasFocus(context.filters()))
            return std::nullopt;
        ASSIGN_OR_RETURN(const TablePointer rows, table(context));
        return rows->rowCount;
    }

    void spell(const Query &, CommandLine &line) const override { line.beginWithFocus(name()); }
};

const Causes explainView;

} // namespace

const View *const ExplainView = &explainView;

} // namespace thresher
