#pragma once

#include <QToolBar>

class QComboBox;

namespace thresher {

class Session;

/// Everything that decides which events belong together.
class GroupingBar : public QToolBar {
    Q_OBJECT

public:
    explicit GroupingBar(Session &session, QWidget *parent = nullptr);

    QAction *optionsAction() const { return m_options; }

private:
    QComboBox *addChooser(const char *name, const QString &label, const QString &help);
    void addOptions();
    void showOptionCount();
    void showFields();

    Session &m_session;
    QComboBox *m_field = nullptr;
    QComboBox *m_byField = nullptr;
    QAction *m_options = nullptr;
    QStringList m_fieldNames;
};

} // namespace thresher
