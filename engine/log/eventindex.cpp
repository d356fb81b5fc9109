#include "log/eventindex.h"

#include "log/timerank.h"

#include <queue>

namespace thresher {

namespace {

struct Cursor {
    Timestamp rank;
    std::uint64_t source = 0;
    std::uint64_t row = 0;

    auto operator<=>(const Cursor &) const = default;
};

} // namespace

EventIndex::EventIndex(std::vector<Table> sources)
    : m_sources(std::move(sources))
{
    if (m_sources.size() > 1)
        merge();
}

EventRecord EventIndex::record(EventNumber event) const
{
    return {.time = time(event),
            .offset = at(event, OffsetColumn),
            .line = line(event),
            .size = static_cast<std::uint32_t>(at(event, SizeColumn)),
            .source = source(event),
            .shape = shape(event),
            .level = level(event)};
}

EventIndex::Word EventIndex::word(std::size_t word, Column column) const
{
    const EventNumber first = word * Word().size();
    if (m_sources.size() == 1 && first + Word().size() <= size())
        return m_sources[0].run(first, column);

    Word values{};
    for (EventNumber event = first; event < std::min(first + values.size(), size()); ++event)
        values[event - first] = at(event, column);
    return values;
}

void EventIndex::merge()
{
    std::vector<TimeRank> ranks(m_sources.size());
    const auto rankOf = [&](std::uint64_t source, std::uint64_t row) {
        return ranks[source].add(Timestamp::fromBits(m_sources[source].at(row, TimeColumn)));
    };
    std::priority_queue<Cursor, std::vector<Cursor>, std::greater<>> cursors;
    for (std::uint64_t source = 0; source < m_sources.size(); ++source) {
        if (m_sources[source].size() > 0)
            cursors.push({rankOf(source, 0), source, 0});
    }

    constexpr std::size_t rowsPerAppend = 8192;
    std::vector<decltype(m_order)::Row> rows;
    while (!cursors.empty()) {
        Cursor cursor = cursors.top();
        cursors.pop();
        const Table &table = m_sources[cursor.source];
        while (true) {
            rows.push_back({cursor.source, cursor.row});
            if (rows.size() == rowsPerAppend) {
                m_order.append(rows);
                rows.clear();
            }
            if (++cursor.row == table.size())
                break;
            cursor.rank = rankOf(cursor.source, cursor.row);
            if (!cursors.empty() && cursors.top() < cursor) {
                cursors.push(cursor);
                break;
            }
        }
    }
    m_order.append(rows);
}

} // namespace thresher
