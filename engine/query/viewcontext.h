#pragma once

#include "cluster/vectors.h"
#include "query/grouprows.h"
#include "query/query.h"

namespace thresher {

using VectorsPointer = std::shared_ptr<const Vectors>;

/// What a view builds its table from. Each step is done once for the views that share it, and again
/// only when its inputs change:
///
///     filters → census → vectors → clusters
///                      ↘ templates
///
/// So a new threshold touches shapes only, and never events.
class ViewContext {
public:
    /// What is kept between queries.
    struct Caches {
        WorkCache current;
        WorkCache baseline;
    };

    /// The arguments must outlive the context. `selection` and `timeline` are of the current source
    /// under the query's filters.
    ViewContext(const QuerySources &sources, const Query &query, const Selection &selection,
                TimelinePointer timeline, Caches &caches, const Progress &progress);

    const QuerySources &sources() const { return m_sources; }
    const Filters &filters() const { return m_query.filters; }
    const ViewSettings &settings() const { return m_query.settings; }
    const Query &query() const { return m_query; }
    const Selection &selection() const { return m_selection; }
    const TimelinePointer &timeline() const { return m_timeline; }
    const Progress &progress() const { return m_progress; }
    WorkCache &cache() { return m_caches.current; }

    [[nodiscard]] Result<VectorsPointer> vectors();
    [[nodiscard]] Result<GroupingPointer> grouping(GroupRows::Kind kind);
    [[nodiscard]] Result<GroupRows::Part> part(GroupRows::Kind kind);

    /// If the clusters are not at hand and take `steps` or more, or the shapes are very many,
    /// `show` is first given a context that has a guess at them.
    void guessCostlyClusters(Steps steps, std::function<Result<>(ViewContext &)> show);
    /// Whether grouping() gives such a guess for the clusters.
    bool isProvisional() const { return m_guess != nullptr; }

    /// Whether there is a baseline, or a part of the log to set against the rest.
    bool canCompare() const { return m_sources.baseline || filters().picksPart(); }
    /// What the selection is compared with.
    [[nodiscard]] Result<Selection> baselineSelection();

    /// A sentence for each reason why the selection may not be the whole story.
    QStringList blindSpots() const;

private:
    Result<> showRoughGuess();
    Result<> showGuessIfCostly(const Vectors &built, Steps steps) const;
    Result<> showGuess(Result<GroupingPointer> guess) const;

    const QuerySources &m_sources;
    const Query &m_query;
    const Selection &m_selection;
    TimelinePointer m_timeline;
    Caches &m_caches;
    const Progress &m_progress;
    Steps m_costlySteps = 0;
    std::function<Result<>(ViewContext &)> m_showGuess;
    GroupingPointer m_guess;
    bool m_hasGuessedRoughly = false;
};

} // namespace thresher
