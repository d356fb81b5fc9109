#pragma once

#include "format/framing/framedparser.h"
#include "format/framing/streamsorter.h"

namespace thresher::parsing {

/// A layout for each program in a log of several streams.
struct StreamLayouts {
    Streams streams;
    bool hasTimes = false; ///< In the wrapper.
    std::map<std::string, Layout> ofService; ///< By serviceOf().
    Layout ofOthers; ///< For those that the sample did not show.
};

/// Frames each stream apart, so that a trace or half a line never joins another stream's event.
/// The events come in the order of their first lines.
class StreamParser final : public BlockParser {
public:
    StreamParser(std::shared_ptr<const Framing> framing,
                 std::shared_ptr<const StreamLayouts> layouts);

    Result<const ParsedBlock *> parse(std::string_view bytes) override;
    std::span<const Field> fields(const Event &event) override;
    void recordTimesInto(TimeEvidence *times) override;
    std::size_t lastBoundary(std::string_view bytes) override;

private:
    using Run = StreamSorter::Run;
    /// Whether the line at an index of a run starts an event that needs nothing before it.
    using StartTest = std::function<bool(const Run &, std::size_t)>;

    /// The event that starts at a line of the block.
    struct Origin {
        const Run *run = nullptr; ///< Null if there is none.
        FramedParser *parser = nullptr; ///< Null for a blank line.
        std::size_t index = 0; ///< In that parser's block, or else in the run.
    };

    FramedParser &parserOf(const Run &run);
    Result<> frame(const Run &run);
    void addEvent(std::uint32_t number);
    std::size_t lastFreeLine(std::uint32_t firstKnown, const StartTest &startsAlone) const;

    std::shared_ptr<const Framing> m_framing;
    std::shared_ptr<const StreamLayouts> m_layouts;
    StreamSorter m_sorter;
    TimeReader m_times;
    TimeEvidence *m_innerTimes = nullptr;
    std::map<const Layout *, std::unique_ptr<FramedParser>> m_parsers;
    std::span<const Run> m_runs;
    std::vector<Origin> m_origins; ///< For each line.
    ParsedBlock m_block;
    std::vector<Field> m_fields;
};

} // namespace thresher::parsing
