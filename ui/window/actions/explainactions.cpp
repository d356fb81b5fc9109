#include "window/actions/explainactions.h"

#include "session/explaining.h"
#include "session/session.h"

namespace thresher {

ExplainActions::ExplainActions(Session &session, QWidget *window)
    : ActionSet(session, window)
{
    m_nextIncident = add({"nextIncident", tr("&Next Incident"), {Qt::Key_H}, Icon::Warning},
                         [&] { stepToIncident(session, 1); });
    m_previousIncident = add({"previousIncident", tr("&Previous Incident"), {tr("Shift+H")}},
                             [&] { stepToIncident(session, -1); });
    m_selection = add({"explainSelection", tr("&Explain the Selection"), {Qt::Key_Y}},
                      [&] { explainSelection(session); });
    m_rows =
        add({"explainRows", tr("Explain Ro&ws"), {tr("Shift+Y")}}, [&] { explainRows(session); });
    m_search = add({"searchForCause", tr("&Search for the Cause"), {tr("Shift+O")}, Icon::Search},
                   [&] { searchForCauses(session); });
    m_fold = add({"foldFamiliar", tr("&Fold What the Baseline Has"), {Qt::Key_Z}},
                 [&] { session.selection().select({}); });

    connect(&session.incidentFinder(), &IncidentFinder::changed, this, &ExplainActions::update);
    connect(&session.selection(), &RowSelection::changed, this, &ExplainActions::update);
    update();
}

void ExplainActions::update()
{
    const RowSelection &selection = session().selection();
    for (QAction *action : incidentActions())
        action->setEnabled(!session().incidentFinder().listed().empty());
    m_selection->setEnabled(selection.answer() != nullptr);
    m_rows->setEnabled(canExplainRows(session()));
    m_search->setEnabled(canSearchForCauses(session()));
    m_fold->setEnabled(selection.answer() && selection.answer()->canFoldFamiliar());
}

} // namespace thresher
