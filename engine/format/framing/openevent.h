#pragma once

#include "format/framing/lines.h"
#include "format/framing/recordreader.h"
#include "format/systems/crash.h"

namespace thresher::parsing {

/// The latest event, while lines may still join it.
struct OpenEvent {
    const Line *first = nullptr;
    const Line *last = nullptr;
    Opening opening = Opening::Header;
    bool needsMore = false;
    bool isCrash = false; ///< Its first line may be that of a crash.
    bool hasTrace = false; ///< Some line of it may be that of a crash.
    bool hasRelayedLines = false;
    bool hasRepeatedHeaders = false; ///< Its logger has put the header before each line of a trace.
};

/// A line that the reader has opened.
struct Candidate {
    const Line &line;
    const Event &event;
    Opening opening;
    Crash crash;
};

} // namespace thresher::parsing
