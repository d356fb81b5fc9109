#include "window/bars/viewbar.h"

#include "session/explaining.h"
#include "session/preferences.h"
#include "session/session.h"
#include "theme/localized.h"
#include "window/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

namespace thresher {

ViewBar::ViewBar(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_tabs(new QTabBar)
    , m_rareKind(new QComboBox)
    , m_rareLimit(new QSpinBox)
    , m_rareOptions(createRareOptions())
    , m_unchanged(new QCheckBox(tr("List unchanged rows too")))
    , m_fold(new QPushButton(tr("Read the log, folded")))
    , m_searchForCause(new QPushButton(tr("Search for the cause")))
    , m_notes(plainLabel())
{
    m_tabs->setObjectName("views");
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    for (const View *view : tabViews())
        m_tabs->addTab(view->title());
    m_unchanged->setObjectName("listsUnchanged");
    m_fold->setObjectName("foldButton");
    m_searchForCause->setObjectName("causeButton");

    m_notes->setObjectName("notes");
    m_notes->setWordWrap(true);
    m_notes->setContentsMargins(8, 4, 0, 4);
    m_notes->hide();

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(2, 0, 8, 0);
    layout->setVerticalSpacing(0);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_tabs, 0, 0);
    layout->addWidget(m_rareOptions, 0, 1);
    layout->addWidget(m_unchanged, 0, 2);
    layout->addWidget(m_fold, 0, 3);
    layout->addWidget(m_searchForCause, 0, 4);
    layout->addWidget(m_notes, 1, 0, 1, -1);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { m_session.showView(tabViews()[tab]); });
    connect(m_unchanged, &QCheckBox::toggled, this, [this](bool lists) {
        m_session.changeViewSettings([lists](ViewSettings &next) { next.listsUnchanged = lists; });
    });
    connect(&session, &Session::viewSettingsChanged, this, &ViewBar::showViewSettings);
    connect(&session, &Session::answerChanged, this, &ViewBar::showCounts);
    connect(&session.selection(), &RowSelection::changed, this, &ViewBar::showButtons);
    connect(m_fold, &QPushButton::clicked, this, [this] { m_session.selection().select({}); });
    connect(m_searchForCause, &QPushButton::clicked, this, [this] { searchForCauses(m_session); });
    showButtons();
    showViewSettings();
}

QWidget *ViewBar::createRareOptions()
{
    m_rareKind->setObjectName("rareKind");
    m_rareKind->setAccessibleName(tr("What Rare lists"));
    m_rareKind->addItems({tr("Clusters"), tr("Templates")});
    m_rareLimit->setObjectName("rareLimit");
    m_rareLimit->setAccessibleName(tr("Most events in a rare row"));
    m_rareLimit->setRange(1, Preferences::MaxRareLimit);
    m_rareLimit->setKeyboardTracking(false);

    auto *options = new QWidget;
    auto *layout = new QHBoxLayout(options);
    layout->setContentsMargins({});
    layout->addWidget(m_rareKind);
    layout->addWidget(plainLabel(tr("Events at most"), QPalette::PlaceholderText));
    layout->addWidget(m_rareLimit);

    connect(m_rareKind, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_session.changeViewSettings(
            [index](ViewSettings &next) { next.rareListsTemplates = index == 1; });
    });
    connect(m_rareLimit, &QSpinBox::valueChanged, this, [this](int limit) {
        m_session.changeViewSettings([limit](ViewSettings &next) { next.rareLimit = limit; });
    });
    return options;
}

void ViewBar::showViewSettings()
{
    const ViewSettings &viewSettings = m_session.viewSettings();
    const std::vector<const View *> views = tabViews();
    m_tabs->setCurrentIndex(
        static_cast<int>(std::ranges::find(views, viewSettings.view) - views.begin()));
    m_rareKind->setCurrentIndex(viewSettings.rareListsTemplates ? 1 : 0);
    m_rareLimit->setValue(static_cast<int>(viewSettings.rareLimit));
    m_unchanged->setChecked(viewSettings.listsUnchanged);
    m_rareOptions->setVisible(viewSettings.view == RareView);
    m_unchanged->setVisible(viewSettings.view == ChangesView);
}

void ViewBar::showButtons()
{
    const RowSelection &selection = m_session.selection();
    m_fold->setVisible(selection.answer() && selection.answer()->canFoldFamiliar());
    m_fold->setEnabled(selection.current().has_value());
    m_searchForCause->setVisible(canSearchForCauses(m_session));
}

void ViewBar::showCounts()
{
    const AnswerPointer &answer = m_session.answer();
    for (int tab = 0; const View *view : tabViews()) {
        // A count that is on its way leaves the last one standing, so that the tabs keep still.
        if (!answer || answer->rowCounts.contains(view)) {
            const auto count = answer ? answer->rowCounts.at(view) : std::nullopt;
            m_tabs->setTabText(tab,
                               count ? view->title() + "  " + countText(*count) : view->title());
        }
        ++tab;
    }
    m_notes->setText(answer ? answer->table().notes.join(u' ') : QString());
    m_notes->setVisible(!m_notes->text().isEmpty());
}

} // namespace thresher
