#pragma once

#include "clickhouse/explore/remotetable.h"
#include "clickhouse/serveroptions.h"
#include "readeroptions.h"

namespace thresher {

/// `--clickhouse` and its options, which put a table in the place of files.
class RemoteOptions {
public:
    void declare(OptionParser &parser);

    /// Whether any of the options is.
    bool isGiven() const;

    /// Explores the table. Files, and settings that only a scan can apply, are usage errors.
    [[nodiscard]] Result<QuerySources> open(const QStringList &files,
                                            const ScanSettings &settings) const;

private:
    Result<> checkCall(const QStringList &files, const ScanSettings &settings) const;

    ServerOptions m_server;
    clickhouse::RemoteTable m_table;
};

} // namespace thresher
