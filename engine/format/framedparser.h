#pragma once

#include "format/crash.h"
#include "format/format.h"
#include "format/lines.h"
#include "format/recordreader.h"
#include "format/timerules.h"

namespace thresher::parsing {

/// How many lines an event takes merely because they lack a header. After those it takes only
/// indented lines and traces, so a log that stops writing headers does not become one event.
constexpr std::size_t MaxClaimedLines = 500;

/// How many events in a row can be crashes that take their time from an event before them. They
/// must all be in one block.
constexpr std::size_t MaxBorrowers = 500;

/// All that is known of a source's format.
struct Framing {
    Layout layout;
    TimeRules timeRules;
    char lineEnd = '\n';
    std::vector<std::string> titles; ///< The loose lines above the first record.
};

/// Groups lines into events, and leaves their meaning to the layout's RecordReader.
class FramedParser final : public Parser {
public:
    explicit FramedParser(std::shared_ptr<const Framing> framing);

    Result<const ParsedBlock *> parse(std::string_view bytes) override;
    std::span<const Field> fields(const Event &event) override;
    void recordTimesInto(TimeEvidence *times) override { m_context.times.recordInto(times); }

    /// As Format::lastBoundary().
    std::size_t lastBoundary(std::string_view bytes);

private:
    /// The latest event, while lines may still join it.
    struct OpenEvent {
        const Line *first = nullptr;
        const Line *last = nullptr;
        Opening opening = Opening::Header;
        bool needsMore = false;
        bool isCrash = false; ///< Its first line may be that of a crash.
        bool hasTrace = false; ///< Some line of it may be that of a crash.
        bool hasRelayedLines = false;
    };

    /// A line that the reader has opened.
    struct Candidate {
        const Line &line;
        const Event &event;
        Opening opening;
        Crash crash;
    };

    bool takesAsSequel(const Line &line);
    bool takes(const Candidate &candidate);
    bool mayBeOutput(const Candidate &candidate);
    bool takesCrash(const Candidate &candidate);
    bool takesRestOfTrace(const Candidate &candidate);
    bool takesLoose(const Line &line);
    void start(const Candidate &candidate);
    Crash crashOf(const Line &line, Event &event, Opening opening);
    Crash crashInOutput(const Line &line, Opening opening);
    Event announcer() const;
    Output outputOf(const Line &line);
    std::string_view lastOutput();
    LinesAfter outputAfter(const Line &line);
    void finishTrace(Event &event, std::string_view firstMessage);
    bool maySplitAt(const Line &previous, const Line &line);
    bool isTitle(const Line &line) const;
    bool isWholeAsRead() const;
    Result<> finish(Event &event);
    std::string_view textOfOpenEvent();
    std::size_t lastSureStart(std::string_view bytes);

    std::shared_ptr<const Framing> m_framing;
    ReaderContext m_context;
    std::unique_ptr<RecordReader> m_reader;
    LineSplitter m_splitter;
    std::span<const Line> m_lines;
    OpenEvent m_open;
    std::size_t m_lender = 0; ///< The earliest event whose time a crash could still take.
    ParsedBlock m_block;
    std::vector<Field> m_fields;
};

} // namespace thresher::parsing
