#pragma once

#include <QStackedWidget>

namespace thresher {

class EmptyState;
class GroupTable;
class Session;
struct Answer;
struct SearchAdvice;

/// The table or, when it would be empty, the reason for that and what to do about it.
class RowsPanel : public QStackedWidget {
    Q_OBJECT

public:
    struct Remedies {
        QAction *clearFilters;
        QAction *mutes;
        QAction *compare;
    };

    RowsPanel(Session &session, const Remedies &remedies, QWidget *parent = nullptr);

    GroupTable &table() const { return *m_table; }

private:
    void showAnswer();
    void explain();
    void explainNoEvents(const Answer &answer);
    void explainNoMatch(const SearchAdvice &advice);
    void explainNoRows(const Answer &answer);

    Session &m_session;
    Remedies m_remedies;
    GroupTable *m_table;
    EmptyState *m_empty;
    QAction *m_correctSearch;
    QAction *m_explainSearch;
};

} // namespace thresher
