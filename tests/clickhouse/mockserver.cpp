#include "mockserver.h"

#include <QRegularExpression>
#include <QSslServer>

#include <stdexcept>

namespace thresher::test {

void HttpRequest::answer(const QByteArray &text, int status, const QByteArray &headers) const
{
    socket->write("HTTP/1.1 " + QByteArray::number(status) + " Status\r\n" + headers
                  + "Content-Length: " + QByteArray::number(text.size()) + "\r\n\r\n" + text);
    socket->disconnectFromHost();
}

MockServer::MockServer(Handler handler, const std::optional<QSslConfiguration> &tls)
    : m_handler(std::move(handler))
    , m_isSecure(tls.has_value())
    , m_listener(tls ? std::make_unique<QSslServer>() : std::make_unique<QTcpServer>())
{
    if (tls)
        static_cast<QSslServer &>(*m_listener).setSslConfiguration(*tls);
    if (!m_listener->listen(QHostAddress::LocalHost))
        throw std::runtime_error(m_listener->errorString().toStdString());
    QObject::connect(m_listener.get(), &QTcpServer::pendingConnectionAvailable, m_listener.get(),
                     [this] {
                         QTcpSocket *socket = m_listener->nextPendingConnection();
                         QObject::connect(socket, &QTcpSocket::readyRead, socket,
                                          [this, socket] { receive(socket); });
                     });
}

clickhouse::Server MockServer::server() const
{
    return {.url =
                QString(m_isSecure ? "https://127.0.0.1:%1" : "http://127.0.0.1:%1").arg(port())};
}

QList<HttpRequest> MockServer::requestsWith(const QByteArray &text) const
{
    QList<HttpRequest> found;
    std::ranges::copy_if(m_requests, std::back_inserter(found),
                         [&](const HttpRequest &request) { return request.body.contains(text); });
    return found;
}

void MockServer::receive(QTcpSocket *socket)
{
    static const QRegularExpression contentLength(QStringLiteral(R"((?i)content-length: (\d+))"));
    m_hasReceived = true;
    const QByteArray start = socket->peek(4096);
    const qsizetype headSize = start.indexOf("\r\n\r\n") + 4;
    const qsizetype bodySize = contentLength.match(QString::fromUtf8(start)).captured(1).toInt();
    if (headSize < 4 || socket->bytesAvailable() < headSize + bodySize)
        return;
    HttpRequest request{
        .head = socket->read(headSize), .sentBody = socket->readAll(), .socket = socket};
    request.parameters = QUrlQuery(QUrl::fromEncoded(request.head.split(' ').at(1)));
    request.body = qUncompress(QByteArray(4, 0) + request.sentBody);
    m_requests += request;
    m_handler(request);
}

} // namespace thresher::test
