#include "certificates.h"

#include "support/fixtures.h"

#include <QProcess>
#include <QSslKey>

#include <stdexcept>

namespace thresher::test {

using namespace Qt::StringLiterals;

TestAuthority::TestAuthority(const QString &name)
{
    openssl(u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ca.key "
            "-out ca.pem -days 2 -subj /CN="_s
            + name);
    openssl(u"req -new -newkey rsa:2048 -nodes -keyout server.key -out server.csr "
            "-subj /CN=server"_s);
}

QString TestAuthority::issue(const QString &hosts, int days)
{
    writeFile(m_folder.filePath(u"hosts.cnf"_s), "subjectAltName=" + hosts.toStdString() + '\n');
    const QString name = u"server%1.pem"_s.arg(++m_issued);
    openssl(u"x509 -req -in server.csr -CA ca.pem -CAkey ca.key -extfile hosts.cnf "
            "-set_serial %1 -days %2 -out %3"_s.arg(m_issued)
                .arg(days)
                .arg(name));
    return m_folder.filePath(name);
}

QSslConfiguration TestAuthority::serving(const QString &certificateFile) const
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(QSslCertificate(QByteArray::fromStdString(readFile(certificateFile))));
    tls.setPrivateKey(QSslKey(QByteArray::fromStdString(readFile(keyFile())), QSsl::Rsa));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    return tls;
}

void TestAuthority::openssl(const QString &arguments) const
{
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.start(u"openssl"_s, arguments.split(u' '));
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw std::runtime_error("openssl failed: " + process.readAllStandardError().toStdString());
}

} // namespace thresher::test
