#pragma once

#include "clickhouse/connection/server.h"

#include <QSslConfiguration>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

#include <functional>
#include <memory>
#include <optional>

namespace thresher::test {

struct HttpRequest {
    QByteArray head;
    QUrlQuery parameters;
    QByteArray sentBody;
    QByteArray body; ///< Unpacked.
    QTcpSocket *socket = nullptr;

    /// Sends a whole answer and closes the connection. `headers` each end with CRLF.
    void answer(const QByteArray &text, int status = 200, const QByteArray &headers = {}) const;

    /// Answers as ClickHouse does in JSONCompact. `rows` is a JSON array.
    void answerRows(const QByteArray &rows) const { answer(R"({"data": )" + rows + '}'); }
};

/// An HTTP server on loopback. It runs in its thread's event loop, which the calls under test turn.
class MockServer {
public:
    using Handler = std::function<void(const HttpRequest &)>;

    /// With `tls` it speaks HTTPS.
    explicit MockServer(Handler handler, const std::optional<QSslConfiguration> &tls = {});

    quint16 port() const { return m_listener->serverPort(); }
    clickhouse::Server server() const;

    /// The requests so far whose body holds `text`. Their sockets may be gone.
    QList<HttpRequest> requestsWith(const QByteArray &text) const;

    /// Whether any byte of a request has come.
    bool hasReceived() const { return m_hasReceived; }

private:
    void receive(QTcpSocket *socket);

    Handler m_handler;
    QList<HttpRequest> m_requests;
    bool m_isSecure;
    bool m_hasReceived = false;
    std::unique_ptr<QTcpServer> m_listener;
};

} // namespace thresher::test
