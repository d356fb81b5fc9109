#pragma once

#include "clickhouse/connection/certificates.h"

#include <QElapsedTimer>

#include <chrono>
#include <memory>

class QIODevice;
class QNetworkAccessManager;
class QNetworkReply;
class QNetworkRequest;

namespace thresher::clickhouse {

/// One HTTP POST, which goes on while the thread waits for any exchange. It is sent at most once,
/// follows no redirect, and is broken off when it is destroyed. It has a connection of its own,
/// since the server may just have closed a kept one. No proxy sees a request to loopback.
class Exchange {
public:
    /// The longest answer to wait for, once it is unpacked.
    static constexpr qsizetype MaxAnswerMebibytes = 512;

    /// Over HTTPS nothing is sent until the server's certificate is accepted. That must come from
    /// one of `authorities` or, if that is null, of the system's.
    Exchange(QNetworkRequest request, const QByteArray &body, const Authorities *authorities);
    ~Exchange();

    /// Returns true as soon as the exchange has ended, or false after `limit`.
    bool waitForEnd(std::chrono::milliseconds limit);
    bool hasEnded() const;

    /// The time since a byte was last sent or received.
    std::chrono::milliseconds silence() const;

    /// 0 until the server has answered.
    int status() const;
    const QByteArray &received() const { return m_received; }

    /// Why the exchange has failed; empty if it has not.
    QString failure() const;

private:
    std::unique_ptr<QIODevice> m_body;
    std::unique_ptr<QNetworkAccessManager> m_network;
    QByteArray m_received;
    QString m_refusal; ///< Of the certificate.
    QElapsedTimer m_lastActivity;
    std::unique_ptr<QNetworkReply> m_reply;
};

} // namespace thresher::clickhouse
