#include "query/queryrunner.h"

#include "analysis/familiar.h"
#include "core/logging.h"
#include "core/tr.h"
#include "query/views/numbercolumns.h"

#include <QElapsedTimer>

namespace thresher {

Result<QueryResult> QueryRunner::run(const QuerySources &sources, const Query &query, Extent extent,
                                     const Progress &progress, const ProvisionalRows &interim)
{
    QElapsedTimer clock;
    clock.start();
    QueryResult result{sources, query};
    const EventSource &source = *sources.current;
    ASSIGN_OR_RETURN(result.selection, source.select(query.filters, m_caches.current, progress));
    if (extent != Extent::Rows) {
        ASSIGN_OR_RETURN(result.timeline,
                         source.timeline(query.filters, m_caches.current, progress));
    }

    ViewContext context(sources, query, result.selection, result.timeline, m_caches, progress);
    if (interim.show && result.view() == ClustersView) {
        context.guessCostlyClusters(interim.fromSteps, [&](ViewContext &provisional) {
            return showGuess(result, provisional, interim);
        });
    }
    RETURN_IF_ERROR(addRows(result, context));
    const TablePointer table = result.rows->sharedTable();
    qCDebug(lcQuery) << result.view()->name() << "has" << table->rowCount << "rows for"
                     << result.selection.size() << "events after" << clock.elapsed() << "ms";
    if (extent == Extent::Rows)
        return result;

    RETURN_IF_ERROR(addFieldCharts(result, progress));
    if (extent == Extent::AllViews) {
        RETURN_IF_ERROR(addOtherViews(result, progress));
        result.isComplete = true;
    } else {
        const Progress onlyWhatIsAtHand([](const Progress::State &) { return false; });
        result.isComplete = addOtherViews(result, onlyWhatIsAtHand).has_value();
    }
    // A view whose rows are no groups, such as Explain, charts the clusters of the same events.
    if (const GroupingPointer grouping =
            table->groups ? table->groups->part(Side::Current).grouping : result.clusters) {
        const auto measure = [&] { return std::make_shared<const SizeProfile>(grouping); };
        ASSIGN_OR_RETURN(result.sizes, m_sizes.get(grouping, progress, measure));
    }
    return result;
}

Result<> QueryRunner::addRows(QueryResult &result, ViewContext &context)
{
    ASSIGN_OR_RETURN(TablePointer table, result.view()->table(context));
    ASSIGN_OR_RETURN(table, withMeasuredField(table, context));
    const RowOrder order = context.settings().order();
    const auto sort = [&] { return std::make_shared<const SortedRows>(table, order); };
    ASSIGN_OR_RETURN(result.rows, m_rows.get(table, order, context.progress(), sort));
    return {};
}

Result<> QueryRunner::showGuess(QueryResult result, ViewContext &provisional,
                                const ProvisionalRows &interim)
{
    RETURN_IF_ERROR(addRows(result, provisional));
    RETURN_IF_ERROR(addFieldCharts(result, provisional.progress()));
    m_sizes = {};
    result.isProvisional = true;
    interim.show(std::move(result));
    return {};
}

/// The timeline ignores the range and the focus.
Result<EventSetPointer> QueryRunner::eventsOnTimeline(const QueryResult &result,
                                                      const Progress &progress)
{
    const Filters &filters = result.query.filters;
    if (!filters.picksPart())
        return result.selection.events;
    ASSIGN_OR_RETURN(const Selection rest,
                     result.sources.current->selectRest(filters, m_caches.current, progress));
    return std::make_shared<const EventSet>(result.selection.events->united(*rest.events));
}

Result<> QueryRunner::addFieldCharts(QueryResult &result, const Progress &progress)
{
    const LogFieldsPointer fields = result.sources.current->fields();
    if (!fields || !result.timeline || result.timeline->axis().bucketCount() == 0)
        return {};
    const Log &log = *result.selection.log;
    const Axis &axis = result.timeline->axis();

    if (const std::string &name = result.query.settings.stackedField; !name.empty()) {
        const auto stack = [&]() -> Result<ValueTimelinePointer> {
            ASSIGN_OR_RETURN(const FieldColumnPointer column, fields->column(name, progress));
            ASSIGN_OR_RETURN(const EventSetPointer events, eventsOnTimeline(result, progress));
            ASSIGN_OR_RETURN(ValueTimeline stacked, stackByValues(log, *column, *events, axis,
                                                                  StackedValueCount, progress));
            return std::make_shared<const ValueTimeline>(std::move(stacked));
        };
        ASSIGN_OR_RETURN(result.stack, m_stack.get(result.timeline, name, progress, stack));
    }
    if (const std::string &name = result.query.settings.measuredField; !name.empty()) {
        const auto measure = [&]() -> Result<NumberTimelinePointer> {
            ASSIGN_OR_RETURN(const FieldColumnPointer column, fields->column(name, progress));
            ASSIGN_OR_RETURN(const EventSetPointer events, eventsOnTimeline(result, progress));
            ASSIGN_OR_RETURN(auto buckets, numbersOverTime(log, *column, *events, axis, progress));
            return std::make_shared<const NumberTimeline>(
                NumberTimeline{name, column->type(), axis, std::move(buckets)});
        };
        ASSIGN_OR_RETURN(result.percentiles,
                         m_percentiles.get(result.timeline, name, progress, measure));
    }
    return {};
}

Result<> QueryRunner::addOtherViews(QueryResult &result, const Progress &progress)
{
    ViewContext context(result.sources, result.query, result.selection, result.timeline, m_caches,
                        progress);
    // One that is missing must not hide another that is at hand.
    Result<> outcome;
    const auto take = [&](const auto &found, const auto &store) {
        if (found)
            store(*found);
        else if (outcome)
            outcome = tl::unexpected(found.error());
    };
    take(context.vectors(), [&](const auto &vectors) { result.vectors = vectors; });
    take(context.grouping(GroupRows::Kind::Clusters),
         [&](const auto &clusters) { result.clusters = clusters; });
    take(context.grouping(GroupRows::Kind::Templates),
         [&](const auto &templates) { result.templates = templates; });
    for (const View *view : tabViews()) {
        if (view->isCostly() && view != result.view())
            result.rowCounts[view] = std::nullopt;
        else
            take(view->count(context), [&](const auto &count) { result.rowCounts[view] = count; });
    }
    return outcome;
}

RowEvents QueryResult::foldFamiliar() const
{
    const auto folded = std::make_shared<const EventSet>(
        familiarStretches(*selection.log, *selection.events, *groups()->changes()));
    RowEvents events;
    events.log = selection.log;
    events.events = std::make_shared<const EventSet>(selection.events->without(*folded));
    events.title = Tr::tr("The log beside its baseline");
    events.folded = folded;
    return events;
}

Result<QueryResult> run(const QuerySources &sources, const Query &query, const Progress &progress)
{
    return QueryRunner().run(sources, query, QueryRunner::Extent::Rows, progress);
}

} // namespace thresher
