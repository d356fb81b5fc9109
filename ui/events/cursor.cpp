#include "events/cursor.h"

#include <algorithm>

namespace thresher {

bool Cursor::isSelected(EventNumber event) const
{
    const auto range = std::ranges::lower_bound(m_selection, event, {}, &Range::last);
    return range != m_selection.end() && range->first <= event;
}

void Cursor::moveTo(EventNumber event, Selecting selecting)
{
    if (selecting != Selecting::Extend || !m_current)
        m_anchor = event;
    m_current = event;
    if (selecting == Selecting::Toggle)
        toggle(event);
    else
        select(Range{std::min(m_anchor, event), std::max(m_anchor, event)});
}

void Cursor::select(Range range)
{
    m_selection = {range};
}

void Cursor::select(std::vector<EventNumber> events)
{
    std::ranges::sort(events);
    m_selection.clear();
    for (const EventNumber event : events)
        m_selection.push_back({event, event});
}

void Cursor::toggle(EventNumber event)
{
    auto place = std::ranges::lower_bound(m_selection, event, {}, &Range::last);
    if (!isSelected(event)) {
        m_selection.insert(place, {event, event});
        return;
    }
    const Range split = *place;
    place = m_selection.erase(place);
    if (event < split.last)
        place = m_selection.insert(place, {event + 1, split.last});
    if (split.first < event)
        m_selection.insert(place, {split.first, event - 1});
}

} // namespace thresher
