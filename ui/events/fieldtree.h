#pragma once

#include "events/eventlist.h"
#include "fields/logfields.h"
#include "jobs/job.h"

#include <QTreeWidget>

namespace thresher {

/// The fields of one event, nested by the dots in their names. Activating one asks for the events
/// that have the same value. Its actions() work on the current field.
class FieldTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit FieldTree(QWidget *parent);

    /// It is read in the background, and only while the tree is visible.
    void setEvent(const LogPointer &log, const LogFieldsPointer &fields,
                  std::optional<EventNumber> event);

    /// The fields that have a column in the list.
    void setColumns(const QStringList &names);

signals:
    void filterRequested(const QString &term);
    void followRequested(const thresher::NamedId &id);
    void columnToggled(const QString &name);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    struct NamedValue {
        std::string name;
        std::string value;
    };

    static Result<std::vector<NamedValue>> read(const LogFields &fields, EventNumber event,
                                                const Progress &progress);
    void createActions();
    void enableActions();
    void load();
    void fill(std::vector<NamedValue> fields);
    QTreeWidgetItem *itemFor(const QString &name);
    const NamedValue *currentField() const;

    LogPointer m_log;
    LogFieldsPointer m_logFields;
    std::optional<EventNumber> m_event;
    std::vector<NamedValue> m_fields;
    QHash<QString, QTreeWidgetItem *> m_itemOfPath;
    QSet<QString> m_collapsedPaths; ///< They stay so from one event to the next.
    QStringList m_columns;
    QAction *m_keep = nullptr;
    QAction *m_drop = nullptr;
    QAction *m_follow = nullptr;
    QAction *m_column = nullptr;
    QAction *m_copy = nullptr;
    Job m_job;
};

} // namespace thresher
