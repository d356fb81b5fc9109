#include "analysis/familiar.h"

#include "log/selection.h"

namespace thresher {

namespace {

/// So many events stay in sight at each end of a stretch, to show where in the run it lies.
constexpr std::uint64_t EventsAroundFold = 2;

/// A fold takes a line itself, so hiding fewer events would gain nothing.
constexpr std::uint64_t ShortestFold = 3;

std::vector<GroupIndex> familiarGroups(const Changes &changes)
{
    std::vector<GroupIndex> groups;
    for (const Change &row : changes.rows()) {
        const bool isRoutine = changes.grouping()->group(row.group).outcome == Outcome::Routine;
        const bool isNews =
            row.status == ChangeStatus::New || (row.status == ChangeStatus::More && !isRoutine);
        if (const auto group = changes.groupOn(Side::Current, row); group && !isNews)
            groups.push_back(*group);
    }
    return groups;
}

} // namespace

EventSet familiarStretches(const Log &log, const EventSet &events, const Changes &changes)
{
    const EventSet familiar =
        eventsOfGroups(log, events, *changes.grouping(Side::Current), familiarGroups(changes));
    std::vector<std::uint64_t> words(events.words().size());
    std::uint64_t startRow = 0;
    const auto endStretchAt = [&](std::uint64_t endRow) {
        if (endRow - startRow >= ShortestFold + 2 * EventsAroundFold) {
            const EventNumber end = events.at(endRow - EventsAroundFold);
            for (EventNumber event = events.at(startRow + EventsAroundFold); event < end; ++event)
                words[event / EventSet::WordBits] |= std::uint64_t{1} << event % EventSet::WordBits;
        }
        startRow = endRow + 1;
    };
    events.without(familiar).forEach([&](EventNumber event) { endStretchAt(events.rowOf(event)); });
    endStretchAt(events.size());
    return EventSet(std::move(words)).intersected(events);
}

} // namespace thresher
