#include "fieldpane/fieldpane.h"

#include "core/text.h"
#include "fieldpane/pages.h"
#include "inspector/labels.h"
#include "theme/emptystate.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace thresher {

namespace {

/// Each "Show more" lists this many times as many values.
constexpr std::size_t Growth = 5;

} // namespace

FieldPane::FieldPane(QWidget *parent)
    : QWidget(parent)
    , m_backButton(new QToolButton)
    , m_title(makeLabel())
    , m_scope(new QComboBox)
    , m_pages(new QStackedWidget)
    , m_message(new EmptyState)
    , m_overview(new OverviewPage(m_actions))
    , m_fieldPage(new FieldPage(m_actions))
{
    setAccessibleName(tr("Fields"));
    layOut();
    connectActions();
    connectList(m_overview->list());
    connectList(m_fieldPage->list());
    connect(m_fieldPage, &FieldPage::filterRequested, this, &FieldPane::filterRequested);
    connect(m_scope, &QComboBox::activated, this,
            [this](int index) { setShowsSelected(index == 1); });

    // Quick work reports no progress, and later work leaves the last figures standing.
    connect(&m_job, &Job::progressed, this, [this](const Progress::State &state) {
        const double share = state.total == 0 ? 0 : static_cast<double>(state.done) / state.total;
        if (m_pages->currentWidget() == m_message)
            showMessage(tr("Reading the fields…"), shareText(share));
    });
    reset();
}

FieldPane::~FieldPane()
{
    // The lists refer to the actions, and signal as they are taken apart.
    m_overview->list().disconnect(this);
    m_fieldPage->list().disconnect(this);
    delete m_pages;
}

void FieldPane::layOut()
{
    m_backButton->setDefaultAction(m_actions.back);
    m_backButton->setAutoRaise(true);
    m_backButton->setFocusPolicy(Qt::NoFocus);
    QFont bold;
    bold.setBold(true);
    m_title->setObjectName(QStringLiteral("fieldsTitle"));
    m_title->setFont(bold);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scope->setObjectName(QStringLiteral("fieldsScope"));
    m_scope->setAccessibleName(tr("Events to count"));
    m_scope->addItems({tr("All rows"), tr("Selected rows")});
    m_message->setObjectName(QStringLiteral("noFields"));
    m_message->setFocusPolicy(Qt::ClickFocus);
    for (QWidget *page : std::initializer_list<QWidget *>{m_message, m_overview, m_fieldPage})
        m_pages->addWidget(page);

    auto *head = new QHBoxLayout;
    head->setContentsMargins(PanelMargins.left(), 4, PanelMargins.right(), 4);
    head->setSpacing(4);
    head->addWidget(m_backButton);
    head->addWidget(m_title, 1);
    head->addWidget(m_scope);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_pages, 1);
}

void FieldPane::connectActions()
{
    const auto bind = [this](QAction *action, auto command) {
        connect(action, &QAction::triggered, this, command);
    };
    bind(m_actions.keep, [this] { requestFilter({}); });
    bind(m_actions.drop, [this] { requestFilter(QStringLiteral("-")); });
    bind(m_actions.back, [this] { showField({}); });
    bind(m_actions.selectedOnly, &FieldPane::setShowsSelected);
    bind(m_actions.copy, [this] {
        const FieldRow row = targetRow();
        QApplication::clipboard()->setText(
            toQString(row.kind == FieldRow::Kind::Value ? row.value : row.field));
    });
    for (const FieldUse use : AllFieldUses)
        bind(m_actions.of(use),
             [this, use] { emit useToggled(use, toQString(targetRow().field)); });
    for (int order = 0; QAction * action : m_actions.orders) {
        bind(action, [this, order = order++] {
            m_request.order = static_cast<BreakdownRequest::Order>(order);
            refresh();
        });
    }
}

void FieldPane::connectList(FieldList &list)
{
    connect(&list, &FieldList::picked, this, &FieldPane::pick);
    connect(&list, &FieldList::currentItemChanged, this, &FieldPane::updateControls);

    auto *menu = new QMenu(this);
    menu->addActions({m_actions.keep, m_actions.drop, m_actions.copy});
    menu->addSeparator();
    menu->addActions(m_actions.ofUses());
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&list, &QWidget::customContextMenuRequested, menu,
            [menu, &list](QPoint at) { menu->popup(list.viewport()->mapToGlobal(at)); });
}

void FieldPane::setSubjects(const Subject &filtered, const Subject &selected)
{
    m_filtered = filtered;
    m_selected = selected;
    refresh();
}

void FieldPane::setUses(const FieldUses &uses)
{
    m_actions.setUses(uses);
    m_request.measured =
        uses.contains(FieldUse::Measure) ? uses.at(FieldUse::Measure).value(0).toStdString() : "";
    m_overview->list().viewport()->update();
    refresh();
}

void FieldPane::showField(const std::string &name)
{
    m_request = {name, m_request.measured};
    refresh();
}

void FieldPane::setShowsSelected(bool shows)
{
    m_actions.selectedOnly->setChecked(shows);
    refresh();
}

void FieldPane::reset()
{
    m_job.cancel();
    m_asked.reset();
    m_filtered = m_selected = {};
    m_request = {};
    m_actions.selectedOnly->setChecked(false);
    m_overview->setCatalogue({});
    showMessage(tr("Reading the fields…"));
}

QList<QList<QAction *>> FieldPane::menuActions() const
{
    return {{m_actions.selectedOnly, m_actions.back},
            {m_actions.keep, m_actions.drop, m_actions.copy},
            m_actions.ofUses(),
            {m_actions.orders.begin(), m_actions.orders.end()}};
}

void FieldPane::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void FieldPane::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);
    if (m_job.isBusy())
        m_asked.reset();
    m_job.cancel();
    updateControls();
}

void FieldPane::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_actions.back->isEnabled())
        m_actions.back->trigger();
    else
        QWidget::keyPressEvent(event);
}

const FieldPane::Subject &FieldPane::subject() const
{
    return m_actions.selectedOnly->isChecked() && m_selected.source ? m_selected : m_filtered;
}

/// What the actions work on.
FieldRow FieldPane::targetRow() const
{
    if (!isVisible() || m_pages->currentWidget() == m_message)
        return {};
    if (m_pages->currentWidget() == m_overview)
        return m_overview->list().currentRow();
    const FieldSummary &field = m_fieldPage->breakdown().field;
    const FieldRow row = m_fieldPage->list().currentRow();
    return row.field.empty() ? FieldRow{.field = field.name, .isNumeric = isNumeric(field.type)}
                             : row;
}

void FieldPane::pick(const FieldRow &row)
{
    if (row.kind == FieldRow::Kind::Value) {
        m_actions.keep->trigger();
    } else if (row.kind == FieldRow::Kind::More) {
        m_request.listed =
            std::min(m_request.listed * Growth, BreakdownRequest::MostMeasuredValues);
        refresh();
    } else if (!row.field.empty()) {
        showField(row.field);
    }
}

void FieldPane::requestFilter(const QString &prefix)
{
    const FieldRow row = targetRow();
    emit filterRequested(prefix + fieldTerm(toQString(row.field), toQString(row.value)));
}

void FieldPane::refresh()
{
    updateControls();
    const std::pair question(subject(), m_request);
    // The figures of a log that is still loading would be read again and again.
    if (!isVisible() || !subject().source || question == m_asked
        || subject().source->state() == EventSource::State::Loading)
        return;

    // While a log grows, each answer must be allowed to finish.
    const bool hasOnlyGrown =
        m_asked && m_asked->second == m_request && m_asked->first.source != subject().source;
    const Job::Overtake overtake = hasOnlyGrown ? Job::Overtake::Never : Job::Overtake::AtOnce;
    m_asked = question;
    const auto fail = [this](const Error &error) {
        showMessage(tr("The fields cannot be counted"), error.message);
    };

    if (m_request.field.empty()) {
        const auto take = [this, fail](Result<FieldCatalogue> catalogue) {
            if (!catalogue)
                return fail(catalogue.error());
            if (catalogue->fields.empty())
                return showMessage(catalogue->events == 0 ? tr("No events to count")
                                                          : tr("These events have no fields"));
            m_overview->setCatalogue(std::move(*catalogue));
            showPage(m_overview);
        };
        m_job.start(
            [of = subject()](const Progress &progress) {
                return surveyFields(*of.source, of.selection, progress);
            },
            take, overtake);
        return;
    }
    const auto take = [this, fail](Result<Breakdown> breakdown) {
        if (!breakdown)
            return fail(breakdown.error());
        m_fieldPage->setBreakdown(std::move(*breakdown), m_filtered.selection.log != nullptr);
        showPage(m_fieldPage);
    };
    m_job.start(
        [of = subject(), request = m_request](const Progress &progress) {
            return breakDown(*of.source, of.selection, request, progress);
        },
        take, overtake);
}

void FieldPane::showPage(QWidget *page)
{
    const bool hasFocusInPage = m_pages->isAncestorOf(QApplication::focusWidget());
    const bool isAnother = page != m_pages->currentWidget();
    m_pages->setCurrentWidget(page);
    setFocusProxy(page);
    if (hasFocusInPage && isAnother)
        page->setFocus();
    updateControls();
}

void FieldPane::showMessage(const QString &title, const QString &hint)
{
    m_message->setMessage(Icon::Fields, title, hint);
    showPage(m_message);
}

void FieldPane::updateControls()
{
    const bool showsField = !m_request.field.empty();
    m_title->setText(showsField ? displayLine(m_request.field) : tr("Fields"));
    m_title->setToolTip(plainToolTip(m_title->text()));
    m_backButton->setVisible(showsField);
    m_scope->setEnabled(m_selected.source != nullptr);
    m_scope->setCurrentIndex(&subject() == &m_selected ? 1 : 0);

    m_actions.setHasEvents(m_filtered.selection.log != nullptr);
    m_actions.aimAt(targetRow());
    m_actions.back->setEnabled(isVisible() && showsField);
    m_actions.selectedOnly->setEnabled(isVisible() && m_selected.source);

    const Breakdown &shown = m_fieldPage->breakdown();
    const std::array canOrder = {true, shown.errors > 0, !shown.measured.empty()};
    for (std::size_t order = 0; order < canOrder.size(); ++order)
        m_actions.orders[order]->setEnabled(m_fieldPage->isVisible() && canOrder[order]);
    m_actions.orders[static_cast<std::size_t>(shown.order)]->setChecked(true);
}

} // namespace thresher
