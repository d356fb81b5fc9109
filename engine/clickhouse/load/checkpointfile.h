#pragma once

#include "clickhouse/load/checkpoint.h"

#include <QLockFile>

#include <memory>

namespace thresher::clickhouse {

/// A file that holds a load's latest checkpoint as one line, so that it outlasts a crash.
/// One load has it at a time. A default-constructed one keeps nothing.
class CheckpointFile {
public:
    /// It is a usage error if the file holds anything else, or lies in one of `folders`, where it
    /// would be taken for a log.
    [[nodiscard]] static Result<CheckpointFile> open(const QString &path,
                                                     const QStringList &folders);

    /// What it held when it was opened.
    const std::optional<Checkpoint> &found() const { return m_found; }

    [[nodiscard]] Result<> save(const Checkpoint &checkpoint);

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<Checkpoint> m_found;
    std::optional<Checkpoint> m_saved;
};

} // namespace thresher::clickhouse
