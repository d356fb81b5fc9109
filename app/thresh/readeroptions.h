#pragma once

#include "log/log.h"
#include "optionparser.h"
#include "query/query.h"

namespace thresher {

/// Which logs a command reads, and how.
struct ReaderOptions {
    /// The FILE arguments, for a command that reads them as one log.
    void declareFiles(OptionParser &parser);

    /// The format, the filter and the threads.
    void declare(OptionParser &parser);

    /// `files`, or `-` if there are none.
    QStringList paths() const;

    /// A usage error if no time could pass the filter.
    [[nodiscard]] Result<> checkTimeRange() const;

    /// Scans paths() and any baseline with a progress bar, and says their notices.
    [[nodiscard]] Result<QuerySources> open(const QStringList &baselinePaths,
                                            const ScanSettings &scan,
                                            const WantedFields &fields = {}) const;

    /// Scans paths() for a command that has no use for shapes.
    [[nodiscard]] Result<LogPointer> readEventsOnly() const;

    QStringList files;
    ScanSettings settings;
};

void declareThreads(OptionParser &parser, int &threads);

/// Explains the silence if one of `paths` is standard input and that is the keyboard.
void sayIfReadingKeyboard(const QStringList &paths);

} // namespace thresher
