#include "session/listing.h"

namespace thresher {

Listing::Listing(const Part &part)
    : m_grouping(part.grouping)
    , m_groups(groupsBySize(*m_grouping))
{
    index(Side::Current, part);
}

Listing::Listing(const Part &part, std::vector<RareGroup> rare)
    : m_grouping(part.grouping)
    , m_rare(std::move(rare))
{
    std::ranges::transform(m_rare, std::back_inserter(m_groups), &RareGroup::group);
    index(Side::Current, part);
}

Listing::Listing(const Part &current, const Part &baseline, ChangesPointer changes,
                 bool withUnchanged)
    : m_grouping(changes->grouping())
    , m_changes(std::move(changes))
{
    if (withUnchanged) {
        for (const Change &row : m_changes->rows())
            m_changeRows.push_back(&row);
    } else {
        m_changeRows = notableChanges(*m_changes);
    }
    std::ranges::transform(m_changeRows, std::back_inserter(m_groups), &Change::group);
    index(Side::Current, current);
    index(Side::Baseline, baseline);
}

void Listing::index(Side side, const Part &part)
{
    IndexedPart &entry = m_parts[static_cast<std::size_t>(side)];
    entry.part = part;
    if (part.timeline)
        entry.trends = Trends(*part.timeline, *part.grouping);
    if (side == Side::Current)
        m_sizes = std::make_shared<const SizeProfile>(part.grouping);

    entry.rankOfGroup.resize(part.grouping->groups().size());
    for (Rank rank = 0; rank < size(); ++rank) {
        if (const auto group = m_changes ? m_changes->groupOn(side, *change(rank)) : m_groups[rank])
            entry.rankOfGroup[*group] = rank;
    }
    for (const Group &group : part.grouping->groups())
        m_total.absorb(group.tally);
}

Listing::Place Listing::place(Rank rank) const
{
    if (!m_changes)
        return {Side::Current, m_groups[rank]};
    const Side side = change(rank)->count > 0 ? Side::Current : Side::Baseline;
    return {side, *m_changes->groupOn(side, *change(rank))};
}

const Tally &Listing::tally(Rank rank) const
{
    const auto [side, group] = place(rank);
    return part(side).grouping->groups()[group].tally;
}

std::uint64_t Listing::count(Rank rank) const
{
    return m_changes ? change(rank)->count : group(rank).tally.count;
}

double Listing::share(Rank rank) const
{
    const std::uint64_t all = part(Side::Current).portion.census->events;
    return all == 0 ? 0 : static_cast<double>(count(rank)) / static_cast<double>(all);
}

Trend Listing::trend(Rank rank) const
{
    const auto [side, group] = place(rank);
    return indexed(side).trends.of(group);
}

bool Listing::isNew(Rank rank, ShapeId firstNewShape) const
{
    if (m_changes)
        return false;
    return std::ranges::all_of(m_grouping->members(m_groups[rank]), [&](ShapeIndex shape) {
        return m_grouping->census()->shapes[shape].id >= firstNewShape;
    });
}

std::optional<Rank> Listing::rankOf(Place place) const
{
    return indexed(place.side).rankOfGroup[place.group];
}

std::vector<const Change *> notableChanges(const Changes &changes)
{
    std::vector<const Change *> rows;
    for (const Change &row : changes.rows()) {
        if (row.status != ChangeStatus::Same)
            rows.push_back(&row);
    }
    return rows;
}

} // namespace thresher
