#include "window/actions/filteractions.h"

#include "session/session.h"
#include "window/dialogs/mutesdialog.h"

namespace thresher {

FilterActions::FilterActions(Session &session, QWidget *window)
    : ActionSet(session, window)
{
    FilterEditor &filterEditor = session.filterEditor();
    const RowSelection &selection = session.selection();
    addHistoryActions();

    m_mute = add({"mute", tr("&Mute Row"), {Qt::Key_X}, Icon::Mute},
                 [&] { filterEditor.mute(selection.answer()->rows, selection.rows()); });
    m_showOnly = add({"showOnly", tr("Show &Only Row"), {Qt::Key_O}, Icon::Filter},
                     [&] { filterEditor.showOnly(selection.answer()->rows, selection.rows()); });
    m_mutes = add({"mutes", tr("Mu&ted Patterns…"), {tr("Shift+X")}}, [&filterEditor, window] {
        auto *dialog = new MutesDialog(filterEditor, window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    m_stepBack = add({"stepBack", tr("Step &Back in the Timeline"), {Qt::Key_U}, Icon::Back},
                     [&] { filterEditor.stepBack(); });
    m_clear = add({"clearFilters", tr("C&lear Filters"), {tr("Shift+Esc")}},
                  [&] { filterEditor.clearFilters(); });

    connect(&filterEditor, &FilterEditor::changed, this, &FilterActions::update);
    connect(&selection, &RowSelection::changed, this, &FilterActions::update);
    update();
}

void FilterActions::addHistoryActions()
{
    QUndoStack &history = session().filterEditor().history();
    m_undo = history.createUndoAction(this);
    m_undo->setObjectName("undo");
    m_undo->setShortcut(QKeySequence::Undo);
    m_redo = history.createRedoAction(this);
    m_redo->setObjectName("redo");
    m_redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    window()->addActions(historyActions());
}

void FilterActions::update()
{
    const Filters &filters = session().filterEditor().filters();
    const bool hasRow = session().selection().currentPlace() && !session().answer()->isProvisional;
    m_mute->setEnabled(hasRow);
    m_showOnly->setEnabled(hasRow);
    m_stepBack->setEnabled(filters.range || !filters.zooms.empty());
    m_clear->setEnabled(filters.hasFilters() || !filters.zooms.empty());
}

} // namespace thresher
