#include "format/framing/framedparser.h"

#include "format/framing/linescan.h"
#include "format/systems/trace.h"

#include <ranges>

namespace thresher::parsing {

namespace {

/// How much of a block's end is searched for a line that surely starts an event, before the whole
/// block is framed from its start.
constexpr std::array<std::size_t, 2> BoundaryWindows = {std::size_t{1} << 10,
                                                        std::size_t{64} << 10};

/// How many events in a row can be crashes that take their time from an event before them. They
/// must all be in one block.
constexpr std::size_t MaxBorrowers = 500;

/// How many lines an event takes merely because they are indented. A longer run is a list, such as
/// of the tests that ran or the files that were unpacked, and each of its lines says something new.
constexpr std::size_t MaxIndentedLines = 30;

} // namespace

FramedParser::FramedParser(std::shared_ptr<const Framing> framing)
    : m_framing(std::move(framing))
    , m_context{TimeReader(m_framing->timeRules), {}}
    , m_reader(m_context, m_framing->layout)
    , m_crashes(m_reader, m_context.arena)
    , m_splitter(m_framing->lineEnd, m_framing->layout.guests == Guests::Anywhere,
                 m_framing->layout.findNextRecord)
{
}

Result<const ParsedBlock *> FramedParser::parse(std::string_view bytes)
{
    const std::span<const Line> lines = m_splitter.split(bytes);
    startBlock();
    m_block.isPlainAscii = m_splitter.isPlainAscii();
    m_block.lineEnds =
        lines.empty() ? 0 : lines.back().number + (bytes.back() == m_framing->lineEnd ? 1 : 0);
    RETURN_IF_ERROR(frame(lines));
    return &m_block;
}

std::optional<std::uint32_t> FramedParser::skim(std::string_view bytes) const
{
    const Layout &layout = m_framing->layout;
    if (!layout.canBeSkimmed || (layout.hasSyslogEscapes && contains(bytes, "#0")))
        return {};
    return skimLines(bytes, m_framing->lineEnd);
}

void FramedParser::startBlock()
{
    m_context.expectsFieldCalls = 2 * std::exchange(m_fieldCalls, 0) > m_block.events.size();
    ++m_context.block;
    clear(m_block);
    m_context.arena.clear();
}

Result<> FramedParser::frame(std::span<const Line> lines)
{
    std::vector<Event> &events = m_block.events;
    m_lines = lines;
    m_open = {};
    for (const Line &line : lines) {
        if (isBlankLine(line.text) || (m_open.needsMore && takesAsSequel(line)))
            continue;
        Event &event = events.emplace_back();
        event.raw = event.message = line.text;
        event.offset = line.offset;
        event.size = line.end - line.offset;
        event.line = line.number;
        const Opening opening = m_reader.open(event);
        // Nearly every line is a routine record, and follows another that is whole.
        const bool isRoutine = opening == Opening::Record && !event.notes.hasRelayLevel
                               && (event.level == Level::Info || event.level == Level::Debug);
        if (isRoutine && m_open.opening == Opening::Record && !m_open.hasTrace && isWholeAsRead()) {
            m_open.first = m_open.last = &line;
            m_lender = events.size() - 1;
            continue;
        }
        const Crash crash = m_crashes.crashOf(line, event, opening);
        if (((opening == Opening::Loose || crash || m_open.hasTrace)
             && takes({line, event, opening, crash}))
            || (opening == Opening::Record && mayHeadTraceLine(event.level)
                && takesRepeatedHeader(line, event))) {
            m_open.last = &line;
            events.pop_back();
            continue;
        }
        if (!isWholeAsRead())
            RETURN_IF_ERROR(finish(events[events.size() - 2]));
        if (opening == Opening::Header || (opening == Opening::Loose && !crash && isTitle(line))) {
            note(m_block.headers, event.line);
            events.pop_back();
            m_open = {};
        } else {
            start(line, opening, static_cast<bool>(crash));
        }
    }
    return isWholeAsRead() ? Result<>() : finish(events.back());
}

std::span<const Field> FramedParser::fields(const Event &event)
{
    ++m_fieldCalls;
    m_fields.clear();
    m_reader.appendFields(event, m_fields);
    return m_fields;
}

bool FramedParser::takesAsSequel(const Line &line)
{
    const Sequel sequel = m_reader.outer().sequel(line.text);
    m_open.needsMore = sequel == Sequel::Middle;
    if (sequel != Sequel::Unrelated)
        m_open.last = &line;
    return sequel != Sequel::Unrelated;
}

inline void FramedParser::start(const Line &line, Opening opening, bool isCrash)
{
    const bool isOutOfPlace =
        opening == Opening::Loose && m_framing->layout.looseLines != LooseLines::AreEvents;
    const std::size_t index = m_block.events.size() - 1;
    if ((!isCrash && !isOutOfPlace) || !m_open.first || index - m_lender > MaxBorrowers)
        m_lender = index;
    else
        m_block.events.back().notes.needsEarlier = true;
    m_open = {.first = &line,
              .last = &line,
              .opening = opening,
              .needsMore = opening == Opening::Unfinished,
              .isCrash = isCrash,
              .hasTrace = isCrash};
}

bool FramedParser::takes(const Candidate &candidate)
{
    if (!m_open.first)
        return false;
    const bool isLoose = candidate.opening == Opening::Loose;
    if (isLoose && !candidate.crash && takesLoose(candidate.line))
        return true;
    const bool isTaken = (m_open.hasTrace && m_crashes.continuesTrace(m_open, candidate))
                         || (candidate.crash && takesCrash(candidate));
    m_open.hasTrace |= isTaken;
    m_open.hasRelayedLines |= isTaken && !isLoose;
    return isTaken;
}

/// Whether what may be the first line of a crash belongs to the open event after all.
bool FramedParser::takesCrash(const Candidate &candidate)
{
    const LinesAfter after = m_crashes.outputIn(linesAfter(candidate.line));
    if (!isBorneOut(candidate.crash, after))
        return candidate.opening == Opening::Loose && takesLoose(candidate.line);
    return m_crashes.isAnnounced(m_open, m_block.events[m_block.events.size() - 2], candidate,
                                 after);
}

bool FramedParser::takesLoose(const Line &line)
{
    const Layout &layout = m_framing->layout;
    const Event &open = m_block.events[m_block.events.size() - 2];
    const auto length = static_cast<std::size_t>(&line - m_open.first);
    const bool hasHeader = m_open.opening != Opening::Loose;
    // What date(1) prints in a build log has nothing to do with the lines after it.
    const bool isBareDate = open.notes.isStray && open.message.empty();
    if (layout.looseLines == LooseLines::Continue && (hasHeader || m_open.isCrash) && !isBareDate
        && length <= layout.claimedLines)
        return true;
    if (!m_reader.outer().joins(m_open.last->text, line.text))
        return false;
    const bool isLogged = hasHeader && !open.time.isNull() && !isBareDate
                          && (open.level != Level::None || layout.claimedLines > MaxIndentedLines);
    if (!isBlank(line.text.front()) || isTraceLine(line.text) || isTraceLine(m_open.last->text)
        || isLogged)
        return true;
    return length < MaxIndentedLines
           && (hasHeader || indentOf(line.text) > indentOf(m_open.first->text));
}

inline bool FramedParser::takesRepeatedHeader(const Line &line, Event &event)
{
    if (!m_open.first || m_open.opening != Opening::Record)
        return false;
    const Event &open = m_block.events[m_block.events.size() - 2];
    if (open.level != event.level
        || !m_crashes.repeatsHeader(m_open, open, line, event, linesAfter(line)))
        return false;
    m_open.hasRepeatedHeaders = true;
    return true;
}

std::span<const Line> FramedParser::linesAfter(const Line &line) const
{
    return m_lines.subspan(&line + 1 - m_lines.data());
}

bool FramedParser::isTitle(const Line &line) const
{
    return std::ranges::find(m_framing->titles, line.text) != m_framing->titles.end();
}

inline bool FramedParser::isWholeAsRead() const
{
    return !m_open.first
           || (m_open.opening == Opening::Record && m_open.first == m_open.last
               && !m_open.first->isUndecodable && !m_open.isCrash);
}

Result<> FramedParser::finish(Event &event)
{
    if (std::any_of(m_open.first, m_open.last + 1,
                    [](const Line &line) { return line.isUndecodable; }))
        note(m_block.undecodable, event.line);

    const std::string_view firstMessage = event.message;
    bool isWellFormed = m_open.opening != Opening::Loose
                        || m_framing->layout.looseLines != LooseLines::AreMalformed;
    if (m_open.first != m_open.last || m_open.opening == Opening::Unfinished
        || m_open.opening == Opening::Doubtful) {
        event.raw = textOfOpenEvent();
        event.size = m_open.last->end - event.offset;
        Result<bool> outcome = m_reader.complete(event, m_open.opening);
        if (!outcome)
            outcome.error().line = event.line;
        ASSIGN_OR_RETURN(isWellFormed, std::move(outcome));
        if (event.level == Level::None)
            event.level = crashAt(firstLine(event.message)).level;
    }
    if (m_open.hasTrace || m_open.hasRepeatedHeaders)
        m_crashes.finish(m_open, event, firstMessage);
    if (m_open.isCrash && event.level >= Level::Error)
        borrowTime(event);
    if (!isWellFormed && !(m_open.isCrash && event.level >= Level::Error))
        note(m_block.malformed, event.line);
    return {};
}

/// A crash has no time of its own, and would otherwise be missing from every range of times.
void FramedParser::borrowTime(Event &event) const
{
    const Event *lender = &m_block.events[m_lender];
    for (const Event *earlier = &event; event.time.isNull() && earlier != lender;)
        event.time = (--earlier)->time;
}

std::string_view FramedParser::textOfOpenEvent()
{
    const std::string_view last = m_open.last->text;
    const auto areApart = [](const Line &line, const Line &next) {
        const char *end = line.text.data() + line.text.size();
        return end + 1 != next.text.data() || *end != '\n';
    };
    if (std::adjacent_find(m_open.first, m_open.last + 1, areApart) == m_open.last + 1)
        return {m_open.first->text.data(), last.data() + last.size()};
    std::string joined;
    for (const Line *line = m_open.first; line != m_open.last; ++line)
        joined.append(line->text).push_back('\n');
    return m_context.arena.join({joined, last});
}

std::size_t FramedParser::lastBoundary(std::string_view bytes)
{
    const std::size_t hole = std::min(bytes.find_first_not_of('\0'), bytes.size());
    const std::string_view whole = bytes.substr(0, bytes.rfind(m_framing->lineEnd) + 1);
    // Where records follow each other without a line end, one line can be all of a large file.
    const std::string_view unended = bytes.substr(whole.size());
    if (m_framing->layout.findNextRecord && !contains(unended, "\r")) {
        if (const std::size_t found = lastSureStart(unended, false))
            return whole.size() + found;
    }
    if (whole.empty())
        return hole;

    for (const std::size_t window : BoundaryWindows) {
        if (window >= whole.size())
            break;
        const std::size_t start = whole.find(m_framing->lineEnd, whole.size() - window) + 1;
        if (const std::size_t found = lastSureStart(whole.substr(start), true))
            return start + found;
    }
    const std::string copy = padded(whole);
    // On an error, any cut will do: parsing the bytes before it reports that error.
    if (!parse({copy.data(), whole.size()}) || m_block.events.empty() || !m_open.first)
        return whole.size();
    for (const Event &event : std::views::reverse(m_block.events)) {
        if (!event.notes.needsEarlier)
            return event.offset;
    }
    return 0;
}

bool FramedParser::surelyStarts(const Line &previous, const Line &line)
{
    return m_reader.surelyStarts(previous.text, line.text) && m_crashes.maySplitAt(previous, line);
}

std::size_t FramedParser::lastSureStart(std::string_view bytes, bool isLastWhole)
{
    const std::string copy = padded(bytes);
    std::span<const Line> lines = m_splitter.split({copy.data(), bytes.size()});
    if (!isLastWhole && !lines.empty())
        lines = lines.first(lines.size() - 1);
    const Line *later = nullptr;
    for (const Line &line : std::views::reverse(lines)) {
        if (isBlankLine(line.text))
            continue;
        if (later && surelyStarts(line, *later))
            return later->offset;
        later = &line;
    }
    return 0;
}

} // namespace thresher::parsing
