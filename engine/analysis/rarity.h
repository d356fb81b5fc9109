#pragma once

#include "core/progress.h"
#include "shape/grouping.h"

namespace thresher {

/// A rare cluster or template, and how it stands to the common ones.
struct RareGroup {
    GroupIndex group = 0;
    /// The common group of which this is a near-variant. Empty if it resembles none.
    std::optional<GroupIndex> variantOf;
    /// The cosine of its set of words and that of the most similar common group found.
    float resemblance = 0;
};

/// The groups of at most `limit` events; the others are the common ones. The worst outcome and
/// level come first, and within those what resembles no common group, then the smallest, then the
/// strangest.
[[nodiscard]] Result<std::vector<RareGroup>> rankRare(const Grouping &grouping, std::uint64_t limit,
                                                      const Progress &progress = {});

/// Why the row is rare, as a short translated sentence in plain text. It may quote log text.
/// It is cheap enough to call for each visible row.
QString whyRare(const Grouping &grouping, const RareGroup &rare);

} // namespace thresher
