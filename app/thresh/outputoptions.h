#pragma once

#include "core/progress.h"
#include "export/output.h"
#include "optionparser.h"

namespace thresher {

/// Where a command's result goes, and how its rows look.
struct OutputOptions {
    using RowJob = std::function<Result<>(const RowOutput &)>;

    /// `-o` and `--force` alone, for a command that writes no rows.
    void declarePath(OptionParser &parser);

    /// `-o` and the look of rows.
    void declare(OptionParser &parser);

    /// As writeOutput(). A job that does all the work learns of a wrong path before it starts.
    /// `usual` is what is replaced without `--force`.
    [[nodiscard]] Result<> write(const QStringList &inputs, const OutputJob &job,
                                 Replace usual = Replace::EmptyFile) const;

    /// As write(), for rows, which may replace earlier ones.
    [[nodiscard]] Result<> writeRows(const QStringList &inputs, const RowJob &job) const;

    /// Runs `write` with a progress bar, unless the rows themselves go to a terminal or a pipe.
    [[nodiscard]] Result<>
    withProgress(const std::function<Result<>(const Progress &)> &write) const;

    bool isTerminal() const;

    QString path = QStringLiteral("-");
    bool force = false;
    RowFormat format = RowFormat::Table;
    bool byteOrderMark = false;
    std::optional<int> width;
};

} // namespace thresher
