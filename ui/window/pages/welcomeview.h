#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace thresher {

class FileActions;

/// What the window shows while nothing is open: the ways to open something.
class WelcomeView : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeView(const FileActions &actions, QWidget *parent = nullptr);

    void setRecentPaths(const QStringList &paths);

signals:
    void pathChosen(const QString &path);

private:
    QLayout *createButtons(const FileActions &actions);
    void setUpRecentList();

    QLabel *m_recentTitle;
    QListWidget *m_recent;
};

} // namespace thresher
