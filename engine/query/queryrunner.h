#pragma once

#include "analysis/fieldtimeline.h"
#include "analysis/sizeprofile.h"
#include "query/sortedrows.h"
#include "query/viewcontext.h"

namespace thresher {

/// The answer to a Query.
struct QueryResult {
    QuerySources sources;
    Query query;
    Selection selection;
    SortedRowsPointer rows;

    // The rest is for the window. What the chosen view does not need may be missing at first.
    TimelinePointer timeline;
    ValueTimelinePointer stack; ///< For ViewSettings::stackedField, of the timeline's events.
    NumberTimelinePointer percentiles; ///< Likewise for ViewSettings::measuredField.
    SizeProfilePointer sizes;
    VectorsPointer vectors;
    GroupingPointer clusters;
    GroupingPointer templates;
    /// For the tabs. The count is empty for a view that has nothing to ask, and for a costly
    /// one that is not chosen.
    std::map<const View *, std::optional<std::size_t>> rowCounts;
    bool isComplete = false;
    bool isProvisional = false; ///< The rows are only a guess at the largest clusters.

    const View *view() const { return query.settings.view; }
    const Table &table() const { return rows->table(); }
    /// Null unless the rows are groups.
    const GroupRows *groups() const { return table().groups.get(); }
    /// For a table that the window shows, which never has a row for each event.
    int rowCount() const { return static_cast<int>(rows->size()); }

    /// Whether the rows compare events that are at hand with those of another log.
    bool canFoldFamiliar() const
    {
        return groups() && groups()->hasBaselineFile() && selection.events;
    }
    /// The selection, with its familiarStretches() folded. It is not for the GUI thread.
    RowEvents foldFamiliar() const;
};

/// Takes a provisional result, when the rows are clusters and will be long in coming.
struct ProvisionalRows {
    std::function<void(QueryResult)> show;
    Steps fromSteps = 0; ///< The least forecast that counts as long.
};

/// Answers one query after another about the successive states of one source, and keeps what can be
/// used again. It belongs to one thread at a time.
class QueryRunner {
public:
    enum class Extent {
        Rows,
        RowsAndCharts, ///< And of the other views, what is at hand.
        AllViews,
    };

    [[nodiscard]] Result<QueryResult> run(const QuerySources &sources, const Query &query,
                                          Extent extent, const Progress &progress = {},
                                          const ProvisionalRows &interim = {});

private:
    Result<> addRows(QueryResult &result, ViewContext &context);
    Result<> showGuess(QueryResult result, ViewContext &provisional,
                       const ProvisionalRows &interim);
    Result<EventSetPointer> eventsOnTimeline(const QueryResult &result, const Progress &progress);
    Result<> addFieldCharts(QueryResult &result, const Progress &progress);
    Result<> addOtherViews(QueryResult &result, const Progress &progress);

    ViewContext::Caches m_caches;
    Stage<SortedRowsPointer, TablePointer, RowOrder> m_rows;
    Stage<ValueTimelinePointer, TimelinePointer, std::string> m_stack;
    Stage<NumberTimelinePointer, TimelinePointer, std::string> m_percentiles;
    Stage<SizeProfilePointer, GroupingPointer> m_sizes;
};

/// The rows of a single query.
[[nodiscard]] Result<QueryResult> run(const QuerySources &sources, const Query &query,
                                      const Progress &progress = {});

} // namespace thresher
