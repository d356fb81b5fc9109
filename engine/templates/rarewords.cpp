#include "templates/rarewords.h"

#include <absl/container/flat_hash_map.h>

namespace thresher {
namespace {

/// How often each word occurs in the skeletons of one partition and length.
class Vocabulary {
public:
    void add(const Skeleton &skeleton)
    {
        for (const Symbol symbol : skeleton.symbols) {
            if (symbol.isConstantWord())
                ++m_frequencyOfKey[keyOf(skeleton, symbol)];
        }
    }

    /// Makes a slot of each word that is much rarer than the skeleton's median word. Returns the
    /// frequency of the commonest of those, or 0 unless there are several.
    std::uint32_t openRareWords(Skeleton &skeleton)
    {
        const std::uint32_t rare = readFrequencies(skeleton) / ValuesOfASlot;
        std::uint32_t commonest = 0;
        std::size_t opened = 0;
        auto next = m_frequencies.begin();
        for (Symbol &symbol : skeleton.symbols) {
            const std::uint32_t frequency = symbol.isConstantWord() ? *next++ : 0;
            if (symbol.isWordOrName() && frequency <= rare) {
                symbol = symbol.as(Role::Slot);
                commonest = std::max(commonest, frequency);
                ++opened;
            }
        }
        return opened > 1 ? commonest : 0;
    }

private:
    static Hash keyOf(const Skeleton &skeleton, Symbol symbol)
    {
        return combine(skeleton.partition + skeleton.symbols.size(), symbol.identity());
    }

    /// Returns their median.
    std::uint32_t readFrequencies(const Skeleton &skeleton)
    {
        m_frequencies.clear();
        for (const Symbol symbol : skeleton.symbols) {
            if (symbol.isConstantWord())
                m_frequencies.push_back(m_frequencyOfKey.at(keyOf(skeleton, symbol)));
        }
        if (m_frequencies.empty())
            return 0;
        m_sorted = m_frequencies;
        const auto median = m_sorted.begin() + m_sorted.size() / 2;
        std::ranges::nth_element(m_sorted, median);
        return *median;
    }

    absl::flat_hash_map<Hash, std::uint32_t> m_frequencyOfKey;
    std::vector<std::uint32_t> m_frequencies;
    std::vector<std::uint32_t> m_sorted;
};

struct Candidate {
    Hash bucket = 0;
    std::uint32_t commonest = 0;
};

} // namespace

Result<> openRareWords(Skeletons &skeletons)
{
    Vocabulary vocabulary;
    RETURN_IF_ERROR(skeletons.forEach(
        [&](const Skeleton &skeleton, std::uint32_t) { vocabulary.add(skeleton); }));

    std::vector<Candidate> candidates(skeletons.size());
    absl::flat_hash_map<Hash, std::uint32_t> bucketSizes;
    Skeleton stable;
    RETURN_IF_ERROR(skeletons.forEach([&](const Skeleton &skeleton, std::uint32_t index) {
        stable = skeleton;
        if (const std::uint32_t commonest = vocabulary.openRareWords(stable)) {
            candidates[index] = {stable.identity(), commonest};
            ++bucketSizes[candidates[index].bucket];
        }
    }));
    return skeletons.forEach([&](Skeleton &skeleton, std::uint32_t index) {
        const auto [bucket, commonest] = candidates[index];
        if (commonest > 0 && commonest <= bucketSizes[bucket] / ValuesOfASlot)
            vocabulary.openRareWords(skeleton);
    });
}

} // namespace thresher
