#include "export/output.h"

#include "core/tr.h"
#include "export/earlierrows.h"
#include "input/folder.h"
#include "platform/filename.h"
#include "platform/platform.h"

namespace thresher {

namespace {

using platform::File;
using platform::FileStatus;
using platform::StandardStream;

class FileSink final : public ByteSink {
public:
    explicit FileSink(const File &file)
        : m_file(file)
    {
    }

    Result<> write(std::string_view bytes) override { return m_file.write(bytes); }

private:
    const File &m_file;
};

bool isRegular(const std::optional<FileStatus> &status)
{
    return status && status->kind == FileStatus::Kind::Regular;
}

struct InputFile {
    QString path;
    FileStatus status;
    bool isInFolder = false;
};

/// The files and pipes that reading `inputs` opens.
std::vector<InputFile> filesOf(const QStringList &inputs)
{
    std::vector<InputFile> files;
    for (const QString &input : inputs) {
        const QString path = input == u"-" ? QStringLiteral("/dev/stdin") : input;
        const auto status =
            input == u"-" ? platform::statusOf(StandardStream::Input) : platform::statusOf(input);
        if (status && status->kind == FileStatus::Kind::Folder) {
            const FolderListing listing = listFolder(path, {}).value_or(FolderListing());
            for (const QString &file : listing.files)
                files.push_back({file, platform::statusOf(file).value_or(FileStatus()), true});
        } else if (status) {
            files.push_back({path, *status});
        }
    }
    return files;
}

Result<> checkIsNoInput(const std::optional<FileStatus> &target, bool isRedirected,
                        const QStringList &inputs)
{
    if (!isRegular(target))
        return {};
    for (const InputFile &input : filesOf(inputs)) {
        // For `thresh cluster logs > logs/rows.txt`, the shell has only just made the file.
        const bool isNew = isRedirected && input.isInFolder && target->size == 0;
        if (input.status.identity == target->identity && !isNew) {
            return usageError(
                Tr::tr("The output would go to a file that is being read as %1. Choose another.")
                    .arg(spellFileNames(input.path)));
        }
    }
    return {};
}

/// A folder that keeps others from the log protects `output` too, if that is inside it.
bool isBehindPrivateFolder(const QString &log, const QString &output)
{
    for (qsizetype end = log.lastIndexOf(u'/'); end > 0; end = log.lastIndexOf(u'/', end - 1)) {
        const QString folder = log.first(end + 1);
        if (output.startsWith(folder))
            break;
        if (const auto status = platform::statusOf(folder); status && !status->isPublic)
            return true;
    }
    return false;
}

/// What is made from a log holds its text. Nothing says who may read what comes through a pipe.
bool mustBePrivate(const QString &path, const QStringList &inputs)
{
    const QString output = platform::resolvedPath(path);
    return std::ranges::any_of(filesOf(inputs), [&](const InputFile &input) {
        return !isRegular(input.status) || !input.status.isPublic
               || isBehindPrivateFolder(platform::resolvedPath(input.path), output);
    });
}

QString headingIn(const File &file)
{
    std::string start(std::min<Offset>(file.status().size, HeadingSampleSize), '\0');
    start.resize(file.readAt(0, start).value_or(0));
    return headingOf(start);
}

/// Rows with columns that the user named are known for ours only by the heading of their
/// `successor`, which is null until it has been written.
Result<> checkMayReplace(const QString &path, Replace replace, const File *successor)
{
    const auto status = platform::statusOf(path);
    if (replace == Replace::AnyFile || !status || status->size == 0)
        return {};
    if (replace == Replace::EarlierRows) {
        const QString heading = File::openToRead(path).map(headingIn).value_or(QString());
        if (isOwnHeading(heading)
            || (mayBeOwnHeading(heading) && (!successor || heading == headingIn(*successor))))
            return {};
    }
    return usageError(Tr::tr("%1 exists already. Choose another name, or replace it with --force.")
                          .arg(spellFileNames(path)));
}

bool isWrittenDirectly(const QString &path)
{
    // Such a name stands for something that is open already, which a rename would not reach.
    if (isStandardOutput(path) || path == u"/dev/stderr" || path.startsWith(u"/dev/fd/")
        || path.startsWith(u"/proc/"))
        return true;
    const auto status = platform::statusOf(path);
    return status && !isRegular(status);
}

Result<> writeDirectly(const QString &path, const OutputJob &job)
{
    ASSIGN_OR_RETURN(const File file, File::openToAppend(path));
    FileSink sink(file);
    return job(sink);
}

} // namespace

bool isStandardOutput(const QString &path)
{
    return path == u"-" || path == u"/dev/stdout";
}

Result<> writeOutput(const QString &path, const QStringList &inputs, const OutputJob &job,
                     Replace replace)
{
    if (isStandardOutput(path)) {
        RETURN_IF_ERROR(checkIsNoInput(platform::statusOf(StandardStream::Output), true, inputs));
        return writeDirectly(QStringLiteral("-"), job);
    }
    RETURN_IF_ERROR(checkIsNoInput(platform::statusOf(path), false, inputs));
    if (isWrittenDirectly(path))
        return writeDirectly(path, job);

    RETURN_IF_ERROR(checkMayReplace(path, replace, nullptr));
    ASSIGN_OR_RETURN(auto pending,
                     platform::PendingFile::create(path, mustBePrivate(path, inputs)));
    FileSink sink(pending.file());
    RETURN_IF_ERROR(job(sink));
    // The job may have been long, and another file may have come meanwhile.
    RETURN_IF_ERROR(checkMayReplace(path, replace, &pending.file()));
    return pending.commit();
}

void dateOutput(const QString &path, const QDateTime &modified)
{
    if (!isWrittenDirectly(path))
        platform::setModified(path, modified);
}

bool errorsGoToInput(const QStringList &inputs)
{
    const auto target = platform::statusOf(StandardStream::Error);
    return target && target->size > 0 && !checkIsNoInput(target, true, inputs);
}

} // namespace thresher
