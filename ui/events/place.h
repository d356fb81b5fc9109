#pragma once

#include "analysis/navigation.h"
#include "events/cursor.h"
#include "events/scroller.h"

namespace thresher {

/// A list, and where the reader is in it. Unless the list is empty, one of its events is current.
struct Place {
    EventList list;
    Cursor cursor;
    Scroller scroller;

    /// 0 in an empty list.
    Row currentRow() const;

    /// Makes a member of the list current, and scrolls nothing.
    void pick(EventNumber event, Cursor::Selecting selecting);

    /// Makes `row`, or the nearest that exists, current.
    void moveTo(Row row, Scroller::Placement placement,
                Cursor::Selecting selecting = Cursor::Selecting::Only);

    /// Moves to the first row that is not all on the page, or through a row that is taller.
    void turnPage(Direction direction, Cursor::Selecting selecting);

    /// Stays at the current event, and returns true, if `next` has it. A list that was only
    /// narrowed goes on from the nearest event, and any other starts at its top.
    bool replaceList(const EventList &next);
};

} // namespace thresher
