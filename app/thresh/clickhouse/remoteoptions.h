#pragma once

#include "clickhouse/explore/remotetable.h"
#include "clickhouse/serveroptions.h"
#include "readeroptions.h"

namespace thresher {

/// `--clickhouse` and its options, which put a table in the place of files.
class RemoteOptions {
public:
    void declare(Syntax &syntax);

    /// Reads the files of `reader`, unless a table was named. The log of a table has a census and
    /// nothing else, so Keep::Events is a usage error then, and so are the options for files.
    [[nodiscard]] Result<LogPointer> read(const ReaderOptions &reader, Keep keep) const;

private:
    Result<> checkCall(const ReaderOptions &reader, Keep keep) const;

    ServerOptions m_server;
    clickhouse::RemoteTable m_table;
};

} // namespace thresher
