#include "format/framing/framedparser.h"

#include <ranges>

namespace thresher::parsing {

namespace {

/// How much of a block's end is searched for a line that surely starts an event, before the whole
/// block is framed from its start.
constexpr std::array<std::size_t, 2> BoundaryWindows = {std::size_t{1} << 10,
                                                        std::size_t{64} << 10};

void note(ParsedBlock::Oddity &oddity, std::uint32_t line)
{
    if (oddity.count++ == 0)
        oddity.firstLine = line;
}

std::string padded(std::string_view bytes)
{
    std::string copy;
    copy.reserve(bytes.size() + ParsePadding);
    return copy.append(bytes).append(ParsePadding, ' ');
}

} // namespace

FramedParser::FramedParser(std::shared_ptr<const Framing> framing)
    : m_framing(std::move(framing))
    , m_context{TimeReader(m_framing->timeRules), {}}
    , m_reader(m_framing->layout.createReader(m_context))
    , m_crashes(*m_reader, m_context.arena)
    , m_splitter(m_framing->lineEnd)
{
}

Result<const ParsedBlock *> FramedParser::parse(std::string_view bytes)
{
    const std::span<const Line> lines = m_splitter.split(bytes);
    std::vector<Event> &events = m_block.events;
    events.clear();
    m_block.undecodable = m_block.malformed = m_block.headers = {};
    m_block.lineEnds = lines.size() - (bytes.empty() || bytes.back() == m_framing->lineEnd ? 0 : 1);
    m_context.arena.clear();
    m_lines = lines;
    m_open = {};

    for (const Line &line : lines) {
        if (isBlankLine(line.text) || (m_open.needsMore && takesAsSequel(line)))
            continue;
        Event &event = events.emplace_back();
        event.raw = event.message = line.text;
        event.offset = line.offset;
        event.size = line.end - line.offset;
        event.line = &line - lines.data();
        const Opening opening = m_reader->open(event);
        const Candidate candidate{line, event, opening, m_crashes.crashOf(line, event, opening)};
        if ((opening == Opening::Loose || candidate.crash || m_open.hasTrace) && takes(candidate)) {
            m_open.last = &line;
            events.pop_back();
            continue;
        }
        if (!isWholeAsRead())
            RETURN_IF_ERROR(finish(events[events.size() - 2]));
        if (opening == Opening::Header
            || (opening == Opening::Loose && !candidate.crash && isTitle(line))) {
            note(m_block.headers, event.line);
            events.pop_back();
            m_open = {};
        } else {
            start(candidate);
        }
    }
    if (!isWholeAsRead())
        RETURN_IF_ERROR(finish(events.back()));
    return &m_block;
}

std::span<const Field> FramedParser::fields(const Event &event)
{
    m_fields.clear();
    m_reader->appendFields(event.raw, m_fields);
    return m_fields;
}

bool FramedParser::takesAsSequel(const Line &line)
{
    const Sequel sequel = m_reader->sequel(line.text);
    m_open.needsMore = sequel == Sequel::Middle;
    if (sequel != Sequel::Unrelated)
        m_open.last = &line;
    return sequel != Sequel::Unrelated;
}

inline void FramedParser::start(const Candidate &candidate)
{
    const bool isCrash = static_cast<bool>(candidate.crash);
    const bool isStray = candidate.opening == Opening::Loose
                         && m_framing->layout.looseLines != LooseLines::AreEvents;
    const std::size_t index = m_block.events.size() - 1;
    if ((!isCrash && !isStray) || !m_open.first || index - m_lender > MaxBorrowers)
        m_lender = index;
    m_open = {.first = &candidate.line,
              .last = &candidate.line,
              .opening = candidate.opening,
              .needsMore = candidate.opening == Opening::Unfinished,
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
    const LinesAfter after =
        m_crashes.outputIn(m_lines.subspan(&candidate.line + 1 - m_lines.data()));
    if (!isBorneOut(candidate.crash, after))
        return candidate.opening == Opening::Loose && takesLoose(candidate.line);
    return m_crashes.isAnnounced(m_open, m_block.events[m_block.events.size() - 2], candidate,
                                 after);
}

bool FramedParser::takesLoose(const Line &line)
{
    const bool isClaimed = m_framing->layout.looseLines == LooseLines::Continue
                           && (m_open.opening != Opening::Loose || m_open.isCrash)
                           && &line - m_open.first <= static_cast<std::ptrdiff_t>(MaxClaimedLines);
    return isClaimed || m_reader->joins(m_open.last->text, line.text);
}

bool FramedParser::isTitle(const Line &line) const
{
    return std::ranges::find(m_framing->titles, line.text) != m_framing->titles.end();
}

bool FramedParser::isWholeAsRead() const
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
        event.message = firstLine(event.raw);
        event.time = {};
        event.level = event.impliedLevel = Level::None;
        Result<bool> outcome = m_reader->complete(event);
        if (!outcome)
            outcome.error().line = event.line;
        ASSIGN_OR_RETURN(isWellFormed, std::move(outcome));
        if (event.level == Level::None)
            event.level = crashAt(firstLine(event.message)).level;
    }
    if (m_open.hasTrace)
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
    const std::string_view text(m_open.first->text.data(), last.data() + last.size());
    if (m_framing->lineEnd == '\n' && text.find('\r') == NotFound)
        return text;
    std::string joined;
    for (const Line *line = m_open.first; line != m_open.last; ++line)
        joined.append(line->text).push_back('\n');
    return m_context.arena.join({joined, last});
}

std::size_t FramedParser::lastBoundary(std::string_view bytes)
{
    const std::size_t hole = std::min(bytes.find_first_not_of('\0'), bytes.size());
    const std::string_view whole = bytes.substr(0, bytes.rfind(m_framing->lineEnd) + 1);
    if (whole.empty())
        return hole;

    for (const std::size_t window : BoundaryWindows) {
        if (window >= whole.size())
            break;
        const std::size_t start = whole.find(m_framing->lineEnd, whole.size() - window) + 1;
        if (const std::size_t found = lastSureStart(whole.substr(start)))
            return start + found;
    }
    const std::string copy = padded(whole);
    // On an error, any cut will do: parsing the bytes before it reports that error.
    if (!parse({copy.data(), whole.size()}) || m_block.events.empty() || !m_open.first)
        return whole.size();
    return m_block.events[m_lender].offset;
}

std::size_t FramedParser::lastSureStart(std::string_view bytes)
{
    const std::string copy = padded(bytes);
    const std::span<const Line> lines = m_splitter.split({copy.data(), bytes.size()});
    const Line *later = nullptr;
    for (const Line &line : std::views::reverse(lines)) {
        if (isBlankLine(line.text))
            continue;
        if (later && m_reader->surelyStarts(line.text, later->text)
            && m_crashes.maySplitAt(line, *later))
            return later->offset;
        later = &line;
    }
    return 0;
}

} // namespace thresher::parsing
