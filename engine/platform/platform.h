#pragma once

#include "core/ids.h"
#include "core/result.h"

#include <QDateTime>
#include <QStringList>

#include <chrono>
#include <optional>
#include <span>
#include <string_view>

/// Every call into the operating system that Qt does not cover. The implementation is for POSIX.
/// Paths are as decodeFileName() gives them.
namespace thresher::platform {

/// Equal for every name of one file.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t node = 0;

    auto operator<=>(const FileIdentity &) const = default;
};

struct FileStatus {
    enum class Kind { Regular, Folder, Stream };

    Kind kind = Kind::Regular;
    FileIdentity identity;
    Offset size = 0;
    QDateTime modified;
    bool isPublic = false; ///< Every user may read the file, or enter the folder.
};

enum class StandardStream { Input, Output, Error };

/// Follows symbolic links. Empty if there is no such file.
std::optional<FileStatus> statusOf(const QString &path);
std::optional<FileStatus> statusOf(StandardStream stream);

/// The absolute path with no link in it. The file need not exist.
QString resolvedPath(const QString &path);

void setModified(const QString &path, const QDateTime &time);

/// The program's arguments after its name, with every byte of a file's name kept.
QStringList arguments(int count, char **values);

/// An open file, pipe or device. Its errors name it.
class File {
public:
    /// Never waits, not even for a named pipe that has no writer. `-` is standard input.
    [[nodiscard]] static Result<File> openToRead(const QString &path);

    /// Opens what exists already, to write at its end. `-` is standard output.
    [[nodiscard]] static Result<File> openToAppend(const QString &path);

    /// A file that has no name, so that nobody else can open it and it cannot be left behind.
    [[nodiscard]] static Result<File> createTemporary();

    File(File &&other) noexcept;
    File &operator=(File &&other) noexcept;
    ~File();

    FileStatus status() const;

    /// Where the next readSome() starts in a regular file.
    Offset position() const;

    /// As its errors have it.
    const QString &name() const { return m_name; }

    /// Fills `into` as far as the file goes. Any number of threads may call it at once.
    [[nodiscard]] Result<std::size_t> readAt(Offset from, std::span<char> into) const;

    /// The next bytes of a stream: 0 at its end, and empty if none came within `patience`.
    [[nodiscard]] Result<std::optional<std::size_t>>
    readSome(std::span<char> into, std::chrono::milliseconds patience) const;

    /// Fails with Error::Kind::Cancelled when a pipe's reader has gone.
    [[nodiscard]] Result<> write(std::string_view bytes) const;

private:
    friend class PendingFile;

    File(int descriptor, QString name);

    int m_descriptor;
    QString m_name;
};

/// A file that takes the place of its path, or of what that links to, only on commit(). Until then
/// nobody sees it, and without it nothing is left behind.
class PendingFile {
public:
    /// It has the permissions of the file that it replaces, or of a new one, but if `isPrivate`
    /// only its owner has any.
    [[nodiscard]] static Result<PendingFile> create(const QString &path, bool isPrivate);

    PendingFile(PendingFile &&other) noexcept;
    ~PendingFile();

    const File &file() const { return m_file; }
    [[nodiscard]] Result<> commit();

private:
    PendingFile(File file, std::string target, std::string draft);

    File m_file;
    std::string m_target;
    std::string m_draft; ///< The name that it has meanwhile, if any.
};

/// Raises the number of files that the process may hold open as far as it is allowed to, and
/// returns it.
std::size_t raiseOpenFileLimit();

/// Has the allocator merge small blocks as they are freed. By default it leaves millions of them
/// for later, and whichever thread then needs memory, the GUI thread too, waits while they are
/// merged. It also has large tables go back to the system, where each thread would keep its own.
void tuneAllocatorForWindow();

/// Makes a standard stream that the caller closed fail when it is used. Otherwise the next file
/// that the process opens would take its place.
void reserveStandardStreams();

/// The columns of the terminal behind `stream`. Empty if there is no terminal.
std::optional<int> terminalWidth(StandardStream stream);

/// Whether `path` names a terminal, as `/dev/tty` does.
bool isTerminal(const QString &path);

/// The columns that a printable character takes in a terminal: 0, 1 or 2. The process must run in
/// a UTF-8 locale.
int characterWidth(char32_t character);

/// Asks on the controlling terminal, with no echo. Empty if there is none, or on an interrupt.
std::optional<QString> readPassword(const QString &prompt);

/// From now on, Ctrl-C and a request to terminate only make wasInterrupted() true, so that the
/// program can clean up. A second one ends it at once.
void deferInterrupts();
bool wasInterrupted();

/// If an interrupt was deferred, ends the process as it would have, which tells a shell to stop.
void resumeInterrupt();

} // namespace thresher::platform
