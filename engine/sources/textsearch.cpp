#include "sources/textsearch.h"

#include "log/selection.h"

namespace thresher {

namespace {

/// The log, knowing the names in a search.
Result<LogPointer> logFor(const LogFields &fields, const QString &search, const Progress &progress)
{
    ASSIGN_OR_RETURN(const Filter filter, Filter::compile({.where = search}));
    return fields.log({filter.fieldNames()}, progress);
}

} // namespace

Result<EventSetPointer> TextSearch::run(const LogFieldsPointer &fields, const Filters &filters,
                                        const Progress &progress)
{
    const bool isSameSearch = m_log && filters.search == m_search && filters.values == m_values;
    if (isSameSearch && fields == m_fields)
        return m_found;
    RETURN_IF_ERROR(progress.report({}));
    ASSIGN_OR_RETURN(const LogPointer log, logFor(*fields, filters.search, progress));

    const EventNumber known = isSameSearch && continues(*log) ? m_log->settledEvents : 0;
    EventSet found = EventSet::range(known, log->events.size());
    Filter filter = m_filter; // It remembers what it could not compare in the known events.
    if (known == 0) {
        ASSIGN_OR_RETURN(filter, Filter::compile({.where = filters.search}, log->settings.format));
    }
    ASSIGN_OR_RETURN(found, filterEvents(*log, found, filter, progress));
    for (const SlotFilter &value : filters.values) {
        ASSIGN_OR_RETURN(found, eventsWithValue(*log, found, value, progress));
    }
    if (known > 0)
        found = found.united(m_found->intersected(EventSet::range(0, known)));

    m_fields = fields;
    m_log = log;
    m_search = filters.search;
    m_values = filters.values;
    m_filter = filter;
    m_found = std::make_shared<const EventSet>(std::move(found));
    return m_found;
}

bool TextSearch::continues(const Log &log) const
{
    // Only logs from one scanner share a format.
    return log.settings == m_log->settings && !log.sources.empty() && !m_log->sources.empty()
           && log.sources.front().format == m_log->sources.front().format
           && log.generation == m_log->generation && log.events.size() >= m_log->settledEvents;
}

} // namespace thresher
