#pragma once

#include "session/session.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace thresher {

/// What the user is waiting for, how far it is, and a button to cancel it. Work that is over in a
/// moment never shows it.
class ActivityIndicator : public QWidget {
    Q_OBJECT

public:
    ActivityIndicator(Session &session, QAction *cancel, QWidget *parent = nullptr);

private:
    void showActivity();
    void showProgress(const Progress::State &state);
    QString title() const;
    QString timeLeft(const Progress::State &state) const;

    Session &m_session;
    Session::Activity m_activity = Session::Activity::None;
    QLabel *m_label;
    QProgressBar *m_bar;
    QTimer m_delay;
    QElapsedTimer m_elapsed;
};

} // namespace thresher
