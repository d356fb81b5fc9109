#include "clickhouse/load/checkpointfile.h"

#include "core/tr.h"
#include "platform/platform.h"

#include <QDir>

namespace thresher::clickhouse {

namespace {

/// Room for the places of a hundred thousand files.
constexpr Offset LargestCheckpointFile = Offset{16} << 20;

Result<Checkpoint> readCheckpoint(const QString &path, const platform::FileStatus &status)
{
    std::string text;
    if (status.kind == platform::FileStatus::Kind::Regular
        && status.size <= LargestCheckpointFile) {
        ASSIGN_OR_RETURN(const platform::File file, platform::File::openToRead(path));
        text.resize(status.size);
        RETURN_IF_ERROR(file.readAt(0, text));
    }
    if (Result<Checkpoint> found = Checkpoint::fromText(QString::fromStdString(text).trimmed()))
        return found;
    return usageError(Tr::tr("%1 holds no checkpoint of this release, and is left alone. Name "
                             "another file.")
                          .arg(path));
}

} // namespace

Result<CheckpointFile> CheckpointFile::open(const QString &path, const QStringList &folders)
{
    CheckpointFile file;
    if (path.isEmpty())
        return file;
    const QString parent = QFileInfo(path).dir().canonicalPath() + u'/';
    for (const QString &folder : folders) {
        if (parent.startsWith(QDir(folder).canonicalPath() + u'/')) {
            return usageError(
                Tr::tr("%1 would be loaded with the logs. Keep it outside %2.").arg(path, folder));
        }
    }

    file.m_path = path;
    file.m_lock = std::make_unique<QLockFile>(path + QStringLiteral(".lock"));
    // It is then stale only if its process is gone.
    file.m_lock->setStaleLockTime(0);
    if (!file.m_lock->tryLock()) {
        return failure(
            file.m_lock->error() == QLockFile::LockFailedError
                ? Tr::tr("Another load is using %1. If none is running, remove %1.lock.").arg(path)
                : Tr::tr("%1 cannot be written. Check that its folder exists and is writable.")
                      .arg(path));
    }
    if (const auto status = platform::statusOf(path)) {
        ASSIGN_OR_RETURN(file.m_found, readCheckpoint(path, *status));
    }
    return file;
}

Result<> CheckpointFile::save(const Checkpoint &checkpoint)
{
    if (m_path.isEmpty() || m_saved == checkpoint)
        return {};
    ASSIGN_OR_RETURN(platform::PendingFile pending, platform::PendingFile::create(m_path, false));
    RETURN_IF_ERROR(pending.file().write(checkpoint.toText().toStdString() + '\n'));
    RETURN_IF_ERROR(pending.commit());
    m_saved = checkpoint;
    return {};
}

} // namespace thresher::clickhouse
