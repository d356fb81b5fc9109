#pragma once

#include "session/preferences.h"
#include "session/session.h"
#include "workspace/laststate.h"

#include <QDir>
#include <QSet>

namespace thresher {

/// A window's tabs and what they share, with no widgets. There is always a tab, which may be empty.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// The settings, the mutes and the last state are kept in `settingsFolder`.
    explicit Workspace(const QString &settingsFolder);

    /// Reads the mutes, and says what is wrong with them or with the settings.
    void start();

    Preferences &preferences() { return m_preferences; }
    /// Each change to them is stored at once.
    SavedSearches &savedSearches() { return m_savedSearches; }
    /// Adds the current tab's grouping to the preferences, and writes them.
    void storePreferences();
    void clearRecentPaths();

    int count() const { return static_cast<int>(m_tabs.size()); }
    Session &tab(int index) const { return *m_tabs[index]; }
    /// -1 for null.
    int indexOf(const Session *tab) const;
    Session &current() const { return *m_current; }
    /// The other tab in sight, or null.
    Session *beside() const { return m_beside; }

    /// It becomes the current one.
    Session &addTab();
    /// A restored tab is read when it first comes into sight, unless it would reach out.
    void setCurrent(Session &tab);
    void setBeside(Session *tab);
    void moveTab(int from, int to);
    /// The only tab is emptied instead.
    void closeTab(Session &tab);

    /// In a tab of its own. A path that isWorkspacePath() goes to openSaved().
    void open(const Origin &origin);
    /// Adds the tabs of a workspace file, apart from those that are open with all that it has on
    /// them.
    void openSaved(const QString &path);
    void saveAs(const QString &path);

    enum class Resume { AllTabs, TabsWithWork };
    /// Brings back the tabs of the last run, and from now on keeps them on disk as they change.
    void resumeLastRun(Resume resume);
    LastState &lastState() { return m_lastState; }

    /// Whether a workspace file is still to be opened or saved.
    bool isBusy() const { return m_fileJob.isBusy(); }

signals:
    void tabAdded(thresher::Session &tab);
    /// It is about to be destroyed.
    void tabClosing(thresher::Session &tab);
    /// The order of the tabs, their titles, or which are in sight.
    void arrangementChanged();
    void recentPathsChanged();

    /// These are plain text.
    void saved(const QString &message);
    void noticed(const QString &text);
    void failed(const QString &message);

private:
    Session &createTab();
    void connectTab(Session &tab);
    void rememberDocument(const Session &tab);
    void rememberPath(const QString &path);
    void addTabs(const SavedWorkspace &workspace);
    void arrange();
    SavedWorkspace state() const;

    QDir m_folder;
    Result<> m_preferencesRead;
    Preferences m_preferences;
    SavedSearches m_savedSearches;
    std::vector<std::unique_ptr<Session>> m_tabs;
    Session *m_current = nullptr;
    Session *m_beside = nullptr;
    QSet<const Session *> m_unseen; ///< Restored, and not yet in sight.

    LastState m_lastState{m_folder, [this] { return state(); }};
    Job m_fileJob;
};

} // namespace thresher
