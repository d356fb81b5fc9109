#pragma once

#include "core/progress.h"
#include "shape/grouping.h"

namespace thresher {

/// The shapes that are plain sentences, and neither start nor end as another does. Where they are
/// most of a log, mining them is costly and finds nothing, so a sample is mined in their place.
class FreeText {
public:
    /// Empty unless they are thousands, and most of the shapes.
    [[nodiscard]] static Result<std::optional<FreeText>> of(const CensusPointer &census,
                                                            const Progress &progress);

    /// The other shapes, and the sample.
    const CensusPointer &worthMining() const { return m_worthMining; }

    /// The templates of worthMining(), with one more for each sentence outside it. Null if the
    /// sample shows a statement that varies at both ends, so that all shapes must be mined.
    GroupingPointer complete(const Grouping &templates) const;

private:
    CensusPointer m_whole;
    CensusPointer m_worthMining;
    std::vector<ShapeIndex> m_places; ///< In the whole census, of each shape that is mined.
    std::vector<bool> m_isSample; ///< For the same shapes.
};

} // namespace thresher
