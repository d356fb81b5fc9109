#include "window/pages/rowspanel.h"

#include "session/explaining.h"
#include "session/session.h"
#include "table/grouptable.h"
#include "theme/emptystate.h"
#include "theme/logtext.h"
#include "window/labels.h"

#include <QAction>

namespace thresher {

namespace {

/// A longer search would push the button's ends out of the view.
constexpr std::size_t LongestOfferedSearch = 100;

} // namespace

RowsPanel::RowsPanel(Session &session, const Remedies &remedies, QWidget *parent)
    : QStackedWidget(parent)
    , m_session(session)
    , m_remedies(remedies)
    , m_table(new GroupTable)
    , m_empty(new EmptyState)
    , m_correctSearch(new QAction(this))
    , m_explainSearch(new QAction(tr("Explain the Search"), this))
{
    m_empty->setObjectName("noRows");
    m_empty->setFocusPolicy(Qt::ClickFocus);
    addWidget(m_table);
    addWidget(m_empty);

    RowSelection &selection = session.selection();
    connect(&session, &Session::answerChanged, this, &RowsPanel::showAnswer);
    connect(&session, &Session::activityChanged, this, [this] {
        if (currentWidget() == m_empty)
            explain();
    });
    connect(&selection, &RowSelection::changed, this,
            [&] { m_table->showSelection(selection.rows(), selection.current()); });
    connect(m_correctSearch, &QAction::triggered, this, [this] {
        if (const Result<> done =
                m_session.filterEditor().search(m_correctSearch->data().toString());
            !done)
            emit m_session.failed(done.error().message);
    });
    connect(m_explainSearch, &QAction::triggered, this, [this] { explainSelection(m_session); });
    connect(m_table, &GroupTable::rowsPicked, &selection, &RowSelection::select);
    connect(m_table, &GroupTable::orderRequested, this, [this](const RowOrder &order) {
        m_session.changeViewSettings([&](ViewSettings &next) { next.orders[next.view] = order; });
    });
}

void RowsPanel::showAnswer()
{
    const AnswerPointer &answer = m_session.answer();
    m_table->setAnswer(answer);
    const bool hasRows = answer && answer->rowCount() > 0;
    const bool hadFocus = currentWidget()->hasFocus();
    setCurrentWidget(hasRows ? static_cast<QWidget *>(m_table) : m_empty);
    if (hadFocus)
        currentWidget()->setFocus();
    if (!hasRows)
        explain();
}

void RowsPanel::explain()
{
    const AnswerPointer &answer = m_session.answer();
    if (answer && answer->selection.census->events == 0)
        explainNoEvents(*answer);
    else if (answer)
        explainNoRows(*answer);
    else if (m_session.activity() != Session::Activity::None)
        m_empty->setMessage(Icon::Chart, tr("Grouping the events…"));
    else
        m_empty->setMessage(Icon::Info, tr("Grouping was stopped"),
                            tr("A stricter threshold, or the mode Word order, takes less time."));
}

void RowsPanel::explainNoEvents(const Answer &answer)
{
    const Document &document = *answer.document;
    const Selection &shown = answer.selection;
    if (document.eventCount() == 0 && document.hasOpenPipe) {
        m_empty->setMessage(Icon::Follow, tr("Waiting for input"),
                            tr("Events appear here as they arrive."));
    } else if (document.eventCount() == 0) {
        m_empty->setMessage(Icon::File, tr("%1 is empty").arg(document.origin.title()),
                            tr("It has no events."));
    } else if (shown.size() > 0) {
        m_empty->setMessage(
            Icon::Fields, tr("None of these events has the field %1").arg(document.settings.field),
            tr("Choose another field above."));
    } else if (shown.mutedEvents > 0) {
        m_empty->setMessage(Icon::Mute, tr("All of these events are muted"), {}, m_remedies.mutes);
    } else {
        explainNoMatch(shown.advice);
    }
}

void RowsPanel::explainNoMatch(const SearchAdvice &advice)
{
    const QString offer = displayLine(advice.correction.toStdString(), LongestOfferedSearch);
    m_correctSearch->setText(tr("Search for %1").arg(withoutMnemonics(offer)));
    m_correctSearch->setData(advice.correction);
    m_empty->setMessage(Icon::Search, tr("No event passes the filters"),
                        withVisibleControls(advice.remarks.join(u' ')),
                        offer.isEmpty() ? m_remedies.clearFilters : m_correctSearch);
}

void RowsPanel::explainNoRows(const Answer &answer)
{
    const Table::Emptiness &emptiness = answer.table().whenEmpty;
    if (answer.view() == ChangesView && m_session.baselineLoader().isLoading()) {
        m_empty->setMessage(Icon::Compare, tr("Reading the baseline…"));
    } else if (!emptiness.title.isEmpty()) {
        m_empty->setMessage(emptiness.isAllClear ? Icon::Check : Icon::Info, emptiness.title,
                            emptiness.detail);
    } else if (answer.view() == ExplainView) {
        m_empty->setMessage(Icon::Help, tr("What sets some events apart?"),
                            tr("Drag over a stretch of the timeline, or press Y after a search or "
                               "on rows of another tab."),
                            answer.query.filters.search.isEmpty() ? nullptr : m_explainSearch);
    } else {
        m_empty->setMessage(Icon::Compare, tr("What changed?"),
                            tr("Drag over a stretch of the timeline to compare it with the rest, "
                               "or choose an earlier log."),
                            m_remedies.compare);
    }
}

} // namespace thresher
