#pragma once

#include <QLineEdit>
#include <QTimer>

namespace thresher {

class Session;

/// Filters the events as the user types, in the syntax of `--where`. Half-typed syntax changes
/// nothing, and is marked; Enter says what is wrong with it.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(Session &session, QWidget *parent = nullptr);

signals:
    void failed(const QString &message);
    /// The user is done with the box.
    void left();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Returns what is wrong, if anything.
    QString apply();
    void showSearch();
    void showDocument();

    Session &m_session;
    QAction *m_warning;
    QString m_applied;
    QTimer m_pause;
};

} // namespace thresher
