#include "events/eventpane.h"

#include "core/tr.h"
#include "events/eventactions.h"
#include "events/eventlistview.h"
#include "events/fieldtree.h"
#include "events/findbar.h"
#include "events/notebar.h"
#include "events/widener.h"
#include "theme/emptystate.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace thresher {

using namespace std::chrono_literals;

namespace {

constexpr int MinZoom = -4;
constexpr int MaxZoom = 20;
constexpr qreal MinPointSize = 5;

QString trailTitle(const NamedId &id)
{
    constexpr std::size_t MaxBytes = 80;
    const QString value = displayLine(id.value, MaxBytes);
    return id.field.empty() ? value : displayLine(id.field, MaxBytes) + u' ' + value;
}

QString trailSummary(const Trail &trail)
{
    QStringList parts{Tr::tr("%Ln event(s)", nullptr, static_cast<int>(trail.steps.size()))};
    if (trail.sourceCount > 1)
        parts << Tr::tr("%1 sources").arg(countText(trail.sourceCount));
    if (trail.duration > 0)
        parts << durationText(std::chrono::microseconds(trail.duration));
    return parts.join(u"  ·  ");
}

} // namespace

/// The pane's parts, and the wiring between them.
class EventPane::Private : public QObject {
public:
    Private(EventPane *pane, Bookmarks &bookmarks);
    /// The view refers to the browser, so it cannot wait for its parent to delete it.
    ~Private() override { delete view; }

    void refresh();
    void setZoom(int points);

    EventPane *pane;
    Browser browser;
    Widener widener;
    SavedSearches *savedSearches = nullptr;
    EventListView *view = new EventListView(browser, pane);
    EventActions actions{browser, pane, view};
    FieldTree *fields = new FieldTree(pane);
    Bar *failureBar = new Bar(pane);
    QString title;
    int zoom = 0;
    bool isLoading = false;

private:
    void connectFields();
    void connectWidener();
    QString listTitle() const;
    QString summary() const;
    QWidget *createHeader();
    QWidget *createFailureBar();
    QWidget *createGoToBar();
    QWidget *createBody();
    void showMenu(const QPoint &position, const QString &word);

    QToolButton *m_backButton = nullptr;
    BarLabel *m_title = nullptr;
    BarLabel *m_summary = nullptr;
    FindBar *m_findBar = new FindBar(browser, actions, pane);
    QStackedWidget *m_stack = nullptr;
    EmptyState *m_emptyState = nullptr;
    QTimer m_remarkTimer;
};

EventPane::Private::Private(EventPane *pane, Bookmarks &bookmarks)
    : pane(pane)
    , browser(bookmarks)
{
    auto *layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createHeader());
    layout->addWidget(createFailureBar());
    layout->addWidget(m_findBar);
    layout->addWidget(createGoToBar());
    layout->addWidget(createBody(), 1);
    layout->addWidget(new NoteBar(browser, actions.note, view, pane));
    pane->setFocusProxy(view);

    connect(&browser, &Browser::changed, this, &Private::refresh);
    connect(&browser, &Browser::currentChanged, pane, &EventPane::currentEventChanged);
    connect(view, &EventListView::activated, actions.context, &QAction::trigger);
    connect(view, &EventListView::timeReached, pane, &EventPane::timeReached);
    connect(view, &EventListView::menuRequested, this, &Private::showMenu);
    connect(view, &EventListView::zoomRequested, this, [this](int by) { setZoom(zoom + by); });
    connect(m_findBar, &PromptBar::dismissed, view, qOverload<>(&QWidget::setFocus));
    connect(&browser, &Browser::trailReached, view, qOverload<>(&QWidget::setFocus));
    connectWidener();
    connectFields();
    connect(actions.raw, &QAction::toggled, view, &EventListView::setShowsRaw);
    connect(actions.wrap, &QAction::toggled, view, &EventListView::setWraps);
    connect(actions.fields, &QAction::toggled, fields, &QWidget::setVisible);
    connect(actions.zoomIn, &QAction::triggered, this, [this] { setZoom(zoom + 1); });
    connect(actions.zoomOut, &QAction::triggered, this, [this] { setZoom(zoom - 1); });
    connect(actions.resetZoom, &QAction::triggered, this, [this] { setZoom(0); });
    connect(actions.reload, &QAction::triggered, pane, &EventPane::reloadRequested);

    view->setWraps(false);
    setZoom(0);
    refresh();
}

void EventPane::Private::connectFields()
{
    connect(fields, &FieldTree::filterRequested, pane, &EventPane::filterRequested);
    connect(fields, &FieldTree::followRequested, this,
            [this](const NamedId &id) { browser.followId(id); });
    connect(fields, &FieldTree::columnToggled, pane, &EventPane::toggleColumn);
    connect(view, &EventListView::columnRemovalRequested, pane, &EventPane::toggleColumn);
    connect(actions.clearColumns, &QAction::triggered, this, [this] { pane->setColumns({}); });
    actions.clearColumns->setEnabled(false);
}

void EventPane::Private::connectWidener()
{
    connect(&widener, &Widener::widened, this,
            [this](const EventList &list, const LogFieldsPointer &ofLog) {
                browser.setList(list, ofLog);
            });
    connect(&widener, &Widener::failed, &browser, &Browser::remarked);
    connect(actions.neighbourCounts, &QActionGroup::triggered, this,
            [this](const QAction *choice) { widener.setCount(choice->data().toInt()); });
}

void EventPane::Private::refresh()
{
    const EventList &listed = browser.listed();
    const bool showsContext = browser.showsContext();
    m_backButton->setVisible(browser.canGoBack());
    m_title->setText(showsContext ? Tr::tr("Whole log") : listTitle());
    m_title->setVisible(!m_title->text().isEmpty());
    m_summary->setText(summary(), Tone::Neutral);

    if (!listed.log()) {
        m_emptyState->setMessage(Icon::File, Tr::tr("No events to show"),
                                 Tr::tr("Select a row to read its events here."));
    } else if (isLoading && listed.isEmpty()) {
        m_emptyState->setMessage(Icon::File, Tr::tr("No events yet"),
                                 Tr::tr("The log is still being read."));
    } else if (listed.log()->events.size() == 0) {
        m_emptyState->setMessage(Icon::File, Tr::tr("The log has no events"));
    } else if (listed.isEmpty()) {
        m_emptyState->setMessage(
            Icon::Filter, Tr::tr("No events match"),
            Tr::tr("Select another row, or widen the search, levels or range."));
    }
    m_stack->setCurrentWidget(browser.current() ? static_cast<QWidget *>(view) : m_emptyState);
    fields->setEvent(listed.log(), browser.fields(), browser.current());
}

void EventPane::Private::setZoom(int points)
{
    zoom = std::clamp(points, MinZoom, MaxZoom);
    QFont font = fixedFont();
    font.setPointSizeF(std::max(font.pointSizeF() + zoom, MinPointSize));
    view->setFont(font);
}

QString EventPane::Private::listTitle() const
{
    const TrailPointer &trail = browser.listed().trail();
    return trail ? trailTitle(trail->id) : title;
}

QString EventPane::Private::summary() const
{
    const EventList &listed = browser.listed();
    if (browser.showsContext() && !listTitle().isEmpty())
        return Tr::tr("Marked: %1").arg(listTitle());
    if (browser.showsContext())
        return Tr::tr("The listed events are marked");
    if (listed.trail())
        return trailSummary(*listed.trail());
    if (listed.isEmpty())
        return {};
    if (listed.folded() && !listed.folded()->isEmpty()) {
        return Tr::tr("%1 events shown, %2 folded")
            .arg(countText(listed.size()), countText(listed.folded()->size()));
    }
    const Row matches = listed.withoutNeighbours().size();
    QString text =
        Tr::tr("%Ln event(s)", nullptr, static_cast<int>(std::min<Row>(matches, INT_MAX)));
    if (matches < listed.size())
        text = Tr::tr("%1, and %2 of context").arg(text, countText(listed.size() - matches));
    return text;
}

QWidget *EventPane::Private::createHeader()
{
    auto *bar = new Bar(pane);
    m_backButton = bar->addButton(actions.back);
    m_title = bar->addLabel("title");
    QFont titleFont;
    titleFont.setWeight(QFont::DemiBold);
    m_title->setFont(titleFont);
    m_summary = bar->addLabel("summary");
    BarLabel *remark = bar->addLabel("remark", 1);
    for (QAction *action : {actions.context, actions.followId, actions.find, actions.raw,
                            actions.wrap, actions.fields})
        bar->addButton(action);

    m_remarkTimer.setSingleShot(true);
    m_remarkTimer.setInterval(5s);
    const auto forget = [remark] { remark->setText({}); };
    connect(&m_remarkTimer, &QTimer::timeout, this, forget);
    connect(&browser, &Browser::currentChanged, this, forget);
    connect(&browser, &Browser::trailReached, this, forget);
    connect(&browser, &Browser::remarked, this, [this, remark](const QString &text) {
        remark->setText(text, Tone::Accent);
        m_remarkTimer.start();
    });
    return bar;
}

QWidget *EventPane::Private::createFailureBar()
{
    BarLabel *label = failureBar->addLabel("failure", 1);
    failureBar->addButton(actions.reload)->setAutoRaise(false);
    failureBar->addCloseButton();
    failureBar->hide();
    connect(view, &EventListView::readingFailed, this, [this, label](const QString &reason) {
        label->setText(reason, Tone::Bad);
        failureBar->show();
    });
    return failureBar;
}

QWidget *EventPane::Private::createGoToBar()
{
    auto *bar = new PromptBar("goToBar", Tr::tr("Go to line or time"), pane);
    const auto showHint = [bar] {
        bar->status()->setText(
            Tr::tr("For example 1200, app.log:1200, 10:41 or 2024-03-09 10:41:07"), Tone::Neutral);
    };
    connect(actions.goTo, &QAction::triggered, bar, &PromptBar::open);
    connect(actions.goTo, &QAction::triggered, bar, showHint);
    connect(bar->input(), &QLineEdit::textChanged, bar, showHint);
    connect(bar, &PromptBar::submitted, this,
            [this, bar] { browser.goToDestination(bar->input()->text().trimmed()); });
    connect(bar, &PromptBar::dismissed, view, qOverload<>(&QWidget::setFocus));
    connect(&browser, &Browser::destinationReached, bar, &PromptBar::dismiss);
    connect(&browser, &Browser::destinationRefused, bar,
            [bar](const QString &reason) { bar->status()->setText(reason, Tone::Bad); });
    return bar;
}

QWidget *EventPane::Private::createBody()
{
    m_emptyState = new EmptyState(pane);
    m_stack = new QStackedWidget(pane);
    m_stack->addWidget(view);
    m_stack->addWidget(m_emptyState);

    auto *splitter = new QSplitter(pane);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_stack);
    splitter->addWidget(fields);
    splitter->setSizes({7000, 3000});
    fields->hide();
    return splitter;
}

void EventPane::Private::showMenu(const QPoint &position, const QString &word)
{
    auto *menu = new QMenu(pane);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions({actions.context, actions.followId, actions.bookmark, actions.note,
                      actions.raw, actions.fields, actions.neighbours});
    menu->addSeparator();
    menu->addActions({actions.copy, actions.copyAsMarkdown, actions.selectAll});
    if (!word.isEmpty()) {
        const QString shown = displayLine(word.toStdString(), 40);
        menu->addSeparator();
        menu->addAction(Tr::tr("Copy “%1”").arg(shown), this,
                        [word] { QGuiApplication::clipboard()->setText(word); });
        menu->addAction(Tr::tr("Find “%1”").arg(shown), this,
                        [this, word] { m_findBar->findText(word); });
        menu->addAction(Tr::tr("Follow “%1”").arg(shown), this,
                        [this, word] { browser.followId(NamedId{.value = word.toStdString()}); });
        menu->addAction(Tr::tr("Show Only Events with “%1”").arg(shown), this,
                        [this, word] { emit pane->filterRequested(searchTerm(word)); });
        if (savedSearches) {
            menu->addAction(Tr::tr("Highlight “%1”").arg(shown), this, [this, word] {
                if (const Result<> added = savedSearches->highlight(searchTerm(word)); !added)
                    emit browser.remarked(added.error().message);
            });
        }
    }
    menu->popup(position);
}

EventPane::EventPane(Bookmarks &bookmarks, QWidget *parent)
    : QWidget(parent)
    , m_private(std::make_unique<Private>(this, bookmarks))
{
}

EventPane::~EventPane() = default;

void EventPane::setEvents(LogPointer log, EventSetPointer events, LogFieldsPointer fields,
                          EventSetPointer folded)
{
    if (log != m_private->browser.listed().log())
        m_private->failureBar->hide();
    m_private->widener.setList(EventList(std::move(log), std::move(events), std::move(folded)),
                               std::move(fields));
}

QStringList EventPane::columns() const
{
    return m_private->view->columns();
}

void EventPane::setColumns(const QStringList &names)
{
    if (names == columns())
        return;
    m_private->view->setColumns(names);
    m_private->fields->setColumns(names);
    m_private->actions.clearColumns->setEnabled(!names.isEmpty());
    emit columnsChanged();
}

void EventPane::toggleColumn(const QString &name)
{
    QStringList names = columns();
    if (!names.removeOne(name))
        names << name;
    setColumns(names);
}

void EventPane::setTitle(const QString &title)
{
    m_private->title = title;
    m_private->refresh();
}

void EventPane::setLoading(bool isLoading)
{
    if (std::exchange(m_private->isLoading, isLoading) != isLoading)
        m_private->refresh();
}

void EventPane::setSearchFilter(const Filter &filter)
{
    m_private->view->setSearchFilter(filter);
}

void EventPane::useSavedSearches(SavedSearches &searches)
{
    m_private->savedSearches = &searches;
    Highlighter &highlighter = m_private->browser.highlighter();
    const auto follow = [&] { highlighter.setSearches(searches.highlighted()); };
    connect(&searches, &SavedSearches::changed, &highlighter, follow);
    follow();
}

int EventPane::neighbourCount() const
{
    return m_private->widener.count();
}

void EventPane::setNeighbourCount(int count)
{
    for (QAction *choice : m_private->actions.neighbourCounts->actions())
        choice->setChecked(choice->data() == count);
    m_private->widener.setCount(count);
}

void EventPane::setFollowing(bool following)
{
    m_private->browser.setFollowing(following);
}

std::optional<EventNumber> EventPane::currentEvent() const
{
    return m_private->browser.current();
}

void EventPane::goToEvent(EventNumber event)
{
    m_private->widener.whenDone([this, event] { m_private->browser.goTo(event); });
}

void EventPane::goToTime(Timestamp time)
{
    m_private->browser.goToTime(time);
}

bool EventPane::showsContext() const
{
    return m_private->browser.showsContext();
}

QList<QAction *> EventPane::editActions() const
{
    return m_private->actions.editGroup;
}

QList<QAction *> EventPane::goActions() const
{
    return m_private->actions.goGroup;
}

QList<QAction *> EventPane::viewActions() const
{
    return m_private->actions.viewGroup;
}

QList<QAction *> EventPane::fieldActions() const
{
    return m_private->fields->actions();
}

QAction *EventPane::clearColumnsAction() const
{
    return m_private->actions.clearColumns;
}

bool EventPane::showsRaw() const
{
    return m_private->actions.raw->isChecked();
}

void EventPane::setShowsRaw(bool shows)
{
    m_private->actions.raw->setChecked(shows);
}

bool EventPane::wrapsLines() const
{
    return m_private->actions.wrap->isChecked();
}

void EventPane::setWrapsLines(bool wraps)
{
    m_private->actions.wrap->setChecked(wraps);
}

bool EventPane::showsFields() const
{
    return m_private->actions.fields->isChecked();
}

void EventPane::setShowsFields(bool shows)
{
    m_private->actions.fields->setChecked(shows);
}

int EventPane::zoom() const
{
    return m_private->zoom;
}

void EventPane::setZoom(int zoom)
{
    m_private->setZoom(zoom);
}

} // namespace thresher
