#include "events/tracker.h"

#include "log/eventreader.h"
#include "theme/localized.h"

namespace thresher {

namespace {

Result<NamedId> findId(const LogFields &fields, EventNumber event, const Progress &progress)
{
    ASSIGN_OR_RETURN(const LogPointer log, fields.log({.isAll = true}, progress));
    EventReader reader(*log);
    ASSIGN_OR_RETURN(const EventView view, reader.read(event));
    if (std::optional<NamedId> id = idOf(view))
        return std::move(*id);
    return failure(
        Tracker::tr("No value looks like an id. Right-click any word or field to follow it."));
}

} // namespace

Tracker::Tracker()
{
    connect(&m_followJob, &Job::progressed, this, [this](const Progress::State &state) {
        const double share = state.total == 0 ? 0 : static_cast<double>(state.done) / state.total;
        emit remarked(tr("Looking for the id… %1").arg(shareText(share)));
    });
}

void Tracker::follow(const LogFieldsPointer &fields, EventNumber from,
                     const std::optional<NamedId> &id)
{
    const auto work = [log = m_log, fields, from,
                       id](const Progress &progress) -> Result<TrailPointer> {
        ASSIGN_OR_RETURN(const NamedId wanted, id ? *id : findId(*fields, from, progress));
        return followId(*log, wanted, progress);
    };
    m_followJob.start(work, [this, from, searched = m_log](const Result<TrailPointer> &trail) {
        if (!trail || (*trail)->steps.empty())
            return emit remarked(trail ? tr("No event holds this as a whole word.")
                                       : trail.error().message);
        m_extendJob.cancel();
        const EventList list = EventList::ofTrail(m_log, *trail);
        m_place = Place{list};
        m_place->moveTo(list.contains(from) ? list.rowOf(from) : 0, Scroller::Placement::Middle);
        if (searched != m_log)
            extend();
        emit started();
    });
}

void Tracker::setLog(const LogPointer &log)
{
    const LogPointer before = std::exchange(m_log, log);
    if (!before || !log || !continues(*before, *log))
        return stop();
    if (m_place && log != before) {
        m_place->list = EventList::ofTrail(log, m_place->list.trail());
        extend();
    }
}

void Tracker::stop()
{
    m_followJob.cancel();
    m_extendJob.cancel();
    m_place.reset();
}

void Tracker::extend()
{
    m_extendJob.start([log = m_log, trail = m_place->list.trail()](
                          const Progress &progress) { return extendTrail(*log, *trail, progress); },
                      [this](const Result<TrailPointer> &trail) {
                          if (!trail)
                              return emit remarked(trail.error().message);
                          if ((*trail)->steps.empty())
                              stop();
                          else
                              m_place->replaceList(EventList::ofTrail(m_log, *trail));
                          emit extended();
                      },
                      Job::Overtake::Never);
}

} // namespace thresher
