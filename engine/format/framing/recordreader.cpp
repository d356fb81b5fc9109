#include "format/framing/recordreader.h"

#include "format/systems/trace.h"
#include "format/text/levels.h"

namespace thresher::parsing {

namespace {

/// Takes what is written as an ISO time, whether or not there is such a day and hour.
TimeMatch matchImpossibleTime(std::string_view text)
{
    constexpr std::string_view form = "0000-00-00 00:00:00";
    const auto formOf = [](char c) { return isAsciiDigit(c) ? '0' : (c == 'T' ? ' ' : c); };
    if (!std::ranges::equal(text.substr(0, form.size()), form, {}, formOf))
        return {};
    const std::size_t end =
        endOfRun(text, form.size(), [](char c) { return !isOneOf(c, " \t]|"); });
    return {{}, static_cast<std::uint32_t>(end), DateKind::Full, true};
}

} // namespace

bool RecordReader::joins(std::string_view previous, std::string_view line)
{
    return continuesUnaided(previous, line);
}

bool RecordReader::surelyStarts(std::string_view /*previous*/, std::string_view line)
{
    Event event{line, line};
    const Opening opening = open(event);
    return (opening == Opening::Record || opening == Opening::Unfinished)
           && sequel(line) == Sequel::Unrelated;
}

bool readPlainLine(Event &event, TimeReader &times)
{
    std::string_view rest = event.message;
    const std::size_t start = rest.starts_with('[') ? 1 : 0;
    TimeMatch match =
        isAsciiWordCharacter(charAt(rest, start)) ? times.read(rest.substr(start)) : TimeMatch();
    if (!match.hasClock)
        match = matchImpossibleTime(rest.substr(start));
    if (!match.hasClock || match.kind == DateKind::None || match.kind == DateKind::Epoch)
        return false;
    event.time = match.time;
    rest.remove_prefix(start + match.length);
    rest =
        withoutIndent(textFrom(rest, endOfRun(rest, 0, [](char c) { return isOneOf(c, "]:,|"); })));
    if (const LevelMatch level = matchLevel(rest); level && level.isMarked) {
        event.level = level.level;
        rest = withoutIndent(textFrom(rest, level.length));
    }
    event.message = trimmed(rest);
    return true;
}

void extendMessage(Event &event, TextArena &arena)
{
    const std::string_view later = textFrom(event.raw, firstLine(event.raw).size());
    if (hasTrace(later)) {
        std::string message(trimmed(event.message));
        appendTraceSummary(message, later);
        event.message = arena.store(trimmed(message));
    } else if (event.message.data() + event.message.size() == later.data()) {
        event.message = trimmed({event.message.data(), event.message.size() + later.size()});
    } else {
        event.message = trimmed(arena.join({event.message, later}));
    }
}

} // namespace thresher::parsing
