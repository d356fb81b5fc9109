#include "format/framing/crashframing.h"

#include "format/framing/announcement.h"
#include "format/systems/textrules.h"

namespace thresher::parsing {

Crash CrashFraming::crashInOutput(const Line &line, Opening opening)
{
    if (const std::optional<Output> output = m_reader.relayed(line.text))
        return crashAt(output->text);
    return opening == Opening::Loose ? crashAt(line.text) : Crash();
}

/// Whether a line could have been printed past the program's logger.
bool CrashFraming::mayBeOutput(const Candidate &candidate)
{
    return candidate.opening == Opening::Loose
           || (candidate.opening == Opening::Record && !statesNoFailure(candidate.event)
               && m_reader.relayed(candidate.line.text));
}

bool CrashFraming::continuesTrace(const OpenEvent &open, const Candidate &candidate)
{
    if (!mayBeOutput(candidate))
        return false;
    const Output output = outputOf(candidate.line);
    return output.writer == outputOf(*open.last).writer
           && (isBlankLine(output.text) || continuesCrash(lastOutput(open), output.text));
}

LinesAfter CrashFraming::outputIn(std::span<const Line> later)
{
    std::array<std::string_view, 2> texts;
    for (std::size_t i = 0; i < std::min(texts.size(), later.size()); ++i) {
        Event event{later[i].text, later[i].text};
        if (!isBlankLine(later[i].text) && !mayBeOutput({later[i], event, m_reader.open(event)}))
            break;
        texts[i] = outputOf(later[i]).text;
    }
    return {texts[0], texts[1]};
}

bool CrashFraming::isAnnounced(const OpenEvent &open, Event logged, const Candidate &candidate,
                               const LinesAfter &after)
{
    if (logged.level == Level::None && open.first != open.last) {
        if (const LevelMatch level = matchJavaLoggingLevel(open.first[1].text)) {
            logged.level = level.level;
            logged.message = open.first[1].text;
        }
    }
    const bool isLogged = !open.isCrash && m_reader.takesTraces()
                          && (open.opening == Opening::Record
                              || (open.opening == Opening::Loose && logged.level != Level::None));
    // A line announces one traceback, with its causes. An error loses nothing by taking more.
    const bool isSpent = open.hasTrace && logged.level < Level::Error
                         && candidate.crash.kind != Crash::Kind::Exception;
    const std::string writer = outputOf(candidate.line).writer;
    return isLogged && !isSpent && announces(logged, candidate.crash, after)
           && (writer.empty() || writer == outputOf(*open.first).writer)
           && (candidate.opening == Opening::Loose || m_reader.relayed(open.first->text));
}

void CrashFraming::finish(const OpenEvent &open, Event &event, std::string_view firstMessage)
{
    // `WARNING: ThreadSanitizer: data race` is no logger's warning.
    const bool lacksLevel =
        event.level == Level::None || (open.isCrash && event.level < Level::Error);
    if (!open.hasRelayedLines && !lacksLevel)
        return;
    std::string text;
    for (const Line *line = open.first; line <= open.last; ++line)
        text.append(outputOf(*line).text).push_back('\n');
    if (lacksLevel)
        event.level = std::max(event.level, levelOfCrashIn(text));
    if (open.hasRelayedLines) {
        Event bare{m_arena.store(text), firstMessage};
        extendMessage(bare, m_arena);
        event.message = bare.message;
    }
}

bool CrashFraming::maySplitAt(const Line &previous, const Line &line)
{
    Event event{line.text, line.text};
    const Opening opening = m_reader.open(event);
    if (crashOf(line, event, opening))
        return false;
    if (!mayBeOutput({line, event, opening}))
        return true;
    const std::string_view before = outputOf(previous).text;
    const std::string_view text = outputOf(line).text;
    return !isBlankLine(before) && !isBlankLine(text) && !continuesCrash(before, text);
}

Output CrashFraming::outputOf(const Line &line)
{
    std::optional<Output> output =
        isBlankLine(line.text) ? std::nullopt : m_reader.relayed(line.text);
    return output ? std::move(*output) : Output{line.text};
}

/// The event's last line that is not blank behind its prefix.
std::string_view CrashFraming::lastOutput(const OpenEvent &open)
{
    for (const Line *line = open.last;; --line) {
        const std::string_view text = outputOf(*line).text;
        if (!isBlankLine(text) || line == open.first)
            return text;
    }
}

} // namespace thresher::parsing
