#pragma once

#include "analysis/changes.h"
#include "analysis/trends.h"
#include "query/table.h"

#include <map>

namespace thresher {

/// The clusters or templates that a view lists, in its own ranking.
/// Making one takes time for every group, and asking about one rank takes none.
class GroupRows {
public:
    enum class Kind { Clusters, Templates };

    /// Events with their groups. Changes have two such parts, and the other views one.
    struct Part {
        EventSourcePointer source;
        Selection selection;
        GroupingPointer grouping;
        TimelinePointer
            timeline; ///< Null for `thresh`, a baseline file, and a table without times.

        bool operator==(const Part &) const = default;
    };

    /// Where the events of a listed group are.
    struct Place {
        Side side = Side::Current;
        GroupIndex group = 0; ///< In the grouping of that side's part.
    };

    /// Consecutive rows that the window shows as one until it is opened. Output lists them all.
    struct Fold {
        Rank first = 0;
        Rank size = 0;
        /// The cells of that one row, by the keys of their columns. The others are empty.
        std::map<std::string, CellValue> cells;
        std::vector<std::uint8_t> trend; ///< The rows' bars laid over one another.
    };

    /// `folds` are ascending, and need no trends.
    GroupRows(Kind kind, const Part &part, std::vector<GroupIndex> groups,
              std::vector<Fold> folds = {});
    /// The first `count` rows of `changes`. The parts have the groupings of its sides.
    GroupRows(const Part &current, const Part &baseline, ChangesPointer changes, std::size_t count);

    Kind kind() const { return m_kind; }
    Rank size() const { return m_groups.size(); }

    /// For changes, that of both sides together.
    const GroupingPointer &grouping() const { return m_grouping; }
    /// Null in the other views.
    const ChangesPointer &changes() const { return m_changes; }
    const Part &part(Side side) const { return indexed(side).part; }
    bool hasBaselineFile() const;

    std::span<const Fold> folds() const { return m_folds; }

    GroupIndex groupIndex(Rank rank) const { return m_groups[rank]; }
    Group group(Rank rank) const { return m_grouping->group(m_groups[rank]); }
    Place place(Rank rank) const;
    /// Empty for a group that is not listed.
    std::optional<Rank> rankOf(Place place) const;

    /// On the current side, unless the group has no events there.
    const Tally &tally(Rank rank) const;
    /// On the current side.
    std::uint64_t count(Rank rank) const;
    Trend trend(Rank rank) const;

    /// Whether every shape of the group has appeared while the log was followed.
    bool isNew(Rank rank) const;

    /// Of all events, listed or not.
    const Tally &total() const { return m_total; }

    /// Of those rows that are on the side of the first.
    [[nodiscard]] Result<RowEvents> eventsOf(std::span<const Rank> ranks, int page,
                                             const Progress &progress) const;

private:
    static constexpr std::uint32_t NotListed = UINT32_MAX;

    struct IndexedPart {
        Part part;
        Trends trends;
        std::vector<std::uint32_t> rankOfGroup;
    };

    const IndexedPart &indexed(Side side) const { return m_parts[static_cast<std::size_t>(side)]; }
    void index(Side side, const Part &part);
    QString titleOf(Side side, std::span<const GroupIndex> groups) const;

    Kind m_kind = Kind::Clusters;
    GroupingPointer m_grouping;
    std::vector<GroupIndex> m_groups;
    std::vector<Fold> m_folds;
    ChangesPointer m_changes;
    std::array<IndexedPart, 2> m_parts;
    Tally m_total;
};

using GroupRowsPointer = std::shared_ptr<const GroupRows>;

} // namespace thresher
