#pragma once

#include "window/actions/actionset.h"

namespace thresher {

/// Going to an incident, explaining a selection, and reading a log beside its baseline.
class ExplainActions : public ActionSet {
    Q_OBJECT

public:
    ExplainActions(Session &session, QWidget *window);

    QList<QAction *> incidentActions() const { return {m_nextIncident, m_previousIncident}; }
    QAction *selectionAction() const { return m_selection; }
    QList<QAction *> rowActions() const { return {m_rows, m_search}; }
    QAction *foldAction() const { return m_fold; }

private:
    void update();

    QAction *m_nextIncident = nullptr;
    QAction *m_previousIncident = nullptr;
    QAction *m_selection = nullptr;
    QAction *m_rows = nullptr;
    QAction *m_search = nullptr;
    QAction *m_fold = nullptr;
};

} // namespace thresher
