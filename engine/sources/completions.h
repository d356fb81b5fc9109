#pragma once

#include "sources/eventsource.h"

namespace thresher {

/// The ways to go on with the name or the value that ends at the cursor of a search.
struct Completions {
    struct Offer {
        QString text; ///< The name or the value. It is log text.
        QString spelling; ///< What replaces the search from `start` to the cursor.
        std::uint64_t count = 0; ///< The events of the log that have the value; 0 if unknown.
    };

    /// A longer list is quicker to narrow by typing than to scroll.
    static constexpr std::size_t MaxOffers = 50;

    qsizetype start = 0;
    bool areNames = false;
    bool hasTypedText = false; ///< Whether some of the name or the value has been typed.
    std::vector<Offer> offers; ///< The commonest values first. None if all is typed already.
};

/// The first call for a field's values may read the whole log.
[[nodiscard]] Result<Completions> completeSearch(const EventSource &source, const QString &search,
                                                 qsizetype cursor, const Progress &progress = {});

} // namespace thresher
