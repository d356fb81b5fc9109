#pragma once

#include "jobs/job.h"
#include "workspace/workspacefile.h"

#include <QDir>

class QLockFile;

namespace thresher {

/// Keeps a window's tabs on disk as they change, for the next run. Each window that is open at the
/// same time has a file of its own, so none undoes another's work.
class LastState : public QObject {
    Q_OBJECT

public:
    /// `state` gives the tabs as they are.
    LastState(const QDir &folder, std::function<SavedWorkspace()> state);
    ~LastState() override;

    /// Hands `take` what each window that has closed left behind. The first of their files becomes
    /// this window's own, and the others are removed. Until then nothing is written.
    void resume(const std::function<void(SavedWorkspace last, bool isOwn)> &take);

    /// The state is written shortly, in the background.
    void noteChange();
    [[nodiscard]] Result<> storeNow();

    /// Whether a change is still to be written.
    bool isBusy() const { return m_job.isBusy() || m_timer.isActive(); }

signals:
    /// Plain text.
    void noticed(const QString &text);

private:
    struct File;

    void storeInBackground();

    QDir m_folder;
    std::function<SavedWorkspace()> m_state;
    std::unique_ptr<QLockFile> m_lock;
    std::shared_ptr<File> m_file;
    std::uint64_t m_number = 0;
    QTimer m_timer;
    Job m_job;
};

} // namespace thresher
