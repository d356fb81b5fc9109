#pragma once

#include "core/ids.h"

#include <optional>
#include <vector>

namespace thresher {

/// The current event and the selection. They are kept as events rather than rows, so they mean the
/// same in every list of one log.
class Cursor {
public:
    /// The members of a list from `first` to `last`, both included.
    struct Range {
        EventNumber first = 0;
        EventNumber last = 0;
    };

    /// What a move does to the selection.
    enum class Selecting { Only, Extend, Toggle };

    std::optional<EventNumber> current() const { return m_current; }
    bool isSelected(EventNumber event) const;
    /// In order, and not overlapping.
    const std::vector<Range> &selection() const { return m_selection; }

    void moveTo(EventNumber event, Selecting selecting = Selecting::Only);
    void select(Range range);
    void select(std::vector<EventNumber> events);

    /// Where a selection that is extended starts.
    EventNumber anchor() const { return m_anchor; }

private:
    void toggle(EventNumber event);

    std::optional<EventNumber> m_current;
    EventNumber m_anchor = 0;
    std::vector<Range> m_selection;
};

} // namespace thresher
