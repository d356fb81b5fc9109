#pragma once

#include "log/log.h"
#include "log/timerank.h"
#include "shape/shapetable.h"

namespace thresher {

/// What a scan has counted so far. Copying it costs in proportion to the shapes, not the events.
struct ScanTotals {
    struct Oddity {
        std::uint64_t count = 0;
        LineNumber firstLine = 0;
    };

    struct SourceEntry {
        std::vector<LayoutStretch> stretches; ///< Empty until the first block.
        Offset size = 0;
        std::uint64_t lineEnds = 0;
        std::uint64_t eventsRead = 0;
        std::uint64_t eventsKept = 0;
        TimeRank rank;
        TimeEvidence times;
        std::optional<TimeGuess> timeGuess; ///< From all events of an earlier pass, if any.
        Oddity undecodable;
        Oddity malformed;
        Oddity headers;
        EventIndex::Table records;
    };

    struct ShapeEntry {
        Tally tally; ///< Its `firstEvent` counts within the first source.
        Timestamp firstRank; ///< That of the first event.
        ValueSet varying = 0;

        /// Orders first events as EventIndex merges them.
        auto order() const { return std::tuple(firstRank, tally.firstSource, tally.firstEvent); }
    };

    std::vector<SourceEntry> sources;
    std::vector<ShapeEntry> shapes; ///< By id. Those of no counted event have an empty tally.
    std::uint64_t withoutField = 0;
    std::uint64_t withByField = 0;
    QStringList fieldNames = builtInFields();
};

/// Those that were seen, and those of the settings' message fields.
QStringList fieldNamesOf(const ScanTotals &totals, const ScanSettings &settings);

/// The log that `totals` has counted. `inputs` are decoded, and `shapes` gave the totals its ids.
Log logOf(const ScanTotals &totals, const std::vector<Input> &inputs, const ShapeTable &shapes,
          const ScanSettings &settings);

} // namespace thresher
