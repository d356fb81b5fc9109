#include "format/framing/nestingreader.h"

namespace thresher::parsing {

NestingReader::NestingReader(ReaderContext &context, const Layout &layout)
    : m_context(context)
    , m_guests(layout.guests)
    , m_outer(layout.createReader(context))
    , m_guestReader(context, layout.hasSyslogEscapes)
{
}

Result<bool> NestingReader::complete(Event &event, Opening opening)
{
    ASSIGN_OR_RETURN(const bool isWellFormed, completeOuter(event, nullptr));
    if (opening != Opening::Loose && isWellFormed && m_guests != Guests::None)
        m_guestReader.readInside(event);
    return isWellFormed;
}

Result<bool> NestingReader::completeOuter(Event &event, std::vector<Field> *strayFields)
{
    event.message = firstLine(event.raw);
    event.time = {};
    event.level = event.impliedLevel = Level::None;
    event.notes = {.isStray = event.notes.isStray, .needsEarlier = event.notes.needsEarlier};
    if (!event.notes.isStray)
        return m_outer->complete(event);
    m_guestReader.readStray(event, strayFields);
    extendHeadedMessage(event, m_context.arena);
    return true;
}

bool NestingReader::surelyStarts(std::string_view previous, std::string_view line)
{
    if (m_outer->surelyStarts(previous, line))
        return true;
    Event event{line, line};
    return open(event) == Opening::Record && event.notes.isStray
           && m_outer->sequel(line) == Sequel::Unrelated;
}

std::optional<Output> NestingReader::relayed(std::string_view line)
{
    return isBlankLine(line) ? std::nullopt : m_outer->relayed(line);
}

void NestingReader::appendFields(const Event &event, std::vector<Field> &fields)
{
    if (!event.notes.isStray)
        m_outer->appendFields(event.raw, fields);
    if (!event.notes.isStray && !event.notes.hasInnerHeader)
        return;
    Event again = event;
    if (completeOuter(again, &fields))
        m_guestReader.readInside(again, &fields);
}

} // namespace thresher::parsing
