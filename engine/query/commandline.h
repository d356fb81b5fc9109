#pragma once

#include "query/queryrunner.h"

namespace thresher {

/// A `thresh` command for a POSIX shell. Settings that are at their defaults are left out.
class CommandLine {
public:
    /// The command that gives the rows of `result`, whose sources were opened from these paths.
    static CommandLine of(const QueryResult &result, const QStringList &paths,
                          const QStringList &baselinePaths = {});

    QString text() const { return m_words.join(u' '); }

    /// A phrase for each thing that makes the command's rows differ. Empty if it is exact.
    const QStringList &differences() const { return m_differences; }

    // For View::spell().

    /// Begins a command that reads the log, within the range.
    void begin(const QString &command);
    /// Likewise, but it reads all of it.
    void beginWhole(const QString &command);
    /// Likewise, with the range and the focus as `--focus`.
    void beginWithFocus(const QString &command);
    /// Begins a command that compares the log with its baseline, or its part with the rest.
    void beginComparison(const QString &command);

    void addFlag(const char *option) { m_words << QString::fromLatin1(option); }
    /// An empty value is a default.
    void add(const char *option, const QString &value);
    /// `--field`, `--by` and the options that turn text into shapes.
    void addShaping();
    void addClustering();

private:
    CommandLine(const QueryResult &result, QStringList paths, QStringList baselinePaths);

    void addPaths(const QStringList &paths);
    void addFocus();
    void addReading();
    void addSorting();
    std::optional<std::pair<QString, QString>> rangeBounds();

    const QueryResult *m_result; ///< Only while of() runs.
    ScanSettings m_scan;
    QStringList m_paths;
    QStringList m_baselinePaths;
    QStringList m_words{QStringLiteral("thresh")};
    QStringList m_differences;
};

} // namespace thresher
