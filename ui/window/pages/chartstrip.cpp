#include "window/pages/chartstrip.h"

#include "charts/sizechart.h"
#include "charts/timelinechart.h"
#include "session/session.h"

#include <QHBoxLayout>

namespace thresher {

ChartStrip::ChartStrip(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_timelineChart(new TimelineChart)
    , m_sizeChart(new SizeChart)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFixedHeight(7 * fontMetrics().height());

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_timelineChart, 3);
    layout->addWidget(m_sizeChart, 1);

    setFocusProxy(m_timelineChart);
    connectTimeline();
    connect(m_sizeChart, &SizeChart::groupPicked, this, &ChartStrip::pickGroup);
    connect(&session, &Session::answerChanged, this, &ChartStrip::showAnswer);
    connect(&session.selection(), &RowSelection::changed, this, &ChartStrip::showSelection);
}

void ChartStrip::connectTimeline()
{
    FilterEditor &filterEditor = m_session.filterEditor();
    const SelectedEvents &selectedEvents = m_session.selectedEvents();
    connect(m_timelineChart, &TimelineChart::rangePicked, &filterEditor, &FilterEditor::setRange);
    connect(m_timelineChart, &TimelineChart::rangeCleared, &filterEditor,
            [&] { filterEditor.setRange({}); });
    connect(m_timelineChart, &TimelineChart::zoomRequested, &filterEditor, &FilterEditor::zoomTo);
    connect(m_timelineChart, &TimelineChart::backRequested, &filterEditor, &FilterEditor::stepBack);

    connect(&filterEditor, &FilterEditor::changed, this,
            [&] { m_timelineChart->setRange(filterEditor.filters().range); });
    connect(&selectedEvents, &SelectedEvents::changed, this, [&] {
        const RowEvents &chosen = selectedEvents.events();
        const bool fits =
            m_timeline && chosen.timeline && chosen.timeline->axis() == m_timeline->axis();
        m_timelineChart->setOverlay(fits ? chosen.overTime : BucketCounts());
    });
}

void ChartStrip::showAnswer()
{
    const AnswerPointer &answer = m_session.answer();
    const TimelinePointer timeline = answer ? answer->timeline : nullptr;
    if (std::exchange(m_timeline, timeline) != timeline)
        m_timelineChart->setTimeline(timeline);

    const SizeProfilePointer sizes = answer ? answer->sizes : nullptr;
    if (std::exchange(m_sizes, sizes) != sizes)
        m_sizeChart->setProfile(sizes);
}

void ChartStrip::showSelection()
{
    const std::optional<GroupRows::Place> place = m_session.selection().currentPlace();
    const bool isInChart = place && place->side == Side::Current;
    m_sizeChart->setSelectedGroup(isInChart ? std::optional(place->group) : std::nullopt);
}

void ChartStrip::pickGroup(GroupIndex group)
{
    const AnswerPointer answer = m_session.answer();
    if (const std::optional<int> row =
            answer->rows->rowOf(GroupRows::Place{Side::Current, group})) {
        m_session.selection().select({*row});
    } else {
        m_session.reveal(answer->query.settings.listsTemplates() ? TemplatesView : ClustersView,
                         *answer->groups()->part(Side::Current).grouping, group);
    }
}

} // namespace thresher
