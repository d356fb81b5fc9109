#include "analysis/interest.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cmath>

namespace thresher {
namespace {

/// What each signal adds to the score. They are rounded from a fit to failed builds whose causes
/// people had marked, and were then tried on other projects' builds.
namespace weight {
constexpr float Failed = 2.5F;
constexpr float Warned = 1;
constexpr float Fatal = 2;
constexpr float Debug = -1;
constexpr float Verdict = 2.5F;
constexpr float Expectation = 2.5F;
constexpr float Location = 2;
constexpr float Details = 1.25F;
constexpr float Red = 0.5F;
constexpr float NoWords = -4;
constexpr float Summary = -1.5F;
constexpr float BeforeExit = 3;
constexpr float AtEnd = 1.75F;
constexpr float Echo = -0.75F; ///< Times the logarithm of one more than the failures before it.
} // namespace weight

/// No one signal of place reaches this unless the group is within a few of that place.
constexpr float ScoreThatStandsOut = 1.4F;

/// An event of this many lines explains itself, with a trace, a difference or an excerpt.
constexpr int LinesOfDetails = 3;

// Distances count kinds of event, so that a thousand lines of progress are one step.
constexpr double HalfwayFromExit = 10;
constexpr double HalfwayFromEnd = 20;
constexpr GroupIndex EchoReach = 10;

/// What happens more than five minutes after an event is neither its echo nor its result.
constexpr std::int64_t MaxMicrosToEffect = 300'000'000;

/// With a level on this share of the events, the levels are the program's own, and are trusted.
constexpr double ShareOfLevelledLog = 0.9;

/// A trait is a habit of the log, and no signal, if a third of its routine groups have it.
constexpr std::size_t GroupsPerHabit = 3;
constexpr std::size_t LeastGroupsOfHabit = 5;

/// 1 at no distance and a half at `halfway`. From ten times as far it is 0, so that distant groups
/// are left to the other signals.
float nearness(double distance, double halfway)
{
    return distance < 10 * halfway ? static_cast<float>(1 / (1 + distance / halfway)) : 0;
}

bool statesLevels(const Census &census)
{
    std::uint64_t levelled = 0;
    for (const Shape &shape : census.shapes)
        levelled += shape.tally.level == Level::None ? 0 : shape.tally.count;
    return static_cast<double>(levelled) >= ShareOfLevelledLog * static_cast<double>(census.events);
}

/// Below a warning, a level says too little to overrule the other signals.
int severityOf(const Group &group)
{
    return static_cast<int>(group.outcome) * static_cast<int>(LevelCount)
           + static_cast<int>(std::max(group.tally.level, Level::Info));
}

Interest readGroup(const Group &group, GroupIndex index)
{
    Interest interest{
        .group = index, .traits = traitsOf(group.tally.sample), .isRed = group.tally.isRed};
    TextTraits &traits = interest.traits;
    if (group.outcome == Outcome::Routine) {
        traits.badWord = {};
        // `Errors: 0` is no verdict, and neither is `ERROR_LOG=/dev/null`.
        if (traits.verdict.empty() || isAsciiLetter(traits.verdict.front()))
            traits.verdict = {};
    }
    traits.reportsExit &= group.outcome == Outcome::Failed;
    interest.isSummary = (traits.reportsExit || traits.countsFailures)
                         && group.outcome == Outcome::Failed && traits.lines < LinesOfDetails;
    return interest;
}

/// Some programs put `server.go:88` in every message, and some colour all of standard error red.
void forgetHabits(const Grouping &grouping, std::span<Interest> interests)
{
    const auto isHabit = [&](auto hasTrait) {
        std::size_t routine = 0;
        std::size_t withTrait = 0;
        for (const Interest &interest : interests) {
            if (grouping.group(interest.group).outcome == Outcome::Routine) {
                ++routine;
                withTrait += hasTrait(interest) ? 1 : 0;
            }
        }
        return withTrait >= LeastGroupsOfHabit && withTrait * GroupsPerHabit >= routine;
    };
    const bool isAlwaysRed = isHabit([](const Interest &each) { return each.isRed; });
    const bool alwaysLocates =
        isHabit([](const Interest &each) { return each.traits.location.has_value(); });
    for (Interest &interest : interests) {
        interest.isRed &= !isAlwaysRed;
        if (alwaysLocates)
            interest.traits.location.reset();
    }
}

float scoreOfText(const Group &group, const Interest &interest)
{
    const TextTraits &traits = interest.traits;
    const Level level = group.tally.level;
    const auto when = [](bool holds, float weight) { return holds ? weight : 0; };
    return when(group.outcome == Outcome::Failed, weight::Failed)
           + when(group.outcome == Outcome::Warned, weight::Warned)
           + when(level == Level::Fatal, weight::Fatal)
           + when(level == Level::Debug || level == Level::Trace, weight::Debug)
           + when(!traits.verdict.empty() || level >= Level::Error, weight::Verdict)
           + when(!traits.expectation.empty(), weight::Expectation)
           + when(traits.location.has_value(), weight::Location)
           + when(traits.lines >= LinesOfDetails, weight::Details)
           + when(interest.isRed, weight::Red) + when(!traits.hasWords, weight::NoWords)
           + when(interest.isSummary, weight::Summary);
}

/// The groups that begin in one file, in its order. It adds the signals of place to their scores.
class Story {
public:
    /// Every group is added, with its interest if it is being weighed.
    void add(const Group &group, Interest *interest)
    {
        if (interest)
            m_steps.push_back({&group.tally, interest, m_length, group.outcome});
        ++m_length;
        m_events += group.tally.count;
    }

    void weigh() const
    {
        weighEnd();
        weighExits();
        weighEchoes();
    }

private:
    struct Step {
        const Tally *tally = nullptr;
        Interest *interest = nullptr;
        GroupIndex place = 0;
        Outcome outcome = Outcome::Routine;
    };

    static bool mayCause(const Step &earlier, const Step &later)
    {
        const Timestamp from = earlier.tally->firstSeen;
        const Timestamp to = later.tally->firstSeen;
        return from.isNull() || to.isNull() || to.micros() - from.micros() <= MaxMicrosToEffect;
    }

    /// The last new kind of event is not near the end if many old kinds follow it. No more events
    /// than lines come before a group, which tells how many must come after it.
    void weighEnd() const
    {
        for (const Step &step : m_steps) {
            const std::uint64_t line = std::min<std::uint64_t>(step.tally->firstLine, m_events);
            const std::uint64_t after =
                std::max<std::uint64_t>(m_length - 1 - step.place, m_events - line);
            const float share = nearness(static_cast<double>(after), HalfwayFromEnd);
            step.interest->score += weight::AtEnd * share;
            step.interest->isNearEnd = weight::AtEnd * share >= ScoreThatStandsOut;
        }
    }

    /// A program says why it gives up just before it does. Later exits mostly follow from the
    /// first.
    void weighExits() const
    {
        const auto isExit = [](const Step &step) { return step.interest->traits.reportsExit; };
        float exits = 0;
        for (auto step = m_steps.begin(); step != m_steps.end();) {
            const auto exit = std::find_if(step + 1, m_steps.end(), isExit);
            if (exit == m_steps.end())
                return;
            exits += isExit(*step) ? 1 : 0;
            for (; step != exit; ++step) {
                if (!mayCause(*step, *exit))
                    continue;
                const float share = nearness(exit->place - step->place - 1, HalfwayFromExit);
                const float added = weight::BeforeExit * share / (1 + exits);
                step->interest->score += added;
                if (added >= ScoreThatStandsOut)
                    step->interest->leadsTo = exit->interest->group;
            }
        }
    }

    void weighEchoes() const
    {
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            const Step &step = m_steps[index];
            float failures = 0;
            for (std::size_t at = index; at > 0; --at) {
                const Step &earlier = m_steps[at - 1];
                if (step.place - earlier.place > EchoReach)
                    break;
                if (earlier.outcome == Outcome::Failed && mayCause(earlier, step)) {
                    ++failures;
                    step.interest->follows = earlier.interest->group;
                }
            }
            step.interest->score += weight::Echo * std::log1p(failures);
        }
    }

    std::vector<Step> m_steps;
    GroupIndex m_length = 0;
    std::uint64_t m_events = 0;
};

void weighPlaces(const Grouping &grouping, std::span<Interest> interests)
{
    absl::flat_hash_map<SourceId, Story> stories;
    auto next = interests.begin();
    for (GroupIndex index = 0; index < grouping.size(); ++index) {
        const bool isWeighed = next != interests.end() && next->group == index;
        const Group group = grouping.group(index);
        stories[group.tally.firstSource].add(group, isWeighed ? &*next++ : nullptr);
    }
    for (const auto &[source, story] : stories)
        story.weigh();
}

} // namespace

Result<std::vector<Interest>>
weighGroups(const Grouping &grouping, std::span<const GroupIndex> groups, const Progress &progress)
{
    constexpr std::size_t GroupsPerReport = 1024;
    std::vector<Interest> interests;
    interests.reserve(groups.size());
    for (const GroupIndex group : groups) {
        if (interests.size() % GroupsPerReport == 0)
            RETURN_IF_ERROR(progress.report({interests.size(), groups.size()}));
        interests.push_back(readGroup(grouping.group(group), group));
    }
    forgetHabits(grouping, interests);

    const bool trustsLevels = statesLevels(*grouping.census());
    for (Interest &interest : interests) {
        interest.severity = trustsLevels ? severityOf(grouping.group(interest.group)) : 0;
        interest.score = scoreOfText(grouping.group(interest.group), interest);
    }
    weighPlaces(grouping, interests);
    return interests;
}

bool standsOut(const Grouping &grouping, const Interest &interest)
{
    return grouping.group(interest.group).outcome != Outcome::Routine || interest.isRed
           || interest.score >= ScoreThatStandsOut;
}

} // namespace thresher
