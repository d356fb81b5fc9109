#include "query/grouprows.h"

#include "core/tr.h"

#include <algorithm>

namespace thresher {

GroupRows::GroupRows(Kind kind, const Part &part, std::vector<GroupIndex> groups,
                     std::vector<Fold> folds)
    : m_kind(kind)
    , m_grouping(part.grouping)
    , m_groups(std::move(groups))
    , m_folds(std::move(folds))
{
    index(Side::Current, part);
    for (Fold &fold : m_folds) {
        fold.trend.resize(trend(fold.first).size());
        for (Rank rank = fold.first; rank < fold.first + fold.size; ++rank)
            std::ranges::transform(fold.trend, trend(rank), fold.trend.begin(), std::ranges::max);
    }
}

GroupRows::GroupRows(const Part &current, const Part &baseline, ChangesPointer changes,
                     std::size_t count)
    : m_grouping(changes->grouping())
    , m_groups(count)
    , m_changes(std::move(changes))
{
    std::ranges::transform(std::span(m_changes->rows()).first(count), m_groups.begin(),
                           &Change::group);
    index(Side::Current, current);
    index(Side::Baseline, baseline);
}

void GroupRows::index(Side side, const Part &part)
{
    IndexedPart &entry = m_parts[static_cast<std::size_t>(side)];
    entry.part = part;
    if (part.timeline)
        entry.trends = Trends(*part.timeline, *part.grouping);

    entry.rankOfGroup.resize(part.grouping->size(), NotListed);
    for (std::uint32_t rank = 0; rank < size(); ++rank) {
        if (const auto group =
                m_changes ? m_changes->groupOn(side, m_changes->rows()[rank]) : m_groups[rank])
            entry.rankOfGroup[*group] = rank;
    }
    for (GroupIndex group = 0; group < part.grouping->size(); ++group)
        m_total.absorb(part.grouping->group(group).tally);
}

bool GroupRows::hasBaselineFile() const
{
    return m_changes && part(Side::Baseline).source != part(Side::Current).source;
}

GroupRows::Place GroupRows::place(Rank rank) const
{
    if (!m_changes)
        return {Side::Current, m_groups[rank]};
    const Change &change = m_changes->rows()[rank];
    const Side side = change.count > 0 ? Side::Current : Side::Baseline;
    return {side, *m_changes->groupOn(side, change)};
}

std::optional<Rank> GroupRows::rankOf(Place place) const
{
    const std::uint32_t rank = indexed(place.side).rankOfGroup[place.group];
    return rank == NotListed ? std::nullopt : std::optional<Rank>(rank);
}

const Tally &GroupRows::tally(Rank rank) const
{
    const auto [side, group] = place(rank);
    return part(side).grouping->group(group).tally;
}

std::uint64_t GroupRows::count(Rank rank) const
{
    return m_changes ? m_changes->rows()[rank].count : group(rank).tally.count;
}

Trend GroupRows::trend(Rank rank) const
{
    const auto [side, group] = place(rank);
    return indexed(side).trends.of(group);
}

bool GroupRows::isNew(Rank rank) const
{
    const ShapeId firstNewShape = part(Side::Current).source->firstNewShape();
    return std::ranges::all_of(m_grouping->members(m_groups[rank]), [&](ShapeIndex shape) {
        return m_grouping->census()->shapes[shape].id >= firstNewShape;
    });
}

Result<RowEvents> GroupRows::eventsOf(std::span<const Rank> ranks, int page,
                                      const Progress &progress) const
{
    const Side side = place(ranks.front()).side;
    std::vector<GroupIndex> groups;
    for (const Rank rank : ranks) {
        if (const Place found = place(rank); found.side == side)
            groups.push_back(found.group);
    }
    const auto &[source, selection, grouping, timeline] = part(side);
    ASSIGN_OR_RETURN(EventPage events,
                     source->eventsOf(selection, *grouping, groups, page, progress));
    return RowEvents{std::move(events), titleOf(side, groups), timeline,
                     timeline ? timeline->countsOf(*grouping, groups) : BucketCounts()};
}

QString GroupRows::titleOf(Side side, std::span<const GroupIndex> groups) const
{
    const bool ofTemplates = m_kind == Kind::Templates;
    const int count = static_cast<int>(groups.size());
    QString name;
    if (count > 1) {
        name = ofTemplates ? Tr::tr("%Ln template(s)", nullptr, count)
                           : Tr::tr("%Ln cluster(s)", nullptr, count);
    } else {
        name = (ofTemplates ? Tr::tr("Template %1") : Tr::tr("Cluster %1"))
                   .arg(part(side).grouping->group(groups.front()).label);
    }
    if (side == Side::Current)
        return name;
    return hasBaselineFile() ? Tr::tr("%1, in the baseline").arg(name)
                             : Tr::tr("%1, outside the range").arg(name);
}

} // namespace thresher
