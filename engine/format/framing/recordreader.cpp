#include "format/framing/recordreader.h"

#include "format/systems/textrules.h"
#include "format/systems/trace.h"

namespace thresher::parsing {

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

void extendHeadedMessage(Event &event, TextArena &arena)
{
    const std::string_view later = textFrom(event.raw, firstLine(event.raw).size() + 1);
    const LevelMatch level = event.level == Level::None || event.message.empty()
                                 ? matchJavaLoggingLevel(later)
                                 : LevelMatch();
    if (!level || countPlainWords(event.message) > 1) {
        extendMessage(event, arena);
        return;
    }
    Event body{later, withoutIndent(textFrom(firstLine(later), level.length))};
    extendMessage(body, arena);
    event.level = level.level;
    event.message = body.message;
}

} // namespace thresher::parsing
