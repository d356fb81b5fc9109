#pragma once

#include "cluster/clustersettings.h"
#include "cluster/comparedtexts.h"

#include <span>

namespace thresher {

/// A position among the distinct vectors of a census, in the order of their first events.
using VectorIndex = std::uint32_t;

/// The distinct feature vectors of a census under one Match. They do not depend on the threshold,
/// so they are built once while it is dragged.
class Vectors {
public:
    struct Term {
        std::uint32_t feature = 0; ///< Numbered from the rarest to the most common.
        std::uint32_t weight = 0;
    };

    [[nodiscard]] static Result<std::shared_ptr<const Vectors>>
    build(CensusPointer census, Match match, const Progress &progress = {});

    const CensusPointer &census() const { return m_census; }
    const ComparedTexts &texts() const { return m_texts; }
    Match match() const { return m_match; }
    std::size_t size() const { return m_vectors.size(); }
    std::size_t featureCount() const { return m_featureCount; }

    /// Features below this number occur in one vector only.
    std::uint32_t firstSharedFeature() const { return m_firstSharedFeature; }

    VectorIndex vectorOf(ShapeIndex shape) const { return m_vectorOfShape[shape]; }

    /// Ordered by feature.
    std::span<const Term> terms(VectorIndex vector) const
    {
        return {m_terms.data() + m_vectors[vector].start, m_vectors[vector].size};
    }

    std::uint64_t squaredNorm(VectorIndex vector) const { return m_vectors[vector].squaredNorm; }

    /// Numbers the values of Census::partitionOf() from 0. No two partitions share a feature.
    std::uint32_t partition(VectorIndex vector) const { return m_vectors[vector].partition; }
    std::size_t partitionCount() const { return m_partitionCount; }

    std::uint64_t dot(VectorIndex left, VectorIndex right) const;

    /// The cosine, for showing. Clustering decides in whole numbers.
    double similarity(VectorIndex left, VectorIndex right) const;

private:
    friend class VectorBuilder;

    struct Vector {
        std::size_t start = 0;
        std::uint32_t size = 0;
        std::uint32_t partition = 0;
        std::uint64_t squaredNorm = 0;
    };

    CensusPointer m_census;
    ComparedTexts m_texts;
    Match m_match = Match::TermList;
    std::vector<Term> m_terms;
    std::vector<Vector> m_vectors;
    std::vector<VectorIndex> m_vectorOfShape;
    std::size_t m_featureCount = 0;
    std::size_t m_partitionCount = 0;
    std::uint32_t m_firstSharedFeature = 0;
};

} // namespace thresher
