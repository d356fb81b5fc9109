#include "window/mainwindow.h"

#include "events/eventpane.h"
#include "theme/icons.h"
#include "theme/logtext.h"
#include "window/bars/noticebar.h"
#include "window/labels.h"
#include "window/pages/documentview.h"
#include "window/pages/tabpage.h"
#include "workspace/workspace.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSplitter>
#include <QTabBar>
#include <QUrl>
#include <QVBoxLayout>

namespace thresher {

namespace {

constexpr QSize FirstSize(1440, 900);
constexpr int TitleBarHeight = 40;

QStringList localPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace &workspace)
    : m_workspace(workspace)
{
    applyTheme(workspace.preferences().theme);
    setAcceptDrops(true);
    createParts();
    for (int index = 0; index < workspace.count(); ++index)
        addPage(workspace.tab(index));
    connectWorkspace();
    showTabs();

    const QSize wanted = restoreGeometry(workspace.preferences().geometry) ? size() : FirstSize;
    if (!isMaximized())
        resize(wanted.boundedTo(screen()->availableSize() - QSize(0, TitleBarHeight)));
    workspace.start();
}

/// The focus moves while the pages go, which must not make another tab the current one.
MainWindow::~MainWindow()
{
    qApp->disconnect(m_splitter);
}

void MainWindow::createParts()
{
    m_tabs = new QTabBar;
    m_tabs->setObjectName("tabs");
    m_tabs->setAccessibleName(tr("Open logs"));
    m_tabs->setAutoHide(true);
    m_tabs->setExpanding(false);
    m_tabs->setMovable(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setElideMode(Qt::ElideMiddle);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_splitter = new QSplitter;
    m_splitter->setChildrenCollapsible(false);

    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    layout->addWidget(m_splitter, 1);
    setContextMenuPolicy(Qt::NoContextMenu);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        if (!m_isArranging && index >= 0)
            m_workspace.setCurrent(m_workspace.tab(index));
    });
    connect(m_tabs, &QTabBar::tabMoved, &m_workspace, &Workspace::moveTab);
    connect(
        m_tabs, &QTabBar::tabCloseRequested, this,
        [this](int index) { closeTab(m_workspace.tab(index)); }, Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, m_splitter,
            [this](const QWidget *, const QWidget *now) { enterPageOf(now); });
}

void MainWindow::connectWorkspace()
{
    const auto saying = [this](void (NoticeBar::*show)(const QString &)) {
        return [this, show](const QString &text) { (currentPage().notices().*show)(text); };
    };
    connect(&m_workspace, &Workspace::tabAdded, this, &MainWindow::addPage);
    connect(&m_workspace, &Workspace::tabClosing, this, &MainWindow::removePage);
    connect(&m_workspace, &Workspace::arrangementChanged, this, &MainWindow::showTabs);
    connect(&m_workspace, &Workspace::saved, this, saying(&NoticeBar::showSuccess));
    connect(&m_workspace, &Workspace::noticed, this, saying(&NoticeBar::showNotice));
    connect(&m_workspace, &Workspace::failed, this, saying(&NoticeBar::showError));
}

TabPage *MainWindow::pageOf(const Session *tab) const
{
    const auto found = std::ranges::find_if(
        m_pages, [tab](const TabPage *page) { return &page->session() == tab; });
    return found == m_pages.end() ? nullptr : *found;
}

TabPage &MainWindow::currentPage() const
{
    return *pageOf(&m_workspace.current());
}

void MainWindow::addPage(Session &tab)
{
    if (m_shownPage && !m_workspace.beside())
        m_shownPage->documentView().save(m_workspace.preferences());
    auto *page = new TabPage(m_workspace, tab);
    page->hide();
    page->setCurrent(false);
    m_splitter->addWidget(page);
    m_pages << page;
    connect(&page->documentView().eventPane(), &EventPane::timeReached, this,
            [this, page](Timestamp time) {
                if (const TabPage *other = pageOf(m_workspace.beside());
                    other && page == m_shownPage)
                    other->documentView().eventPane().goToTime(time);
            });
}

void MainWindow::removePage(const Session &tab)
{
    const QScopedValueRollback arranging(m_isArranging, true);
    TabPage *page = pageOf(&tab);
    m_pages.removeOne(page);
    if (page == m_shownPage)
        m_shownPage = nullptr;
    delete page;
}

void MainWindow::showTabs()
{
    if (m_isArranging)
        return;
    const QScopedValueRollback arranging(m_isArranging, true);
    while (m_tabs->count() > m_workspace.count())
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int index = 0; index < m_workspace.count(); ++index) {
        const Session &tab = m_workspace.tab(index);
        const QString title = tab.isEmpty() ? tr("New Tab") : withVisibleControls(tab.title());
        if (index == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(index, withoutMnemonics(title));
        m_tabs->setTabIcon(index,
                           &tab == m_workspace.beside() ? themedIcon(Icon::Sidebar) : QIcon());
        if (tab.document())
            m_tabs->setTabToolTip(index, plainToolTip(tab.document()->origin.paths.join(u'\n')));
    }
    m_tabs->setCurrentIndex(m_workspace.indexOf(&m_workspace.current()));
    // Qt takes a single "[*]" in a title for its own mark.
    const DocumentPointer &document = m_workspace.current().document();
    setWindowTitle(document ? document->origin.title().replace("[*]", "[*][*]") : QString());
    showPages();
}

void MainWindow::showPages()
{
    TabPage *current = &currentPage();
    const TabPage *beside = pageOf(m_workspace.beside());
    bool hasOthers = false;
    for (int index = 0; index < m_workspace.count(); ++index) {
        TabPage *page = pageOf(&m_workspace.tab(index));
        const bool isShown = page == current || page == beside;
        if (m_splitter->indexOf(page) != index)
            m_splitter->insertWidget(index, page);
        hasOthers |= page->isHidden() == isShown;
        page->documentView().setNarrow(isShown && beside);
        page->setCaption(beside ? withVisibleControls(page->session().title()) : QString());
        page->setVisible(isShown);
    }
    if (hasOthers)
        m_splitter->setSizes(QList<int>(m_workspace.count(), width()));
    if (current == m_shownPage)
        return;

    if (m_shownPage)
        m_shownPage->setCurrent(false);
    m_shownPage = current;
    current->setCurrent(true);
    for (QAction *menu : menuBar()->actions())
        menuBar()->removeAction(menu);
    menuBar()->addActions(current->menus());
    if (!current->isAncestorOf(focusWidget()) && !m_tabs->hasFocus())
        current->takeFocus();
}

/// Of two tabs side by side, the one that the user works in is the current one.
void MainWindow::enterPageOf(const QWidget *widget)
{
    if (m_isArranging || !widget || !m_workspace.beside())
        return;
    if (const TabPage *page = pageOf(m_workspace.beside()); page && page->isAncestorOf(widget))
        m_workspace.setCurrent(page->session());
}

void MainWindow::closeTab(Session &tab)
{
    const bool hasNotes = tab.bookmarks().hasNotes();
    if (!hasNotes && !tab.exporter().isBusy())
        return m_workspace.closeTab(tab);
    auto *question = new QMessageBox(
        QMessageBox::Question, tr("Close the Tab?"),
        hasNotes
            ? tr("Its bookmarks and notes go with it, unless you have saved the workspace.")
            : tr("A file is still being saved. If you close the tab now, it will not be written."),
        QMessageBox::Close | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(
        question->button(QMessageBox::Close), &QAbstractButton::clicked, &tab,
        [this, &tab] { m_workspace.closeTab(tab); }, Qt::QueuedConnection);
    question->open();
}

bool MainWindow::confirmClosing()
{
    const auto confirms = [this](auto isAtRisk, const QString &title, const QString &text) {
        return std::ranges::none_of(m_pages, isAtRisk, &TabPage::session)
               || QMessageBox::question(this, title, text,
                                        QMessageBox::Discard | QMessageBox::Cancel,
                                        QMessageBox::Cancel)
                      == QMessageBox::Discard;
    };
    return confirms([](Session &tab) { return tab.exporter().isBusy(); }, tr("Quit While Saving?"),
                    tr("A file is still being saved. If you quit now, it will not be written."))
           && confirms([](Session &tab) { return tab.bookmarks().hasNotes() && !tab.saved(); },
                       tr("Quit Without Your Notes?"),
                       tr("Standard input cannot be read again, so your notes on it will be lost. "
                          "To keep them, export a report first."));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(confirmClosing());
    if (!event->isAccepted())
        return;
    m_workspace.preferences().geometry = saveGeometry();
    if (!m_workspace.beside())
        currentPage().documentView().save(m_workspace.preferences());
    m_workspace.storePreferences();
    if (const Result<> stored = m_workspace.lastState().storeNow(); !stored)
        qWarning("%s", qUtf8Printable(stored.error().message));
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Accepting a move would let a file manager delete the log.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = localPaths(*event->mimeData());
    if (paths.isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const bool isWorkspace = paths.size() == 1 && isWorkspacePath(paths.first());
    if (isWorkspace || !m_workspace.current().document())
        m_workspace.open({paths});
    else
        offerToDrop(paths, mapToGlobal(event->position().toPoint()));
}

void MainWindow::offerToDrop(const QStringList &paths, QPoint place)
{
    Session *tab = &m_workspace.current();
    const Document &document = *tab->document();
    auto *menu = new QMenu(this);
    menu->setObjectName("dropMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const char *name, const QString &text, bool isPossible,
                           const auto &choose) {
        QAction *action = menu->addAction(text, tab, choose);
        action->setObjectName(name);
        action->setEnabled(isPossible);
    };
    offer("dropApart", tr("Open in a &New Tab"), true, [tab, paths] { tab->openApart({paths}); });
    offer("dropToAdd", tr("&Add to This Log"),
          !document.origin.paths.isEmpty() && !document.origin.readsStandardInput(),
          [tab, paths] { tab->addPaths(paths); });
    offer("dropToCompare", tr("&Compare with It as the Baseline"),
          document.can(EventSource::Ability::ReadAnotherWay),
          [tab, paths] { tab->compareWith(paths); });
    offer("dropInstead", tr("Open in &Place of This Log"), tab->bookmarks().entries().empty(),
          [tab, paths] { tab->open({paths}); });
    menu->popup(place);
    menu->setActiveAction(menu->actions().first());
}

} // namespace thresher
