#include "workspace/workspace.h"

#include "theme/noticetext.h"

namespace thresher {

namespace {

/// Whether opening `other` beside `tab` would add nothing.
bool covers(const SavedTab &tab, const SavedTab &other)
{
    const auto isKept = [&](const Bookmark &bookmark) {
        return std::ranges::find(tab.bookmarks, bookmark) != tab.bookmarks.end();
    };
    return tab.origin.paths == other.origin.paths && tab.origin.command == other.origin.command
           && !tab.origin.table && !other.origin.table && tab.baselinePaths == other.baselinePaths
           && tab.settings == other.settings
           && (!other.query.filters.hasFilters() || tab.query.filters == other.query.filters)
           && std::ranges::all_of(other.bookmarks, isKept);
}

} // namespace

Workspace::Workspace(const QString &settingsFolder)
    : m_folder(settingsFolder)
{
    m_preferencesRead =
        loadPreferences(m_folder.filePath("window.ini")).map([this](const Preferences &stored) {
            m_preferences = stored;
        });
    m_current = &createTab();

    m_savedSearches.setAll(m_preferences.savedSearches);
    connect(&m_savedSearches, &SavedSearches::changed, this, [this] {
        m_preferences.savedSearches = m_savedSearches.all();
        storePreferences();
    });
    connect(&m_lastState, &LastState::noticed, this, &Workspace::noticed);
}

void Workspace::start()
{
    if (!m_preferencesRead)
        emit noticed(m_preferencesRead.error().message);
    m_current->filterEditor().restoreMutes();
}

void Workspace::storePreferences()
{
    m_preferences.cluster = m_current->viewSettings().cluster;
    m_preferences.rareLimit = static_cast<int>(
        std::min<std::uint64_t>(m_current->viewSettings().rareLimit, Preferences::MaxRareLimit));
    m_preferences.shape = m_current->scanSettings().shape;
    if (const Result<> stored = savePreferences(m_folder.filePath("window.ini"), m_preferences);
        !stored)
        emit noticed(stored.error().message);
}

void Workspace::clearRecentPaths()
{
    m_preferences.recentPaths.clear();
    emit recentPathsChanged();
}

int Workspace::indexOf(const Session *tab) const
{
    const auto found = std::ranges::find(m_tabs, tab, &std::unique_ptr<Session>::get);
    return found == m_tabs.end() ? -1 : static_cast<int>(found - m_tabs.begin());
}

Session &Workspace::createTab()
{
    Session &tab = *m_tabs.emplace_back(std::make_unique<Session>(m_folder.filePath("mutes.json")));
    tab.changeViewSettings([this](ViewSettings &next) {
        next.cluster = m_current ? m_current->viewSettings().cluster : m_preferences.cluster;
        next.rareLimit = m_current ? m_current->viewSettings().rareLimit : m_preferences.rareLimit;
    });
    tab.changeScanSettings([this](ScanSettings &next) {
        next.shape = m_current ? m_current->scanSettings().shape : m_preferences.shape;
    });
    tab.setCorrections(m_preferences.corrections);
    if (m_current)
        tab.filterEditor().adoptMutes(m_current->filterEditor().filters().muted);
    connectTab(tab);
    emit tabAdded(tab);
    return tab;
}

void Workspace::connectTab(Session &tab)
{
    // Later, since opening may close the tab that asks.
    connect(&tab, &Session::tabWanted, this, &Workspace::open, Qt::QueuedConnection);
    connect(&tab.loader(), &Loader::loaded, this, [this, &tab] { rememberDocument(tab); });
    connect(&tab.filterEditor(), &FilterEditor::mutesChanged, this, [this, &tab] {
        for (const auto &other : m_tabs)
            other->filterEditor().adoptMutes(tab.filterEditor().filters().muted);
    });
    for (const auto changed : {&Session::documentChanged, &Session::waitingChanged}) {
        connect(&tab, changed, this, &Workspace::arrangementChanged);
        connect(&tab, changed, &m_lastState, &LastState::noteChange);
    }
    connect(&tab, &Session::viewSettingsChanged, &m_lastState, &LastState::noteChange);
    connect(&tab.baselineLoader(), &Loader::stateChanged, &m_lastState, &LastState::noteChange);
    connect(&tab.filterEditor(), &FilterEditor::changed, &m_lastState, &LastState::noteChange);
    connect(&tab.bookmarks(), &Bookmarks::changed, &m_lastState, &LastState::noteChange);
}

void Workspace::rememberDocument(const Session &tab)
{
    const Origin &origin = tab.document()->origin;
    if (origin.paths.isEmpty() || origin.readsStandardInput())
        return;
    m_preferences.corrections = tab.corrections();
    for (const auto &other : m_tabs)
        other->setCorrections(m_preferences.corrections);
    if (origin.paths.size() == 1)
        rememberPath(origin.paths.first());
    storePreferences();
}

void Workspace::rememberPath(const QString &path)
{
    m_preferences.addRecentPath(path);
    emit recentPathsChanged();
}

Session &Workspace::addTab()
{
    setCurrent(createTab());
    return *m_current;
}

void Workspace::setCurrent(Session &tab)
{
    if (&tab == m_beside)
        m_beside = m_current;
    m_current = &tab;
    arrange();
}

void Workspace::setBeside(Session *tab)
{
    m_beside = tab == m_current ? nullptr : tab;
    arrange();
}

void Workspace::moveTab(int from, int to)
{
    std::unique_ptr<Session> moved = std::move(m_tabs[from]);
    m_tabs.erase(m_tabs.begin() + from);
    m_tabs.insert(m_tabs.begin() + to, std::move(moved));
    arrange();
}

void Workspace::closeTab(Session &tab)
{
    if (count() == 1)
        return tab.close();
    const int index = indexOf(&tab);
    if (&tab == m_current)
        m_current = m_beside ? m_beside : m_tabs[index + 1 < count() ? index + 1 : index - 1].get();
    if (&tab == m_beside || m_current == m_beside)
        m_beside = nullptr;
    const std::unique_ptr<Session> closing = std::move(m_tabs[index]);
    m_tabs.erase(m_tabs.begin() + index);
    m_unseen.remove(&tab);
    emit tabClosing(tab);
    // Closing lets go of the log in the background, which the destructor would not.
    tab.disconnect(this);
    tab.disconnect(&m_lastState);
    tab.close();
    arrange();
}

void Workspace::arrange()
{
    for (Session *tab : {m_current, m_beside}) {
        if (m_unseen.remove(tab) && tab->waiting() && !tab->waiting()->reachesOut())
            tab->resume();
    }
    emit arrangementChanged();
    m_lastState.noteChange();
}

void Workspace::openSaved(const QString &path)
{
    m_fileJob.start([path](const Progress &) { return loadWorkspace(path); },
                    [this, path](const Result<SavedWorkspace> &workspace) {
                        if (!workspace)
                            return emit failed(noticeText(workspace.error()));
                        rememberPath(path);
                        addTabs(*workspace);
                    },
                    Job::Overtake::InTurn);
}

void Workspace::open(const Origin &origin)
{
    if (origin.paths.size() == 1 && isWorkspacePath(origin.paths.first()))
        return openSaved(origin.paths.first());
    QStringList paths;
    for (const QString &path : origin.paths)
        paths << QFileInfo(path).absoluteFilePath();
    // A tab that waits for these very files has the user's work on them.
    for (const auto &tab : m_tabs) {
        if (!m_unseen.contains(tab.get()) || paths.isEmpty() || !tab->waiting()
            || tab->waiting()->origin.paths != paths)
            continue;
        Session &before = *m_current;
        setCurrent(*tab);
        return before.isEmpty() ? closeTab(before) : void();
    }
    (m_current->isEmpty() ? *m_current : addTab()).open(origin);
}

void Workspace::addTabs(const SavedWorkspace &workspace)
{
    Session *const empty = m_current->isEmpty() ? m_current : nullptr;
    QList<Session *> tabs;
    for (const SavedTab &saved : workspace.tabs) {
        const auto open = std::ranges::find_if(m_tabs, [&](const auto &tab) {
            const std::optional<SavedTab> state = tab->saved();
            return state && !tabs.contains(tab.get()) && covers(*state, saved);
        });
        if (open != m_tabs.end()) {
            tabs << open->get();
            continue;
        }
        tabs << &createTab();
        tabs.last()->restore(saved);
        m_unseen << tabs.last();
    }
    if (workspace.tabs.empty() || workspace.current < 0)
        return arrange();
    m_current = tabs.value(workspace.current, tabs.first());
    setBeside(tabs.value(workspace.beside));
    if (empty)
        closeTab(*empty);
}

SavedWorkspace Workspace::state() const
{
    SavedWorkspace workspace;
    for (const auto &tab : m_tabs) {
        std::optional<SavedTab> saved = tab->saved();
        if (!saved)
            continue;
        if (tab.get() == m_current)
            workspace.current = static_cast<int>(workspace.tabs.size());
        if (tab.get() == m_beside)
            workspace.beside = static_cast<int>(workspace.tabs.size());
        workspace.tabs.push_back(std::move(*saved));
    }
    return workspace;
}

void Workspace::saveAs(const QString &path)
{
    const bool leavesOut = std::ranges::any_of(
        m_tabs, [](const auto &tab) { return tab->document() && !tab->saved(); });
    m_fileJob.start(
        [path, state = state()](const Progress &) { return saveWorkspace(path, state); },
        [this, path, leavesOut](const Result<> &written) {
            if (!written)
                return emit failed(noticeText(written.error()));
            rememberPath(path);
            if (leavesOut) {
                emit noticed(tr("Saved the workspace as %1, without the tab of standard "
                                "input, which cannot be read again.")
                                 .arg(path));
            } else {
                emit saved(tr("Saved the workspace as %1.").arg(path));
            }
        },
        Job::Overtake::InTurn);
}

void Workspace::resumeLastRun(Resume resume)
{
    m_lastState.resume([&](SavedWorkspace last, bool isOwn) {
        if (!isOwn || resume == Resume::TabsWithWork) {
            std::erase_if(last.tabs, std::not_fn(&SavedTab::holdsWork));
            last.current = -1;
        }
        addTabs(last);
    });
}

} // namespace thresher
