#include "analysis/changes.h"

#include "analysis/interest.h"
#include "analysis/newsrows.h"
#include "analysis/ratetest.h"
#include "cluster/cluster.h"
#include "core/progresspart.h"
#include "core/tr.h"

#include <QLocale>

#include <cmath>

namespace thresher {
namespace {

/// What it adds to the score of a new row to be e times as large.
constexpr float SizeWeight = 0.5F;

/// 0 without times.
double durationOf(const Census &census)
{
    Tally whole;
    for (const Shape &shape : census.shapes)
        whole.absorb(shape.tally);
    return static_cast<double>(whole.lastSeen.micros() - whole.firstSeen.micros());
}

std::optional<double> durationRatio(const JointCensus &joint)
{
    if (joint.kind() == JointCensus::Kind::PartAndRest)
        return {};
    const double current = durationOf(*joint.side(Side::Current));
    const double baseline = joint.kind() == JointCensus::Kind::RangeAndRest
                                ? durationOf(*joint.census()) - current
                                : durationOf(*joint.side(Side::Baseline));
    return current > 0 && baseline > 0 ? std::optional(current / baseline) : std::nullopt;
}

CountPair countsOf(const Shift &shift)
{
    return {static_cast<double>(shift.baselineCount), static_cast<double>(shift.count)};
}

/// How many current events are expected for each baseline event: by the other events, and for
/// failures by the clock too. A rise must exceed one of the two, and a fall must be below both.
struct Expectation {
    double usual = 1;
    std::optional<double> byClock;
};

void judge(Shift &shift, Expectation expected, std::size_t testCount, JointCensus::Kind kind)
{
    const CountPair counts = countsOf(shift);
    const double least = std::min(expected.usual, expected.byClock.value_or(expected.usual));
    const bool isUnusual = isBeyondChance(counts, least, testCount);
    const bool hasRisen = counts.current > counts.baseline * least;
    const double basis = isUnusual ? least : expected.usual;
    shift.surprise = surpriseOf(counts, basis);
    if (shift.baselineCount > 0)
        shift.ratio = counts.current / (counts.baseline * basis);

    if (shift.baselineCount == 0)
        shift.status = shift.count > 0 ? ChangeStatus::New : ChangeStatus::Same;
    // Most of a log's smaller groups miss any short range of it, and that is no news.
    else if (shift.count == 0 && (isUnusual || kind == JointCensus::Kind::TwoLogs))
        shift.status = ChangeStatus::Gone;
    else if (isUnusual)
        shift.status = hasRisen ? ChangeStatus::More : ChangeStatus::Fewer;
}

bool hasRisen(const Shift &shift)
{
    return shift.status == ChangeStatus::New || shift.status == ChangeStatus::More;
}

QString factorText(double ratio)
{
    const double factor = std::max(ratio, 1 / ratio);
    return QLocale().toString(factor, 'f', factor < 10 ? 1 : 0);
}

bool isChanged(const Change &row)
{
    return row.status != ChangeStatus::Same;
}

} // namespace

std::string_view statusName(ChangeStatus status)
{
    constexpr std::array<std::string_view, 5> names = {"new", "gone", "more", "fewer", "same"};
    return names[static_cast<std::size_t>(status)];
}

Changes::Changes(const JointCensus &joint, GroupingPointer grouping)
    : m_grouping(std::move(grouping))
    , m_sides{project(joint, Side::Baseline), project(joint, Side::Current)}
    , m_rows(m_grouping->size())
    , m_durationRatio(durationRatio(joint))
{
    // Failures have a vote on what is usual only where nothing else has.
    std::vector<CountPair> all;
    std::vector<CountPair> others;
    for (GroupIndex group = 0; group < m_grouping->size(); ++group) {
        Change &row = m_rows[group];
        row.group = group;
        row.baselineCount = countOn(Side::Baseline, row);
        row.count = countOn(Side::Current, row);
        all.push_back(countsOf(row));
        if (m_grouping->group(group).outcome != Outcome::Failed)
            others.push_back(countsOf(row));
    }
    const bool canOthersVote = std::ranges::any_of(
        others, [](CountPair counts) { return counts.baseline > 0 && counts.current > 0; });
    const double usual = usualRatio(canOthersVote ? others : all, m_durationRatio);

    judgeRows(joint.kind(), usual);
    judgeTotals(joint.kind(), usual);
    spreadRise(Outcome::Failed);
    spreadRise(Outcome::Warned);
    sortRows(joint.kind());
}

/// Failures are few, and are tested among themselves so that many routine rows do not blunt them.
void Changes::judgeRows(JointCensus::Kind kind, double usual)
{
    const std::size_t failures =
        m_grouping->countIf([](const Group &group) { return group.outcome == Outcome::Failed; });
    for (Change &row : m_rows) {
        if (m_grouping->group(row.group).outcome == Outcome::Failed)
            judge(row, {usual, m_durationRatio}, failures, kind);
        else
            judge(row, {usual}, m_grouping->size(), kind);
    }
}

void Changes::judgeTotals(JointCensus::Kind kind, double usual)
{
    for (const Change &row : m_rows) {
        const Outcome outcome = m_grouping->group(row.group).outcome;
        for (Shift *total : {&m_total, &m_totals[static_cast<std::size_t>(outcome)]}) {
            total->baselineCount += row.baselineCount;
            total->count += row.count;
        }
    }
    for (const Outcome outcome : {Outcome::Routine, Outcome::Warned, Outcome::Failed}) {
        judge(m_totals[static_cast<std::size_t>(outcome)],
              {usual, outcome == Outcome::Failed ? m_durationRatio : std::nullopt}, OutcomeCount,
              kind);
    }
    // A part of a log is as large as the user made it, so only the clock can judge its total.
    if (m_durationRatio || kind == JointCensus::Kind::TwoLogs)
        judge(m_total, {m_durationRatio.value_or(1)}, OutcomeCount, kind);
}

/// Fifty kinds of failure that each go from 1 to 4 are beyond chance only together.
void Changes::spreadRise(Outcome outcome)
{
    const Shift &total = totalOf(outcome);
    const auto hasOutcome = [&](const Change &row) {
        return m_grouping->group(row.group).outcome == outcome;
    };
    if (total.status != ChangeStatus::More)
        return;
    const CountPair sums = countsOf(total);
    const double basis = sums.current / sums.baseline / *total.ratio;
    CountPair unexplained;
    for (const Change &row : m_rows) {
        if (hasOutcome(row) && !hasRisen(row)) {
            unexplained.baseline += countsOf(row).baseline;
            unexplained.current += countsOf(row).current;
        }
    }
    if (!isBeyondChance(unexplained, basis, OutcomeCount))
        return;
    for (Change &row : m_rows) {
        if (hasOutcome(row) && !hasRisen(row) && isAboveDrift(countsOf(row), basis)) {
            row.status = ChangeStatus::More;
            row.ratio = countsOf(row).current / (countsOf(row).baseline * basis);
        }
    }
}

/// By joint group. New rows are weighed as rare ones are, where they stand on the current side.
std::vector<Changes::InterestOrder> Changes::weighNewRows() const
{
    std::vector<std::pair<GroupIndex, const Change *>> news;
    for (const Change &row : m_rows) {
        if (row.status == ChangeStatus::New)
            news.emplace_back(*groupOn(Side::Current, row), &row);
    }
    std::ranges::sort(news);
    std::vector<GroupIndex> groups(news.size());
    std::ranges::transform(news, groups.begin(), [](const auto &entry) { return entry.first; });

    // With no progress to report to, it cannot be cancelled.
    std::vector<Interest> interests = *weighGroups(*grouping(Side::Current), groups);
    std::vector<InterestOrder> orders(m_rows.size());
    for (std::size_t index = 0; index < news.size(); ++index) {
        const Change &row = *news[index].second;
        interests[index].score += SizeWeight * std::log(static_cast<float>(row.count));
        orders[row.group] = interests[index].order();
    }
    return orders;
}

void Changes::sortRows(JointCensus::Kind kind)
{
    const std::vector<InterestOrder> interests = weighNewRows();
    const auto inTwoLogs = [&](const Change &row) {
        const Group group = m_grouping->group(row.group);
        return std::tuple(row.status, interests[row.group], -static_cast<int>(group.outcome),
                          -row.surprise, -static_cast<int>(group.tally.level), row.group);
    };
    const auto inPart = [&](const Change &row) {
        const Group group = m_grouping->group(row.group);
        const bool isRisingFailure = group.outcome == Outcome::Failed && hasRisen(row);
        return std::tuple(!isChanged(row), !isRisingFailure, -row.surprise, interests[row.group],
                          -static_cast<int>(group.tally.level), row.group);
    };
    if (kind == JointCensus::Kind::TwoLogs)
        std::ranges::sort(m_rows, {}, inTwoLogs);
    else
        std::ranges::sort(m_rows, {}, inPart);
}

std::size_t Changes::changedCount() const
{
    return std::ranges::partition_point(m_rows, isChanged) - m_rows.begin();
}

bool Changes::closesGate(const Change &row, Level level) const
{
    // Debug and warn say that the program has dealt with a failure. Info is only the default.
    const Group group = m_grouping->group(row.group);
    const bool isUnrated = group.tally.level == Level::None || group.tally.level == Level::Info;
    const Level rated =
        isUnrated && group.outcome == Outcome::Failed ? Level::Error : group.tally.level;
    return row.status == ChangeStatus::New && rated >= level;
}

bool Changes::hasNew(Level level) const
{
    return std::ranges::any_of(m_rows, [&](const Change &row) { return closesGate(row, level); });
}

const GroupingPointer &Changes::grouping(Side side) const
{
    return m_sides[static_cast<std::size_t>(side)].grouping;
}

std::optional<GroupIndex> Changes::groupOn(Side side, const Change &row) const
{
    return m_sides[static_cast<std::size_t>(side)].ofJointGroup[row.group];
}

Changes::SideGroups Changes::project(const JointCensus &joint, Side side) const
{
    std::vector<std::optional<GroupIndex>> ofJointGroup(m_grouping->size());
    std::vector<GroupIndex> groupOfShape(joint.side(side)->shapes.size());
    GroupIndex groupCount = 0;
    for (ShapeIndex shape = 0; shape < groupOfShape.size(); ++shape) {
        auto &group = ofJointGroup[*m_grouping->groupOf(joint.jointId(side, shape))];
        if (!group)
            group = groupCount++;
        groupOfShape[shape] = *group;
    }

    auto grouping = std::make_shared<Grouping>(joint.side(side), groupOfShape);
    for (GroupIndex jointGroup = 0; jointGroup < ofJointGroup.size(); ++jointGroup) {
        if (const auto group = ofJointGroup[jointGroup]) {
            const Group whole = m_grouping->group(jointGroup);
            grouping->setLabel(*group, whole.label);
            grouping->setPattern(*group, whole.pattern, whole.maskedPattern);
        }
    }
    return {std::move(grouping), std::move(ofJointGroup)};
}

std::uint64_t Changes::countOn(Side side, const Change &row) const
{
    const auto group = groupOn(side, row);
    return group ? grouping(side)->group(*group).tally.count : 0;
}

QStringList describeTotals(const Changes &changes)
{
    QStringList sentences;
    const auto describe = [&](const Shift &total, const QString &rose, const QString &fell) {
        if (total.status != ChangeStatus::More && total.status != ChangeStatus::Fewer)
            return;
        sentences
            << (total.status == ChangeStatus::More ? rose : fell).arg(factorText(*total.ratio));
    };
    describe(changes.totalOf(Outcome::Failed),
             Tr::tr("The rate of failures rose by a factor of %1."),
             Tr::tr("The rate of failures fell by a factor of %1."));
    if (changes.hasDurations()) {
        describe(changes.total(), Tr::tr("The total of events per hour rose by a factor of %1."),
                 Tr::tr("The total of events per hour fell by a factor of %1."));
    } else {
        describe(changes.total(), Tr::tr("The total of events rose by a factor of %1."),
                 Tr::tr("The total of events fell by a factor of %1."));
    }
    return sentences;
}

Result<ChangesPointer> compare(const JointCensus &joint, const ClusterSettings &settings,
                               const Progress &progress)
{
    ASSIGN_OR_RETURN(const GroupingPointer clusters,
                     cluster(joint.census(), settings, partOf(progress, 0, 80)));
    ASSIGN_OR_RETURN(GroupingPointer rows,
                     giveNewsOwnRows(joint, clusters, settings, partOf(progress, 80, 100)));
    return std::make_shared<const Changes>(joint, std::move(rows));
}

} // namespace thresher
