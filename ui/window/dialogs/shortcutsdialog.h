#pragma once

#include <QDialog>

class QMenuBar;

namespace thresher {

/// Lists every key. It reads them from the menus, so that it cannot be out of date.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar &menus, QWidget *parent);
};

} // namespace thresher
