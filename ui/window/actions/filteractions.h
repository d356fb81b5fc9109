#pragma once

#include "window/actions/actionset.h"

namespace thresher {

/// Muting, showing only some rows, and undoing that and every filter.
class FilterActions : public ActionSet {
    Q_OBJECT

public:
    FilterActions(Session &session, QWidget *window);

    QList<QAction *> historyActions() const { return {m_undo, m_redo}; }
    QList<QAction *> rowActions() const { return {m_mute, m_showOnly}; }
    QList<QAction *> otherActions() const { return {m_mutes, m_stepBack, m_clear}; }

    QAction *clearAction() const { return m_clear; }
    QAction *mutesAction() const { return m_mutes; }

private:
    void addHistoryActions();
    void update();

    QAction *m_undo = nullptr;
    QAction *m_redo = nullptr;
    QAction *m_mute = nullptr;
    QAction *m_showOnly = nullptr;
    QAction *m_mutes = nullptr;
    QAction *m_stepBack = nullptr;
    QAction *m_clear = nullptr;
};

} // namespace thresher
