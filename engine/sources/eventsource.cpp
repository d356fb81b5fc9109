#include "sources/eventsource.h"

namespace thresher {

std::span<const Source> EventSource::files() const
{
    return log() ? std::span(log()->sources) : std::span<const Source>();
}

QStringList EventSource::fieldNames() const
{
    return log() ? log()->fieldNames : QStringList();
}

bool EventSource::isWhole() const
{
    return !log() || log()->isWhole;
}

Selection selectUnmuted(CensusPointer census, const Filters &filters)
{
    if (filters.only)
        census = applyMutes(census, {}, *filters.only).census;
    if (!filters.muted)
        return {.census = census};
    const MutedCensus muted = applyMutes(census, *filters.muted);
    return {
        .census = muted.census, .mutedEvents = muted.hiddenEvents, .worstMuted = muted.worstHidden};
}

} // namespace thresher
