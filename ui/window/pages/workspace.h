#pragma once

#include "core/ids.h"
#include "window/pages/rowspanel.h"

class QSplitter;

namespace thresher {

class ChartStrip;
class EventPane;
class Inspector;
struct Preferences;

/// An open document: its charts, rows, inspector and events.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Session &session, const RowsPanel::Remedies &remedies, QWidget *parent = nullptr);

    GroupTable &table() const { return m_rows->table(); }
    Inspector &inspector() const { return *m_inspector; }
    EventPane &eventPane() const { return *m_events; }

    void restore(const Preferences &preferences);
    void save(Preferences &preferences) const;

    void setShowsCharts(bool shows);
    void setShowsInspector(bool shows);

    void focusRows();
    void focusTimeline();
    /// From the rows to the events, or from anywhere else to the rows.
    void switchFocus();

private:
    void layOut();
    void connectEvents();
    void connectInspector();
    void showEvents();
    void followCurrentEvent();
    void inspectSelection();

    Session &m_session;
    ChartStrip *m_charts;
    RowsPanel *m_rows;
    Inspector *m_inspector;
    EventPane *m_events;
    QSplitter *m_inspectorSplitter;
    QSplitter *m_eventsSplitter;
    ShapeId m_currentShape = ShapeId::None; ///< Of the current event.
};

} // namespace thresher
