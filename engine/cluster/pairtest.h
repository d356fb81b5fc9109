#pragma once

#include "cluster/prefixlists.h"

namespace thresher {

/// Tells exactly whether two vectors reach the threshold. It is fastest when many pairs in a row
/// have the same probe. It belongs to one thread.
class PairTest {
public:
    /// `lists` must outlive it.
    explicit PairTest(const PrefixLists &lists)
        : m_lists(lists)
    {
    }

    /// Both must have the feature `first`. It is false if they share a rarer one, since that has a
    /// list too.
    bool areSimilarFrom(FeatureNumber first, VectorIndex probe, VectorIndex other);

private:
    static constexpr std::size_t Slots = 8192;

    const PrefixLists &m_lists;
    Features m_probe;
    std::vector<std::uint32_t> m_weights; ///< The probe's, added up by feature modulo Slots.
};

} // namespace thresher
