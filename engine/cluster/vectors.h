#pragma once

#include "cluster/clustersettings.h"
#include "cluster/comparedtexts.h"
#include "cluster/vectorset.h"

namespace thresher {

/// The distinct feature vectors of a census under one Match. They do not depend on the threshold,
/// so they are built once while it is dragged.
class Vectors : public VectorSet {
public:
    [[nodiscard]] static Result<std::shared_ptr<const Vectors>>
    build(CensusPointer census, Match match, const Progress &progress = {});

    const CensusPointer &census() const { return m_census; }
    const ComparedTexts &texts() const { return m_texts; }
    Match match() const { return m_match; }

    VectorIndex vectorOf(ShapeIndex shape) const { return m_vectorOfShape[shape]; }

    /// Numbers the values of Census::partitionOf() from 0. No two partitions share a feature.
    std::uint32_t partition(VectorIndex vector) const { return m_partitionOfVector[vector]; }
    std::size_t partitionCount() const { return m_partitionCount; }

private:
    friend class VectorBuilder;

    CensusPointer m_census;
    ComparedTexts m_texts;
    Match m_match = Match::TermList;
    std::vector<VectorIndex> m_vectorOfShape;
    std::vector<std::uint32_t> m_partitionOfVector;
    std::size_t m_partitionCount = 0;
};

} // namespace thresher
