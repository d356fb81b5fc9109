#include "analysis/rarity.h"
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
    for (const Group &group : grouping.groups())
        smallest = std::min(smallest, group.tally.count);
    std::uint64_t failed = 0;
    for (const Shape &shape : grouping.census()->shapes)
        failed += shape.outcome == Outcome::Failed ? shape.tally.count : 0;
    if (grouping.groups().empty())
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

Result<TablePointer> rareTable(const ViewContext &context, const GroupRows::Part &part)
{
    const ViewSettings &settings = context.settings();
    ASSIGN_OR_RETURN(auto ranked, rankRare(*part.grouping, settings.rareLimit, context.progress()));
    std::vector<GroupIndex> groups(ranked.size());
    std::ranges::transform(ranked, groups.begin(), &RareGroup::group);
    const auto rare = std::make_shared<const std::vector<RareGroup>>(std::move(ranked));

    Table table =
        groupTable(std::make_shared<const GroupRows>(rareKindOf(settings), part, std::move(groups)),
                   settings.cluster);
    addGroupColumns(table, settings.clusterColumns);
    const auto reasonOf = [rare, grouping = part.grouping](Rank rank) {
        return whyRare(*grouping, (*rare)[rank]).toStdString();
    };
    table.columns.insert(table.columns.end() - 1,
                         {.name = "why_rare",
                          .title = Tr::tr("Why rare"),
                          .cell = reasonOf,
                          .room = Column::Room::IfSpare,
                          .worth = 4,
                          .comesLast = true,
                          .sortKey = [rare](Rank rank) { return (*rare)[rank].resemblance; }});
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
        return std::ranges::count_if(all->groups(), [&](const Group &group) {
            return group.tally.count <= context.settings().rareLimit;
        });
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
