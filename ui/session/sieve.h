#pragma once

#include "analysis/timeline.h"
#include "session/query.h"

namespace thresher {

/// Some events of a document.
struct Portion {
    LogPointer log; ///< Null for a table, as are the events.
    EventSetPointer events;
    CensusPointer census;
    std::uint64_t mutedEvents = 0; ///< Those that only a mute keeps out of it.
    Level worstMuted = Level::None; ///< Of all muted events, whatever the other filters.

    std::uint64_t size() const { return census->events + census->withoutField; }

    bool operator==(const Portion &) const = default;
};

/// What a narrowing leaves of a document.
struct Sifted {
    Portion shown;
    TimelinePointer timeline; ///< It ignores the range, so that another can be picked.
    QStringList failedComparisons; ///< Of the search, as Filter words them.
};

/// Applies narrowings to the successive states of one document, and keeps what can be used again.
class Sieve {
public:
    virtual ~Sieve() = default;

    virtual Result<Sifted> sift(const Document &document, const Narrowing &narrowing,
                                const Progress &progress) = 0;

    /// The events that only the range hides. The narrowing has a range.
    virtual Result<Portion> rest(const Document &document, const Narrowing &narrowing,
                                 const Progress &progress) = 0;
};

/// For a document with a log.
std::unique_ptr<Sieve> createLogSieve();

/// For a document with an exploration. It works on the time buckets and sends no query, and so
/// knows nothing of searches and slot values.
std::unique_ptr<Sieve> createTableSieve();

} // namespace thresher
