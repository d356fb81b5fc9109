#include "format/framing/streamparser.h"

#include "format/structured/interpreter.h"

namespace thresher::parsing {

namespace {

/// How much of a block's end is searched for a cut, before the whole block is framed. The first
/// holds the horizon twice over, for lines of a usual length.
constexpr std::array<std::size_t, 2> StreamWindows = {std::size_t{24} << 10, std::size_t{96} << 10};

} // namespace

StreamParser::StreamParser(std::shared_ptr<const Framing> framing,
                           std::shared_ptr<const StreamLayouts> layouts)
    : m_framing(std::move(framing))
    , m_layouts(std::move(layouts))
    , m_sorter(m_layouts->streams, m_framing->lineEnd)
    , m_times(m_framing->timeRules)
{
}

void StreamParser::recordTimesInto(TimeEvidence *times)
{
    m_times.recordInto(times);
    // Behind the wrapper's time, what the program's own leaves out does not matter.
    m_innerTimes = m_layouts->hasTimes ? nullptr : times;
    for (const auto &[layout, parser] : m_parsers)
        parser->recordTimesInto(m_innerTimes);
}

FramedParser &StreamParser::parserOf(const Run &run)
{
    const auto known =
        run.stream.empty()
            ? m_layouts->ofService.end()
            : m_layouts->ofService.find(serviceOf(run.stream, m_layouts->streams.wrapper));
    const Layout &layout =
        known == m_layouts->ofService.end() ? m_layouts->ofOthers : known->second;
    std::unique_ptr<FramedParser> &parser = m_parsers[&layout];
    if (!parser) {
        parser = std::make_unique<FramedParser>(
            std::make_shared<const Framing>(Framing{layout, m_framing->timeRules}));
        parser->recordTimesInto(m_innerTimes);
    }
    return *parser;
}

Result<const ParsedBlock *> StreamParser::parse(std::string_view bytes)
{
    m_runs = m_sorter.sort(bytes);
    const std::span<const Line> lines = m_sorter.lines();
    clear(m_block);
    m_block.lineEnds = lines.size() - (bytes.empty() || bytes.back() == m_framing->lineEnd ? 0 : 1);
    m_origins.assign(lines.size(), {});
    for (const auto &[layout, parser] : m_parsers)
        parser->startBlock();
    for (const Run &run : m_runs)
        RETURN_IF_ERROR(frame(run));
    for (const Line &line : lines) {
        if (m_origins[line.number].run)
            addEvent(line.number);
    }
    for (const auto &[layout, parser] : m_parsers) {
        const ParsedBlock &inner = parser->block();
        note(m_block.undecodable, inner.undecodable.firstLine, inner.undecodable.count);
        note(m_block.headers, inner.headers.firstLine, inner.headers.count);
    }
    return &m_block;
}

Result<> StreamParser::frame(const Run &run)
{
    FramedParser &parser = parserOf(run);
    const std::vector<Event> &events = parser.block().events;
    std::size_t next = events.size();
    RETURN_IF_ERROR(parser.frame(run.lines));
    std::uint32_t coveredTo = 0;
    for (std::size_t index = 0; index < run.lines.size(); ++index) {
        const Line &line = run.lines[index];
        if (next < events.size() && events[next].line == line.number) {
            coveredTo = events[next].offset + events[next].size;
            m_origins[line.number] = {&run, &parser, next++};
        } else if (line.offset >= coveredTo && isBlankLine(line.text)) {
            // The runtime has made a record of it, so it is an event.
            m_origins[line.number] = {&run, nullptr, index};
        }
    }
    return {};
}

void StreamParser::addEvent(std::uint32_t number)
{
    const Origin &origin = m_origins[number];
    Event &event = m_block.events.emplace_back();
    if (origin.parser) {
        event = origin.parser->block().events[origin.index];
    } else {
        const Line &blank = origin.run->lines[origin.index];
        event = {.offset = blank.offset, .size = blank.end - blank.offset, .line = number};
        event.notes.needsEarlier = true;
    }
    event.raw = m_sorter.textFrom(number, event.offset + event.size);
    if (const std::string_view time = m_sorter.timeAt(number); !time.empty())
        event.time = m_times.readValue(time);
    // Compose and kubectl add lines of their own, but a runtime's file has none.
    if (origin.run->stream.empty() && m_layouts->streams.wrapper <= Wrapper::Cri) {
        note(m_block.malformed, number);
        if (event.time.isNull() && event.level < Level::Error)
            event.time = firstDatedTimeIn(event.raw, m_times);
    }
}

std::span<const Field> StreamParser::fields(const Event &event)
{
    const Origin &origin = m_origins[event.line];
    m_fields.clear();
    appendStreamFields(origin.run->stream, m_layouts->streams.wrapper, m_fields);
    if (origin.parser) {
        const auto inner = origin.parser->fields(origin.parser->block().events[origin.index]);
        m_fields.insert(m_fields.end(), inner.begin(), inner.end());
    }
    return m_fields;
}

std::size_t StreamParser::lastBoundary(std::string_view bytes)
{
    const std::string_view whole = bytes.substr(0, bytes.rfind(m_framing->lineEnd) + 1);
    if (whole.empty())
        return std::min(bytes.find_first_not_of('\0'), bytes.size());

    for (const std::size_t window : StreamWindows) {
        if (window >= whole.size())
            break;
        const std::size_t start = whole.find(m_framing->lineEnd, whole.size() - window) + 1;
        const std::string copy = padded(whole.substr(start));
        m_runs = m_sorter.sort({copy.data(), whole.size() - start});
        // A run's first line may be the end of one that began before the window.
        const std::size_t found =
            lastFreeLine(StreamHorizon, [this](const Run &run, std::size_t index) {
                const Line &previous = run.lines[index - 1];
                const Line &line = run.lines[index];
                return (index > 1 || previous.number >= StreamHorizon)
                       && !isBlankLine(previous.text) && !isBlankLine(line.text)
                       && parserOf(run).surelyStarts(previous, line);
            });
        if (found > 0)
            return start + found;
    }
    const std::string copy = padded(whole);
    // On an error, any cut will do: parsing the bytes before it reports that error.
    if (!parse({copy.data(), whole.size()}))
        return whole.size();
    return lastFreeLine(0, [this](const Run &run, std::size_t index) {
        const Origin &origin = m_origins[run.lines[index].number];
        return origin.parser && !origin.parser->block().events[origin.index].notes.needsEarlier;
    });
}

/// The offset of the last line, from `firstKnown` on, that no event of any stream can reach across.
std::size_t StreamParser::lastFreeLine(std::uint32_t firstKnown, const StartTest &startsAlone) const
{
    const std::span<const Line> lines = m_sorter.lines();
    const auto count = static_cast<std::uint32_t>(lines.size());
    // Where `run` would be torn by a cut before `number`, the latest earlier line that may do.
    const auto retreat = [&](const Run &run, std::uint32_t number) -> std::uint32_t {
        const auto next = std::ranges::lower_bound(run.lines, number, {}, &Line::number);
        if (next == run.lines.begin())
            return number;
        const Line &before = *(next - 1);
        const bool mayGoOn = run.hasText && count - run.lastFilled <= StreamHorizon;
        const bool isFree = next == run.lines.end()
                                ? !mayGoOn
                                : !(next + 1 == run.lines.end() && run.endsInPart)
                                      && startsAlone(run, next - run.lines.begin());
        return isFree && before.end <= lines[number].offset ? number : before.number;
    };
    for (std::uint32_t number = count == 0 ? 0 : count - 1; number > 0 && number >= firstKnown;) {
        const std::uint32_t tried = number;
        for (const Run &run : m_runs)
            number = retreat(run, number);
        if (number == tried)
            return lines[number].offset;
    }
    return 0;
}

} // namespace thresher::parsing
