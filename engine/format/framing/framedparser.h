#pragma once

#include "format/format.h"
#include "format/framing/crashframing.h"
#include "format/framing/lines.h"
#include "format/framing/recordreader.h"
#include "format/times/timerules.h"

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
    bool takesAsSequel(const Line &line);
    bool takes(const Candidate &candidate);
    bool takesCrash(const Candidate &candidate);
    bool takesLoose(const Line &line);
    void start(const Candidate &candidate);
    void borrowTime(Event &event) const;
    bool isTitle(const Line &line) const;
    bool isWholeAsRead() const;
    Result<> finish(Event &event);
    std::string_view textOfOpenEvent();
    std::size_t lastSureStart(std::string_view bytes);

    std::shared_ptr<const Framing> m_framing;
    ReaderContext m_context;
    std::unique_ptr<RecordReader> m_reader;
    CrashFraming m_crashes;
    LineSplitter m_splitter;
    std::span<const Line> m_lines;
    OpenEvent m_open;
    std::size_t m_lender = 0; ///< The earliest event whose time a crash could still take.
    ParsedBlock m_block;
    std::vector<Field> m_fields;
};

} // namespace thresher::parsing
