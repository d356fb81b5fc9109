#pragma once

#include "incidents/incidents.h"

#include <QTreeWidget>

namespace thresher {

class Session;

/// The selected incident's cause, and the new or rare events just before it, in order. It takes no
/// room while there is nothing to list.
class IncidentDetails : public QTreeWidget {
    Q_OBJECT

public:
    explicit IncidentDetails(Session &session, QWidget *parent = nullptr);

signals:
    /// `event` is of IncidentFinder::log().
    void eventActivated(thresher::EventNumber event);

private:
    void showSelected();
    void list(const Incident &incident, const Axis &axis);
    void activate(const QTreeWidgetItem *item);

    Session &m_session;
    IncidentsPointer m_incidents;
    std::optional<std::size_t> m_selected;
};

} // namespace thresher
