#pragma once

#include "events/place.h"
#include "fields/logfields.h"
#include "jobs/job.h"

namespace thresher {

/// Follows an id in the background, and keeps the reader's place in its trail while the log grows.
class Tracker : public QObject {
    Q_OBJECT

public:
    Tracker();

    /// Empty while no id is followed.
    std::optional<Place> &place() { return m_place; }
    const std::optional<Place> &place() const { return m_place; }

    /// Follows `id`, or else idOf() the event `from`, which becomes current if it is in the trail.
    void follow(const LogFieldsPointer &fields, EventNumber from, const std::optional<NamedId> &id);

    /// Stops unless the log has only grown.
    void setLog(const LogPointer &log);
    void stop();

signals:
    void started();
    void extended();
    /// A sentence on how far it is, or why there is no trail.
    void remarked(const QString &remark);

private:
    void extend();

    LogPointer m_log;
    std::optional<Place> m_place;
    Job m_followJob;
    Job m_extendJob;
};

} // namespace thresher
