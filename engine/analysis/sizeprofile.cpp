#include "analysis/sizeprofile.h"

#include <cmath>

namespace thresher {
namespace {

static_assert(SizeProfile::MaxColumns <= 256);

/// The groups that keep a column each, however long the tail.
constexpr std::size_t HeadColumns = SizeProfile::MaxColumns / 2;

/// How many groups the columns up to and including `column` hold.
std::size_t groupsThrough(std::size_t column, std::size_t groupCount)
{
    if (column < HeadColumns || groupCount <= SizeProfile::MaxColumns)
        return column + 1;
    const double progress =
        static_cast<double>(column + 1 - HeadColumns) / (SizeProfile::MaxColumns - HeadColumns);
    const double growth = std::pow(static_cast<double>(groupCount) / HeadColumns, progress);
    return std::llround(HeadColumns * growth);
}

} // namespace

SizeProfile::SizeProfile(GroupingPointer grouping)
    : m_grouping(std::move(grouping))
    , m_columnOfGroup(m_grouping->size())
{
    const std::vector<GroupIndex> order = groupsBySize(*m_grouping);
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        if (m_columns.empty() || rank >= groupsThrough(m_columns.size() - 1, order.size()))
            m_columns.push_back({order[rank], rank + 1});
        ++m_columns.back().groupCount;
        m_columns.back().events += m_grouping->group(order[rank]).tally.count;
        m_columnOfGroup[order[rank]] = static_cast<std::uint8_t>(m_columns.size() - 1);
    }
}

} // namespace thresher
