#include "events/rowcache.h"

#include "core/text.h"
#include "log/eventreader.h"
#include "theme/logtext.h"

#include <algorithm>

namespace thresher {

namespace {

constexpr std::size_t SpareRows = 500;
constexpr std::size_t MaxCellBytes = 200;

/// Whether the text of `event` in `earlier` is its text in `later` too.
bool isUnchanged(EventNumber event, const Log &earlier, const Log &later)
{
    if (!continues(earlier, later))
        return false;
    const EventRecord before = earlier.events.record(event);
    const EventRecord after = later.events.record(event);
    return before.source == after.source && before.offset == after.offset
           && before.size == after.size;
}

QString otherFieldsOf(const EventView &event, const QStringList &columns)
{
    // More would not fit on a screen.
    constexpr std::size_t MaxBytes = 400;
    // A shorter value may be in the message by chance.
    constexpr std::size_t ShortestRepeated = 3;
    const std::string_view message = clipped(event.message(), MaxBytes);
    std::string text;
    for (const auto &[name, value] : event.fields()) {
        if (text.size() > MaxBytes)
            break;
        const bool isRepeated =
            value.size() >= ShortestRepeated && message.find(value) != std::string_view::npos;
        if (!value.empty() && value != "-" && !isRepeated && !columns.contains(toQString(name)))
            text.append(clipped(name, MaxBytes))
                .append("=")
                .append(clipped(value, MaxBytes))
                .append("  ");
    }
    return displayLine(text, MaxBytes).trimmed();
}

/// An event without its header. The message alone would not do, since it leaves out the frames of a
/// stack trace. Where the header cannot be told from the rest, nothing is hidden.
std::string_view bodyOf(const EventView &event)
{
    // java.util.logging has the header on one line, and the level and the message on the next.
    constexpr int MostHeaderLines = 2;
    const std::string_view raw = event.raw();
    const std::string_view message = event.message();
    if (raw.find('\n') == std::string_view::npos || raw.starts_with('{'))
        return message.empty() ? raw : message;

    const auto lineFrom = [](std::string_view text, std::size_t start) {
        return text.substr(start, text.find_first_of("\r\n", start) - start);
    };
    const std::string_view first = lineFrom(message, 0);
    std::size_t start = 0;
    for (int number = 0; number < MostHeaderLines; ++number) {
        const std::string_view line = lineFrom(raw, start);
        if (const std::size_t place = line.rfind(first); place != std::string_view::npos)
            return raw.substr(start + place);
        start = raw.find('\n') + 1;
    }
    return raw;
}

EventText eventTextOf(const EventView &event, const QStringList &columns)
{
    const auto raw = std::make_shared<const RowText>(RowText::of(event.raw()));
    const std::string_view body = bodyOf(event);
    const bool hasMessage = body != event.raw();
    EventText text{raw, hasMessage ? std::make_shared<const RowText>(RowText::of(body)) : raw};
    if (hasMessage)
        text.otherFields = otherFieldsOf(event, columns);
    for (const QString &name : columns)
        text.cells << displayLine(event.field(name.toStdString()).value_or(""), MaxCellBytes);
    return text;
}

} // namespace

RowText RowText::of(std::string_view raw)
{
    RowText row;
    for (std::size_t bytes = 0; bytes < MaxBytes && row.lines.size() < MaxLines;) {
        const std::size_t end = raw.find('\n');
        std::string_view line = raw.substr(0, end);
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        const std::string_view shown = clipped(line, MaxLineBytes);
        row.lines.push_back({std::string(shown), line.size() - shown.size()});
        if (end == std::string_view::npos)
            return row;
        bytes += shown.size();
        raw.remove_prefix(end + 1);
    }
    row.omittedLines = std::ranges::count(raw, '\n') + 1;
    return row;
}

struct RowCache::Batch {
    std::vector<std::pair<EventNumber, EventText>> texts;
    QString failure;

    static Result<Batch> read(const LogFields &fields, const QStringList &columns,
                              const std::vector<EventNumber> &events, const Progress &progress)
    {
        ASSIGN_OR_RETURN(const LogPointer log, fields.log({columns}, progress));
        Batch batch;
        EventReader reader(*log);
        const auto nothing = std::make_shared<const RowText>();
        for (const EventNumber event : events) {
            RETURN_IF_ERROR(progress.report({batch.texts.size(), events.size()}));
            const Result<EventView> view = reader.read(event);
            if (!view)
                batch.failure = view.error().message;
            batch.texts.emplace_back(event, view ? eventTextOf(*view, columns)
                                                 : EventText{nothing, nothing});
        }
        return batch;
    }
};

void RowCache::setColumns(const QStringList &names)
{
    m_job.cancel();
    m_texts.clear();
    m_requested.clear();
    m_columns = names;
    m_longestCells.assign(names.size(), 0);
}

void RowCache::setLog(const LogPointer &log, const LogFieldsPointer &fields)
{
    m_fields = fields;
    if (log == m_log)
        return;
    if (!log || !m_log || !continues(*m_log, *log))
        m_job.cancel();
    std::erase_if(m_texts, [&](const auto &entry) {
        return !log || entry.second.raw->lines.empty() || !isUnchanged(entry.first, *m_log, *log);
    });
    m_requested.clear();
    m_log = log;
}

const EventText *RowCache::text(EventNumber event) const
{
    const auto found = m_texts.find(event);
    return found == m_texts.end() ? nullptr : &found->second;
}

void RowCache::fetch(const EventList &list, Row first, Row end)
{
    std::vector<EventNumber> events;
    for (Row row = std::max<Row>(first, 0); row < std::min(end, list.size()); ++row)
        events.push_back(list.at(row));
    std::ranges::sort(events);
    if (m_texts.size() > events.size() + SpareRows) {
        std::erase_if(m_texts, [&](const auto &entry) {
            return !std::ranges::binary_search(events, entry.first);
        });
    }

    std::erase_if(events, [this](EventNumber event) { return m_texts.contains(event); });
    if (events.empty() || (m_job.isBusy() && std::ranges::includes(m_requested, events)))
        return;
    m_requested = events;
    m_job.start(
        [fields = m_fields, columns = m_columns, events](const Progress &progress) {
            return Batch::read(*fields, columns, events, progress);
        },
        [this, log = m_log](const Result<Batch> &batch) {
            if (batch)
                store(*log, *batch);
            else
                emit failed(batch.error().message);
        },
        Job::Overtake::WhenSettled);
}

void RowCache::store(const Log &log, const Batch &batch)
{
    for (const auto &[event, text] : batch.texts) {
        if (isUnchanged(event, log, *m_log))
            m_texts.try_emplace(event, text);
        for (qsizetype column = 0; column < text.cells.size(); ++column)
            m_longestCells[column] = std::max(m_longestCells[column], text.cells[column].size());
    }
    m_requested.clear();
    if (!batch.failure.isEmpty())
        emit failed(batch.failure);
    emit fetched();
}

} // namespace thresher
