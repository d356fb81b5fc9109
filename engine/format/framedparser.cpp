#include "format/framedparser.h"

#include "format/announcement.h"
#include "format/levels.h"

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

inline bool isBlankLine(std::string_view text)
{
    return text.empty() || (text.front() <= ' ' && trimmed(text).empty());
}

bool statesNoFailure(const Event &event)
{
    return event.level != Level::None && event.level < Level::Error;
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
        const Candidate candidate{line, event, opening, crashOf(line, event, opening)};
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

/// The crash that a line may start. A message that tells of one gives `event` the level it lacks.
inline Crash FramedParser::crashOf(const Line &line, Event &event, Opening opening)
{
    if (opening != Opening::Loose && (opening != Opening::Record || statesNoFailure(event)))
        return {};
    const Crash crash = crashAt(event.message);
    if (event.level == Level::None)
        event.level = crash.level;
    // The reader may have taken `panic:` for the level, and left it out of the message.
    return crash || event.level == Level::Fatal ? crashInOutput(line, opening) : Crash();
}

Crash FramedParser::crashInOutput(const Line &line, Opening opening)
{
    if (const std::optional<Output> output = m_reader->relayed(line.text))
        return crashAt(output->text);
    return opening == Opening::Loose ? crashAt(line.text) : Crash();
}

bool FramedParser::takes(const Candidate &candidate)
{
    if (!m_open.first)
        return false;
    const bool isLoose = candidate.opening == Opening::Loose;
    if (isLoose && !candidate.crash && takesLoose(candidate.line))
        return true;
    const bool isTaken = (m_open.hasTrace && takesRestOfTrace(candidate))
                         || (candidate.crash && takesCrash(candidate));
    m_open.hasTrace |= isTaken;
    m_open.hasRelayedLines |= isTaken && !isLoose;
    return isTaken;
}

/// Whether a line could have been printed past the program's logger.
bool FramedParser::mayBeOutput(const Candidate &candidate)
{
    return candidate.opening == Opening::Loose
           || (candidate.opening == Opening::Record && !statesNoFailure(candidate.event)
               && m_reader->relayed(candidate.line.text));
}

bool FramedParser::takesRestOfTrace(const Candidate &candidate)
{
    if (!mayBeOutput(candidate))
        return false;
    const Output output = outputOf(candidate.line);
    return output.writer == outputOf(*m_open.last).writer
           && (isBlankLine(output.text) || continuesCrash(lastOutput(), output.text));
}

/// Whether what may be the first line of a crash belongs to the open event after all.
bool FramedParser::takesCrash(const Candidate &candidate)
{
    const bool isLoose = candidate.opening == Opening::Loose;
    const LinesAfter after = outputAfter(candidate.line);
    const Event open = announcer();
    const bool isLogged = !m_open.isCrash && m_reader->takesTraces()
                          && (m_open.opening == Opening::Record
                              || (m_open.opening == Opening::Loose && open.level != Level::None));
    // A line announces one traceback, with its causes. An error loses nothing by taking more.
    const bool isSpent = m_open.hasTrace && open.level < Level::Error
                         && candidate.crash.kind != Crash::Kind::Exception;
    if (!isBorneOut(candidate.crash, after))
        return isLoose && takesLoose(candidate.line);
    const std::string writer = outputOf(candidate.line).writer;
    return isLogged && !isSpent && announces(open, candidate.crash, after)
           && (writer.empty() || writer == outputOf(*m_open.first).writer)
           && (isLoose || m_reader->relayed(m_open.first->text));
}

/// The open event, as far as its log line tells.
Event FramedParser::announcer() const
{
    Event event = m_block.events[m_block.events.size() - 2];
    if (event.level == Level::None && m_open.first != m_open.last) {
        // java.util.logging puts the level and the message on the second line.
        const std::string_view second = m_open.first[1].text;
        if (const LevelMatch level = matchLevel(second); level && level.isMarked) {
            event.level = level.level;
            event.message = second;
        }
    }
    return event;
}

Output FramedParser::outputOf(const Line &line)
{
    std::optional<Output> output =
        isBlankLine(line.text) ? std::nullopt : m_reader->relayed(line.text);
    return output ? std::move(*output) : Output{line.text};
}

/// The open event's last line that is not blank behind its prefix.
std::string_view FramedParser::lastOutput()
{
    for (const Line *line = m_open.last;; --line) {
        const std::string_view text = outputOf(*line).text;
        if (!isBlankLine(text) || line == m_open.first)
            return text;
    }
}

LinesAfter FramedParser::outputAfter(const Line &line)
{
    const std::size_t index = &line - m_lines.data();
    std::array<std::string_view, 2> texts;
    for (std::size_t i = 0; i < texts.size() && index + 1 + i < m_lines.size(); ++i) {
        const Line &later = m_lines[index + 1 + i];
        Event event{later.text, later.text};
        if (!isBlankLine(later.text) && !mayBeOutput({later, event, m_reader->open(event)}))
            break;
        texts[i] = outputOf(later).text;
    }
    return {texts[0], texts[1]};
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
        finishTrace(event, firstMessage);
    if (!isWellFormed && !(m_open.isCrash && event.level >= Level::Error))
        note(m_block.malformed, event.line);
    return {};
}

void FramedParser::finishTrace(Event &event, std::string_view firstMessage)
{
    // `WARNING: ThreadSanitizer: data race` is no logger's warning.
    const bool lacksLevel =
        event.level == Level::None || (m_open.isCrash && event.level < Level::Error);
    if (m_open.hasRelayedLines || lacksLevel) {
        std::string text;
        for (const Line *line = m_open.first; line <= m_open.last; ++line)
            text.append(outputOf(*line).text).push_back('\n');
        if (lacksLevel)
            event.level = std::max(event.level, levelOfCrashIn(text));
        if (m_open.hasRelayedLines) {
            Event bare{m_context.arena.store(text), firstMessage};
            extendMessage(bare, m_context.arena);
            event.message = bare.message;
        }
    }
    // A crash has no time of its own, and would otherwise be missing from every range of times.
    if (m_open.isCrash && event.level >= Level::Error) {
        const Event *lender = &m_block.events[m_lender];
        for (const Event *earlier = &event; event.time.isNull() && earlier != lender;)
            event.time = (--earlier)->time;
    }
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

/// Whether `line` has nothing to do with a crash that began at it or before it.
bool FramedParser::maySplitAt(const Line &previous, const Line &line)
{
    Event event{line.text, line.text};
    const Opening opening = m_reader->open(event);
    if (crashOf(line, event, opening))
        return false;
    if (!mayBeOutput({line, event, opening}))
        return true;
    const std::string_view before = outputOf(previous).text;
    const std::string_view text = outputOf(line).text;
    return !isBlankLine(before) && !isBlankLine(text) && !continuesCrash(before, text);
}

std::size_t FramedParser::lastSureStart(std::string_view bytes)
{
    const std::string copy = padded(bytes);
    const std::span<const Line> lines = m_splitter.split({copy.data(), bytes.size()});
    const Line *later = nullptr;
    for (const Line &line : std::views::reverse(lines)) {
        if (isBlankLine(line.text))
            continue;
        if (later && m_reader->surelyStarts(line.text, later->text) && maySplitAt(line, *later))
            return later->offset;
        later = &line;
    }
    return 0;
}

} // namespace thresher::parsing
