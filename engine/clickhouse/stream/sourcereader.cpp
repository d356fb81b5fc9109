#include "clickhouse/stream/sourcereader.h"

#include "core/tr.h"
#include "log/notices.h"

namespace thresher::clickhouse {

SourceReader::SourceReader(const Input &input, Reading &reading)
    : m_reading(reading)
    , m_cutter(input, reading.settings(), reading.surveyOf(input))
    , m_name(input.name.toStdString())
    , m_knownSize(reading.surveyOf(input).value_or(Reading::Survey()).size)
{
}

void SourceReader::resumeAt(const SourcePlace &place)
{
    m_start = place.stored;
    m_eventsToPass = place.stored.events;
    m_cutter.cutAt(place.stored.offset);
    m_cutter.cutAt(place.sent.offset);
}

Result<SourceReader::State> SourceReader::next()
{
    while (m_taken < m_events.size()) {
        const Event &event = m_events[m_taken++];
        if (isStorable(event.time))
            m_lastTime = event.time;
        if (m_start && m_cutter.blockOffset() < m_start->offset)
            continue;
        if (m_eventsToPass > 0) {
            --m_eventsToPass;
            continue;
        }
        m_start.reset();
        m_event.emplace(event, *m_parser, m_name, m_firstLine + event.line,
                        m_reading.messageReader());
        if (m_reading.accepts(*m_event))
            return State::Event;
    }
    m_events = {};
    m_taken = 0;
    return readBlock().map_error([this](Error error) {
        if (error.kind == Error::Kind::Failed && error.source.isEmpty()) {
            error.source = m_cutter.input().name;
            error.line += m_totals.lineEnds + 1;
        }
        return error;
    });
}

Result<SourceReader::State> SourceReader::readBlock()
{
    ASSIGN_OR_RETURN(const BlockCutter::Supply supply, m_cutter.next());
    if (supply == BlockCutter::Supply::Later)
        return State::Later;
    if (supply != BlockCutter::Supply::Block)
        return supply == BlockCutter::Supply::Ended ? State::Ended : State::Rewritten;

    TimeEvidence times;
    ASSIGN_OR_RETURN(const ParsedBlock *block, parse(times));
    ASSIGN_OR_RETURN(const bool hasOtherDates, updateDates(times));
    if (hasOtherDates) {
        ASSIGN_OR_RETURN(block, parse(times));
    }
    count(*block);
    m_events = block->events;
    return State::Busy;
}

Result<const ParsedBlock *> SourceReader::parse(TimeEvidence &times)
{
    if (m_format != m_cutter.format()) {
        m_parser.reset();
        m_format = m_cutter.format();
        m_parser = m_format->createParser();
    }
    return m_parser->parseWithTimes(m_cutter.block(), times);
}

bool SourceReader::isInNewText() const
{
    return m_cutter.blockOffset() + m_cutter.block().size() > m_knownSize;
}

/// A live log comes to a new day or year, and a pipe may show late which number is the month.
Result<bool> SourceReader::updateDates(const TimeEvidence &times)
{
    const bool hadOpenDates = !m_totals.times.datesInOpenOrder().all.empty();
    const bool hadYearless = !m_totals.times.withoutYear.all.empty();
    m_totals.times.append(times);
    if (!isInNewText())
        return false;

    const Input &input = m_cutter.input();
    const bool isPipe = !input.bytes->canReadAgain();
    const QDateTime modified = isPipe ? QDateTime::currentDateTimeUtc()
                                      : std::max(input.modified, lastChangeOf(input.path));
    const Dating used = m_format->timeGuess().dating;
    const TimeGuess guess =
        guessTimes(m_totals.times, modified, m_reading.settings().scan.format.forSource(input.name),
                   {.allSources = &m_reading.addDates(times, modified),
                    .earlier = isPipe || !hadYearless ? nullptr : &used});
    m_totals.timeGuess = guess;
    if (guess.dating == used)
        return false;

    const bool hasOtherOrder = hadOpenDates && guess.dating.order != used.order;
    if (hasOtherOrder || (hadYearless && guess.dating.firstYear != used.firstYear)) {
        Notice notice(Tr::tr("The dates from about here on show that those before were misread."),
                      {hasOtherOrder ? Setting::DateOrder : Setting::Year,
                       Tr::tr("%1 settles that from the start.")});
        notice.source = input.name;
        notice.line = m_totals.lineEnds + 1;
        m_reading.tell(notice);
    }
    RETURN_IF_ERROR(m_cutter.redate(guess));
    return true;
}

void SourceReader::count(const ParsedBlock &block)
{
    const bool isFirst = m_totals.eventsRead == 0;
    m_firstLine = m_totals.lineEnds + 1;
    if (m_totals.stretches.empty() || m_cutter.startsStretch())
        m_totals.stretches.push_back({m_cutter.blockOffset(), m_firstLine, m_format});
    m_totals.lineEnds += block.lineEnds;
    m_totals.eventsRead += block.events.size();
    if (!isInNewText() || (m_start && m_cutter.blockOffset() < m_start->offset))
        return;

    // What is assumed is said at once, since the end may be long in coming.
    if (isFirst && m_totals.eventsRead > 0)
        tellNotices();
    for (const auto &[total, found] : {std::pair(&m_totals.undecodable, block.undecodable),
                                       {&m_totals.malformed, block.malformed},
                                       {&m_totals.headers, block.headers}}) {
        if (total->count == 0)
            total->firstLine = m_firstLine + found.firstLine;
        total->count += found.count;
    }
}

void SourceReader::tellNotices() const
{
    for (const Notice &notice : damageOf({&m_cutter.input(), 1}))
        m_reading.noteLoss(notice);
    if (m_knownSize > 0 && !isInNewText())
        return;
    ScanSettings settings = m_reading.settings().scan;
    // The first pass knows all the names that these may match.
    settings.format = settings.format.forSource(m_cutter.input().name);
    settings.format.sourceClocks.clear();
    m_reading.tellOnce(noticesOf({.sources = {m_totals}}, {m_cutter.input()}, settings));
}

Timestamp SourceReader::nearTime() const
{
    if (!m_lastTime.isNull())
        return m_lastTime;
    const auto found = std::ranges::find_if(m_events, isStorable, &Event::time);
    return found == m_events.end() ? Timestamp() : found->time;
}

SourceMark SourceReader::mark() const
{
    if (m_start)
        return *m_start;
    if (m_taken == m_events.size())
        return m_cutter.markOfBlockEnd();
    SourceMark mark = m_cutter.markOfBlockStart();
    mark.events = m_taken;
    return mark;
}

SourceMark SourceReader::markOfAllRead() const
{
    const SourceMark read = m_cutter.markOfAllRead();
    return m_start && read.offset < m_start->offset ? *m_start : read;
}

} // namespace thresher::clickhouse
