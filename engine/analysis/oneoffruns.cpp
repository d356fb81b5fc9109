#include "analysis/oneoffruns.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace thresher {
namespace {

/// Fewer rows are read more quickly than they are opened.
constexpr std::size_t LeastGroupsInRun = 8;

/// A run goes on while at least one line in five is of a new kind. It may save up for a stretch of
/// known kinds, such as a boot's list of devices.
constexpr std::int64_t LinesPerNewKind = 5;
constexpr std::int64_t MaxSavedLines = 100;

/// A boot may wait half a minute for a disk or the network.
constexpr std::int64_t MaxPauseMicros = 30'000'000;

bool isPause(Timestamp from, Timestamp to)
{
    return !from.isNull() && !to.isNull() && to.micros() - from.micros() > MaxPauseMicros;
}

/// A stretch of one file that is dense with new kinds of event.
struct Burst {
    OneOffRun candidates;
    std::int64_t lastLine = 0;
    std::int64_t savedLines = 0;
    Timestamp lastTime;

    bool reaches(const Tally &next) const
    {
        return static_cast<std::int64_t>(next.firstLine) <= lastLine + savedLines
               && !isPause(lastTime, next.firstSeen);
    }

    void extendTo(const Tally &next)
    {
        const auto line = static_cast<std::int64_t>(next.firstLine);
        const std::int64_t left = std::max<std::int64_t>(lastLine + savedLines - line, 0);
        savedLines = std::min(left + LinesPerNewKind, MaxSavedLines);
        lastLine = line + std::ranges::count(next.sample, '\n');
        if (!next.firstSeen.isNull())
            lastTime = next.firstSeen;
    }
};

/// Leaves out what came again on its own, such as a login during a boot and another at noon. What
/// came again in a crowd stays, since that is the next boot.
OneOffRun withoutStragglers(const Grouping &grouping, OneOffRun run, Timestamp end)
{
    const auto lastSeen = [&](GroupIndex group) { return grouping.group(group).tally.lastSeen; };
    const auto later = std::ranges::partition(
        run, [&](GroupIndex group) { return !isPause(end, lastSeen(group)); });
    OneOffRun kept(run.begin(), later.begin());
    std::ranges::sort(later, {}, lastSeen);
    for (auto first = later.begin(); first != later.end();) {
        auto next = first + 1;
        while (next != later.end() && !isPause(lastSeen(next[-1]), lastSeen(*next)))
            ++next;
        if (std::cmp_greater_equal(next - first, LeastGroupsInRun))
            kept.insert(kept.end(), first, next);
        first = next;
    }
    std::ranges::sort(kept);
    return kept;
}

} // namespace

std::vector<OneOffRun> findOneOffRuns(const Grouping &grouping,
                                      const std::vector<bool> &isCandidate)
{
    std::vector<OneOffRun> runs;
    const auto finish = [&](Burst burst) {
        OneOffRun run = withoutStragglers(grouping, std::move(burst.candidates), burst.lastTime);
        if (run.size() >= LeastGroupsInRun)
            runs.push_back(std::move(run));
    };

    absl::flat_hash_map<SourceId, Burst> bursts;
    for (GroupIndex group = 0; group < grouping.size(); ++group) {
        const Tally &tally = grouping.group(group).tally;
        if (tally.firstLine == 0)
            continue;
        Burst &burst = bursts[tally.firstSource];
        if (!burst.reaches(tally))
            finish(std::exchange(burst, {}));
        burst.extendTo(tally);
        if (isCandidate[group])
            burst.candidates.push_back(group);
    }
    for (auto &[source, burst] : bursts)
        finish(std::move(burst));
    std::ranges::sort(runs);
    return runs;
}

} // namespace thresher
