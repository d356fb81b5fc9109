#pragma once

#include "filter/filter.h"

#include <QLineEdit>
#include <QTimer>

namespace thresher {

class SearchCompleter;
class Session;

/// Filters the events as the user types, in the syntax of `--where`. Half-typed syntax changes
/// nothing, and is underlined; Enter says what is wrong with it.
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
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void apply();
    void finish();
    void showMistake(std::optional<SearchMistake> mistake);
    int xOf(qsizetype position) const;
    void showSearch();
    void showDocument();

    Session &m_session;
    QAction *m_warning;
    SearchCompleter *m_completer;
    std::optional<SearchMistake> m_mistake;
    QString m_applied;
    QTimer m_pause;
};

} // namespace thresher
