#pragma once

#include "window/actions/actionset.h"

class QMainWindow;

namespace thresher {

/// The list of shortcuts, and what this program is.
class HelpActions : public ActionSet {
    Q_OBJECT

public:
    HelpActions(Session &session, QMainWindow *window);

    QList<QAction *> actions() const { return m_actions; }

private:
    void showAbout();

    QList<QAction *> m_actions;
};

} // namespace thresher
