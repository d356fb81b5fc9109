#include "analysis/logtimeline.h"
#include "analysis/ratetest.h"
#include "core/tr.h"
#include "query/commandline.h"
#include "query/views/groupcolumns.h"

namespace thresher {

namespace {

/// With fewer events on a side, only a manyfold change of a rate could be beyond chance.
constexpr std::uint64_t EventsToJudgeRates = 100;

using JointPointer = std::shared_ptr<const JointCensus>;

struct ChangesWork {
    Stage<JointPointer, CensusPointer, CensusPointer> joint;
    Stage<ChangesPointer, JointPointer, ClusterSettings> changes;
    Stage<TablePointer, ChangesPointer, Selection, TimelinePointer, bool> table;
    Stage<TablePointer> question;
};

/// Whether no other event falls between the part's first and last, so that it has a duration of
/// its own. A focus such as `pod=api-3` lasts as long as the rest.
bool isStretchOfTime(const Selection &part, const Selection &rest)
{
    Tally all;
    for (const Shape &shape : part.census->shapes)
        all.absorb(shape.tally);
    if (all.firstSeen.isNull())
        return false;
    const AxisRange between{all.firstSeen.micros() + 1, all.lastSeen.micros()};
    return eventsInRange(*rest.log, *rest.events, Axis::ofTimes(all.firstSeen, all.lastSeen),
                         between)
        .isEmpty();
}

JointCensus::Kind kindOfComparison(const ViewContext &context, const Selection &baseline)
{
    if (context.sources().baseline)
        return JointCensus::Kind::TwoLogs;
    const bool isRange =
        context.filters().focus.isEmpty() || isStretchOfTime(context.selection(), baseline);
    return isRange ? JointCensus::Kind::RangeAndRest : JointCensus::Kind::PartAndRest;
}

Result<ChangesPointer> changesOf(ViewContext &context, const Selection &baseline)
{
    auto &work = context.cache().get<ChangesWork>();
    const CensusPointer &current = context.selection().census;
    const Progress &progress = context.progress();
    const auto join = [&] {
        return std::make_shared<const JointCensus>(baseline.census, current,
                                                   kindOfComparison(context, baseline));
    };
    ASSIGN_OR_RETURN(const auto joint, work.joint.get(baseline.census, current, progress, join));
    const ClusterSettings &settings = context.settings().cluster;
    return work.changes.get(joint, settings, progress,
                            [&] { return compare(*joint, settings, progress); });
}

Table::Emptiness noRowChanged(const ViewContext &context, const Changes &changes)
{
    const Shift &total = changes.total();
    QStringList doubts = context.blindSpots();
    if (std::min(total.count, total.baselineCount) < EventsToJudgeRates)
        doubts.prepend(Tr::tr("That is too few to tell whether their rates differ."));
    const Shift &failed = changes.totalOf(Outcome::Failed);
    if (failed.ratio && isAboveDrift({1, *failed.ratio}, 1))
        doubts.prepend(Tr::tr("Failures are more frequent, though that may be chance."));
    const bool isAllClear = doubts.isEmpty() && describeTotals(changes).isEmpty();

    QStringList sentences = {
        Tr::tr("Events compared: %L1 with %L2.").arg(total.count).arg(total.baselineCount)};
    sentences += doubts;
    if (failed.count > 0) {
        sentences << Tr::tr("Failures, all of known kinds: %L1 against %L2.")
                         .arg(failed.count)
                         .arg(failed.baselineCount);
    }
    return {isAllClear ? Tr::tr("Nothing has changed") : Tr::tr("No kind of event stands out"),
            sentences.join(u' '), isAllClear};
}

void addShiftColumns(Table &table)
{
    const GroupRows *rows = table.groups.get();
    const auto change = [rows](Rank rank) -> const Change & {
        return rows->changes()->rows()[rank];
    };
    const bool ofPart = !rows->hasBaselineFile();
    TableColumn label = labelColumn(rows->kind(), {});
    label.cell = [rows](Rank rank) { return std::uint64_t{rows->group(rank).label}; };
    label.audience = TableColumn::Window;
    table.columns = {
        label,
        {.name = "status",
         .type = TableColumn::Type::Status,
         .title = Tr::tr("Status"),
         .cell = [=](Rank rank) { return statusName(change(rank).status); },
         .sortKey = [=](Rank rank) { return -static_cast<int>(change(rank).status); }},
        {.name = "baseline_count",
         .type = TableColumn::Type::Count,
         .title = ofPart ? Tr::tr("Outside") : Tr::tr("Baseline"),
         .cell = [=](Rank rank) { return change(rank).baselineCount; },
         .shortName = "before"},
        {.name = "count",
         .type = TableColumn::Type::Count,
         .title = ofPart ? Tr::tr("In range") : Tr::tr("Count"),
         .cell = [=](Rank rank) { return change(rank).count; }},
        {.name = "change",
         .type = TableColumn::Type::Ratio,
         .title = Tr::tr("Rate"),
         .cell = [=](Rank rank) { return change(rank).ratio ? Cell(*change(rank).ratio) : Cell(); },
         .help = Tr::tr("How many times more or less frequent the events have become."),
         .sortKey = [=](Rank rank) { return change(rank).ratio.value_or(HUGE_VAL); }},
    };
}

TablePointer changesTable(const ViewContext &context, const Selection &baseline,
                          const ChangesPointer &changes)
{
    const auto &[log, baselineLog] = context.sources();
    const GroupRows::Part current{log, context.selection(), changes->grouping(Side::Current),
                                  context.timeline()};
    const GroupRows::Part other{baselineLog ? baselineLog : log, baseline,
                                changes->grouping(Side::Baseline),
                                baselineLog ? nullptr : context.timeline()};
    const std::size_t count =
        context.settings().listsUnchanged ? changes->rows().size() : changes->changedCount();

    Table table = groupTable(std::make_shared<const GroupRows>(current, other, changes, count),
                             context.settings().cluster);
    table.notes += describeTotals(*changes);
    addShiftColumns(table);
    addDetailColumns(table, TableColumn::Window);
    if (count == 0)
        table.whenEmpty = noRowChanged(context, *changes);
    return std::make_shared<const Table>(std::move(table));
}

/// What is new, gone, more and less frequent than in a baseline, or than in the rest of the log.
class ChangedGroups final : public View {
public:
    QString name() const override { return QStringLiteral("changes"); }
    QString title() const override { return Tr::tr("Changes"); }
    char key() const override { return 'C'; }
    bool ranksByImportance() const override { return true; }

    Result<TablePointer> table(ViewContext &context) const override
    {
        auto &work = context.cache().get<ChangesWork>();
        if (!context.canCompare())
            return work.question.get(context.progress(),
                                     [] { return std::make_shared<const Table>(); });
        ASSIGN_OR_RETURN(const Selection baseline, context.baselineSelection());
        ASSIGN_OR_RETURN(const ChangesPointer changes, changesOf(context, baseline));
        return work.table.get(changes, context.selection(), context.timeline(),
                              context.settings().listsUnchanged, context.progress(),
                              [&] { return changesTable(context, baseline, changes); });
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        if (!context.canCompare())
            return std::nullopt;
        ASSIGN_OR_RETURN(const Selection baseline, context.baselineSelection());
        ASSIGN_OR_RETURN(const ChangesPointer changes, changesOf(context, baseline));
        return changes->changedCount();
    }

    void spell(const Query &query, CommandLine &line) const override
    {
        line.beginComparison(QStringLiteral("diff"));
        if (!query.settings.listsUnchanged)
            line.addFlag("--changed");
        line.addShaping();
        line.addClustering();
    }
};

const ChangedGroups changesView;

} // namespace

const View *const ChangesView = &changesView;

} // namespace thresher
