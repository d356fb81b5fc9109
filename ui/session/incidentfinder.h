#pragma once

#include "incidents/incidents.h"
#include "jobs/job.h"
#include "session/answer.h"

namespace thresher {

/// Keeps the incidents of a document up to date, in a job that no rows wait for. It looks at all
/// events that are not muted, so that a search neither moves the incidents nor starts it again.
class IncidentFinder : public QObject {
    Q_OBJECT

public:
    IncidentFinder();

    /// Takes the document and the mutes of the rows on screen. A log that has only grown is looked
    /// at again after a pause.
    void setAnswer(const AnswerPointer &answer);

    /// The worst first.
    std::span<const Incident> listed() const;
    /// Both are null until the first are found. The event numbers are those of this log.
    const IncidentsPointer &incidents() const { return m_incidents; }
    const LogPointer &log() const { return m_log; }

    bool isBusy() const { return m_job.isBusy(); }

signals:
    void changed();
    void failed(const QString &message);

private:
    void findIfDue();
    void publish(IncidentsPointer incidents, LogPointer log);

    Question m_question;
    bool m_isStale = false;
    IncidentsPointer m_incidents;
    LogPointer m_log;
    QTimer m_pause;
    Job m_job{Job::Lane::Loading};
};

} // namespace thresher
