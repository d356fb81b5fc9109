#pragma once

#include "fieldpane/fieldactions.h"
#include "jobs/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace thresher {

class EmptyState;
class FieldList;
class FieldPage;
class OverviewPage;

/// A side panel about the fields of the filtered events, or of the selected rows: first all fields,
/// and then one of them. It works in the background, and not at all while it is hidden.
class FieldPane : public QWidget {
    Q_OBJECT

public:
    /// Some events of a source.
    struct Subject {
        EventSourcePointer source; ///< Null for none.
        Selection selection;

        bool operator==(const Subject &) const = default;
    };

    explicit FieldPane(QWidget *parent = nullptr);
    ~FieldPane() override;

    /// Cheap enough to call on every change. With no `selected` events it shows the filtered ones.
    void setSubjects(const Subject &filtered, const Subject &selected);
    void setUses(const FieldUses &uses);

    /// An empty name shows all fields.
    void showField(const std::string &name);
    void setShowsSelected(bool shows);

    /// Goes back to the start, for another log.
    void reset();

    /// For the window's menu, in sections.
    QList<QList<QAction *>> menuActions() const;

    bool isBusy() const { return m_job.isBusy(); }

signals:
    /// The user asks for `search`, such as `status=404`, to hold too.
    void filterRequested(const QString &search);
    /// The user wants the field put to this use, or no longer if it is.
    void useToggled(thresher::FieldUse use, const QString &field);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    void connectActions();
    void connectList(FieldList &list);
    const Subject &subject() const;
    FieldRow targetRow() const;
    void pick(const FieldRow &row);
    void requestFilter(const QString &prefix);
    void refresh();
    void showPage(QWidget *page);
    void showMessage(const QString &title, const QString &hint = {});
    void updateControls();

    FieldActions m_actions{this};
    Subject m_filtered;
    Subject m_selected;
    BreakdownRequest m_request; ///< Its field is empty while all are shown.
    std::optional<std::pair<Subject, BreakdownRequest>> m_asked;

    QToolButton *m_backButton;
    QLabel *m_title;
    QComboBox *m_scope;
    QStackedWidget *m_pages;
    EmptyState *m_message;
    OverviewPage *m_overview;
    FieldPage *m_fieldPage;
    Job m_job;
};

} // namespace thresher
