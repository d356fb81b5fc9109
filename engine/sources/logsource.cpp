#include "sources/logsource.h"

#include "analysis/logtimeline.h"
#include "core/text.h"
#include "core/tr.h"
#include "explain/focus.h"
#include "explain/logexplanation.h"
#include "log/eventreader.h"
#include "log/notices.h"
#include "log/selection.h"
#include "platform/largepages.h"
#include "sources/filelist.h"
#include "sources/textsearch.h"

namespace thresher {

namespace {

EventSetPointer share(EventSet events)
{
    return std::make_shared<const EventSet>(std::move(events));
}

CensusPointer withoutLevels(const CensusPointer &census, std::bitset<LevelCount> hidden)
{
    const auto isShown = [hidden](const Shape &shape) {
        return !hidden[static_cast<std::size_t>(shape.tally.level)];
    };
    const std::size_t count = std::ranges::count_if(census->shapes, isShown);
    if (count == census->shapes.size())
        return census;
    Census rest{.settings = census->settings,
                .byField = census->byField,
                .idLimit = census->idLimit,
                .storage = census->storage};
    platform::reserveLarge(rest.shapes, count);
    for (const Shape &shape : census->shapes) {
        if (isShown(shape)) {
            rest.shapes.push_back(shape);
            rest.events += shape.tally.count;
        }
    }
    return std::make_shared<const Census>(std::move(rest));
}

/// What all filters but the range and the focus leave.
struct Candidates {
    EventSetPointer withMuted;
    EventSetPointer events;
    Level worstMuted = Level::None;
    /// That of `events`, if they are all the events of some shapes. Otherwise null.
    CensusPointer wholeShapes;
};

/// The latest timeline, and what it was counted from.
struct CountedTimeline {
    TimelinePointer timeline;
    EventNumber events = 0;
    ScanSettings settings;
    Filters filters;
};

// Each log gets event sets of its own, so a set as an input stands for its log too.
struct LogWork {
    TextSearch search;
    Stage<EventSetPointer, EventSetPointer, std::bitset<LevelCount>, QStringList, MuteListPointer>
        wanted;
    Stage<Candidates, EventSetPointer, MuteListPointer> candidates;
    Stage<Axis, LogPointer> axis;
    Stage<Selection, EventSetPointer, std::optional<AxisRange>, QString, MuteListPointer> selection;
    Stage<Selection, EventSetPointer> rest;
    Stage<Selection, CensusPointer, MuteListPointer, MuteListPointer> unmutedCensus;
    Stage<TimelinePointer, LogPointer, Axis> wholeTimeline;
    Stage<TimelinePointer, EventSetPointer, Axis> timeline;
    CountedTimeline counted;
};

/// For a field that none of the selected events has. It is no mistake if others have it.
Result<> checkName(const Log &log, const std::string &name)
{
    if (log.eventsRead == 0 || log.fieldNames.contains(toQString(name), Qt::CaseInsensitive))
        return {};
    return noSuchField(toQString(name), log.fieldNames);
}

Result<Stats> checkedStats(const StatsTap &tap, const Log &log)
{
    ASSIGN_OR_RETURN(Stats stats, tap.result());
    for (const std::string &name : stats.missingFields)
        RETURN_IF_ERROR(checkName(log, name));
    return stats;
}

class LogSource final : public EventSource {
public:
    LogSource(LogPointer log, State state, ShapeId firstNewShape, const EventSource *earlier)
        : m_log(std::move(log))
        , m_state(state)
        , m_firstNewShape(firstNewShape)
    {
        if (m_log->settings.keep == Keep::Events)
            m_fields = std::make_shared<const LogFields>(m_log, earlier ? earlier->fields().get()
                                                                        : nullptr);
    }

    Result<> require(Ability ability) const override
    {
        if (ability == Ability::ReadAnotherWay || m_log->settings.keep == Keep::Events)
            return {};
        return usageError(Tr::tr("The log's events were counted, but not kept."));
    }

    const CensusPointer &census() const override { return m_log->census; }
    LogPointer log() const override { return m_log; }
    LogFieldsPointer fields() const override { return m_fields; }
    Notices notices() const override { return m_log->notices; }
    State state() const override { return m_state; }
    ShapeId firstNewShape() const override { return m_firstNewShape; }

    Result<Selection> select(const Filters &filters, WorkCache &cache,
                             const Progress &progress) const override
    {
        auto &work = cache.get<LogWork>();
        if (!can(Ability::ListEvents))
            return selectFromCensus(filters, work, progress);
        ASSIGN_OR_RETURN(const Candidates all, candidates(filters, work, progress));
        return selectPart(all, filters, work, progress);
    }

    Result<Selection> selectRest(const Filters &filters, WorkCache &cache,
                                 const Progress &progress) const override
    {
        RETURN_IF_ERROR(require(Ability::ListEvents));
        auto &work = cache.get<LogWork>();
        ASSIGN_OR_RETURN(const Selection part, select(filters, cache, progress));
        ASSIGN_OR_RETURN(const Candidates all, candidates(filters, work, progress));
        return work.rest.get(part.events, progress, [&] {
            return selectionOf(share(all.events->without(*part.events)), progress);
        });
    }

    Result<TimelinePointer> timeline(const Filters &filters, WorkCache &cache,
                                     const Progress &progress) const override
    {
        auto &work = cache.get<LogWork>();
        if (!can(Ability::ListEvents) || canKeep(work.counted, filters))
            return work.counted.timeline;
        ASSIGN_OR_RETURN(const Candidates all, candidates(filters, work, progress));
        ASSIGN_OR_RETURN(Axis axis, wholeAxis(work, progress));
        if (!filters.zooms.empty())
            axis = axis.zoomedTo(filters.zooms.back());
        const auto count = [&] { return timelineOf(all, axis, work, progress); };
        ASSIGN_OR_RETURN(TimelinePointer counted,
                         work.timeline.get(all.events, axis, progress, count));
        work.counted = {counted, m_log->events.size(), m_log->settings, filters};
        return counted;
    }

    Result<EventPage> eventsOf(const Selection &selection, const Grouping &grouping,
                               std::span<const GroupIndex> groups, int,
                               const Progress &) const override
    {
        RETURN_IF_ERROR(require(Ability::ListEvents));
        return EventPage{m_log, share(eventsOfGroups(*m_log, *selection.events, grouping, groups))};
    }

    Result<Explanation> explain(const Filters &filters, WorkCache &cache,
                                const Progress &progress) const override
    {
        RETURN_IF_ERROR(require(Ability::ListEvents));
        ASSIGN_OR_RETURN(const LogFocus focus, focusOf(filters, cache.get<LogWork>(), progress));
        ASSIGN_OR_RETURN(const auto columns, m_fields->columns(progress));
        return explainEvents(*m_log, columns, focus, progress);
    }

    Result<FieldCatalogue> catalogue(const Selection &selection, const CatalogueRequest &request,
                                     const Progress &progress) const override
    {
        if (const auto *tap = tapOfScan<CatalogueTap>(request)) {
            FieldCatalogue found = tap->result();
            if (found.fields.empty() && !request.field.empty())
                RETURN_IF_ERROR(checkName(*m_log, request.field));
            return found;
        }
        RETURN_IF_ERROR(require(Ability::ListEvents));
        return m_fields->catalogue(*selection.events, request, progress);
    }

    Result<Stats> stats(const Selection &selection, const StatsRequest &request,
                        const Progress &progress) const override
    {
        if (const auto *tap = tapOfScan<StatsTap>(request))
            return checkedStats(*tap, *m_log);
        RETURN_IF_ERROR(require(Ability::ListEvents));
        ASSIGN_OR_RETURN(const LogPointer named, m_fields->log({request.fieldNames()}, progress));
        StatsTap tap(request);
        RETURN_IF_ERROR(feedTap(tap, *named, *selection.events, progress));
        return checkedStats(tap, *named);
    }

private:
    /// Null unless the scan itself has answered the request.
    template <typename Tap, typename Request>
    const Tap *tapOfScan(const Request &request) const
    {
        const auto *tap = dynamic_cast<const Tap *>(m_log->settings.tap.get());
        return tap && tap->request() == request ? tap : nullptr;
    }

    Result<Selection> selectFromCensus(const Filters &filters, LogWork &work,
                                       const Progress &progress) const
    {
        if (Filters others = filters; others.only.reset(), others.hasFilters())
            RETURN_IF_ERROR(require(Ability::Search));
        return work.unmutedCensus.get(census(), filters.muted, filters.only, progress,
                                      [&] { return selectUnmuted(census(), filters); });
    }

    Result<Selection> selectionOf(EventSetPointer events, const Progress &progress) const
    {
        ASSIGN_OR_RETURN(CensusPointer counted, takeCensus(*m_log, *events, progress));
        return Selection{std::move(counted), m_log, std::move(events)};
    }

    Result<Axis> wholeAxis(LogWork &work, const Progress &progress) const
    {
        return work.axis.get(m_log, progress, [&] { return axisOf(*m_log); });
    }

    Result<TimelinePointer> timelineOf(const Candidates &all, const Axis &axis, LogWork &work,
                                       const Progress &progress) const
    {
        if (!all.wholeShapes)
            return takeTimeline(*m_log, *all.events, axis, progress);
        const auto count = [&] { return takeTimeline(*m_log, allEvents(*m_log), axis, progress); };
        ASSIGN_OR_RETURN(TimelinePointer whole,
                         work.wholeTimeline.get(m_log, axis, progress, count));
        if (all.wholeShapes == census())
            return whole;
        return std::make_shared<const Timeline>(whole->ofShapes(*all.wholeShapes));
    }

    /// A shape has one level, so these filters keep or drop it whole, and need no count of events.
    CensusPointer wholeShapesFor(const Filters &filters) const
    {
        CensusPointer left = withoutLevels(census(), filters.hiddenLevels);
        if (!filters.muted && !filters.only)
            return left;
        const MuteList none;
        return applyMutes(left, filters.muted ? *filters.muted : none,
                          filters.only ? *filters.only : none)
            .census;
    }

    Candidates withoutMutes(const EventSetPointer &events, const MuteList &muted,
                            const MuteList &only) const
    {
        const MutedCensus left = applyMutes(census(), muted, only);
        return {events,
                left.hiddenEvents == 0 ? events : share(unmutedEvents(*m_log, *events, left)),
                left.worstHidden};
    }

    Result<Candidates> candidates(const Filters &filters, LogWork &work,
                                  const Progress &progress) const
    {
        ASSIGN_OR_RETURN(const auto found, work.search.run(m_fields, filters, progress));
        const auto narrow = [&]() -> Result<EventSetPointer> {
            EventSetPointer events = found;
            if (filters.hiddenLevels.any()) {
                ASSIGN_OR_RETURN(const Filter filter,
                                 Filter::compile({.hiddenLevels = filters.hiddenLevels}));
                ASSIGN_OR_RETURN(events, filterEvents(*m_log, *found, filter, progress).map(share));
            }
            if (!filters.hiddenSources.isEmpty()) {
                ASSIGN_OR_RETURN(
                    events,
                    withoutFiles(*m_log, *events, filters.hiddenSources, progress).map(share));
            }
            return filters.only ? withoutMutes(events, {}, *filters.only).events : events;
        };
        ASSIGN_OR_RETURN(const auto wanted,
                         work.wanted.get(found, filters.hiddenLevels, filters.hiddenSources,
                                         filters.only, progress, narrow));
        return work.candidates.get(wanted, filters.muted, progress, [&] {
            Candidates all = filters.muted ? withoutMutes(wanted, *filters.muted, {})
                                           : Candidates{wanted, wanted};
            if (found->size() == census()->events && census()->withoutField == 0
                && filters.hiddenSources.isEmpty())
                all.wholeShapes = wholeShapesFor(filters);
            return all;
        });
    }

    Result<Selection> selectPart(const Candidates &all, const Filters &filters, LogWork &work,
                                 const Progress &progress) const
    {
        return work.selection.get(all.withMuted, filters.range, filters.focus, filters.muted,
                                  progress, [&] { return pickPart(all, filters, work, progress); });
    }

    Result<Selection> pickPart(const Candidates &all, const Filters &filters, LogWork &work,
                               const Progress &progress) const
    {
        EventSetPointer part = all.withMuted;
        const SearchAdvice advice = work.search.advice();
        QStringList notices = advice.notices() + work.search.failedComparisons();
        if (filters.range) {
            ASSIGN_OR_RETURN(const Axis axis, wholeAxis(work, progress));
            part = share(eventsInRange(*m_log, *part, axis, *filters.range));
        }
        if (!filters.focus.isEmpty()) {
            ASSIGN_OR_RETURN(const Filter focus,
                             Filter::compile({.where = filters.focus}, m_log->settings.format));
            ASSIGN_OR_RETURN(const LogPointer named, m_fields->log({focus.fieldNames()}, progress));
            ASSIGN_OR_RETURN(part, filterEvents(*named, *part, focus, progress).map(share));
            notices += focus.advice(named->fieldNames, part->size() == 0).notices();
            notices += focus.failedComparisons();
        }
        const bool hidesNone = all.events == all.withMuted;
        Selection selection{all.wholeShapes, m_log, all.events};
        if (!all.wholeShapes || part != all.withMuted) {
            ASSIGN_OR_RETURN(
                selection,
                selectionOf(hidesNone ? part : share(part->intersected(*all.events)), progress));
        }
        selection.range = filters.range;
        selection.mutedEvents = part->size() - selection.events->size();
        selection.worstMuted = all.worstMuted;
        selection.notices = std::move(notices);
        selection.advice = advice;
        return selection;
    }

    Result<LogFocus> focusOf(const Filters &filters, LogWork &work, const Progress &progress) const
    {
        Filters wider = filters;
        wider.only.reset();
        ASSIGN_OR_RETURN(const Candidates all, candidates(wider, work, progress));
        const auto pick = [&](const Filters &part) {
            return pickPart({all.events, all.events}, part, work, progress)
                .map([](const Selection &picked) { return picked.events; });
        };
        const explaining::FocusParts parts = explaining::splitFocus(filters.focus);
        LogFocus focus{.events = all.events, .namedFields = parts.namedFields};
        if (filters.range || !parts.stretch.isEmpty()) {
            ASSIGN_OR_RETURN(focus.stretch, pick({.range = filters.range, .focus = parts.stretch}));
        } else if (!filters.only && !parts.symptom.isEmpty()) {
            // The selection is at hand, which saves reading every event again.
            ASSIGN_OR_RETURN(const Selection selected, selectPart(all, filters, work, progress));
            focus.symptom = selected.events;
            return focus;
        }
        if (!parts.symptom.isEmpty() || filters.only || !focus.stretch) {
            ASSIGN_OR_RETURN(focus.symptom, pick({.focus = parts.symptom}));
        }
        if (filters.only)
            focus.symptom = withoutMutes(focus.symptom, {}, *filters.only).events;
        return focus;
    }

    /// A timeline takes a pass over all events. While a log loads, it is counted again only when
    /// the log has doubled, so that all those passes together cost no more than two.
    bool canKeep(const CountedTimeline &counted, const Filters &filters) const
    {
        const EventNumber events = m_log->events.size();
        return m_state == State::Loading && events >= counted.events && events < 2 * counted.events
               && filters == counted.filters && m_log->settings == counted.settings;
    }

    LogPointer m_log;
    LogFieldsPointer m_fields;
    State m_state;
    ShapeId m_firstNewShape;
};

} // namespace

EventSourcePointer sourceOf(LogPointer log, EventSource::State state, ShapeId firstNewShape,
                            const EventSource *earlier)
{
    return std::make_shared<const LogSource>(std::move(log), state, firstNewShape, earlier);
}

} // namespace thresher
