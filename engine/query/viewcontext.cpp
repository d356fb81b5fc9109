#include "query/viewcontext.h"

#include "cluster/cluster.h"
#include "core/tr.h"
#include "templates/miner.h"

namespace thresher {

namespace {

struct GroupingWork {
    Stage<VectorsPointer, CensusPointer, Match> vectors;
    Stage<GroupingPointer, VectorsPointer, ClusterSettings> clusters;
    Stage<GroupingPointer, CensusPointer> templates;
};

} // namespace

ViewContext::ViewContext(const QuerySources &sources, const Query &query,
                         const Selection &selection, TimelinePointer timeline, Caches &caches,
                         const Progress &progress)
    : m_sources(sources)
    , m_query(query)
    , m_selection(selection)
    , m_timeline(std::move(timeline))
    , m_caches(caches)
    , m_progress(progress)
{
}

Result<VectorsPointer> ViewContext::vectors()
{
    const CensusPointer &census = m_selection.census;
    const Match match = settings().cluster.match;
    auto &work = cache().get<GroupingWork>();
    const auto build = [&]() -> Result<VectorsPointer> {
        RETURN_IF_ERROR(showRoughGuess());
        // The rows that came from the old work are gone, so its memory can serve the new.
        if (m_hasGuessedRoughly)
            work = {};
        return Vectors::build(census, match, m_progress);
    };
    return work.vectors.get(census, match, m_progress, build);
}

Result<GroupingPointer> ViewContext::grouping(GroupRows::Kind kind)
{
    auto &work = cache().get<GroupingWork>();
    if (kind == GroupRows::Kind::Templates) {
        return work.templates.get(m_selection.census, m_progress,
                                  [&] { return mineTemplates(m_selection.census, m_progress); });
    }
    if (m_guess)
        return m_guess;
    ASSIGN_OR_RETURN(const VectorsPointer built, vectors());
    return work.clusters.get(
        built, settings().cluster, m_progress, [&]() -> Result<GroupingPointer> {
            RETURN_IF_ERROR(showRoughGuess());
            return cluster(*built, settings().cluster, m_progress,
                           [&](Steps steps) { return showGuessIfCostly(*built, steps); });
        });
}

void ViewContext::guessCostlyClusters(Steps steps, std::function<Result<>(ViewContext &)> show)
{
    m_costlySteps = steps;
    m_showGuess = std::move(show);
}

Result<> ViewContext::showRoughGuess()
{
    // The vectors of so many take about a fifth of a second.
    constexpr std::size_t ManyShapes = 200'000;
    if (!m_showGuess || m_selection.census->shapes.size() < ManyShapes
        || m_sources.current->state() == EventSource::State::Loading
        || std::exchange(m_hasGuessedRoughly, true))
        return {};
    return showGuess(clusterLargestShapes(m_selection.census, settings().cluster, m_progress));
}

Result<> ViewContext::showGuessIfCostly(const Vectors &built, Steps steps) const
{
    if (!m_showGuess || steps < m_costlySteps)
        return {};
    return showGuess(guessLargestClusters(built, settings().cluster.threshold, m_progress));
}

Result<> ViewContext::showGuess(Result<GroupingPointer> guess) const
{
    ViewContext provisional = *this;
    ASSIGN_OR_RETURN(provisional.m_guess, std::move(guess));
    return m_showGuess(provisional);
}

Result<GroupRows::Part> ViewContext::part(GroupRows::Kind kind)
{
    ASSIGN_OR_RETURN(GroupingPointer groups, grouping(kind));
    return GroupRows::Part{m_sources.current, m_selection, std::move(groups), m_timeline};
}

Result<Selection> ViewContext::baselineSelection()
{
    if (!m_sources.baseline)
        return m_sources.current->selectRest(filters(), m_caches.current, m_progress);
    Filters whole = filters();
    whole.range.reset();
    whole.focus.clear();
    whole.zooms.clear();
    return m_sources.baseline->select(whole, m_caches.baseline, m_progress);
}

QStringList ViewContext::blindSpots() const
{
    const EventSource &source = *m_sources.current;
    QStringList sentences;
    if (source.state() != EventSource::State::Complete)
        sentences << Tr::tr("Only a part of the log has been read.");
    if (!source.isWhole() || (m_sources.baseline && !m_sources.baseline->isWhole()))
        sentences << Tr::tr("Some of the logs could not be read.");
    Filters others = filters();
    others.range.reset();
    others.focus.clear();
    if (const QStringList hidden = std::exchange(others.hiddenSources, {}); !hidden.isEmpty())
        sentences << Tr::tr("Unticked files are left out: %L1.").arg(hidden.size());
    if (others.hasFilters() || (source.log() && source.log()->eventsRead > source.eventCount()))
        sentences << Tr::tr("The filters leave some events out.");
    if (m_selection.mutedEvents > 0)
        sentences << Tr::tr("Muted events are left out: %L1.").arg(m_selection.mutedEvents);
    if (const std::uint64_t count = m_selection.census->withoutField; count > 0)
        sentences << Tr::tr("Events without the grouped field are left out: %L1.").arg(count);
    return sentences;
}

} // namespace thresher
