#pragma once

#include "fieldpane/fieldpane.h"

namespace thresher {

class EventPane;
class Session;

/// Tells a FieldPane which events to count, and carries out what the user asks for there. It
/// belongs to the pane.
class FieldWiring : public QObject {
public:
    FieldWiring(FieldPane &pane, Session &session, EventPane &events);

private:
    void showSubjects();
    void showUses();
    void toggle(FieldUse use, const QString &field);
    void forget();

    FieldPane &m_pane;
    Session &m_session;
    EventPane &m_events;
    FieldPane::Subject m_selected;
};

} // namespace thresher
