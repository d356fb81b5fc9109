#include "shape/grouping.h"

#include "platform/largepages.h"

#include <algorithm>

namespace thresher {

void Grouping::Sum::add(const Shape &shape)
{
    if (shape.tally.level > tally.level)
        atWorstLevel = 0;
    if (shape.tally.level >= tally.level)
        atWorstLevel += shape.tally.count;
    outcome = std::max(outcome, shape.outcome);
    tally.absorb(shape.tally);
}

Grouping::Grouping(CensusPointer census, std::span<const std::uint32_t> groupOfShape)
    : m_census(std::move(census))
    , m_members(groupOfShape.size())
    , m_groupOfId(m_census->idLimit, Absent)
{
    const std::vector<Shape> &shapes = m_census->shapes;
    std::vector<GroupIndex> groupOfNumber(shapes.size(), Absent);
    GroupIndex count = 0;
    for (const std::uint32_t number : groupOfShape) {
        if (groupOfNumber[number] == Absent)
            groupOfNumber[number] = count++;
    }

    platform::resizeLarge(m_entries, count + 1);
    for (const std::uint32_t number : groupOfShape)
        ++m_entries[groupOfNumber[number]].firstMember;
    std::uint32_t members = 0;
    std::uint32_t sums = 0;
    for (GroupIndex index = 0; Entry & entry : m_entries) {
        entry.label = ++index;
        entry.sum = entry.firstMember > 1 ? sums++ : Absent;
        entry.firstMember = members += entry.firstMember;
    }
    // Filling each group from its end leaves the running totals at the groups' starts.
    for (auto shape = static_cast<ShapeIndex>(shapes.size()); shape-- > 0;)
        m_members[--m_entries[groupOfNumber[groupOfShape[shape]]].firstMember] = shape;

    m_sums.resize(sums);
    for (ShapeIndex shape = 0; shape < shapes.size(); ++shape) {
        const GroupIndex index = groupOfNumber[groupOfShape[shape]];
        m_groupOfId[indexOf(shapes[shape].id)] = index;
        if (m_entries[index].sum != Absent)
            m_sums[m_entries[index].sum].add(shapes[shape]);
    }
}

void Grouping::setPattern(GroupIndex index, std::string_view pattern,
                          std::string_view maskedPattern)
{
    Entry &entry = m_entries[index];
    const Shape &first = m_census->shapes[m_members[entry.firstMember]];
    const auto keep = [&](std::string_view text) {
        if (text == first.text)
            return first.text;
        return text == first.tally.sample ? first.tally.sample : m_texts->store(text);
    };
    const std::string_view shown = keep(pattern);
    const std::string_view masked = maskedPattern == pattern ? shown : keep(maskedPattern);
    entry.patterns = Absent;
    if (shown.data() != first.text.data() || masked.data() != first.text.data()) {
        entry.patterns = static_cast<std::uint32_t>(m_patterns.size());
        m_patterns.push_back({shown, masked});
    }
}

std::vector<GroupIndex> groupsBySize(const Grouping &grouping)
{
    // Where there are very many groups, most have one event, and those are in order already.
    std::vector<std::pair<std::uint64_t, GroupIndex>> larger;
    std::vector<GroupIndex> order;
    order.reserve(grouping.size());
    for (GroupIndex index = 0; index < grouping.size(); ++index) {
        if (const std::uint64_t count = grouping.group(index).tally.count; count > 1)
            larger.emplace_back(count, index);
        else
            order.push_back(index);
    }
    const auto labelOf = [&](GroupIndex index) { return grouping.group(index).label; };
    if (!std::ranges::is_sorted(order, {}, labelOf))
        std::ranges::stable_sort(order, {}, labelOf);
    std::ranges::stable_sort(larger, {}, [&](const auto &entry) {
        return std::pair(~entry.first, labelOf(entry.second));
    });
    order.insert(order.begin(), larger.size(), 0);
    std::ranges::transform(larger, order.begin(), [](const auto &entry) { return entry.second; });
    return order;
}

} // namespace thresher
