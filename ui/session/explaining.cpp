#include "session/explaining.h"

#include "session/session.h"

namespace thresher {

namespace {

QString focusOfIncident(const Incident &incident)
{
    return incident.isAbsence() ? QString() : incident.symptom;
}

void selectIncident(Session &session, const Incident &incident)
{
    const View *view = incident.isAbsence() ? ChangesView : ExplainView;
    session.filterEditor().pickOnly(incident.range, focusOfIncident(incident));
    session.showView(view);
}

} // namespace

void explainSelection(Session &session)
{
    const Filters &filters = session.filterEditor().filters();
    if (filters.search.isEmpty() && !filters.picksPart() && !filters.only) {
        explainRows(session);
        return;
    }
    session.filterEditor().focusOnSearch();
    session.showView(ExplainView);
}

bool canExplainRows(Session &session)
{
    const RowSelection &selection = session.selection();
    return selection.currentPlace()
           && selection.answer()->document->can(EventSource::Ability::ListEvents);
}

void explainRows(Session &session)
{
    if (const RowSelection &selection = session.selection(); canExplainRows(session))
        session.filterEditor().showOnly(selection.answer()->rows, selection.rows());
    session.showView(ExplainView);
}

bool canSearchForCauses(Session &session)
{
    const RowSelection &selection = session.selection();
    return selection.current() && selection.answer()->table().explanation
           && selection.answer()->document->can(EventSource::Ability::Search);
}

void searchForCauses(Session &session)
{
    if (!canSearchForCauses(session))
        return;
    const RowSelection &selection = session.selection();
    QStringList searches;
    for (const Rank rank : selection.ranks())
        searches << selection.answer()->table().explanation->causes[rank].where;
    session.addSearchTerm(searches.join(u" OR "));
    session.showView(ClustersView);
}

std::optional<std::size_t> selectedIncident(Session &session)
{
    const Filters &filters = session.filterEditor().filters();
    const std::span<const Incident> listed = session.incidentFinder().listed();
    // The end is not compared, because it moves on while an incident is followed.
    for (std::size_t index = 0; filters.range && index < listed.size(); ++index) {
        if (listed[index].range.from == filters.range->from
            && focusOfIncident(listed[index]) == filters.focus)
            return index;
    }
    return {};
}

void toggleIncident(Session &session, std::size_t index)
{
    if (selectedIncident(session) != index) {
        selectIncident(session, session.incidentFinder().listed()[index]);
        return;
    }
    session.filterEditor().pickOnly({}, {});
    session.showView(ClustersView);
}

void stepToIncident(Session &session, int step)
{
    const std::span<const Incident> listed = session.incidentFinder().listed();
    if (listed.empty())
        return;
    const std::optional<std::size_t> now = selectedIncident(session);
    const std::size_t ahead = step > 0 ? 1 : listed.size() - 1;
    selectIncident(session, listed[now ? (*now + ahead) % listed.size() : 0]);
}

} // namespace thresher
