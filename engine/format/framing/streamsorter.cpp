#include "format/framing/streamsorter.h"

#include "format/text/textview.h"

namespace thresher::parsing {

StreamSorter::StreamSorter(const Streams &streams, char lineEnd)
    : m_streams(streams)
    , m_splitter(lineEnd)
    , m_unwrapper(streams.wrapper, m_arena)
{
}

std::span<const StreamSorter::Run> StreamSorter::sort(std::string_view bytes)
{
    m_lines = m_splitter.split(bytes);
    m_links.assign(m_lines.size(), {});
    m_runs.clear();
    m_openRuns.clear();
    m_arena.clear();
    for (const Line &line : m_lines) {
        if (isBlankLine(line.text))
            continue;
        Wrapped wrapped = m_unwrapper.unwrap(line.text).value_or(Wrapped{.text = line.text});
        wrapped.isPartial &= m_streams.marksPartialLines;
        add(line, wrapped);
    }
    for (Run &run : m_runs) {
        if (run.endsInPart)
            joinParts(run);
    }
    return m_runs;
}

// Blank lines do not keep a run open, or a stream of nothing else would never allow a cut.
StreamSorter::Run &StreamSorter::runFor(std::string_view stream, std::uint32_t number)
{
    std::erase_if(m_openRuns, [&](std::size_t index) {
        return !m_runs[index].hasText || number - m_runs[index].lastFilled > StreamHorizon;
    });
    for (const std::size_t index : m_openRuns) {
        if (m_runs[index].stream == stream)
            return m_runs[index];
    }
    m_openRuns.push_back(m_runs.size());
    return m_runs.emplace_back(Run{stream});
}

void StreamSorter::add(const Line &line, const Wrapped &wrapped)
{
    Run &run = runFor(wrapped.stream, line.number);
    m_links[line.number].time = wrapped.time;
    if (!run.lines.empty())
        m_links[run.lastPart].next = line.number;
    run.lastPart = line.number;
    if (wrapped.isPartial || run.endsInPart || !isBlankLine(wrapped.text)) {
        run.lastFilled = line.number;
        run.hasText = true;
    }

    if (!run.endsInPart)
        run.lines.emplace_back(line).text = wrapped.text;
    if (!run.endsInPart && !wrapped.isPartial)
        return;
    Line &whole = run.lines.back();
    whole.end = line.end;
    whole.isUndecodable |= line.isUndecodable;
    m_parts[whole.number] += wrapped.text;
    run.endsInPart = wrapped.isPartial;
    if (!wrapped.isPartial)
        joinParts(run);
}

void StreamSorter::joinParts(Run &run)
{
    run.lines.back().text = m_arena.store(m_parts.extract(run.lines.back().number).mapped());
}

std::string_view StreamSorter::textFrom(std::uint32_t number, std::uint32_t end)
{
    if (m_lines[number].end == end)
        return m_lines[number].text;
    std::string text(m_lines[number].text);
    while (m_lines[number].end < end) {
        number = m_links[number].next;
        text.append("\n").append(m_lines[number].text);
    }
    return m_arena.store(text);
}

} // namespace thresher::parsing
