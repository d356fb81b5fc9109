#pragma once

#include "shape/census.h"

#include <optional>
#include <span>
#include <string>

namespace thresher {

/// A cluster or a template.
struct Group {
    std::uint32_t label = 0; ///< From 1 by first event; 0 for events past the cap on clusters.
    Outcome outcome = Outcome::Routine; ///< The worst.
    std::uint64_t atWorstLevel = 0; ///< How many of its events have the tally's level.
    std::string pattern; ///< UTF-8 with Wildcards.
    std::string_view by; ///< The value of Census::byField.
    Tally tally;
    /// A cluster's pattern with its values masked even where they never vary. Empty if the same.
    std::string maskedPattern;
};

/// A position in Grouping::groups().
using GroupIndex = std::uint32_t;
/// A position in Census::shapes.
using ShapeIndex = std::uint32_t;

/// A census divided into clusters or templates.
class Grouping {
public:
    /// `groupOfShape` has an entry for each of the census's shapes: equal numbers, all below the
    /// number of shapes, make a group. Groups are ordered and labelled by their first events.
    /// Their patterns start empty.
    Grouping(CensusPointer census, std::span<const std::uint32_t> groupOfShape);

    const CensusPointer &census() const { return m_census; }
    const std::vector<Group> &groups() const { return m_groups; }

    /// For the maker of the grouping, to set the pattern or change the label.
    Group &group(GroupIndex index) { return m_groups[index]; }

    /// In the order of their first events.
    std::span<const ShapeIndex> members(GroupIndex group) const;

    /// Empty for ShapeId::None and for a shape outside the census.
    std::optional<GroupIndex> groupOf(ShapeId shape) const;

private:
    CensusPointer m_census;
    std::vector<Group> m_groups;
    std::vector<ShapeIndex> m_members;
    std::vector<std::uint32_t> m_memberStarts;
    std::vector<GroupIndex> m_groupOfId;
};

using GroupingPointer = std::shared_ptr<const Grouping>;

/// Every group: the largest first, then by label.
std::vector<GroupIndex> groupsBySize(const Grouping &grouping);

} // namespace thresher
