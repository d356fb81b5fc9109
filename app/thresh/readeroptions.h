#pragma once

#include "log/log.h"
#include "syntax.h"

namespace thresher {

/// Which logs a command reads, and how.
struct ReaderOptions {
    /// The FILE arguments, for a command that reads them as one log.
    void declareFiles(Syntax &syntax);

    /// The format, the filter and the threads.
    void declare(Syntax &syntax);

    /// `files`, or `-` if there are none.
    QStringList paths() const;

    /// Scans `logPaths` with a progress bar, and says the log's notices.
    [[nodiscard]] Result<LogPointer> read(const QStringList &logPaths, Keep keep) const;

    /// Scans the two `files` as the baseline and the log to compare with it.
    [[nodiscard]] Result<std::array<LogPointer, 2>> readBoth(Keep keep) const;

    /// Scans paths() for a command that has no use for shapes.
    [[nodiscard]] Result<LogPointer> readEventsOnly() const;

    QStringList files;
    ScanSettings settings;
};

void declareThreads(Syntax &syntax, int &threads);

/// Explains the silence if one of `paths` is standard input and that is the keyboard.
void sayIfReadingKeyboard(const QStringList &paths);

} // namespace thresher
