#pragma once

#include "format/framing/lines.h"
#include "format/systems/containers.h"

#include <map>

namespace thresher::parsing {

/// How many lines may lie between two of one event. Without a limit, no event would ever be known
/// to be whole, since its stream could always go on with it.
constexpr std::uint32_t StreamHorizon = 64;

/// How a log wraps the lines of its streams.
struct Streams {
    Wrapper wrapper = Wrapper::Cri;
    bool marksPartialLines = true; ///< Some exports drop the line ends that tell whole lines.
};

/// Sorts a block's lines by stream, takes off their wrappers, and joins the parts of long lines.
class StreamSorter {
public:
    /// Lines of one stream, each within the horizon of the one before it.
    struct Run {
        std::string_view stream; ///< Empty for lines without the wrapper.
        /// As the program wrote them. Each has the number and offset of its first part.
        std::vector<Line> lines;
        std::uint32_t lastPart = 0; ///< The number of the last line in the block that it has.
        std::uint32_t lastFilled =
            0; ///< Likewise, of the last that is not blank behind its wrapper.
        bool hasText = false;
        bool endsInPart = false;
    };

    StreamSorter(const Streams &streams, char lineEnd);

    /// The runs are in the order of their first lines, and hold until the next call.
    std::span<const Run> sort(std::string_view bytes);

    /// Of the latest block, with their wrappers.
    std::span<const Line> lines() const { return m_lines; }

    /// The wrapper's time in a line of the block.
    std::string_view timeAt(std::uint32_t number) const { return m_links[number].time; }

    /// The lines of one stream, with their wrappers, from line `number` up to the offset `end`.
    std::string_view textFrom(std::uint32_t number, std::uint32_t end);

private:
    struct Link {
        std::string_view time;
        std::uint32_t next = 0; ///< The number of the next line in the same run.
    };

    Run &runFor(std::string_view stream, std::uint32_t number);
    void add(const Line &line, const Wrapped &wrapped);
    void joinParts(Run &run);

    Streams m_streams;
    LineSplitter m_splitter;
    TextArena m_arena;
    Unwrapper m_unwrapper;
    std::span<const Line> m_lines;
    std::vector<Link> m_links; ///< For each line.
    std::vector<Run> m_runs;
    std::vector<std::size_t> m_openRuns; ///< Those that a line may still join.
    std::map<std::uint32_t, std::string> m_parts; ///< Of unfinished lines, by their numbers.
};

} // namespace thresher::parsing
