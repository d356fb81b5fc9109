#include "window/pages/documentview.h"

#include "events/eventlist.h"
#include "events/eventpane.h"
#include "inspector/inspector.h"
#include "session/preferences.h"
#include "session/session.h"
#include "table/grouptable.h"
#include "window/bars/filterchips.h"
#include "window/bars/incidentdetails.h"
#include "window/bars/viewbar.h"
#include "window/pages/chartstrip.h"
#include "window/pages/fieldwiring.h"
#include "window/pages/sourcewiring.h"

#include <QApplication>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace thresher {

namespace {

void stack(QWidget &parent, std::initializer_list<QWidget *> widgets)
{
    auto *layout = new QVBoxLayout(&parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *widget : widgets)
        layout->addWidget(widget, widget == *std::rbegin(widgets) ? 1 : 0);
}

void split(QSplitter &splitter, QWidget *first, QWidget *second, const QList<int> &sizes)
{
    splitter.setChildrenCollapsible(false);
    splitter.addWidget(first);
    splitter.addWidget(second);
    splitter.setSizes(sizes);
}

Inspection inspectionOfCluster(const Answer &answer, GroupIndex cluster)
{
    return {.grouping = answer.clusters,
            .group = cluster,
            .log = answer.selection.log,
            .events = answer.selection.events,
            .templates = answer.templates,
            .vectors = answer.vectors,
            .clusterSettings = answer.query.settings.cluster};
}

Inspection inspectionOf(const RowSelection &selection, ShapeId currentShape)
{
    // Explain's rows are no groups, so the inspector follows the current event.
    if (const AnswerPointer &answer = selection.answer();
        answer && !answer->groups() && answer->clusters) {
        const std::optional<GroupIndex> cluster = answer->clusters->groupOf(currentShape);
        return cluster ? inspectionOfCluster(*answer, *cluster) : Inspection();
    }
    const std::optional<GroupRows::Place> place = selection.placeToInspect(currentShape);
    // A view without rows lists no group, so the current event must not bring one up.
    if (!place || selection.answer()->rowCount() == 0)
        return {};
    const Answer &answer = *selection.answer();
    const GroupRows::Part &part = answer.groups()->part(place->side);
    Inspection inspection{.kind = answer.query.settings.listsTemplates()
                                      ? Inspection::Kind::Template
                                      : Inspection::Kind::Cluster,
                          .grouping = part.grouping,
                          .group = place->group,
                          .log = part.selection.log,
                          .events = part.selection.events};
    if (part.grouping == answer.clusters) {
        inspection.templates = answer.templates;
        inspection.vectors = answer.vectors;
        inspection.clusterSettings = answer.query.settings.cluster;
    }
    return inspection;
}

} // namespace

DocumentView::DocumentView(Session &session, const RowsPanel::Remedies &remedies, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_charts(new ChartStrip(session))
    , m_rows(new RowsPanel(session, remedies))
    , m_inspector(new Inspector)
    , m_fields(new FieldPane)
    , m_sources(new SourcePane)
    , m_side(new QStackedWidget)
    , m_events(new EventPane(session.bookmarks()))
    , m_inspectorSplitter(new QSplitter(Qt::Horizontal))
    , m_eventsSplitter(new QSplitter(Qt::Vertical))
{
    layOut();
    connectEvents();
    connectInspector();
    new FieldWiring(*m_fields, session, *m_events);
    new SourceWiring(*m_sources, session);
    connect(&session, &Session::documentChanged, this, [this] {
        if (showsSources() && !hasSourcesToShow(m_session.document()))
            setShowsSources(false);
    });
}

void DocumentView::layOut()
{
    auto *views = new QWidget;
    // Up here, a first chip does not move the side pane from under the click that made it.
    stack(*views, {new FilterChips(m_session), new ViewBar(m_session), m_rows});
    split(*m_eventsSplitter, views, m_events, {3000, 1800});
    m_side->addWidget(m_inspector);
    m_side->addWidget(m_fields);
    m_side->addWidget(m_sources);
    split(*m_inspectorSplitter, m_eventsSplitter, m_side, {3000, 1000});
    auto *incident = new IncidentDetails(m_session);
    connect(incident, &IncidentDetails::eventActivated, this,
            [this](EventNumber event) { goToEvent(m_session.incidentFinder().log(), event); });
    stack(*this, {m_charts, incident, m_inspectorSplitter});
}

void DocumentView::connectEvents()
{
    FilterEditor &filterEditor = m_session.filterEditor();
    connect(&m_session.selectedEvents(), &SelectedEvents::changed, this, &DocumentView::showEvents);
    connect(&filterEditor, &FilterEditor::changed, this, [&] {
        m_events->setSearchFilter(
            Filter::compile({.where = filterEditor.filters().search}).value_or(Filter()));
    });
    connect(&m_session.loader().follower(), &Follower::followingChanged, m_events,
            &EventPane::setFollowing);
    connect(&table(), &GroupTable::rowOpened, this, &DocumentView::switchFocus);

    connect(m_events, &EventPane::currentEventChanged, this, &DocumentView::followCurrentEvent);
    connect(m_events, &EventPane::reloadRequested, &m_session.loader(), &Loader::reload);
    connect(m_events, &EventPane::filterRequested, &m_session, &Session::addSearchTerm);
}

void DocumentView::connectInspector()
{
    const auto revealing = [this](const View *view, GroupingPointer Answer::*which) {
        return [this, view, which](GroupIndex group) {
            const AnswerPointer answer = m_session.answer();
            const GroupingPointer grouping = answer ? (*answer).*which : nullptr;
            if (grouping && group < grouping->size())
                m_session.reveal(view, *grouping, group);
        };
    };
    connect(&m_session.selection(), &RowSelection::changed, this, &DocumentView::inspectSelection);
    connect(m_inspector, &Inspector::filterRequested, &m_session, &Session::addValueFilter);
    connect(m_inspector, &Inspector::fieldActivated, this, [this](const std::string &name) {
        m_fields->setShowsSelected(true);
        m_fields->showField(name);
        setShowsFields(true);
    });
    connect(m_inspector, &Inspector::templateActivated, this,
            revealing(TemplatesView, &Answer::templates));
    connect(m_inspector, &Inspector::clusterActivated, this,
            revealing(ClustersView, &Answer::clusters));
}

void DocumentView::restore(const Preferences &preferences)
{
    m_inspectorSplitter->restoreState(preferences.inspectorSplitter);
    m_eventsSplitter->restoreState(preferences.eventsSplitter);
    setShowsCharts(preferences.showsCharts);
    setShowsInspector(preferences.showsInspector);
    m_events->setShowsRaw(preferences.showsRawText);
    m_events->setWrapsLines(preferences.wrapsLines);
    m_events->setShowsFields(preferences.showsFields);
    m_events->setZoom(preferences.zoom);
    m_events->setNeighbourCount(preferences.neighbourCount);
}

void DocumentView::save(Preferences &preferences) const
{
    preferences.inspectorSplitter = m_inspectorSplitter->saveState();
    preferences.eventsSplitter = m_eventsSplitter->saveState();
    preferences.showsCharts = !m_charts->isHidden();
    preferences.showsInspector = m_wantsInspector;
    preferences.showsRawText = m_events->showsRaw();
    preferences.wrapsLines = m_events->wrapsLines();
    preferences.showsFields = m_events->showsFields();
    preferences.zoom = m_events->zoom();
    preferences.neighbourCount = m_events->neighbourCount();
}

void DocumentView::setShowsCharts(bool shows)
{
    m_charts->setVisible(shows);
}

void DocumentView::setNarrow(bool isNarrow)
{
    if (isNarrow == m_wantedInspector.has_value())
        return;
    const bool shows = m_wantedInspector.value_or(false);
    m_wantedInspector = isNarrow ? std::optional(m_wantsInspector) : std::nullopt;
    setShowsInspector(shows);
}

void DocumentView::setShowsInspector(bool shows)
{
    m_wantsInspector = shows;
    showAtSide(m_inspector);
}

bool DocumentView::showsFields() const
{
    return m_side->currentWidget() == m_fields;
}

void DocumentView::setShowsFields(bool shows)
{
    showAtSide(shows ? static_cast<QWidget *>(m_fields) : m_inspector);
    if (shows)
        m_fields->setFocus();
}

bool DocumentView::showsSources() const
{
    return m_side->currentWidget() == m_sources;
}

void DocumentView::setShowsSources(bool shows)
{
    showAtSide(shows ? static_cast<QWidget *>(m_sources) : m_inspector);
    if (shows)
        m_sources->setFocus();
}

void DocumentView::showAtSide(QWidget *pane)
{
    if (m_side->isAncestorOf(QApplication::focusWidget()))
        focusRows();
    m_side->setCurrentWidget(pane);
    m_side->setVisible(pane != m_inspector || m_wantsInspector);
    emit sidePaneChanged();
}

void DocumentView::focusRows()
{
    m_rows->currentWidget()->setFocus();
}

void DocumentView::focusTimeline()
{
    m_charts->setFocus(Qt::ShortcutFocusReason);
}

void DocumentView::switchFocus()
{
    if (m_rows->currentWidget()->hasFocus())
        m_events->setFocus();
    else
        focusRows();
}

void DocumentView::showEvents()
{
    const RowEvents &chosen = m_session.selectedEvents().events();
    m_events->setTitle(chosen.title);
    const AnswerPointer &answer = m_session.selection().answer();
    const EventSourcePointer source = answer ? answer->sourceOf(chosen.log) : nullptr;
    m_events->setLoading(answer && answer->document->isLoading());
    m_events->setEvents(chosen.log, chosen.events, source ? source->fields() : nullptr,
                        chosen.folded);
    followCurrentEvent();
}

void DocumentView::goToEvent(const LogPointer &log, EventNumber event)
{
    const LogPointer &shown = m_session.selectedEvents().events().log;
    if (!shown)
        return;
    if (const auto found = relocate(event, *log, *shown))
        m_events->goToEvent(*found);
}

void DocumentView::followCurrentEvent()
{
    const RowEvents &chosen = m_session.selectedEvents().events();
    const std::optional<EventNumber> event = m_events->currentEvent();
    // A page from a table has shape ids of its own.
    const bool isOfDocument = event && chosen.events && *event < chosen.log->events.size();
    m_currentShape = isOfDocument ? chosen.log->events.shape(*event) : ShapeId::None;
    m_inspector->setCurrentShape(m_currentShape);
    inspectSelection();
    if (isOfDocument)
        m_session.selection().anchorTo(*chosen.log, *event);
}

void DocumentView::inspectSelection()
{
    m_inspector->inspect(inspectionOf(m_session.selection(), m_currentShape));
}

} // namespace thresher
