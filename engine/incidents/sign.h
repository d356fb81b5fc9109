#pragma once

#include "incidents/activity.h"
#include "incidents/incidents.h"

namespace thresher::detection {

/// One series that is not as usual for a while. An incident is the signs that start together.
struct Sign {
    Incident::Kind kind = Incident::Kind::Errors;
    statistics::Departure departure;

    // Whose events the series counts. With neither, it is all failures, or for a silence all
    // events.
    std::optional<GroupIndex> group;
    std::optional<Cause::Part> part;
    FieldType type = FieldType::Text; ///< Of the part's field.

    Counts exposure; ///< Of its series.
    /// It is too weak by itself, and counts only if it turns out to have a cause.
    bool isFaint = false;

    Span span() const { return departure.span; }
    bool isAbsence() const
    {
        return kind == Incident::Kind::Silence || kind == Incident::Kind::Stopped;
    }
};

/// Whether a burst is large enough to matter, and beyond chance though it is the strongest of all
/// stretches in `seriesCount` series.
bool isClear(const statistics::Departure &burst, const Activity &activity, double seriesCount);

/// Worth asking whether it is clear among the events of some cause.
bool isFaintBurst(const statistics::Departure &burst);

/// A rise of all failures, and kinds of event that rose, appeared or stopped.
[[nodiscard]] Result<std::vector<Sign>> signsOfKinds(const Activity &activity,
                                                     const Progress &progress);
[[nodiscard]] Result<std::vector<Sign>> signsOfDurations(const Activity &activity,
                                                         const Progress &progress);
/// The whole log, or one value of a field such as `host`, fell silent.
[[nodiscard]] Result<std::vector<Sign>> signsOfSources(const Activity &activity,
                                                       const Progress &progress);

/// The events that its series counts, at any time.
EventSet eventsOf(const Sign &sign, const Activity &activity);

/// The search that finds them.
QString searchOf(const Sign &sign, const Activity &activity);

/// False for a kind of failure whose words routine events have too, such as `request served`.
bool wordsTellFailure(GroupIndex group, const Grouping &kinds);

} // namespace thresher::detection
