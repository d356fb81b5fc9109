#pragma once

#include "core/progress.h"
#include "shape/grouping.h"

namespace thresher {

/// The masked texts that clustering compares. Under Mask::Values the mask is finished here, with
/// what only a whole census shows: the slots of each shape's template are masked too.
class ComparedTexts {
public:
    [[nodiscard]] static Result<ComparedTexts> of(CensusPointer census,
                                                  const Progress &progress = {});

    /// The shape's template, or its own text. Shapes of one template share one view.
    std::string_view patternOf(ShapeIndex index) const
    {
        const Shape &shape = m_census->shapes[index];
        const auto group = m_templates ? m_templates->groupOf(shape.id) : std::nullopt;
        return group ? m_templates->group(*group).pattern : shape.text;
    }

    /// A failure's root exception or quoted reason, or nothing. Shapes that differ in it share no
    /// cluster, as the rest of a long message would outweigh it.
    std::string_view causeOf(ShapeIndex index) const;

    /// The text whose tokens or characters are compared. The view may be into `buffer`.
    std::string_view textOf(ShapeIndex index, std::string &buffer) const;

private:
    CensusPointer m_census;
    GroupingPointer m_templates; ///< Null under the other masks.
};

} // namespace thresher
