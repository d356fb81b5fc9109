#pragma once

#include "analysis/axis.h"
#include "explain/explanation.h"
#include "fields/logfields.h"

namespace thresher {

/// A new or rare event that came just before an incident.
struct Precursor {
    EventNumber event = 0;
    Position position = 0;
    Timestamp time; ///< Null in a log without times.
    Level level = Level::None;
    QString text; ///< The first line of its message, clipped if it is long.
};

/// A stretch of a log in which something was not as usual.
struct Incident {
    /// The worst first.
    enum class Kind { Errors, Slowness, Silence, Warnings, Stopped, Appeared };

    Kind kind = Kind::Errors; ///< Of its main symptom.
    AxisRange range; ///< In the unit of Incidents::axis.
    Level level = Level::None;
    QString symptom; ///< A search that finds the events of the main symptom, at any time.
    std::uint64_t count = 0; ///< Those within the range.
    double usualCount = 0; ///< What so long a stretch has at other times.
    /// The symptom's events within the range. For what fell silent or stopped, its last events.
    EventSetPointer events;

    /// The best first. A source that fell silent as it began comes before what Explain finds, and
    /// has no counts.
    std::vector<Cause> causes;
    std::vector<Precursor> precursors; ///< In order.
    QString headline; ///< A few words, such as “Errors rose”.
    QString summary; ///< One sentence. Both are plain text, and may quote the log.

    bool isAbsence() const { return kind == Kind::Silence || kind == Kind::Stopped; }
    /// A search for the first cause, with no bound on time. Empty if there is none.
    QString where() const { return causes.empty() ? QString() : causes.front().where; }
};

struct Incidents {
    static constexpr std::size_t MostListed = 20;
    /// Fewer events do not show what is usual.
    static constexpr std::uint64_t FewestEvents = 100;

    Axis axis; ///< That of the whole log.
    std::vector<Incident> listed; ///< The worst first.
    std::size_t unlisted = 0; ///< Lesser ones, past MostListed.
    std::uint64_t eventCount = 0; ///< Those that were looked at.
    std::uint64_t unplacedCount = 0; ///< Further events, whose time is missing or wild.
};

using IncidentsPointer = std::shared_ptr<const Incidents>;

/// Finds the incidents among some events of a log with Keep::Events. It reads the columns of all
/// fields, so it is not for the GUI thread.
[[nodiscard]] Result<Incidents> findIncidents(const Log &log, const LogFields &fields,
                                              const EventSet &events,
                                              const Progress &progress = {});

} // namespace thresher
