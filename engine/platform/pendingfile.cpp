#include "platform/platform.h"

#include "core/tr.h"
#include "platform/filename.h"

#include <QRandomGenerator>

#include <cstdio>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// QSaveFile does this job, but cannot write to a name that is not UTF-8.

namespace thresher::platform {

namespace {

constexpr const char *Descriptors = "/proc/self/fd/";

tl::unexpected<Error> cannotWrite(const QString &name)
{
    const QString cause = qt_error_string(errno);
    return failure(Tr::tr("Cannot write %1: %2.").arg(name, cause));
}

std::string folderOf(const std::string &path)
{
    return path.substr(0, path.rfind('/') + 1);
}

std::string draftNameFor(const std::string &target)
{
    return folderOf(target) + ".thresher-"
           + std::to_string(QRandomGenerator::system()->generate64());
}

/// Not even a killed process leaves such a file behind. Some file systems have none.
int openNameless([[maybe_unused]] const std::string &folder, [[maybe_unused]] mode_t mode)
{
#ifdef O_TMPFILE
    if (::access(Descriptors, X_OK) == 0)
        return ::open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
#endif
    return -1;
}

} // namespace

Result<PendingFile> PendingFile::create(const QString &path, bool isPrivate)
{
    const QString name = spellFileNames(path);
    const std::string target = encodeFileName(resolvedPath(path));
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists ? ::access(target.c_str(), W_OK) != 0 : errno != ENOENT)
        return cannotWrite(name);

    const mode_t mode = (exists ? old.st_mode : 0666) & (isPrivate ? 0700 : 0777);
    std::string draft;
    int descriptor = openNameless(folderOf(target), mode);
    if (descriptor < 0) {
        draft = draftNameFor(target);
        descriptor = ::open(draft.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
    }
    if (descriptor < 0)
        return cannotWrite(name);
    if (exists) {
        // What the old file's group might do, another group may not.
        const bool keepsGroup = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
        ::fchmod(descriptor, keepsGroup ? mode : mode & ~mode_t{S_IRWXG});
    }
    return PendingFile(File(descriptor, name), target, draft);
}

PendingFile::PendingFile(File file, std::string target, std::string draft)
    : m_file(std::move(file))
    , m_target(std::move(target))
    , m_draft(std::move(draft))
{
}

PendingFile::PendingFile(PendingFile &&other) noexcept
    : PendingFile(std::move(other.m_file), std::move(other.m_target),
                  std::exchange(other.m_draft, {}))
{
}

PendingFile::~PendingFile()
{
    if (!m_draft.empty())
        ::unlink(m_draft.c_str());
}

Result<> PendingFile::commit()
{
    if (::fsync(m_file.m_descriptor) != 0 && errno != EINVAL)
        return cannotWrite(m_file.name());
    if (m_draft.empty()) {
        const std::string self = Descriptors + std::to_string(m_file.m_descriptor);
        const std::string draft = draftNameFor(m_target);
        if (::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) != 0)
            return cannotWrite(m_file.name());
        m_draft = draft;
    }
    if (std::rename(m_draft.c_str(), m_target.c_str()) != 0)
        return cannotWrite(m_file.name());
    m_draft.clear();
    return {};
}

} // namespace thresher::platform
