#include "sources/overviewsource.h"

#include "log/scantotals.h"
#include "sources/logsource.h"

namespace thresher {

namespace {

struct OverviewWork {
    Stage<Selection, CensusPointer, MuteListPointer> unmuted;
    Stage<TimelinePointer, CensusPointer> timeline;
};

/// Rows find their events by the ids of their shapes. A scan gives those out in the same order each
/// time, but a summary may have been made up.
bool startsWith(const Census &whole, const Census &part)
{
    return part.idLimit <= whole.shapes.size()
           && std::ranges::all_of(part.shapes, [&](const Shape &shape) {
                  return whole.shapes[indexOf(shape.id)].text == shape.text;
              });
}

class OverviewSource final : public EventSource {
public:
    OverviewSource(EventSourcePointer part, SummaryPointer overview)
        : m_part(std::move(part))
        , m_overview(std::move(overview))
    {
    }

    Result<> require(Ability ability) const override { return m_part->require(ability); }
    const CensusPointer &census() const override { return m_overview->census; }
    LogPointer log() const override { return m_part->log(); }
    LogFieldsPointer fields() const override { return m_part->fields(); }
    Notices notices() const override { return m_part->notices(); }
    State state() const override { return State::Loading; }

    Result<Selection> select(const Filters &filters, WorkCache &cache,
                             const Progress &progress) const override
    {
        ASSIGN_OR_RETURN(Selection ofPart, m_part->select(filters, cache, progress));
        if (filters.hasFilters())
            return ofPart;
        ASSIGN_OR_RETURN(Selection selection, unmuted(filters, cache, progress));
        selection.log = ofPart.log;
        selection.events = ofPart.events;
        return selection;
    }

    Result<Selection> selectRest(const Filters &filters, WorkCache &cache,
                                 const Progress &progress) const override
    {
        return m_part->selectRest(filters, cache, progress);
    }

    Result<TimelinePointer> timeline(const Filters &filters, WorkCache &cache,
                                     const Progress &progress) const override
    {
        const AxisCounts &counts = m_overview->alongAxis;
        Filters heeded = filters;
        heeded.range.reset();
        heeded.focus.clear();
        ASSIGN_OR_RETURN(const Selection shown, unmuted(filters, cache, progress));
        if (heeded.hasFilters() || !filters.zooms.empty() || counts.rows.empty()
            || (shown.mutedEvents > 0 && !counts.hasShapes()))
            return m_part->timeline(filters, cache, progress);
        return cache.get<OverviewWork>().timeline.get(
            shown.census, progress, [&] { return counts.timelineOf(*shown.census); });
    }

    Result<EventPage> eventsOf(const Selection &selection, const Grouping &grouping,
                               std::span<const GroupIndex> groups, int page,
                               const Progress &progress) const override
    {
        return m_part->eventsOf(selection, grouping, groups, page, progress);
    }

    Result<Explanation> explain(const Filters &filters, WorkCache &cache,
                                const Progress &progress) const override
    {
        return m_part->explain(filters, cache, progress);
    }

    Result<FieldCatalogue> catalogue(const Selection &selection, const CatalogueRequest &request,
                                     const Progress &progress) const override
    {
        return m_part->catalogue(selection, request, progress);
    }

    Result<Stats> stats(const Selection &selection, const StatsRequest &request,
                        const Progress &progress) const override
    {
        return m_part->stats(selection, request, progress);
    }

private:
    /// Its census stays the same as more is read, and so do the rows that are made from it.
    Result<Selection> unmuted(const Filters &filters, WorkCache &cache,
                              const Progress &progress) const
    {
        return cache.get<OverviewWork>().unmuted.get(census(), filters.muted, progress, [&] {
            return selectUnmuted(census(), {.muted = filters.muted});
        });
    }

    EventSourcePointer m_part;
    SummaryPointer m_overview;
};

} // namespace

EventSourcePointer loadingSourceOf(LogPointer soFar, SummaryPointer overview)
{
    EventSourcePointer part = sourceOf(std::move(soFar), EventSource::State::Loading);
    if (!overview || !startsWith(*overview->census, *part->census()))
        return part;
    return std::make_shared<const OverviewSource>(std::move(part), std::move(overview));
}

LogPointer unreadLogOf(const std::vector<Input> &inputs, const ScanSettings &settings)
{
    ScanTotals nothing;
    nothing.sources.resize(inputs.size());
    return std::make_shared<const Log>(logOf(std::move(nothing), inputs, settings));
}

} // namespace thresher
