#pragma once

#include "log/log.h"
#include "log/timerank.h"
#include "shape/textstore.h"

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

        /// Whether the events so far have whole dates, and nothing odd. Otherwise the times or the
        /// notices depend on every block, and none may be skimmed.
        bool allowsSkimming() const;
    };

    /// A copy to count into, whose new texts go when it does.
    ScanTotals branch() const;

    /// Orders the shapes' first events as EventIndex merges them.
    auto orderOf(ShapeId id) const
    {
        const Tally &tally = shapes[indexOf(id)].tally;
        return std::tuple(indexOf(id) < firstRanks.size() ? firstRanks[indexOf(id)] : Timestamp(),
                          tally.firstSource, tally.firstEvent);
    }

    std::vector<SourceEntry> sources;
    /// By id. One of no counted event is empty. A `firstEvent` counts within the first source.
    std::vector<Shape> shapes;
    std::vector<Timestamp> firstRanks; ///< By id. Empty unless sources are merged, or may be.
    std::shared_ptr<TextStore> texts = std::make_shared<TextStore>();
    std::uint64_t withoutField = 0;
    std::uint64_t withByField = 0;
    QStringList fieldNames = builtInFields();
    bool hasSkimmed = false;
};

/// Those that were seen, and those of the settings' message fields.
QStringList fieldNamesOf(const ScanTotals &totals, const ScanSettings &settings);

/// The log that `totals` has counted. `inputs` are decoded.
Log logOf(ScanTotals totals, const std::vector<Input> &inputs, const ScanSettings &settings);

} // namespace thresher
