#include "window/actions/helpactions.h"

#include "window/dialogs/shortcutsdialog.h"

#include <QApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace thresher {

HelpActions::HelpActions(Session &session, QMainWindow *window)
    : ActionSet(session, window)
{
    m_actions = {
        add({"shortcuts", tr("&Keyboard Shortcuts"), {Qt::Key_Question, Qt::Key_F1}, Icon::Help},
            [window] {
                auto *dialog = new ShortcutsDialog(*window->menuBar(), window);
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                dialog->open();
            }),
        add({"about", tr("&About Thresher")}, [this] { showAbout(); }),
        add({"aboutQt", tr("About &Qt")}, &QApplication::aboutQt),
    };
}

void HelpActions::showAbout()
{
    QMessageBox::about(window(), tr("About Thresher"),
                       tr("Thresher %1 shows the kinds of event in a log.\n\nIt is free software "
                          "under the GNU General Public License, version 3, and comes with no "
                          "warranty.")
                           .arg(QApplication::applicationVersion()));
}

} // namespace thresher
