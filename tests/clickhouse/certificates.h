#pragma once

#include <QSslConfiguration>
#include <QTemporaryDir>

namespace thresher::test {

/// A new authority, and the certificates that it issues to servers. It runs `openssl`, and throws
/// if that fails.
class TestAuthority {
public:
    explicit TestAuthority(const QString &name);

    QString caFile() const { return m_folder.filePath(QStringLiteral("ca.pem")); }
    QString keyFile() const { return m_folder.filePath(QStringLiteral("server.key")); }

    /// Returns the file of a certificate for `hosts`, such as `DNS:localhost,IP:127.0.0.1`.
    QString issue(const QString &hosts, int days = 2);

    QSslConfiguration serving(const QString &certificateFile) const;

private:
    void openssl(const QString &arguments) const;

    QTemporaryDir m_folder;
    int m_issued = 0;
};

} // namespace thresher::test
