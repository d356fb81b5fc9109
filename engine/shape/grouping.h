#pragma once

#include "shape/census.h"
#include "shape/textstore.h"

#include <optional>
#include <span>

namespace thresher {

/// A cluster or a template. It is a view, which holds for as long as its Grouping does.
struct Group {
    std::uint32_t label = 0; ///< From 1 by first event; 0 for events past the cap on clusters.
    Outcome outcome = Outcome::Routine; ///< The worst.
    std::uint64_t atWorstLevel = 0; ///< How many of its events have the tally's level.
    std::string_view pattern; ///< UTF-8 with Wildcards.
    /// A cluster's pattern with its values masked even where they never vary.
    std::string_view maskedPattern;
    std::string_view by; ///< The value of Census::byField.
    const Tally &tally;
};

/// A position in a Grouping.
using GroupIndex = std::uint32_t;
/// A position in Census::shapes.
using ShapeIndex = std::uint32_t;

/// A census divided into clusters or templates. Where there are very many, most have one shape and
/// say what it says, so only what a group adds to its first shape is stored.
class Grouping {
public:
    /// `groupOfShape` has an entry for each of the census's shapes: equal numbers, all below the
    /// number of shapes, make a group. Groups are ordered and labelled by their first events.
    /// A group's pattern starts as the text of its first shape.
    Grouping(CensusPointer census, std::span<const std::uint32_t> groupOfShape);

    const CensusPointer &census() const { return m_census; }
    GroupIndex size() const { return static_cast<GroupIndex>(m_entries.size() - 1); }

    Group group(GroupIndex index) const
    {
        const Entry entry = m_entries[index];
        const Shape &first = m_census->shapes[m_members[entry.firstMember]];
        const Sum *sum = entry.sum == Absent ? nullptr : &m_sums[entry.sum];
        const Patterns *patterns = entry.patterns == Absent ? nullptr : &m_patterns[entry.patterns];
        return {entry.label,
                sum ? sum->outcome : first.outcome,
                sum ? sum->atWorstLevel : first.tally.count,
                patterns ? patterns->shown : first.text,
                patterns ? patterns->masked : first.text,
                first.by,
                sum ? sum->tally : first.tally};
    }

    /// How many groups pass `test`.
    template <typename Test>
    GroupIndex countIf(Test test) const
    {
        GroupIndex count = 0;
        for (GroupIndex index = 0; index < size(); ++index)
            count += test(group(index)) ? 1 : 0;
        return count;
    }

    /// In the order of their first events.
    std::span<const ShapeIndex> members(GroupIndex group) const
    {
        return {m_members.data() + m_entries[group].firstMember,
                m_members.data() + m_entries[group + 1].firstMember};
    }

    /// Empty for ShapeId::None and for a shape outside the census.
    std::optional<GroupIndex> groupOf(ShapeId shape) const
    {
        if (indexOf(shape) >= m_groupOfId.size() || m_groupOfId[indexOf(shape)] == Absent)
            return {};
        return m_groupOfId[indexOf(shape)];
    }

    // For the maker of the grouping.
    void setLabel(GroupIndex index, std::uint32_t label) { m_entries[index].label = label; }
    void setPattern(GroupIndex index, std::string_view pattern, std::string_view maskedPattern);
    void setPattern(GroupIndex index, std::string_view pattern)
    {
        setPattern(index, pattern, pattern);
    }

private:
    static constexpr std::uint32_t Absent = UINT32_MAX;

    struct Entry {
        std::uint32_t label = 0;
        std::uint32_t firstMember = 0; ///< In m_members.
        std::uint32_t sum = Absent; ///< In m_sums.
        std::uint32_t patterns = Absent; ///< In m_patterns.
    };

    /// What several shapes come to.
    struct Sum {
        Tally tally;
        std::uint64_t atWorstLevel = 0;
        Outcome outcome = Outcome::Routine;

        void add(const Shape &shape);
    };

    struct Patterns {
        std::string_view shown;
        std::string_view masked;
    };

    CensusPointer m_census;
    std::vector<Entry> m_entries; ///< With one more, at which the last group's members end.
    std::vector<ShapeIndex> m_members;
    std::vector<GroupIndex> m_groupOfId;
    std::vector<Sum> m_sums;
    std::vector<Patterns> m_patterns;
    std::shared_ptr<TextStore> m_texts = std::make_shared<TextStore>();
};

using GroupingPointer = std::shared_ptr<const Grouping>;

/// Every group: the largest first, then by label.
std::vector<GroupIndex> groupsBySize(const Grouping &grouping);

} // namespace thresher
