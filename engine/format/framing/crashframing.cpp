#include "format/framing/crashframing.h"

#include "format/framing/announcement.h"
#include "format/systems/textrules.h"
#include "format/systems/trace.h"

namespace thresher::parsing {

namespace {

/// A logger writes the lines of one trace at once, but its clock may show only whole seconds.
constexpr std::int64_t MicrosOfOneTrace = 2 * MicrosInASecond;

enum class Repetition { No, Yes, IfFramesFollow };

/// Whether two lines behind the same header are of one trace.
Repetition repetitionOf(const Output &before, const Output &output)
{
    const std::string_view text = output.text;
    if (!before.isLogged || !output.isLogged || before.writer != output.writer)
        return Repetition::No;
    // A message such as `cart.save()` looks like one of Go's frames.
    if (isBlankLine(text) || (isTraceLine(text) && contains(trimmed(text), " ")))
        return Repetition::Yes;
    // Python quotes the source under each frame, and names the exception last.
    const bool isUnderFrame =
        isTraceLine(before.text) && indentOf(text) > indentOf(before.text) + 1;
    const bool isUnderSource =
        before.text.starts_with("  ") && !isBlankLine(before.text)
        && (consistsOf(trimmed(text), [](char c) { return c == '^' || c == '~'; })
            || (!isBlank(text.front()) && continuesUnaided(before.text, text)));
    if (isUnderFrame || isUnderSource)
        return Repetition::Yes;
    return isExceptionLine(withoutIndent(text)) ? Repetition::IfFramesFollow : Repetition::No;
}

} // namespace

Crash CrashFraming::crashInOutput(const Line &line, Opening opening)
{
    if (const std::optional<Output> output = relayed(line))
        return crashAt(output->text);
    return opening == Opening::Loose ? crashAt(line.text) : Crash();
}

/// Whether a line could have been printed past the program's logger.
bool CrashFraming::mayBeOutput(const Candidate &candidate)
{
    return candidate.opening == Opening::Loose
           || (candidate.opening == Opening::Record && !statesNoFailure(candidate.event)
               && relayed(candidate.line));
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
    const bool isLogged = !open.isCrash && m_reader.outer().takesTraces()
                          && (open.opening == Opening::Record
                              || (open.opening == Opening::Loose && logged.level != Level::None));
    // A line announces one traceback, with its causes. An error loses nothing by taking more.
    const bool isSpent = open.hasTrace && logged.level < Level::Error
                         && candidate.crash.kind != Crash::Kind::Exception;
    const std::string writer = outputOf(candidate.line).writer;
    return isLogged && !isSpent && announces(logged, candidate.crash, after)
           && (writer.empty() || writer == outputOf(*open.first).writer)
           && (candidate.opening == Opening::Loose || relayed(*open.first)
               || (writer.empty() && behindHeader(*open.first).isLogged));
}

bool CrashFraming::repeatsHeader(const OpenEvent &open, const Event &logged, const Line &line,
                                 Event &event, std::span<const Line> later)
{
    const bool mayBeTrace = open.hasRepeatedHeaders || event.message.starts_with("at ")
                            || isTraceLine(event.message) || isExceptionLine(event.message)
                            || logged.message.starts_with("File \"");
    if (!mayBeTrace || std::abs(event.time.micros() - logged.time.micros()) > MicrosOfOneTrace)
        return false;
    const Output output = behindHeader(line);
    const Repetition repetition = repetitionOf(behindHeader(*open.last), output);
    if (repetition != Repetition::IfFramesFollow)
        return repetition == Repetition::Yes;
    if (later.empty()) {
        event.notes.needsEarlier = true;
        return false;
    }
    Event next{later.front().text, later.front().text};
    const Output frame = behindHeader(later.front());
    return withoutIndent(frame.text).starts_with("at ")
           && repetitionOf(output, frame) == Repetition::Yes
           && m_reader.open(next) == Opening::Record && next.level == event.level
           && std::abs(next.time.micros() - logged.time.micros()) <= MicrosOfOneTrace;
}

void CrashFraming::finish(const OpenEvent &open, Event &event, std::string_view firstMessage)
{
    // `WARNING: ThreadSanitizer: data race` is no logger's warning.
    const bool lacksLevel =
        event.level == Level::None || (open.isCrash && event.level < Level::Error);
    const bool hasPrefixes = open.hasRelayedLines || open.hasRepeatedHeaders;
    if (!hasPrefixes && !lacksLevel)
        return;
    std::string text;
    for (const Line *line = open.first; line <= open.last; ++line)
        text.append((open.hasRepeatedHeaders ? behindHeader(*line) : outputOf(*line)).text)
            .push_back('\n');
    if (lacksLevel)
        event.level = std::max(event.level, levelOfCrashIn(text));
    if (hasPrefixes) {
        Event bare{m_arena.store(text), firstMessage};
        extendMessage(bare, m_arena);
        event.message = bare.message;
    }
}

bool CrashFraming::maySplitAt(const Line &previous, const Line &line)
{
    Event event{line.text, line.text};
    const Opening opening = m_reader.open(event);
    if (crashOf(line, event, opening)
        || (mayHeadTraceLine(event.level)
            && repetitionOf(behindHeader(previous), behindHeader(line)) != Repetition::No))
        return false;
    if (!mayBeOutput({line, event, opening}))
        return true;
    const std::string_view before = outputOf(previous).text;
    const std::string_view text = outputOf(line).text;
    return !isBlankLine(before) && !isBlankLine(text) && !continuesCrash(before, text);
}

/// What a line passes on that did not go through the program's logger.
std::optional<Output> CrashFraming::relayed(const Line &line)
{
    std::optional<Output> output = m_reader.relayed(line.text);
    return output && !output->isLogged ? output : std::nullopt;
}

Output CrashFraming::outputOf(const Line &line)
{
    return relayed(line).value_or(Output{line.text});
}

Output CrashFraming::behindHeader(const Line &line)
{
    return m_reader.relayed(line.text).value_or(Output{line.text});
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
