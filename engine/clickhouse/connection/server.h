#pragma once

#include "core/result.h"

#include <QUrl>

#include <chrono>

namespace thresher::clickhouse {

/// A ClickHouse server's HTTP interface, and who asks it. There is no default server.
struct Server {
    QString url; ///< As the user typed it, such as `https://logs.example.com:8443`.
    QString user; ///< Empty for the URL's user or, without one, the server's default user.
    QString password; ///< Sent in a header only. Never store it, and never show it.
    /// How long the server may give no sign of life. A query that it shows as running may go on.
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    bool allowsPlainPassword = false; ///< The user lets it go to another host over plain HTTP.
    QString caFile; ///< The certificates to trust over HTTPS, in the place of the system's.

    bool operator==(const Server &) const = default;
};

/// The value of `CLICKHOUSE_PASSWORD`, which ClickHouse's own client reads too.
QString passwordFromEnvironment();

/// `url` as an HTTP or HTTPS address. Anything else is a usage error, and so is an address that
/// holds a password. The message never repeats the address.
[[nodiscard]] Result<QUrl> parseServerUrl(const QString &url);

/// Whether the host is `localhost` or a loopback address. No name is looked up.
bool isLoopback(const QUrl &url);

/// Whether the password would leave this machine unencrypted, be that allowed or not.
bool exposesPassword(const Server &server);

/// The address, if it is sound and the password may go there. Otherwise a usage error.
[[nodiscard]] Result<QUrl> checkedUrl(const Server &server);

} // namespace thresher::clickhouse
