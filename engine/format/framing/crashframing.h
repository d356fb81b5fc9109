#pragma once

#include "format/framing/nestingreader.h"
#include "format/framing/openevent.h"

namespace thresher::parsing {

/// Whether a logger would write a trace with this level. Older OpenStack uses `TRACE`.
constexpr bool mayHeadTraceLine(Level level)
{
    return level >= Level::Warn || level == Level::Trace;
}

/// Tells FramedParser where a crash starts, which lines are part of it, and what it says.
class CrashFraming {
public:
    /// Both must outlive it.
    CrashFraming(NestingReader &reader, TextArena &arena)
        : m_reader(reader)
        , m_arena(arena)
    {
    }

    /// The crash that a line may start. A message that tells of one gives `event` the level it
    /// lacks.
    Crash crashOf(const Line &line, Event &event, Opening opening)
    {
        if (opening != Opening::Loose && (opening != Opening::Record || statesNoFailure(event)))
            return {};
        const Crash crash = crashAt(event.message);
        if (event.level == Level::None)
            event.level = crash.level;
        // The reader may have taken `panic:` for the level, and left it out of the message.
        return crash || event.level == Level::Fatal ? crashInOutput(line, opening) : Crash();
    }

    /// Whether `candidate` goes on with the trace that `open` has.
    bool continuesTrace(const OpenEvent &open, const Candidate &candidate);

    /// What the first of `later`, the lines after a crash's first, say past the logger.
    LinesAfter outputIn(std::span<const Line> later);

    /// Whether the crash at `candidate` is part of `open`, whose first line was read as `logged`.
    bool isAnnounced(const OpenEvent &open, Event logged, const Candidate &candidate,
                     const LinesAfter &after);

    /// Whether `line`, read as `event`, goes on with `logged`, the event that is `open`, under the
    /// same header. Where that depends on a line that is not in `later` yet, `event` notes it.
    ///     10:00:01.200 4100 ERROR shop.state cannot report the state
    ///     10:00:01.200 4100 ERROR shop.state Traceback (most recent call last):
    bool repeatsHeader(const OpenEvent &open, const Event &logged, const Line &line, Event &event,
                       std::span<const Line> later);

    /// Gives an event with a trace its level and message. `firstMessage` is that of its first line.
    void finish(const OpenEvent &open, Event &event, std::string_view firstMessage);

    /// Whether `line` has nothing to do with a crash that began at it or before it.
    bool maySplitAt(const Line &previous, const Line &line);

private:
    static bool statesNoFailure(const Event &event)
    {
        return event.level != Level::None && event.level < Level::Error
               && !event.notes.hasRelayLevel;
    }

    Crash crashInOutput(const Line &line, Opening opening);
    bool mayBeOutput(const Candidate &candidate);
    std::optional<Output> relayed(const Line &line);
    Output outputOf(const Line &line);
    Output behindHeader(const Line &line);
    std::string_view lastOutput(const OpenEvent &open);

    NestingReader &m_reader;
    TextArena &m_arena;
};

} // namespace thresher::parsing
