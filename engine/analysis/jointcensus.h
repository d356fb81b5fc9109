#pragma once

#include "shape/grouping.h"

#include <array>

namespace thresher {

enum class Side { Baseline, Current };

/// Two censuses as one, so that they can be grouped together. It does not depend on the cluster
/// settings, so it is built once while the threshold is dragged.
class JointCensus {
public:
    enum class Kind {
        TwoLogs,
        RangeAndRest, ///< The current side is a range of one log, and the baseline is the rest.
        PartAndRest, ///< Likewise, but the two are mixed in time, and so last equally long.
    };

    /// Both were taken with the same shape settings and group-by field.
    JointCensus(CensusPointer baseline, CensusPointer current, Kind kind = Kind::TwoLogs);

    Kind kind() const { return m_kind; }

    /// The baseline's shapes and then the others, with ids of its own.
    const CensusPointer &census() const { return m_census; }

    const CensusPointer &side(Side side) const { return m_sides[static_cast<std::size_t>(side)]; }

    /// `shape` is of census().
    bool isInBaseline(ShapeIndex shape) const { return shape < m_sides[0]->shapes.size(); }

    /// The id in census() of one side's shape.
    ShapeId jointId(Side side, ShapeIndex shape) const
    {
        return m_jointIds[static_cast<std::size_t>(side)][shape];
    }

private:
    Kind m_kind;
    std::array<CensusPointer, 2> m_sides;
    std::array<std::vector<ShapeId>, 2> m_jointIds;
    CensusPointer m_census;
};

} // namespace thresher
