#pragma once

#include "cluster/signatures.h"
#include "cluster/vectorset.h"

namespace thresher {

/// A vector's rarest features: so many that the rest alone cannot reach a threshold. Two vectors
/// that are similar enough share a feature of both their prefixes.
/// Lengths are scaled so that the whole vector's is 1.
class Prefix {
public:
    struct Term {
        FeatureNumber feature = 0;
        float weight = 0;
        float after = 0; ///< The length of what follows it in the vector.
        Signature signature = 0; ///< Of the features that follow it.
        /// How many of those another vector may lack, if this is the first feature in common.
        int allowedLosses = 0;
    };

    /// Becomes the prefix of `vector`, keeping its memory. `threshold` is in thousandths.
    void assign(const VectorSet &vectors, VectorIndex vector, int threshold);

    /// Without the features that no other vector has.
    std::span<const Term> terms() const { return m_terms; }

    /// The length of what follows the prefix.
    float rest() const { return m_terms.empty() ? 0 : m_terms.back().after; }

    std::uint64_t squaredNorm() const { return m_squaredNorm; }

    /// The square of a weight of 1, which is the least that a feature can have.
    float unit() const { return m_unit; }

private:
    std::uint64_t m_squaredNorm = 0;
    float m_unit = 0;
    std::vector<Term> m_terms;
};

} // namespace thresher
