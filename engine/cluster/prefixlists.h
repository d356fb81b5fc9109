#pragma once

#include "cluster/clustersettings.h"
#include "cluster/sketches.h"
#include "core/progress.h"

#include <array>

namespace thresher {

/// For each feature, all the vectors that have it in their prefix (see prefix.h), and a sketch of
/// each vector. Two similar vectors are both in the list of the rarest feature that they share.
class PrefixLists {
public:
    static constexpr unsigned Depths = 16;

    struct Entry {
        VectorIndex vector : 28;
        /// How much of the vector comes before the feature. If this is the rarest feature that two
        /// vectors share, that much is lost, so they cannot both have it deep in their prefixes.
        unsigned depth : 4;

        /// The greatest depth at which a similar vector can have the feature.
        unsigned reach() const { return Depths - 1 - depth; }
    };

    struct Listing {
        FeatureNumber feature = 0;
        Entry entry{};
    };

    /// Whether an Entry can number the vectors, and a list their features.
    static bool canHold(const VectorSet &vectors)
    {
        return vectors.size() < 1U << 28 && vectors.totalLength() < UINT32_MAX;
    }

    /// `threshold` must be above 0. `vectors` must outlive the lists.
    [[nodiscard]] static Result<PrefixLists> build(const VectorSet &vectors, int threshold,
                                                   const Progress &progress);

    const VectorSet &vectors() const { return m_vectors; }
    int threshold() const { return m_threshold; }
    const Sketches &sketches() const { return m_sketches; }
    std::size_t entryCount() const { return m_entries.size(); }

    /// In the order of the vectors.
    std::span<const Entry> listOf(FeatureNumber feature) const
    {
        return {m_entries.data() + m_starts[feature], m_entries.data() + m_starts[feature + 1]};
    }

    /// Appends the lists that the vector is in, from the rarest feature on.
    void appendListings(VectorIndex vector, std::vector<Listing> &listings) const;

private:
    PrefixLists(const VectorSet &vectors, int threshold);

    const VectorSet &m_vectors;
    int m_threshold;
    double m_leastRest; ///< The share of the squared norm at which a prefix ends.
    std::array<double, Depths> m_restAtDepth{}; ///< The share below which each depth starts.
    Sketches m_sketches;
    std::vector<std::uint32_t> m_starts;
    std::vector<Entry> m_entries;
};

} // namespace thresher
