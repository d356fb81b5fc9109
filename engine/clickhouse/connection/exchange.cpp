#include "clickhouse/connection/exchange.h"

#include "clickhouse/connection/server.h"
#include "core/tr.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace thresher::clickhouse {

namespace {

/// Qt sends a request again when the connection closes before the answer, which would insert rows
/// twice. It cannot if the body does not rewind.
class OneTimeBody final : public QIODevice {
public:
    explicit OneTimeBody(QByteArray bytes)
        : m_bytes(std::move(bytes))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    qint64 size() const override { return m_bytes.size(); }
    bool reset() override { return false; }

private:
    qint64 readData(char *into, qint64 room) override
    {
        const qint64 count = std::min(room, size() - pos());
        std::copy_n(m_bytes.constData() + pos(), count, into);
        return count;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

    QByteArray m_bytes;
};

/// A server may take a plain body that was cut off for a whole one, and insert part of a batch.
/// A deflated one fails to unpack.
QByteArray deflated(const QByteArray &body)
{
    constexpr qsizetype LengthPrefix = 4;
    return qCompress(body, 1).sliced(LengthPrefix);
}

} // namespace

Exchange::Exchange(QNetworkRequest request, const QByteArray &body, const Authorities *authorities)
    : m_body(std::make_unique<OneTimeBody>(deflated(body)))
    , m_network(std::make_unique<QNetworkAccessManager>())
{
    request.setHeader(QNetworkRequest::ContentTypeHeader, QByteArray("text/plain"));
    request.setRawHeader("Content-Encoding", "deflate");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Qt takes an answer that packs better than 40 to 1 for an attack, and logs often do.
    request.setDecompressedSafetyCheckThreshold(MaxAnswerMebibytes << 20);
    // A proxy from the environment may be another host, and would see the password.
    if (isLoopback(request.url()))
        m_network->setProxy(QNetworkProxy::NoProxy);
    if (authorities) {
        QSslConfiguration tls = request.sslConfiguration();
        tls.setCaCertificates(*authorities);
        request.setSslConfiguration(tls);
    }
    m_reply.reset(m_network->post(request, m_body.get()));

    m_lastActivity.start();
    QObject::connect(m_reply.get(), &QNetworkReply::sslErrors, m_reply.get(),
                     [this, hasOwn = authorities != nullptr](const QList<QSslError> &errors) {
                         m_refusal = describeRefusal(errors, m_reply->url().host(), hasOwn);
                     });
    QObject::connect(m_reply.get(), &QNetworkReply::uploadProgress, m_reply.get(),
                     [this] { m_lastActivity.start(); });
    QObject::connect(m_reply.get(), &QNetworkReply::readyRead, m_reply.get(), [this] {
        m_lastActivity.start();
        m_received += m_reply->readAll();
    });
}

Exchange::~Exchange()
{
    m_reply->abort();
}

bool Exchange::waitForEnd(std::chrono::milliseconds limit)
{
    if (hasEnded())
        return true;
    QEventLoop loop;
    QObject::connect(m_reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(limit, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return hasEnded();
}

bool Exchange::hasEnded() const
{
    return m_reply->isFinished();
}

std::chrono::milliseconds Exchange::silence() const
{
    return std::chrono::milliseconds(m_lastActivity.elapsed());
}

int Exchange::status() const
{
    return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

QString Exchange::failure() const
{
    if (!m_refusal.isEmpty())
        return m_refusal;
    if (status() / 100 == 3)
        return Tr::tr("It redirects to another address, which is not followed. Give that address.");
    if (status() == 401)
        return Tr::tr("It does not accept the user name or the password.");
    if (status() == 400)
        return Tr::tr("It answered with the HTTP status 400. Check that the port is for HTTP.");
    if (status() != 0 && status() != 200)
        return Tr::tr("It answered with the HTTP status %1.").arg(status());
    switch (m_reply->error()) {
    case QNetworkReply::NoError:
        return {};
    case QNetworkReply::SslHandshakeFailedError:
        return Tr::tr("No secure connection could be made. Check that the port is for HTTPS.");
    case QNetworkReply::ContentReSendError:
    case QNetworkReply::RemoteHostClosedError:
        return Tr::tr("The connection closed before the answer was complete.");
    default:
        return m_reply->errorString() + u'.';
    }
}

} // namespace thresher::clickhouse
