#pragma once

#include "log/log.h"
#include "summary/timecounts.h"
#include "summary/wordfilter.h"

namespace thresher {

/// What a scan with the default settings finds in a log. An archive keeps it after its blocks.
struct LogSummary {
    /// Stands for the log's name in the notices.
    static constexpr QStringView NameMark = u"\x01";

    /// Whole events that lie in the same blocks of the archive.
    struct Segment {
        Offset start = 0;
        Offset end = 0;
        std::uint64_t lineEndsBefore = 0;
        TimeSpan times;
        std::bitset<LevelCount> levels;
        WordFilter words{QBitArray()};
    };

    std::uint64_t events = 0;
    QStringList fieldNames;
    Notices notices;
    CensusPointer census; ///< Null if there was no room for it.
    /// Times without a date get theirs from the file's last change on the local clock.
    bool dependsOnLocalTime = false;
    int localOffset = 0; ///< From UTC at that change, in seconds.

    // The rest is empty for a log of several layouts.
    AxisCounts alongAxis;
    ClockCounts byClock;
    // With these, any segment can be read alone.
    std::vector<Segment> segments;
    std::string start; ///< The bytes from which the layout is inferred, if there was room.
    Dating dating;
};

/// The summary in at most `room` bytes, with coarser or fewer parts if need be. Empty if
/// nothing of use fits.
std::string encodeSummary(LogSummary summary, std::size_t room);

enum class SummaryPart {
    Census,
    Segments,
    Overview, ///< The census, with the counts along the axis if there are any.
    ClockCounts,
};

/// Reads one part, and what all share. Empty if the summary lacks that part, is damaged, or was
/// made by other rules than this program's, since it would then not answer as its log does.
std::optional<LogSummary> decodeSummary(std::string_view bytes, SummaryPart part);

} // namespace thresher
