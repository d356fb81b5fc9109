#include "fields/logfields.h"

#include "core/text.h"
#include "fields/columnreader.h"
#include "log/notices.h"

#include <map>
#include <mutex>

namespace thresher {
namespace {

using WorkLock = std::unique_lock<std::timed_mutex>;

Result<WorkLock> waitFor(std::timed_mutex &mutex, const Progress &progress)
{
    constexpr std::chrono::milliseconds Patience(5);
    WorkLock lock(mutex, std::try_to_lock);
    while (!lock.owns_lock() && !lock.try_lock_for(Patience))
        RETURN_IF_ERROR(progress.report({}));
    return lock;
}

} // namespace

/// Says which state of a growing log some work was done on, without keeping that log alive.
struct LogState {
    std::uint64_t generation = 0;
    EventNumber settledEvents = 0;
    std::vector<Offset> sizes;

    static LogState of(const Log &log)
    {
        LogState state{log.generation, log.settledEvents};
        std::ranges::transform(log.sources, std::back_inserter(state.sizes), &Source::size);
        return state;
    }

    bool operator==(const LogState &) const = default;
};

/// The successive states of a log share it.
struct LogFields::Cache {
    struct Entry {
        LogState state;
        MessageFieldsPointer messageFields;
        Columns columns;
    };

    Entry entryOf(const std::string &name)
    {
        const std::scoped_lock lock(entriesMutex);
        return entries[name];
    }

    std::mutex entriesMutex; ///< Never held for long, so what is at hand waits for no reading.
    std::map<std::string, Entry> entries; ///< By name, and all fields under the empty one.
    std::timed_mutex readingMutex;

    std::timed_mutex slotsMutex;
    MessageFieldsPointer withSlots;
    std::tuple<std::uint64_t, std::size_t, QStringList> slotsBasis;
};

LogFields::LogFields(LogPointer log, const LogFields *earlier)
    : m_log(std::move(log))
    , m_cache(earlier && earlier->m_log->generation == m_log->generation
                  ? earlier->m_cache
                  : std::make_shared<Cache>())
{
}

/// New events change the slots only if they bring new shapes.
Result<MessageFieldsPointer> LogFields::withSlots(const Progress &progress) const
{
    ASSIGN_OR_RETURN(const WorkLock lock, waitFor(m_cache->slotsMutex, progress));
    const bool countsMessages = m_log->settings.field == ScanSettings().field;
    const std::tuple basis(countsMessages ? 0 : m_log->events.size(), m_log->census->idLimit,
                           m_log->fieldNames);
    if (!m_cache->withSlots || m_cache->slotsBasis != basis) {
        ASSIGN_OR_RETURN(m_cache->withSlots, findMessageFields(*m_log, progress));
        m_cache->slotsBasis = basis;
    }
    return m_cache->withSlots;
}

Result<LogPointer> LogFields::log(const WantedFields &wanted, const Progress &progress) const
{
    const MessageFieldsPointer &ofScan = m_log->settings.messageFields;
    if (!wanted.needSlots(builtInFields()) || (ofScan && ofScan->hasSlots()))
        return m_log;
    auto log = std::make_shared<Log>(*m_log);
    ASSIGN_OR_RETURN(log->settings.messageFields,
                     wanted.needSlots(log->fieldNames) ? withSlots(progress) : selfNamedFields());
    log->fieldNames += log->settings.messageFields->names();
    log->fieldNames.removeDuplicates();
    return log;
}

Result<LogFields::Columns> LogFields::read(const std::string &name, const Progress &progress) const
{
    const LogState state = LogState::of(*m_log);
    if (Cache::Entry entry = m_cache->entryOf(name); entry.state == state)
        return std::move(entry.columns);
    ASSIGN_OR_RETURN(const LogPointer named, log({{toQString(name)}, name.empty()}, progress));
    ASSIGN_OR_RETURN(const WorkLock reading, waitFor(m_cache->readingMutex, progress));
    Cache::Entry entry = m_cache->entryOf(name);
    if (entry.state == state)
        return std::move(entry.columns);

    EarlierColumns earlier;
    const MessageFieldsPointer &now = named->settings.messageFields;
    if (now == entry.messageFields
        || (now && entry.messageFields && now->agreesWith(*entry.messageFields)))
        earlier = {entry.columns, std::min(entry.state.settledEvents, state.settledEvents)};
    ASSIGN_OR_RETURN(Columns columns, readColumns(*named, name, earlier, progress));

    const std::scoped_lock lock(m_cache->entriesMutex);
    m_cache->entries[name] = {state, now, columns};
    return columns;
}

Result<FieldColumnPointer> LogFields::column(const std::string &name,
                                             const Progress &progress) const
{
    if (const Cache::Entry all = m_cache->entryOf({}); all.state == LogState::of(*m_log)) {
        if (const auto found = std::ranges::find(all.columns, name, &FieldColumn::name);
            found != all.columns.end() && !(*found)->dictionary().wasCutShort())
            return *found;
    }
    ASSIGN_OR_RETURN(const Columns found, name.empty() ? Columns() : read(name, progress));
    if (!found.empty())
        return found.front();
    ASSIGN_OR_RETURN(const LogPointer named, log({.isAll = true}, progress));
    return noSuchField(toQString(name), named->fieldNames);
}

Result<std::vector<FieldColumnPointer>> LogFields::columns(const Progress &progress) const
{
    return read({}, progress);
}

Result<FieldCatalogue> LogFields::catalogue(const EventSet &events, const CatalogueRequest &request,
                                            const Progress &progress) const
{
    const auto alone = [](FieldColumnPointer column) { return Columns{std::move(column)}; };
    ASSIGN_OR_RETURN(const Columns wanted, request.field.empty()
                                               ? columns(progress)
                                               : column(request.field, progress).map(alone));
    std::vector<FieldSummary> fields;
    for (const FieldColumnPointer &each : wanted) {
        ASSIGN_OR_RETURN(fields.emplace_back(), summary(*each, events, request.listing, progress));
    }
    return catalogueOf(events.size(), std::move(fields));
}

Result<FieldSummary> LogFields::summary(const FieldColumn &column, const EventSet &events,
                                        const Listing &listing, const Progress &progress) const
{
    RETURN_IF_ERROR(progress.report({}));
    ASSIGN_OR_RETURN(const std::vector<std::uint64_t> counts,
                     events.size() == m_log->events.size()
                         ? column.counts()
                         : column.countCodes(events, m_log->settings.threads, progress));
    return summarize(column.name(), column.type(), column.dictionary(), counts, listing);
}

} // namespace thresher
