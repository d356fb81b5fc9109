#include "analysis/whyrare.h"
#include "core/text.h"
#include "core/tr.h"
#include "query/commandline.h"
#include "query/views/eventcolumns.h"
#include "query/views/groupcolumns.h"

#include <algorithm>

namespace thresher {

namespace {

GroupRows::Kind rareKindOf(const ViewSettings &settings)
{
    return settings.rareListsTemplates ? GroupRows::Kind::Templates : GroupRows::Kind::Clusters;
}

/// That nothing is rare is good news only if nothing common has failed either.
Table::Emptiness nothingIsRare(const ViewContext &context, const Grouping &grouping)
{
    std::uint64_t smallest = UINT64_MAX;
    for (GroupIndex index = 0; index < grouping.size(); ++index)
        smallest = std::min(smallest, grouping.group(index).tally.count);
    std::uint64_t failed = 0;
    for (const Shape &shape : grouping.census()->shapes)
        failed += shape.outcome == Outcome::Failed ? shape.tally.count : 0;
    if (grouping.size() == 0)
        return {};

    QStringList doubts = context.blindSpots();
    if (failed > 0)
        doubts.prepend(Tr::tr("Events that failed, in larger groups: %L1.").arg(failed));
    if (context.filters().picksPart())
        doubts << Tr::tr("The rest of the log was not looked at.");
    const QString seen = Tr::tr("Events looked at: %L1. The smallest of their groups has %L2.")
                             .arg(grouping.census()->events)
                             .arg(smallest);
    return {Tr::tr("No group is this rare"), (QStringList(seen) + doubts).join(u' '),
            doubts.isEmpty()};
}

GroupRows::Fold foldOf(const GroupRows::Part &part, const RareGroups &rare, RareGroups::Run run)
{
    Tally all;
    for (const RareGroup &row : std::span(rare.rows).subspan(run.first, run.size))
        all.absorb(part.grouping->group(row.group).tally);
    const std::span<const Source> files = part.source->files();
    const QString reason = files.size() > 1
                               ? Tr::tr("A one-off run from line %1 of %2.")
                                     .arg(all.firstLine)
                                     .arg(toQString(files[indexOf(all.firstSource)].name))
                               : Tr::tr("A one-off run from line %1.").arg(all.firstLine);
    const QString title = Tr::tr("%L1 rows, starting with: %2")
                              .arg(run.size)
                              .arg(toQString(all.sample.substr(0, all.sample.find('\n'))));
    const double share =
        static_cast<double>(all.count) / static_cast<double>(part.selection.census->events);
    return {run.first,
            run.size,
            {{"count", Cell(all.count)},
             {"percent", Cell(100 * share)},
             {"level", Cell(all.level)},
             {"first_seen", Cell(all.firstSeen)},
             {"last_seen", Cell(all.lastSeen)},
             {"pattern", title.toStdString()},
             {"why_rare", reason.toStdString()},
             {"sample", Cell(all.sample)}}};
}

void addReasonColumns(Table &table, const std::shared_ptr<const RareGroups> &rare)
{
    const auto reasonOf = [rare, grouping = table.groups->grouping()](Rank rank) {
        return whyRare(*grouping, rare->rows[rank]).toStdString();
    };
    const auto runOf = [rare](Rank rank) {
        const std::optional<std::uint32_t> run = rare->rows[rank].run;
        return run ? Cell(std::uint64_t{*run} + 1) : Cell();
    };
    table.columns.insert(table.columns.end() - 1, {{.name = "why_rare",
                                                    .title = Tr::tr("Why rare"),
                                                    .cell = reasonOf,
                                                    .room = Column::Room::IfSpare,
                                                    .worth = 4,
                                                    .comesLast = true},
                                                   {.name = "one_off_run",
                                                    .type = TableColumn::Type::Label,
                                                    .cell = runOf,
                                                    .audience = TableColumn::DataFile,
                                                    .comesLast = true}});
}

Result<TablePointer> rareTable(const ViewContext &context, const GroupRows::Part &part)
{
    const ViewSettings &settings = context.settings();
    ASSIGN_OR_RETURN(RareGroups rare,
                     rankRare(*part.grouping, settings.rareLimit, context.progress()));
    std::vector<GroupIndex> groups(rare.rows.size());
    std::ranges::transform(rare.rows, groups.begin(), &RareGroup::group);
    std::vector<GroupRows::Fold> folds;
    folds.reserve(rare.runs.size());
    for (const RareGroups::Run run : rare.runs)
        folds.push_back(foldOf(part, rare, run));

    Table table = groupTable(std::make_shared<const GroupRows>(rareKindOf(settings), part,
                                                               std::move(groups), std::move(folds)),
                             settings.cluster);
    addGroupColumns(table, settings.clusterColumns);
    addReasonColumns(table, std::make_shared<const RareGroups>(std::move(rare)));
    if (table.rowCount == 0)
        table.whenEmpty = nothingIsRare(context, *part.grouping);
    return std::make_shared<const Table>(std::move(table));
}

struct RareWork {
    Stage<TablePointer, GroupRows::Part, std::uint64_t, ClusterColumns> table;
};

/// The groups of few events, the likeliest to matter first.
class Rare final : public View {
public:
    QString name() const override { return QStringLiteral("rare"); }
    QString title() const override { return Tr::tr("Rare"); }
    char key() const override { return 'R'; }
    bool ranksByImportance() const override { return true; }
    bool readsEvents(const Query &query) const override { return query.settings.listsEvents; }

    Result<TablePointer> table(ViewContext &context) const override
    {
        const ViewSettings &settings = context.settings();
        ASSIGN_OR_RETURN(const GroupRows::Part part, context.part(rareKindOf(settings)));
        ASSIGN_OR_RETURN(TablePointer groups,
                         context.cache().get<RareWork>().table.get(
                             part, settings.rareLimit, settings.clusterColumns, context.progress(),
                             [&] { return rareTable(context, part); }));
        if (!settings.listsEvents)
            return groups;

        std::vector<GroupIndex> listed;
        listed.reserve(groups->rowCount);
        for (Rank rank = 0; rank < groups->rowCount; ++rank)
            listed.push_back(groups->groups->groupIndex(rank));
        RETURN_IF_ERROR(part.source->require(EventSource::Ability::ListEvents));
        ASSIGN_OR_RETURN(
            const EventPage page,
            part.source->eventsOf(part.selection, *part.grouping, listed, 0, context.progress()));
        return labelledEvents(*groups, page.events, settings.clusterColumns);
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        ASSIGN_OR_RETURN(const auto all, context.grouping(rareKindOf(context.settings())));
        return all->countIf(
            [&](const Group &group) { return group.tally.count <= context.settings().rareLimit; });
    }

    void spell(const Query &query, CommandLine &line) const override
    {
        (query.settings.rareListsTemplates ? TemplatesView : ClustersView)->spell(query, line);
        line.add("--rare", QString::number(query.settings.rareLimit));
    }
};

const Rare rareView;

} // namespace

const View *const RareView = &rareView;

} // namespace thresher
