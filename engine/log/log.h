#pragma once

#include "filter/filter.h"
#include "format/format.h"
#include "input/input.h"
#include "log/eventindex.h"
#include "log/eventtap.h"
#include "shape/census.h"

namespace thresher {

/// What a scan keeps.
enum class Keep {
    Shapes, ///< Memory does not grow with the events, and no event can be read again.
    Events, ///< An EventIndex too. The inputs must have Access::Random.
};

struct Log;
struct ScanSettings;
using LogPointer = std::shared_ptr<const Log>;

/// Gives what a scan of a lone input would, at less cost. Null if it cannot.
using ScanShortcut = Result<LogPointer> (*)(const Input &, const ScanSettings &, const Progress &);

struct ScanSettings {
    QByteArray encoding; ///< Empty for UTF-8, or what a byte order mark says.
    FormatSettings format;
    FilterSettings filter; ///< The log has only the events that pass.
    QString field = QStringLiteral("message"); ///< The one that is reduced to shapes.
    QString byField;
    ShapeSettings shape;
    Keep keep = Keep::Events;
    int threads = 0; ///< 0 for one a core.
    std::size_t blockSize = std::size_t{256} << 10; ///< The results do not depend on it.
    MessageFieldsPointer messageFields; ///< Null if only the format's fields are needed.
    /// If there is one, it gets the events that pass, and none gets a shape. For Keep::Shapes.
    std::shared_ptr<EventTap> tap;
    /// Log::fieldNames has each of these that an event has, even one that the filter drops.
    QStringList soughtFields;
    ScanShortcut shortcut = nullptr; ///< For scanToEnd().

    /// Lets the scan pass over blocks that lack the filter's words. The log is the same, except
    /// that each of their lines counts towards Log::eventsRead, and their header lines go
    /// unmentioned.
    bool skims = false;

    bool operator==(const ScanSettings &) const = default;
};

/// A part of a source that has one layout. It ends where the next starts.
struct LayoutStretch {
    Offset start = 0;
    LineNumber firstLine = 0;
    std::shared_ptr<const Format> format;
};

/// One input of a log, as it was read.
struct Source {
    Input input; ///< As UTF-8. Offsets count its bytes.
    std::string name; ///< Input::name as UTF-8.
    std::shared_ptr<const Format>
        format; ///< Its first. Null in an interim log that has not come to it.
    Offset size = 0; ///< Bytes read.
    std::vector<LayoutStretch> stretches;
};

/// The immutable result of a scan. Its events are in each source's own order, and several sources
/// are merged by time.
struct Log {
    ScanSettings settings;
    std::vector<Source> sources; ///< Indexed by SourceId.
    CensusPointer census;
    EventIndex events; ///< Empty with Keep::Shapes.
    std::uint64_t eventsRead = 0; ///< Before the filter.
    QStringList fieldNames; ///< The built-in ones, then those seen, by a sample of the events.
    Notices notices; ///< What was left out, assumed, odd or empty.
    bool isWhole = true; ///< False if a log could not be read and is left out, as a notice says.
    DatePool dates; ///< Those whose order is open to question, for Scanner::shareDatesWith().
    /// A later log of the same generation agrees with this one on the first `settledEvents` events,
    /// so work done on those can be kept.
    std::uint64_t generation = 0;
    EventNumber settledEvents = 0;
    LeftOut leftOut;
};

} // namespace thresher
