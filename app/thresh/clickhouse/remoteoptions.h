#pragma once

#include "clickhouse/explore/remotetable.h"
#include "clickhouse/serveroptions.h"
#include "readeroptions.h"

namespace thresher {

/// `--clickhouse` and its options, which put a table in the place of files.
class RemoteOptions {
public:
    void declare(OptionParser &parser);

    /// The command needs no shapes, since it has the servers count by fields.
    void countOnServers() { m_needsShapes = false; }

    /// Whether any of the options is.
    bool isGiven() const;

    /// Explores the table. Files, and settings that only a scan can apply, are usage errors.
    [[nodiscard]] Result<QuerySources> open(const QStringList &files,
                                            const ScanSettings &settings) const;

private:
    Result<> checkCall(const QStringList &files, const ScanSettings &settings) const;

    ServerOptions m_server;
    clickhouse::RemoteTable m_table;
    bool m_needsShapes = true;
};

} // namespace thresher
