#pragma once

#include "jobs/job.h"
#include "sources/completions.h"

#include <QCompleter>

class QLineEdit;
class QStandardItemModel;

namespace thresher {

class Session;

/// Offers the log's field names and values under a search box. They are looked up in the
/// background, and none is chosen until the user picks it.
class SearchCompleter : public QCompleter {
    Q_OBJECT

public:
    SearchCompleter(const Session &session, QLineEdit &box);

    /// Opens the list even where no name has been begun.
    void offerAll();

    bool isOpen() const;
    bool hasPick() const;
    /// Takes the picked offer, or else the first.
    void takePick();
    void close();

private:
    void lookUp(bool needsNoStart);
    void list(Completions completions);
    void take(const QModelIndex &index);

    const Session &m_session;
    QLineEdit &m_box;
    QStandardItemModel *m_model;
    Completions m_listed;
    Job m_job{Job::Lane::Loading};
};

} // namespace thresher
