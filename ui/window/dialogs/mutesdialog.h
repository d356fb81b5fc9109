#pragma once

#include <QDialog>

class QListWidget;
class QPushButton;

namespace thresher {

class FilterEditor;

/// Lists the muted patterns, to unmute some.
class MutesDialog : public QDialog {
    Q_OBJECT

public:
    MutesDialog(FilterEditor &filterEditor, QWidget *parent);

private:
    void fillList();
    void unmuteSelected();

    FilterEditor &m_filterEditor;
    QListWidget *m_list;
    QPushButton *m_unmute = nullptr;
    QPushButton *m_unmuteAll = nullptr;
};

} // namespace thresher
