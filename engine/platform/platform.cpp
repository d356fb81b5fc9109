#include "platform/platform.h"

#include "core/tr.h"
#include "platform/filename.h"

#include <QDir>
#include <QFile>
#include <QTimeZone>

#include <atomic>
#include <csignal>
#include <cwchar>
#include <filesystem>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace thresher::platform {

namespace {

// A signal handler can reach nothing but a global.
std::atomic<int> deferredSignal = 0;

template <typename Call>
auto retryingInterrupts(Call call)
{
    auto outcome = call();
    while (outcome < 0 && errno == EINTR)
        outcome = call();
    return outcome;
}

tl::unexpected<Error> readFailure(const QString &name)
{
    const QString cause = qt_error_string(errno);
    return failure(Notice::naming(name, Tr::tr("Cannot read %1: %2.").arg(name, cause)));
}

tl::unexpected<Error> writeFailure(const QString &name)
{
    const QString cause = qt_error_string(errno);
    return failure(Tr::tr("Cannot write %1: %2.").arg(name, cause));
}

FileStatus toStatus(const struct stat &status)
{
    const auto kind = S_ISREG(status.st_mode)   ? FileStatus::Kind::Regular
                      : S_ISDIR(status.st_mode) ? FileStatus::Kind::Folder
                                                : FileStatus::Kind::Stream;
    return {kind,
            {status.st_dev, status.st_ino},
            static_cast<Offset>(status.st_size),
            QDateTime::fromSecsSinceEpoch(status.st_mtime, QTimeZone::utc()),
            (status.st_mode & (S_ISDIR(status.st_mode) ? S_IXOTH : S_IROTH)) != 0};
}

int openOrShare(const QString &path, int flags, int standardDescriptor)
{
    if (path == u"-")
        return ::fcntl(standardDescriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return ::open(encodeFileName(path).c_str(), flags | O_CLOEXEC | O_NOCTTY);
}

bool becomesReady(int descriptor, short event, int milliseconds)
{
    pollfd request{descriptor, event, 0};
    return ::poll(&request, 1, milliseconds) > 0;
}

} // namespace

std::optional<FileStatus> statusOf(const QString &path)
{
    struct stat status{};
    if (::stat(encodeFileName(path).c_str(), &status) != 0)
        return {};
    return toStatus(status);
}

std::optional<FileStatus> statusOf(StandardStream stream)
{
    struct stat status{};
    if (::fstat(static_cast<int>(stream), &status) != 0)
        return {};
    return toStatus(status);
}

QString resolvedPath(const QString &path)
{
    namespace fs = std::filesystem;
    constexpr int MaxLinks = 40;
    std::error_code error;
    fs::path place = fs::absolute(encodeFileName(path), error);
    // weakly_canonical() does not follow a link to a file that is yet to be made.
    for (int links = 0; links < MaxLinks && fs::is_symlink(place, error); ++links)
        place = place.parent_path() / fs::read_symlink(place, error);
    const fs::path resolved = fs::weakly_canonical(place, error);
    return decodeFileName((error ? place : resolved).native());
}

void setModified(const QString &path, const QDateTime &time)
{
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {time.toSecsSinceEpoch(), 0}}};
    ::utimensat(AT_FDCWD, encodeFileName(path).c_str(), times.data(), 0);
}

QStringList arguments(int count, char **values)
{
    QStringList decoded;
    for (int index = 1; index < count; ++index)
        decoded.append(decodeFileName(values[index]));
    return decoded;
}

Result<File> File::openToRead(const QString &path)
{
    const QString name = path == u"-" ? Tr::tr("standard input") : spellFileNames(path);
    const int descriptor = openOrShare(path, O_RDONLY | O_NONBLOCK, STDIN_FILENO);
    if (descriptor < 0)
        return readFailure(name);
#ifdef F_SETPIPE_SZ
    // With the usual 64 KiB, a pipe's writer and its reader mostly wait for each other.
    ::fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
    return File(descriptor, name);
}

Result<File> File::openToAppend(const QString &path)
{
    // Otherwise a reader that has gone ends the process before write() can tell.
    std::signal(SIGPIPE, SIG_IGN);
    const QString name = path == u"-" ? Tr::tr("standard output") : spellFileNames(path);
    const int descriptor = openOrShare(path, O_WRONLY | O_APPEND, STDOUT_FILENO);
    if (descriptor < 0)
        return writeFailure(name);
    return File(descriptor, name);
}

Result<File> File::createTemporary()
{
    // Qt's path is empty when TMPDIR names no folder, which would put the file in the root.
    const QString folder =
        QDir::tempPath().isEmpty() ? qEnvironmentVariable("TMPDIR") : QDir::tempPath();
    const QString name = Tr::tr("a temporary file in %1 (TMPDIR chooses the folder)").arg(folder);
    QByteArray path = QFile::encodeName(folder) + "/thresher-XXXXXX";
    const int descriptor = ::mkostemp(path.data(), O_CLOEXEC);
    if (descriptor < 0)
        return writeFailure(name);
    ::unlink(path.constData());
    return File(descriptor, name);
}

File::File(int descriptor, QString name)
    : m_descriptor(descriptor)
    , m_name(std::move(name))
{
}

File::File(File &&other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1))
    , m_name(std::move(other.m_name))
{
}

File &File::operator=(File &&other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    m_name.swap(other.m_name);
    return *this;
}

File::~File()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

FileStatus File::status() const
{
    struct stat status{};
    ::fstat(m_descriptor, &status);
    return toStatus(status);
}

Offset File::position() const
{
    return static_cast<Offset>(std::max<off_t>(::lseek(m_descriptor, 0, SEEK_CUR), 0));
}

Result<std::size_t> File::readAt(Offset from, std::span<char> into) const
{
    std::size_t filled = 0;
    while (filled < into.size()) {
        const ssize_t count = retryingInterrupts([&] {
            return ::pread(m_descriptor, into.data() + filled, into.size() - filled,
                           static_cast<off_t>(from + filled));
        });
        if (count < 0)
            return readFailure(m_name);
        if (count == 0)
            break;
        filled += static_cast<std::size_t>(count);
    }
    return filled;
}

Result<std::optional<std::size_t>> File::readSome(std::span<char> into,
                                                  std::chrono::milliseconds patience) const
{
    if (!becomesReady(m_descriptor, POLLIN, static_cast<int>(patience.count())))
        return std::nullopt;
    const ssize_t count = ::read(m_descriptor, into.data(), into.size());
    if (count >= 0)
        return static_cast<std::size_t>(count);
    if (errno == EAGAIN || errno == EINTR)
        return std::nullopt;
    return readFailure(m_name);
}

Result<> File::write(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(m_descriptor, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno == EAGAIN)
            becomesReady(m_descriptor, POLLOUT, -1);
        else if (errno == EPIPE)
            return cancellation();
        else if (errno != EINTR)
            return writeFailure(m_name);
        if (wasInterrupted())
            return cancellation();
    }
    return {};
}

std::size_t raiseOpenFileLimit()
{
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{limit.rlim_max, limit.rlim_max};
    return ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

void tuneAllocatorForWindow()
{
#ifdef __GLIBC__
    mallopt(M_MXFAST, 0);
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

void reserveStandardStreams()
{
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(descriptor, F_GETFD) < 0)
            ::open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

std::optional<int> terminalWidth(StandardStream stream)
{
    constexpr int UsualWidth = 80;
    winsize size{};
    if (::ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) != 0)
        return {};
    return size.ws_col > 0 ? size.ws_col : UsualWidth;
}

bool isTerminal(const QString &path)
{
    // Opening a named pipe and closing it again would end its reader.
    const std::string name = encodeFileName(path);
    std::error_code error;
    if (!std::filesystem::is_character_file(name, error))
        return false;
    const int descriptor = ::open(name.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    const bool answer = ::isatty(descriptor) == 1;
    ::close(descriptor);
    return answer;
}

int characterWidth(char32_t character)
{
    const int width = ::wcwidth(static_cast<wchar_t>(character));
    return width < 0 ? 1 : width;
}

std::optional<QString> readPassword(const QString &prompt)
{
    QFile terminal(QStringLiteral("/dev/tty"));
    termios echoing{};
    if (!terminal.open(QIODevice::ReadWrite | QIODevice::Unbuffered | QIODevice::ExistingOnly)
        || ::tcgetattr(terminal.handle(), &echoing) != 0)
        return {};
    termios silent = echoing;
    silent.c_lflag = (silent.c_lflag & ~tcflag_t{ECHO}) | ECHONL | ICANON;
    ::tcsetattr(terminal.handle(), TCSAFLUSH, &silent);
    terminal.write(prompt.toUtf8());
    std::array<char, 4096> line{};
    const ssize_t count = ::read(terminal.handle(), line.data(), line.size());
    ::tcsetattr(terminal.handle(), TCSAFLUSH, &echoing);
    if (count <= 0)
        return {};
    return QString::fromUtf8(line.data(), count).section(u'\n', 0, 0);
}

void deferInterrupts()
{
    struct sigaction deferring{};
    deferring.sa_handler = [](int signal) { deferredSignal = signal; };
    deferring.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // What the caller chose to ignore, as nohup does, stays ignored.
        if (std::signal(signal, SIG_IGN) != SIG_IGN)
            ::sigaction(signal, &deferring, nullptr);
    }
    // A quota on file sizes then fails the write, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool wasInterrupted()
{
    return deferredSignal != 0;
}

void resumeInterrupt()
{
    if (wasInterrupted())
        std::raise(deferredSignal);
}

} // namespace thresher::platform
