#include "sources/tablesource.h"

#include "clickhouse/explain/tableexplanation.h"
#include "clickhouse/fields/tablefields.h"
#include "core/tr.h"

namespace thresher {

using clickhouse::Exploration;
using clickhouse::ExplorationPointer;
using clickhouse::TimeBucket;

namespace {

enum class RangePart { Inside, Outside };

bool isHidden(Level level, const Filters &filters)
{
    return filters.hiddenLevels[static_cast<std::size_t>(level)];
}

/// The tally of those of a shape's events that pass. Its times are exact to a bucket.
Tally recount(const Exploration &table, const Shape &shape, const Filters &filters, RangePart part)
{
    const Tally &whole = shape.tally;
    const std::vector<TimeBucket> none;
    const auto &buckets = table.bucketMicros == 0 ? none : table.buckets[indexOf(shape.id)];
    if (buckets.empty())
        return isHidden(whole.level, filters) ? Tally() : whole;

    Tally tally;
    for (const TimeBucket &bucket : buckets) {
        const bool isInside = !filters.range || filters.range->contains(bucket.start.micros());
        if (isInside != (part == RangePart::Inside) || isHidden(bucket.level, filters))
            continue;
        const Timestamp end = bucket.start.withMicros(bucket.start.micros() + table.bucketMicros);
        Tally added{.count = bucket.count, .level = bucket.level, .sample = whole.sample};
        added.firstSeen = std::max(bucket.start, whole.firstSeen);
        added.lastSeen = std::min(end, whole.lastSeen);
        tally.absorb(added);
    }
    return tally;
}

CensusPointer censusOf(const Exploration &table, const Filters &filters, RangePart part)
{
    if (!filters.range && filters.hiddenLevels.none())
        return table.census;

    auto census = std::make_shared<Census>(*table.census);
    census->events = 0;
    census->withoutField = 0;
    for (Shape &shape : census->shapes) {
        shape.tally = recount(table, shape, filters, part);
        census->events += shape.tally.count;
    }
    std::erase_if(census->shapes, [](const Shape &shape) { return shape.tally.count == 0; });
    return census;
}

Axis axisOfTable(const Exploration &table)
{
    Tally all;
    for (const Shape &shape : table.census->shapes)
        all.absorb(shape.tally);
    if (table.bucketMicros == 0 || all.firstSeen.isNull())
        return {};
    return Axis::ofTimes(all.firstSeen, all.lastSeen, table.bucketMicros);
}

TimelinePointer timelineOf(const Exploration &table, const Filters &filters)
{
    const Axis whole = axisOfTable(table);
    if (whole.bucketCount() == 0)
        return {};

    TimelineBuilder builder(filters.zooms.empty() ? whole : whole.zoomedTo(filters.zooms.back()),
                            table.census->idLimit);
    const Selection unmuted = selectUnmuted(table.census, filters);
    for (const Shape &shape : unmuted.census->shapes) {
        for (const TimeBucket &bucket : table.buckets[indexOf(shape.id)]) {
            if (bucket.start.isNull())
                builder.addUndated(shape.id, bucket.count);
            else if (!isHidden(bucket.level, filters))
                builder.add(bucket.start.micros(), shape.id, bucket.level, bucket.count);
        }
    }
    return std::move(builder).finish();
}

struct TableWork {
    Stage<Selection, ExplorationPointer, Filters> selection;
    Stage<Selection, ExplorationPointer, Filters> rest;
    Stage<TimelinePointer, ExplorationPointer, Filters> timeline;
};

class TableSource final : public EventSource {
public:
    explicit TableSource(ExplorationPointer table)
        : m_table(std::move(table))
    {
    }

    Result<> require(Ability ability) const override
    {
        if (ability == Ability::Search)
            return usageError(
                Tr::tr("To filter a table by its text, open it with an SQL condition."));
        if (ability == Ability::ListEvents)
            return usageError(Tr::tr("A table gives a row for each group, not for each event."));
        return usageError(Tr::tr("The settings for reading files do not apply to a table."));
    }

    const CensusPointer &census() const override { return m_table->census; }

    Notices notices() const override
    {
        if (census()->withoutField > 0) {
            return {Tr::tr("Rows that are in no group because %1 is NULL: %2.")
                        .arg(m_table->table.column, QString::number(census()->withoutField))};
        }
        if (census()->events == 0 && !m_table->row.source.empty())
            return {Tr::tr("No row of %1 was selected.").arg(m_table->table.table)};
        return {};
    }

    Result<Selection> select(const Filters &filters, WorkCache &cache,
                             const Progress &progress) const override
    {
        // The servers can apply a focus for explain(), but not to shapes that are already counted.
        const bool focusesShapes = !filters.focus.isEmpty() && !m_table->row.source.empty();
        if (!filters.search.isEmpty() || focusesShapes || !filters.values.empty())
            RETURN_IF_ERROR(require(Ability::Search));
        return cache.get<TableWork>().selection.get(m_table, filters, progress, [&] {
            Selection part = selectUnmuted(censusOf(*m_table, filters, RangePart::Inside), filters);
            part.range = filters.range;
            return part;
        });
    }

    Result<Selection> selectRest(const Filters &filters, WorkCache &cache,
                                 const Progress &progress) const override
    {
        return cache.get<TableWork>().rest.get(m_table, filters, progress, [&] {
            return selectUnmuted(censusOf(*m_table, filters, RangePart::Outside), filters);
        });
    }

    Result<TimelinePointer> timeline(const Filters &filters, WorkCache &cache,
                                     const Progress &progress) const override
    {
        return cache.get<TableWork>().timeline.get(m_table, filters, progress,
                                                   [&] { return timelineOf(*m_table, filters); });
    }

    Result<EventPage> eventsOf(const Selection &selection, const Grouping &grouping,
                               std::span<const GroupIndex> groups, int pageNumber,
                               const Progress &progress) const override
    {
        std::vector<ShapeId> shapes;
        std::uint64_t count = 0;
        for (const GroupIndex group : groups) {
            count += grouping.group(group).tally.count;
            for (const ShapeIndex shape : grouping.members(group))
                shapes.push_back(grouping.census()->shapes[shape].id);
        }

        clickhouse::Page page;
        page.first = static_cast<std::uint64_t>(pageNumber) * page.size;
        if (selection.range) {
            page.since = Timestamp::fromUtc(selection.range->from);
            page.until = Timestamp::fromUtc(selection.range->until);
        }
        ASSIGN_OR_RETURN(LogPointer log, clickhouse::fetchEvents(*m_table, shapes, page, progress));
        return EventPage{std::move(log), {}, (count + page.size - 1) / page.size};
    }

    Result<Explanation> explain(const Filters &filters, WorkCache &cache,
                                const Progress &progress) const override
    {
        ASSIGN_OR_RETURN(const Selection selection, select(filters, cache, progress));
        ASSIGN_OR_RETURN(const clickhouse::TimeSpan span, spanOf(selection));
        return clickhouse::explainTable(m_table->table, filters.focus, span, progress);
    }

    Result<FieldCatalogue> catalogue(const Selection &selection, const CatalogueRequest &request,
                                     const Progress &progress) const override
    {
        ASSIGN_OR_RETURN(const clickhouse::TimeSpan span, spanOf(selection));
        return clickhouse::catalogueOfTable(m_table->table, request, span, progress);
    }

    Result<Stats> stats(const Selection &selection, const StatsRequest &request,
                        const Progress &progress) const override
    {
        ASSIGN_OR_RETURN(const clickhouse::TimeSpan span, spanOf(selection));
        return clickhouse::statsOfTable(m_table->table, request, span, progress);
    }

private:
    /// The servers can leave out times, but know nothing of the levels and mutes of shapes.
    Result<clickhouse::TimeSpan> spanOf(const Selection &selection) const
    {
        if (selection.census->events
            < censusOf(*m_table, {.range = selection.range}, RangePart::Inside)->events)
            return usageError(Tr::tr("The fields of a table are counted by its servers, which "
                                     "cannot apply mutes or hidden levels."));
        if (!selection.range)
            return {};
        return clickhouse::TimeSpan{selection.range->from, selection.range->until};
    }

    ExplorationPointer m_table;
};

} // namespace

EventSourcePointer sourceOf(ExplorationPointer table)
{
    return std::make_shared<const TableSource>(std::move(table));
}

EventSourcePointer sourceOfFields(const clickhouse::RemoteTable &table)
{
    return sourceOf(std::make_shared<const Exploration>(
        Exploration{.table = table, .census = std::make_shared<const Census>()}));
}

} // namespace thresher
