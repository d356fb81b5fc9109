#include "window/actions/actionset.h"

#include "theme/actionlabel.h"

#include <QWidget>

namespace thresher {

ActionSet::ActionSet(Session &session, QWidget *window)
    : QObject(window)
    , m_session(session)
{
}

QAction *ActionSet::add(const Look &look, const std::function<void()> &trigger)
{
    QAction *action = create(look);
    connect(action, &QAction::triggered, this, trigger);
    return action;
}

QAction *ActionSet::addToggle(const Look &look, const std::function<void(bool)> &set)
{
    QAction *action = create(look);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, set);
    return action;
}

QAction *ActionSet::create(const Look &look)
{
    auto *action = new QAction(look.text, this);
    action->setObjectName(look.name);
    action->setShortcuts(look.keys);
    if (look.icon)
        action->setIcon(themedIcon(*look.icon));
    labelForButtons(*action);
    window()->addAction(action);
    return action;
}

} // namespace thresher
