#include "templates/skeletons.h"

#include <absl/container/flat_hash_map.h>

#include <numeric>

namespace thresher {
namespace {

void takeFreerRoles(Skeleton &into, const Skeleton &equal)
{
    std::ranges::transform(into.symbols, equal.symbols, into.symbols.begin(),
                           [](Symbol left, Symbol right) { return std::max(left, right); });
}

} // namespace

Hash Skeleton::identity() const
{
    Hash hash = partition;
    for (const Symbol symbol : symbols)
        hash = combine(hash, symbol.identity());
    return hash;
}

Skeletons::Skeletons(std::vector<Skeleton> skeletons, Progress progress)
    : m_skeletons(std::move(skeletons))
    , m_coverOfShape(m_skeletons.size())
    , m_progress(std::move(progress))
{
    std::iota(m_coverOfShape.begin(), m_coverOfShape.end(), 0);
}

Result<> Skeletons::uniteEquals()
{
    absl::flat_hash_map<Hash, std::uint32_t> indexOfIdentity(m_skeletons.size());
    std::vector<std::uint32_t> newIndex(m_skeletons.size());
    std::uint32_t kept = 0;
    RETURN_IF_ERROR(forEach([&](Skeleton &skeleton, std::uint32_t index) {
        const auto [entry, isNew] = indexOfIdentity.emplace(skeleton.identity(), kept);
        newIndex[index] = entry->second;
        if (isNew)
            std::swap(m_skeletons[kept++], skeleton);
        else
            takeFreerRoles(m_skeletons[entry->second], skeleton);
    }));
    m_skeletons.resize(kept);
    for (std::uint32_t &cover : m_coverOfShape)
        cover = newIndex[cover];
    return {};
}

} // namespace thresher
