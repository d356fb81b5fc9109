#pragma once

#include "analysis/jointcensus.h"
#include "cluster/clustersettings.h"
#include "core/progress.h"
#include <QStringList>

namespace thresher {

enum class ChangeStatus { New, Gone, More, Fewer, Same };

/// The name in the `status` column.
std::string_view statusName(ChangeStatus status);

/// How the number of some events differs between the baseline and the current side.
struct Shift {
    ChangeStatus status = ChangeStatus::Same;
    std::uint64_t baselineCount = 0;
    std::uint64_t count = 0;
    /// The `change` column: the current rate over the baseline's, so 1 is no change and 0 is gone.
    /// Empty if the baseline has none.
    std::optional<double> ratio;
    /// How unlikely the counts are if nothing changed: the chance is at most e to the minus this.
    double surprise = 0;
};

/// How one group differs.
struct Change : Shift {
    GroupIndex group = 0; ///< In Changes::grouping(), which has its level, pattern and sample.
};

/// What is new, gone, more and less frequent. docs/changes.md describes the test.
class Changes {
public:
    /// `grouping` is of `joint.census()`, and none of its groups mixes outcomes.
    Changes(const JointCensus &joint, GroupingPointer grouping);

    /// A row for each group: by status, new rows by their Interest, and the others by the worst
    /// outcome and then the most surprising. For a range, failures that rose come first and then
    /// surprise orders the changed rows: a flood that began just before it is no less news for
    /// that.
    const std::vector<Change> &rows() const { return m_rows; }

    /// How many rows are not ChangeStatus::Same. They come first.
    std::size_t changedCount() const;

    /// Whether the row makes `--fail-on-new` fail: it is new, and has `level` or a worse one. A
    /// failure that was logged as info or with no level counts as an error.
    bool closesGate(const Change &row, Level level = Level::None) const;
    bool hasNew(Level level = Level::None) const;

    /// All events together, which rows cannot show: a rise in all of them alike changes no row.
    const Shift &total() const { return m_total; }
    const Shift &totalOf(Outcome outcome) const
    {
        return m_totals[static_cast<std::size_t>(outcome)];
    }

    /// Whether both sides last long enough to be compared by their events per hour.
    bool hasDurations() const { return m_durationRatio.has_value(); }

    /// The groups of both sides together.
    const GroupingPointer &grouping() const { return m_grouping; }

    /// The same groups and patterns over one side's own census, with its shape ids and tallies, as
    /// eventsOfGroups(), Trends and Timeline::countsOf() need them.
    const GroupingPointer &grouping(Side side) const;

    /// A row's group in grouping(side). Empty if it has no events there.
    std::optional<GroupIndex> groupOn(Side side, const Change &row) const;

private:
    struct SideGroups {
        GroupingPointer grouping;
        std::vector<std::optional<GroupIndex>> ofJointGroup;
    };

    using InterestOrder = std::pair<int, float>;

    SideGroups project(const JointCensus &joint, Side side) const;
    std::uint64_t countOn(Side side, const Change &row) const;
    void judgeRows(JointCensus::Kind kind, double usual);
    void judgeTotals(JointCensus::Kind kind, double usual);
    void spreadRise(Outcome outcome);
    std::vector<InterestOrder> weighNewRows() const;
    void sortRows(JointCensus::Kind kind);

    GroupingPointer m_grouping;
    std::array<SideGroups, 2> m_sides;
    std::vector<Change> m_rows;
    std::optional<double> m_durationRatio;
    Shift m_total;
    std::array<Shift, OutcomeCount> m_totals;
};

using ChangesPointer = std::shared_ptr<const Changes>;

/// Translated sentences that say which totals rose or fell. Empty if none did.
QStringList describeTotals(const Changes &changes);

/// Clusters both sides together and compares them. Each outcome gets rows of its own under every
/// mask, and so does a failure with new wording, or a message at a worse level than before.
[[nodiscard]] Result<ChangesPointer>
compare(const JointCensus &joint, const ClusterSettings &settings, const Progress &progress = {});

} // namespace thresher
