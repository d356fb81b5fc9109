#include "workspace/laststate.h"

#include "theme/noticetext.h"

#include <QLockFile>

#include <mutex>

namespace thresher {

/// Any thread may write it, and an older state never replaces a newer.
struct LastState::File {
    QString path;
    std::mutex mutex;
    std::uint64_t written = 0;

    Result<> write(std::uint64_t number, const SavedWorkspace &state)
    {
        const std::scoped_lock lock(mutex);
        if (number < written)
            return {};
        written = number;
        return saveWorkspace(path, state);
    }
};

LastState::LastState(const QDir &folder, std::function<SavedWorkspace()> state)
    : m_folder(folder)
    , m_state(std::move(state))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::milliseconds(500));
    connect(&m_timer, &QTimer::timeout, this, &LastState::storeInBackground);
}

LastState::~LastState() = default;

void LastState::resume(const std::function<void(SavedWorkspace last, bool isOwn)> &take)
{
    constexpr int MostWindows = 32;
    m_folder.mkpath(".");
    for (int number = 1; number <= MostWindows; ++number) {
        const QString path = m_folder.filePath(QString("last-%1.thresher").arg(number));
        const bool exists = QFile::exists(path);
        auto lock = std::make_unique<QLockFile>(path + ".lock");
        lock->setStaleLockTime(0);
        if ((m_file && !exists) || !lock->tryLock())
            continue;
        Result<SavedWorkspace> last = exists ? loadWorkspace(path) : SavedWorkspace();
        if (!last) {
            emit noticed(noticeText(last.error()));
            continue;
        }
        const bool isOwn = !m_file;
        if (isOwn) {
            m_lock = std::move(lock);
            m_file = std::make_shared<File>();
            m_file->path = path;
        }
        take(std::move(*last), isOwn);
        if (!isOwn && storeNow())
            QFile::remove(path);
    }
}

void LastState::noteChange()
{
    if (m_file && !m_timer.isActive())
        m_timer.start();
}

Result<> LastState::storeNow()
{
    m_timer.stop();
    return m_file ? m_file->write(++m_number, m_state()) : Result<>();
}

void LastState::storeInBackground()
{
    m_job.start([file = m_file, number = ++m_number,
                 state = m_state()](const Progress &) { return file->write(number, state); },
                [this](const Result<> &written) {
                    if (!written)
                        emit noticed(noticeText(written.error()));
                },
                Job::Overtake::Never);
}

} // namespace thresher
