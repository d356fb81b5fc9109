#pragma once

#include "query/query.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTabBar;

namespace thresher {

class Session;

/// A tab for each view with its number of rows, and the options of the chosen one.
class ViewBar : public QWidget {
    Q_OBJECT

public:
    explicit ViewBar(Session &session, QWidget *parent = nullptr);

private:
    QWidget *createRareOptions();
    void showViewSettings();
    void showCounts();
    void showButtons();

    Session &m_session;
    QTabBar *m_tabs;
    QComboBox *m_rareKind;
    QSpinBox *m_rareLimit;
    QWidget *m_rareOptions;
    QCheckBox *m_unchanged;
    QPushButton *m_fold;
    QPushButton *m_searchForCause;
    QLabel *m_notes;
};

} // namespace thresher
