#pragma once

#include "analysis/timeline.h"
#include "explain/explanation.h"
#include "fields/logfields.h"
#include "fields/stats.h"
#include "sources/filters.h"
#include "sources/workcache.h"

#include <span>

namespace thresher {

/// The events of a source that some filters leave.
struct Selection {
    CensusPointer census;
    LogPointer log; ///< Null, as are the events, if the source cannot list its events.
    EventSetPointer events;
    std::optional<AxisRange> range; ///< The events lie within it.
    std::uint64_t mutedEvents = 0; ///< Those that only a mute keeps out of it.
    Level worstMuted = Level::None; ///< Of all muted events, whatever the other filters.
    QStringList notices; ///< What the search could not compare, and the advice in words.
    SearchAdvice advice; ///< On the search.

    std::uint64_t size() const { return census->events + census->withoutField; }

    bool operator==(const Selection &) const = default;
};

/// Some events to read.
struct EventPage {
    LogPointer log; ///< Null when there are none.
    EventSetPointer events; ///< Null for all of a log that was fetched for the purpose.
    std::uint64_t pageCount = 1;
};

/// Where events come from: files, an archive or a ClickHouse table, as they were at one moment.
/// It is immutable. Its calls take a WorkCache, which may serve its later states too, and redo only
/// what their filters change.
class EventSource {
public:
    enum class Ability {
        Search, ///< Filters by text: a search, a focus or a slot's value.
        ListEvents, ///< Every event is at hand, through log() and Selection::events.
        ReadAnotherWay, ///< It has files, to which a format and an encoding apply.
    };

    enum class State {
        Loading,
        Stopped, ///< The user cancelled the loading.
        Complete,
    };

    virtual ~EventSource() = default;

    /// Fails with the reason, and what to do instead.
    [[nodiscard]] virtual Result<> require(Ability ability) const = 0;
    bool can(Ability ability) const { return require(ability).has_value(); }

    virtual const CensusPointer &census() const = 0;
    std::uint64_t eventCount() const { return census()->events + census()->withoutField; }

    /// Null without Ability::ReadAnotherWay.
    virtual LogPointer log() const { return {}; }
    std::span<const Source> files() const;
    /// Those that are known without reading: the built-in ones and those of the format.
    QStringList fieldNames() const;
    /// The columns of the log's fields. Null without Ability::ListEvents.
    virtual LogFieldsPointer fields() const { return {}; }

    /// What was assumed, odd or left out.
    virtual Notices notices() const = 0;
    virtual State state() const { return State::Complete; }
    /// False if a file could not be read, as a notice says.
    bool isWhole() const;

    /// Shapes from this one on have appeared while the source was followed.
    virtual ShapeId firstNewShape() const { return ShapeId::None; }

    [[nodiscard]] virtual Result<Selection> select(const Filters &filters, WorkCache &cache,
                                                   const Progress &progress) const = 0;

    /// The events that only the range and the focus keep out of select().
    [[nodiscard]] virtual Result<Selection> selectRest(const Filters &filters, WorkCache &cache,
                                                       const Progress &progress) const = 0;

    /// It ignores the range and the focus, so that others can be picked. It may be null.
    [[nodiscard]] virtual Result<TimelinePointer> timeline(const Filters &filters, WorkCache &cache,
                                                           const Progress &progress) const = 0;

    /// The events of some groups of a selection's census. Pages count from 0.
    [[nodiscard]] virtual Result<EventPage> eventsOf(const Selection &selection,
                                                     const Grouping &grouping,
                                                     std::span<const GroupIndex> groups, int page,
                                                     const Progress &progress) const = 0;

    /// What sets the events that the range, the focus and `only` pick apart from the rest. One of
    /// the three must be given.
    [[nodiscard]] virtual Result<Explanation> explain(const Filters &filters, WorkCache &cache,
                                                      const Progress &progress) const = 0;

    // These two need no WorkCache, and any thread but the GUI thread may call them. A field that
    // the source does not have is a usage error.

    [[nodiscard]] virtual Result<FieldCatalogue> catalogue(const Selection &selection,
                                                           const CatalogueRequest &request,
                                                           const Progress &progress) const = 0;
    [[nodiscard]] virtual Result<Stats> stats(const Selection &selection,
                                              const StatsRequest &request,
                                              const Progress &progress) const = 0;
};

using EventSourcePointer = std::shared_ptr<const EventSource>;

/// What the mutes of `filters` leave of a census, for a source that has no events at hand.
Selection selectUnmuted(CensusPointer census, const Filters &filters);

} // namespace thresher
