#pragma once

#include "clickhouse/stream/sourcemark.h"
#include "core/result.h"

#include <cstdint>

namespace thresher::clickhouse {

/// How far a load came. Its text is all that is needed to resume it.
struct Checkpoint {
    static constexpr std::uint64_t Uncounted = UINT64_MAX;

    std::uint64_t load = 0; ///< A random number that tells this load's batches from any other's.
    std::uint64_t stored = 0; ///< The log's first events, which are in the table.
    std::uint64_t inDoubt = 0; ///< The next ones, which were sent and not confirmed.
    std::uint64_t rowsBefore = Uncounted; ///< What the table held before the load.
    std::uint64_t storedHash = 0; ///< Of the table's name and the stored events' rows.
    std::uint64_t sentHash = 0; ///< Of those and the ones in doubt.

    /// Followed files come in no fixed order, and their first events may be gone by now. So they
    /// are resumed by their places, and `sentHash` is of the texts of the last batch alone.
    struct Following {
        std::uint64_t tableHash = 0;
        SourcePlaces places;

        bool operator==(const Following &) const = default;
    };
    std::optional<Following> following;

    bool operator==(const Checkpoint &) const = default;

    /// The checkpoint for when the events in doubt are known to be stored, or known not to be.
    Checkpoint confirmed() const;
    Checkpoint refuted() const;
    /// The checkpoint for when others have written to the table, so that its rows prove nothing.
    Checkpoint uncounted() const;

    /// One word that needs no quotes in a shell. It starts with the version of its format.
    QString toText() const;
    [[nodiscard]] static Result<Checkpoint> fromText(const QString &text);
};

} // namespace thresher::clickhouse
