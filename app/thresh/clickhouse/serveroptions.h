#pragma once

#include "clickhouse/connection/server.h"
#include "optionparser.h"

namespace thresher {

/// Which ClickHouse server a command asks, and as whom.
struct ServerOptions {
    /// `urlOption` is the name of the option for the address.
    void declare(OptionParser &parser, const char *urlOption, const QString &help);

    /// With the password from the prompt or the environment. It is a usage error if the password
    /// may not go to that address.
    [[nodiscard]] Result<clickhouse::Server> resolve() const;

    clickhouse::Server server;
    bool asksPassword = false;
    std::optional<int> timeoutSeconds;
};

} // namespace thresher
