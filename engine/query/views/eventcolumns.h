#pragma once

#include "log/eventreader.h"
#include "query/grouprows.h"
#include "query/query.h"

namespace thresher {

/// Makes a table with a row for each of some events, which are read as the rows are written.
/// It begins with the columns `source`, `line`, `time` and `level`.
class EventTableBuilder {
public:
    struct Row {
        const EventView &event;
        const std::optional<Group> &group; ///< Empty if the event is in none.
    };

    /// `grouping` may be null.
    EventTableBuilder(const LogPointer &log, EventSetPointer events, GroupingPointer grouping = {});

    /// The cells of a row are taken from left to right.
    void add(TableColumn column, std::function<CellValue(const Row &)> cell);
    void addMessage();

    TablePointer finish() &&;

private:
    struct Cursor;

    std::shared_ptr<Cursor> m_cursor;
    Table m_table;
};

/// A row for each of `events`, with its cluster or template from the table of `groups`. Null
/// events, as a source gives that cannot list them, are an error.
[[nodiscard]] Result<TablePointer> labelledEvents(const Table &groups, EventSetPointer events,
                                                  const ClusterColumns &names = {});

/// A row for each event of one group, with a column for each of its slots.
[[nodiscard]] Result<TablePointer> slotValues(const GroupRows::Part &part, GroupIndex group);

} // namespace thresher
