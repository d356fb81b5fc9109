#include "incidents/sign.h"

#include "statistics/bursts.h"
#include "statistics/silences.h"

namespace thresher::detection {

namespace {

using statistics::Departure;
using statistics::sumOf;
using Kind = Incident::Kind;

/// Of each outcome, so many of the largest kinds are watched.
constexpr std::size_t MostWatchedKinds = 400;
constexpr std::uint64_t FewestEventsOfKind = 8;

/// Warnings must rise further than errors to matter, and routine events must be new altogether.
constexpr double LeastRiseOfWarnings = 5;
constexpr double FewestHarmlessEvents = 20;
/// And both must be so much of what is logged at the time.
constexpr double LeastShareOfHarmless = 0.05;

struct WatchedKind {
    GroupIndex group = 0;
    Outcome outcome = Outcome::Routine;
    Counts counts;
};

std::vector<WatchedKind> countKinds(const Activity &activity)
{
    const Grouping &kinds = activity.kinds();
    std::vector<WatchedKind> watched;
    std::array<std::size_t, OutcomeCount> taken{};
    std::vector<double *> countsOfShape(kinds.census()->idLimit);
    for (const GroupIndex index : groupsBySize(kinds)) {
        const Group group = kinds.group(index);
        if (group.tally.count < FewestEventsOfKind
            || ++taken[static_cast<std::size_t>(group.outcome)] > MostWatchedKinds)
            continue;
        watched.push_back({index, group.outcome, Counts(activity.bucketCount())});
        for (const ShapeIndex shape : kinds.members(index))
            countsOfShape[indexOf(kinds.census()->shapes[shape].id)] = watched.back().counts.data();
    }
    const EventSet &events = activity.events();
    Slice{&events, 0, events.words().size()}.forEach(
        activity.log().events, [&](EventNumber event, ShapeId shape, Timestamp, Level) {
            if (double *counts = shape == ShapeId::None ? nullptr : countsOfShape[indexOf(shape)])
                ++counts[activity.bucketOf(event)];
        });
    return watched;
}

/// A service logs the same things all along. A build or a batch job goes through phases, and there
/// it is no news that a kind of event comes or goes.
bool runsSteadily(const std::vector<WatchedKind> &kinds, const Activity &activity)
{
    constexpr int Parts = 8;
    double lasting = 0;
    for (const WatchedKind &kind : kinds) {
        int present = 0;
        for (int part = 0; part < Parts; ++part) {
            const Span span{part * activity.bucketCount() / Parts,
                            (part + 1) * activity.bucketCount() / Parts};
            present += sumOf(kind.counts, span) > 0 ? 1 : 0;
        }
        if (present >= Parts - 1)
            lasting += sumOf(kind.counts);
    }
    return 3 * lasting >= sumOf(activity.all());
}

bool matters(const Departure &burst, const WatchedKind &kind, const Activity &activity)
{
    if (kind.outcome == Outcome::Failed)
        return true;
    if (burst.hits < FewestHarmlessEvents
        || burst.hits < LeastShareOfHarmless * sumOf(activity.all(), burst.span))
        return false;
    if (kind.outcome == Outcome::Warned)
        return burst.hits >= LeastRiseOfWarnings * burst.expected;
    // Neither the work that follows a long start-up nor a job that says its piece within a minute
    // is a change in how the service runs.
    return sumOf(kind.counts, {0, burst.span.first}) <= burst.hits / 100
           && burst.expected <= burst.hits / 20 && 10 * burst.span.first >= activity.bucketCount()
           && burst.span.length() > std::max(activity.bucketsInAMinute(), 2);
}

Kind kindOfRise(Outcome outcome)
{
    if (outcome == Outcome::Routine)
        return Kind::Appeared;
    return outcome == Outcome::Failed ? Kind::Errors : Kind::Warnings;
}

void addRisesOfAllFailures(const Activity &activity, std::vector<Sign> &signs)
{
    const Series series = activity.againstTraffic(activity.countsOf(activity.failures()));
    bool hasFaint = false;
    for (const Departure &burst : findBursts(series)) {
        const bool isFaint = !isClear(burst, activity, 1);
        if (isFaint && (!isFaintBurst(burst) || std::exchange(hasFaint, true)))
            continue;
        signs.push_back({.departure = burst, .exposure = series.exposure, .isFaint = isFaint});
    }
}

} // namespace

Result<std::vector<Sign>> signsOfKinds(const Activity &activity, const Progress &progress)
{
    std::vector<Sign> signs;
    addRisesOfAllFailures(activity, signs);
    const std::vector<WatchedKind> kinds = countKinds(activity);
    const bool isSteady = runsSteadily(kinds, activity);
    for (const WatchedKind &kind : kinds) {
        RETURN_IF_ERROR(progress.report({}));
        if (kind.outcome == Outcome::Routine && !isSteady)
            continue;
        const Series series = activity.againstTraffic(kind.counts);
        for (const Departure &burst : findBursts(series)) {
            if (isClear(burst, activity, static_cast<double>(kinds.size()))
                && matters(burst, kind, activity)) {
                signs.push_back({.kind = kindOfRise(kind.outcome),
                                 .departure = burst,
                                 .group = kind.group,
                                 .exposure = series.exposure});
            }
        }
        // That errors stop is good news.
        if (kind.outcome != Outcome::Routine)
            continue;
        for (const Departure &silence : findSilences(activity.againstLiveTime(kind.counts)))
            signs.push_back({Kind::Stopped, silence, kind.group});
    }
    return signs;
}

} // namespace thresher::detection
