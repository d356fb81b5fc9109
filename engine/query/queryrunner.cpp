#include "query/queryrunner.h"

#include "core/logging.h"
#include "query/views/numbercolumns.h"

#include <QElapsedTimer>

namespace thresher {

Result<QueryResult> QueryRunner::run(const QuerySources &sources, const Query &query, Extent extent,
                                     const Progress &progress)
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
    ASSIGN_OR_RETURN(TablePointer table, result.view()->table(context));
    ASSIGN_OR_RETURN(table, withMeasuredField(table, context));
    const RowOrder order = query.settings.order();
    const auto sort = [&] { return std::make_shared<const SortedRows>(table, order); };
    ASSIGN_OR_RETURN(result.rows, m_rows.get(table, order, progress, sort));
    qCDebug(lcQuery) << result.view()->name() << "has" << table->rowCount << "rows for"
                     << result.selection.size() << "events after" << clock.elapsed() << "ms";
    if (extent == Extent::Rows)
        return result;

    if (table->groups) {
        const GroupingPointer &grouping = table->groups->part(Side::Current).grouping;
        const auto measure = [&] { return std::make_shared<const SizeProfile>(grouping); };
        ASSIGN_OR_RETURN(result.sizes, m_sizes.get(grouping, progress, measure));
    }
    if (extent == Extent::AllViews) {
        RETURN_IF_ERROR(addOtherViews(result, progress));
        result.isComplete = true;
    } else {
        const Progress onlyWhatIsAtHand([](const Progress::State &) { return false; });
        result.isComplete = addOtherViews(result, onlyWhatIsAtHand).has_value();
    }
    return result;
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
    for (const View *view : tabViews())
        take(view->count(context), [&](const auto &count) { result.rowCounts[view] = count; });
    return outcome;
}

Result<QueryResult> run(const QuerySources &sources, const Query &query, const Progress &progress)
{
    return QueryRunner().run(sources, query, QueryRunner::Extent::Rows, progress);
}

} // namespace thresher
