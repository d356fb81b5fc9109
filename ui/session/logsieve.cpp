#include "analysis/logtimeline.h"
#include "log/selection.h"
#include "session/sieve.h"
#include "session/stage.h"

namespace thresher {

namespace {

using Levels = std::bitset<LevelCount>;
using OptionalRange = std::optional<AxisRange>;

EventSetPointer share(EventSet events)
{
    return std::make_shared<const EventSet>(std::move(events));
}

/// The filters that read text. When the log has only grown, they read only what is new.
class TextSearch {
public:
    Result<EventSetPointer> run(const LogPointer &log, const Narrowing &narrowing,
                                const Progress &progress)
    {
        const bool isSameSearch =
            m_log && narrowing.search == m_search && narrowing.values == m_values;
        if (isSameSearch && log == m_log)
            return m_found;
        RETURN_IF_ERROR(progress.report({}));

        const EventNumber known = isSameSearch && continues(*log) ? m_log->settledEvents : 0;
        EventSet found = EventSet::range(known, log->events.size());
        Filter filter = m_filter; // It remembers what it could not compare in the known events.
        if (known == 0) {
            ASSIGN_OR_RETURN(filter,
                             Filter::compile({.where = narrowing.search}, log->settings.format));
        }
        ASSIGN_OR_RETURN(found, filterEvents(*log, found, filter, progress));
        for (const SlotFilter &value : narrowing.values) {
            ASSIGN_OR_RETURN(found, eventsWithValue(*log, found, value, progress));
        }
        if (known > 0)
            found = found.united(m_found->intersected(EventSet::range(0, known)));

        m_log = log;
        m_search = narrowing.search;
        m_filter = filter;
        m_values = narrowing.values;
        m_found = share(std::move(found));
        return m_found;
    }

    QStringList failedComparisons() const { return m_filter.failedComparisons(); }

private:
    bool continues(const Log &log) const
    {
        // Only logs from one scanner share a format.
        return log.settings == m_log->settings && !log.sources.empty() && !m_log->sources.empty()
               && log.sources.front().format == m_log->sources.front().format
               && log.generation == m_log->generation && log.events.size() >= m_log->settledEvents;
    }

    LogPointer m_log;
    QString m_search;
    Filter m_filter;
    std::vector<SlotFilter> m_values;
    EventSetPointer m_found;
};

Result<Portion> portionOf(const LogPointer &log, EventSetPointer events, const Progress &progress)
{
    Portion portion{log, std::move(events), log->census};
    if (portion.events->size() != log->events.size()) {
        ASSIGN_OR_RETURN(portion.census, takeCensus(*log, *portion.events, progress));
    }
    return portion;
}

struct Unmuted {
    EventSetPointer events;
    Level worstMuted = Level::None;
};

Unmuted withoutMutes(const Log &log, const EventSetPointer &events, const MuteList &muted,
                     const MuteList &only)
{
    const MutedCensus census = applyMutes(log.census, muted, only);
    return {census.hiddenEvents == 0 ? events : share(unmutedEvents(log, *events, census)),
            census.worstHidden};
}

class LogSieve final : public Sieve {
public:
    Result<Sifted> sift(const Document &document, const Narrowing &narrowing,
                        const Progress &progress) override
    {
        const LogPointer &log = document.log;
        ASSIGN_OR_RETURN(const auto wanted, wantedEvents(log, narrowing, progress));
        ASSIGN_OR_RETURN(const Unmuted left, unmutedOf(log, wanted, narrowing.muted, progress));
        const EventSetPointer &unmuted = left.events;
        const bool recounts = !canKeepTimeline(document, narrowing);
        if (recounts) {
            ASSIGN_OR_RETURN(m_wholeAxis, m_axis.get(log, progress, [&] { return axisOf(*log); }));
        }

        const auto takeShown = [&]() -> Result<Portion> {
            const auto inRange = [&](const EventSetPointer &events) {
                return narrowing.range
                           ? share(eventsInRange(*log, *events, m_wholeAxis, *narrowing.range))
                           : events;
            };
            ASSIGN_OR_RETURN(Portion portion, portionOf(log, inRange(unmuted), progress));
            if (unmuted != wanted)
                portion.mutedEvents = inRange(wanted)->size() - portion.events->size();
            portion.worstMuted = left.worstMuted;
            return portion;
        };
        ASSIGN_OR_RETURN(Portion shown, m_shown.get(unmuted, narrowing.range, progress, takeShown));
        if (recounts)
            RETURN_IF_ERROR(countTimeline(*log, unmuted, narrowing, progress));
        return Sifted{std::move(shown), m_counted.timeline, m_search.failedComparisons()};
    }

    Result<Portion> rest(const Document &document, const Narrowing &narrowing,
                         const Progress &progress) override
    {
        const LogPointer &log = document.log;
        ASSIGN_OR_RETURN(const Sifted sifted, sift(document, narrowing, progress));
        ASSIGN_OR_RETURN(const auto wanted, wantedEvents(log, narrowing, progress));
        ASSIGN_OR_RETURN(const auto unmuted, unmutedOf(log, wanted, narrowing.muted, progress));
        return m_rest.get(sifted.shown.events, progress, [&] {
            return portionOf(log, share(unmuted.events->without(*sifted.shown.events)), progress);
        });
    }

private:
    /// The latest timeline, and what it was counted from.
    struct Counted {
        TimelinePointer timeline;
        EventNumber events = 0;
        ScanSettings settings;
        Narrowing narrowing;
    };

    /// A timeline takes a pass over all events. While a log loads, it is counted again only when
    /// the log has doubled, so that all those passes together cost no more than two.
    bool canKeepTimeline(const Document &document, const Narrowing &narrowing) const
    {
        const EventNumber events = document.log->events.size();
        return document.isLoading() && events >= m_counted.events && events < 2 * m_counted.events
               && narrowing == m_counted.narrowing && document.log->settings == m_counted.settings;
    }

    Result<> countTimeline(const Log &log, const EventSetPointer &events,
                           const Narrowing &narrowing, const Progress &progress)
    {
        const Axis axis =
            narrowing.zooms.empty() ? m_wholeAxis : m_wholeAxis.zoomedTo(narrowing.zooms.back());
        const auto count = [&] { return takeTimeline(log, *events, axis, progress); };
        ASSIGN_OR_RETURN(TimelinePointer timeline, m_timeline.get(events, axis, progress, count));
        m_counted = {std::move(timeline), log.events.size(), log.settings, narrowing};
        return {};
    }

    Result<EventSetPointer> wantedEvents(const LogPointer &log, const Narrowing &narrowing,
                                         const Progress &progress)
    {
        ASSIGN_OR_RETURN(const auto found, m_search.run(log, narrowing, progress));
        const Levels &hidden = narrowing.hiddenLevels;
        return m_wanted.get(
            found, hidden, narrowing.only, progress, [&]() -> Result<EventSetPointer> {
                EventSetPointer events = found;
                if (hidden.any()) {
                    ASSIGN_OR_RETURN(const auto filter, Filter::compile({.hiddenLevels = hidden}));
                    ASSIGN_OR_RETURN(events,
                                     filterEvents(*log, *found, filter, progress).map(share));
                }
                return narrowing.only ? withoutMutes(*log, events, {}, *narrowing.only).events
                                      : events;
            });
    }

    Result<Unmuted> unmutedOf(const LogPointer &log, const EventSetPointer &events,
                              const MuteListPointer &muted, const Progress &progress)
    {
        return m_unmuted.get(events, muted, progress, [&] {
            return muted ? withoutMutes(*log, events, *muted, {}) : Unmuted{events};
        });
    }

    // Each log gets event sets of its own, so a set as an input stands for its log too.
    TextSearch m_search;
    Stage<EventSetPointer, EventSetPointer, Levels, MuteListPointer> m_wanted;
    Stage<Unmuted, EventSetPointer, MuteListPointer> m_unmuted;
    Stage<Axis, LogPointer> m_axis;
    Stage<Portion, EventSetPointer, OptionalRange> m_shown;
    Stage<Portion, EventSetPointer> m_rest;
    Stage<TimelinePointer, EventSetPointer, Axis> m_timeline;
    Axis m_wholeAxis;
    Counted m_counted;
};

} // namespace

std::unique_ptr<Sieve> createLogSieve()
{
    return std::make_unique<LogSieve>();
}

} // namespace thresher
