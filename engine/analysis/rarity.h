#pragma once

#include "analysis/interest.h"

#include <array>

namespace thresher {

/// How a rare group stands to the common ones.
struct Likeness {
    /// The common group of which this is a near-variant. Empty if it resembles none.
    std::optional<GroupIndex> variantOf;
    /// The cosine of its set of words and that of the most similar common group found.
    float resemblance = 0;
    /// Words that no common group has: the longest of those that it is the first to use, and then
    /// of the others. Any of them may be empty.
    std::array<std::string_view, 2> ownWords;
};

/// A rare cluster or template.
struct RareGroup : Interest, Likeness {
    /// The place in RareGroups::runs of the one-off run that it is part of.
    std::optional<std::uint32_t> run;
};

struct RareGroups {
    /// Some consecutive rows.
    struct Run {
        std::size_t first = 0;
        std::size_t size = 0;
    };

    /// The most interesting first, and last the one-off runs, each in the order of the log.
    std::vector<RareGroup> rows;
    std::vector<Run> runs; ///< Nothing that stands out is in one.
};

/// The groups of at most `limit` events; the others are the common ones.
[[nodiscard]] Result<RareGroups> rankRare(const Grouping &grouping, std::uint64_t limit,
                                          const Progress &progress = {});

/// The first few words of the first event of `group` that `other` lacks.
std::vector<std::string_view> wordsOnlyIn(const Grouping &grouping, GroupIndex group,
                                          GroupIndex other);

} // namespace thresher
