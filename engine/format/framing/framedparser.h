#pragma once

#include "format/framing/blockparser.h"
#include "format/framing/crashframing.h"

namespace thresher::parsing {

/// Groups lines into events, and leaves their meaning to the layout's RecordReader.
class FramedParser final : public BlockParser {
public:
    explicit FramedParser(std::shared_ptr<const Framing> framing);

    Result<const ParsedBlock *> parse(std::string_view bytes) override;
    std::optional<std::uint32_t> skim(std::string_view bytes) const override;
    std::span<const Field> fields(const Event &event) override;
    void recordTimesInto(TimeEvidence *times) override { m_context.times.recordInto(times); }
    std::size_t lastBoundary(std::string_view bytes) override;

    // parse() in steps, for a caller that has the lines of several streams.

    void startBlock();
    /// Adds the events of `lines` to block(). They join none that it already has.
    [[nodiscard]] Result<> frame(std::span<const Line> lines);
    const ParsedBlock &block() const { return m_block; }

    /// Whether `line` starts an event that needs nothing before it. False is always safe.
    bool surelyStarts(const Line &previous, const Line &line);

private:
    bool takesAsSequel(const Line &line);
    bool takes(const Candidate &candidate);
    bool takesCrash(const Candidate &candidate);
    bool takesLoose(const Line &line);
    bool takesRepeatedHeader(const Line &line, Event &event);
    std::span<const Line> linesAfter(const Line &line) const;
    void start(const Line &line, Opening opening, bool isCrash);
    void borrowTime(Event &event) const;
    bool isTitle(const Line &line) const;
    bool isWholeAsRead() const;
    Result<> finish(Event &event);
    std::string_view textOfOpenEvent();
    std::size_t lastSureStart(std::string_view bytes, bool isLastWhole);

    std::shared_ptr<const Framing> m_framing;
    ReaderContext m_context;
    NestingReader m_reader;
    CrashFraming m_crashes;
    LineSplitter m_splitter;
    std::span<const Line> m_lines;
    OpenEvent m_open;
    std::size_t m_lender = 0; ///< The earliest event whose time a crash could still take.
    ParsedBlock m_block;
    std::vector<Field> m_fields;
    std::size_t m_fieldCalls = 0; ///< Since the latest parse().
};

} // namespace thresher::parsing
