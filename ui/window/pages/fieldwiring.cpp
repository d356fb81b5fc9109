#include "window/pages/fieldwiring.h"

#include "core/text.h"
#include "events/eventpane.h"
#include "session/session.h"

namespace thresher {

namespace {

template <typename Text>
void setOrClear(Text &setting, const Text &field)
{
    setting = setting == field ? Text() : field;
}

} // namespace

FieldWiring::FieldWiring(FieldPane &pane, Session &session, EventPane &events)
    : QObject(&pane)
    , m_pane(pane)
    , m_session(session)
    , m_events(events)
{
    connect(&session.selectedEvents(), &SelectedEvents::changed, this, &FieldWiring::showSubjects);
    connect(&session.selection(), &RowSelection::changed, this, [this] {
        if (!m_session.selectedEvents().isBusy())
            showSubjects();
    });
    connect(&session, &Session::scanSettingsChanged, this, &FieldWiring::showUses);
    connect(&session, &Session::viewSettingsChanged, this, &FieldWiring::showUses);
    connect(&events, &EventPane::columnsChanged, this, &FieldWiring::showUses);
    connect(&session, &Session::fieldsForgotten, this, &FieldWiring::forget);
    connect(&pane, &FieldPane::filterRequested, &session, &Session::addSearchTerm);
    connect(&pane, &FieldPane::useToggled, this, &FieldWiring::toggle);
}

void FieldWiring::showSubjects()
{
    const AnswerPointer &answer = m_session.selection().answer();
    const RowEvents &chosen = m_session.selectedEvents().events();
    if (!m_session.selection().current() || !chosen.events) {
        m_selected = {};
    } else if (const EventSourcePointer source = answer->sourceOf(chosen.log)) {
        m_selected = {source, {.log = chosen.log, .events = chosen.events}};
    }
    m_pane.setSubjects(answer ? FieldPane::Subject{answer->sources.current, answer->selection}
                              : FieldPane::Subject(),
                       m_selected);
}

void FieldWiring::showUses()
{
    const ViewSettings &settings = m_session.viewSettings();
    m_pane.setUses({{FieldUse::Group, {m_session.scanSettings().byField}},
                    {FieldUse::Stack, {toQString(settings.stackedField)}},
                    {FieldUse::Column, m_events.columns()},
                    {FieldUse::Measure, {toQString(settings.measuredField)}}});
}

void FieldWiring::toggle(FieldUse use, const QString &field)
{
    switch (use) {
    case FieldUse::Group:
        return m_session.changeScanSettings(
            [&](ScanSettings &next) { setOrClear(next.byField, field); });
    case FieldUse::Stack:
        return m_session.changeViewSettings(
            [&](ViewSettings &next) { setOrClear(next.stackedField, field.toStdString()); });
    case FieldUse::Column:
        return m_events.toggleColumn(field);
    case FieldUse::Measure:
        return m_session.changeViewSettings(
            [&](ViewSettings &next) { setOrClear(next.measuredField, field.toStdString()); });
    }
}

void FieldWiring::forget()
{
    m_selected = {};
    m_pane.reset();
    m_events.setColumns({});
}

} // namespace thresher
