#include "analysis/ratetest.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace thresher {
namespace {

/// The chance that a comparison of two like logs reports any group at all.
constexpr double FalseAlarmChance = 0.05;

/// Real rates drift, and with enough events any drift is beyond chance. Rates within this factor
/// count as equal.
constexpr double Drift = 1.2;

/// Counts agree with a ratio up to this surprise, which is about three standard deviations.
constexpr double AgreementSurprise = 4.5;

/// How many of the largest groups vote on the usual ratio.
constexpr std::size_t MaxVoters = 128;

/// What else speaks for a ratio, where the largest group's vote is 1.
constexpr double TotalsVote = 0.6;
constexpr double DurationVote = 1.5;
constexpr double EqualLengthVote = 0.6;

double ratioOf(CountPair counts)
{
    return counts.current / counts.baseline;
}

/// It grows slowly, so that a few steady groups outvote one huge one.
double weightOf(CountPair counts)
{
    return std::log1p(std::min(counts.baseline, counts.current));
}

bool agrees(CountPair counts, double ratio)
{
    return surpriseOf(counts, ratio, Drift) < AgreementSurprise;
}

bool isNear(double left, double right)
{
    return left <= right * Drift && right <= left * Drift;
}

/// The largest of the groups that are on both sides, the very largest first.
std::vector<CountPair> votersAmong(std::span<const CountPair> groups)
{
    std::vector<CountPair> voters(std::min(groups.size(), MaxVoters));
    const auto smallerCount = [](CountPair counts) {
        return std::min(counts.baseline, counts.current);
    };
    std::ranges::partial_sort_copy(groups, voters, std::greater(), smallerCount, smallerCount);
    std::erase_if(voters, [&](CountPair counts) { return smallerCount(counts) == 0; });
    return voters;
}

template <typename Accepts>
CountPair sumOf(std::span<const CountPair> groups, Accepts accepts)
{
    CountPair sum;
    for (const CountPair counts : groups) {
        if (accepts(counts))
            sum = {sum.baseline + counts.baseline, sum.current + counts.current};
    }
    return sum;
}

} // namespace

double usualRatio(std::span<const CountPair> groups, std::optional<double> durationRatio)
{
    const CountPair totals = sumOf(groups, [](CountPair) { return true; });
    if (totals.baseline == 0 || totals.current == 0)
        return 1;
    const std::vector<CountPair> voters = votersAmong(groups);
    if (voters.empty())
        return ratioOf(totals);

    const auto votesFor = [&](double ratio) {
        double votes = isNear(ratio, ratioOf(totals)) ? TotalsVote : 0;
        if (isNear(ratio, durationRatio.value_or(1)))
            votes += durationRatio ? DurationVote : EqualLengthVote;
        for (const CountPair voter : voters)
            votes += agrees(voter, ratio) ? weightOf(voter) / weightOf(voters.front()) : 0;
        return votes;
    };
    std::vector<double> candidates = {ratioOf(totals)};
    std::ranges::transform(voters, std::back_inserter(candidates), ratioOf);
    const double winner = std::ranges::max(candidates, {}, votesFor);

    const CountPair steady = sumOf(voters, [&](CountPair voter) { return agrees(voter, winner); });
    return steady.baseline > 0 ? ratioOf(steady) : winner;
}

double surpriseOf(CountPair counts, double ratio, double tolerance)
{
    const bool isMore = counts.current > counts.baseline * ratio * tolerance;
    if (!isMore && counts.current >= counts.baseline * ratio / tolerance)
        return 0;

    // Given their sum, the current count is binomial, and this is Chernoff's bound on its tail.
    const double odds = isMore ? ratio * tolerance : ratio / tolerance;
    const double expectedBaseline = (counts.baseline + counts.current) / (1 + odds);
    const auto divergence = [](double seen, double expected) {
        return seen > 0 ? seen * std::log(seen / expected) : 0;
    };
    return divergence(counts.baseline, expectedBaseline)
           + divergence(counts.current, expectedBaseline * odds);
}

bool isAboveDrift(CountPair counts, double ratio)
{
    return counts.current > counts.baseline * ratio * Drift;
}

bool isBeyondChance(CountPair counts, double ratio, std::size_t groupCount)
{
    const double tailCount = 2 * static_cast<double>(groupCount);
    return surpriseOf(counts, ratio, Drift) > std::log(tailCount / FalseAlarmChance);
}

} // namespace thresher
