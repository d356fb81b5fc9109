#pragma once

#include "clickhouse/connection/server.h"

#include <QProcess>
#include <QTemporaryDir>

namespace thresher::test {

/// Debian's ClickHouse server, from the folder that `THRESHER_CLICKHOUSE_ROOT` names, on loopback.
/// Beside the default user it has `reader`, who is read-only and has the password `s3cret`.
/// The queries of `hasty` and of the read-only `hasty_reader` stop in silence after 1,000 rows.
class DebianServer {
public:
    static bool isAvailable();

    /// Chooses free ports.
    DebianServer();
    ~DebianServer();

    /// Makes start() open a port for HTTPS too.
    void offerHttps(const QString &certificateFile, const QString &keyFile);
    QString secureUrl() const;

    /// Waits until the server answers, or throws. `shards` make up the cluster `pair`.
    void start(const QList<const DebianServer *> &shards);
    void stop();

    clickhouse::Server server() const;

private:
    QTemporaryDir m_folder;
    quint16 m_httpPort = 0;
    quint16 m_tcpPort = 0;
    quint16 m_httpsPort = 0;
    QString m_https; ///< Its part of the configuration.
    QProcess m_process;
};

} // namespace thresher::test
