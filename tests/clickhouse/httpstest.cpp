#include "certificates.h"
#include "clickhouse/connection/connection.h"
#include "mockserver.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::clickhouse;
using test::HttpRequest;
using test::MockServer;

namespace {

void answerProfile(const HttpRequest &request)
{
    request.answerRows(R"([["25.3.1", "0"]])");
}

QString refusalBy(Server server, const QString &caFile)
{
    server.password = "s3cret";
    server.caFile = caFile;
    const Result<Connection> connection = Connection::open(server, {});
    return connection ? QString() : connection.error().message;
}

} // namespace

class HttpsTest : public QObject {
    Q_OBJECT

    test::TestAuthority m_ours{"Ours"};
    test::TestAuthority m_other{"Other"};
    QString m_certificate = m_ours.issue("IP:127.0.0.1");

private slots:
    void talksToAServerThatTheCaFileVouchesFor()
    {
        const MockServer mock(answerProfile, m_ours.serving(m_certificate));
        const QTemporaryDir folder;
        const QString bundle = folder.filePath("bundle.pem");
        test::writeFile(bundle, test::readFile(m_other.caFile()) + test::readFile(m_ours.caFile()));
        QCOMPARE(refusalBy(mock.server(), bundle), "");
        QVERIFY(mock.requestsWith("").at(0).head.contains(QByteArray("default:s3cret").toBase64()));
    }

    void trustsTheSystemUnlessThereIsACaFile()
    {
        const MockServer mock(answerProfile, m_ours.serving(m_certificate));
        const QSslConfiguration before = QSslConfiguration::defaultConfiguration();
        const auto reset = qScopeGuard([&] { QSslConfiguration::setDefaultConfiguration(before); });
        QSslConfiguration system = before;
        system.setCaCertificates(QSslCertificate::fromPath(m_ours.caFile()));
        QSslConfiguration::setDefaultConfiguration(system);
        QCOMPARE(refusalBy(mock.server(), {}), "");
        QVERIFY(refusalBy(mock.server(), m_other.caFile()).contains("does not vouch"));
    }

    void sendsNothingToAServerThatItRefuses_data()
    {
        QTest::addColumn<QString>("certificate");
        QTest::addColumn<QString>("caFile");
        QTest::addColumn<QString>("remedy");
        QTest::newRow("unknown") << m_certificate << QString() << "“Ours”, which this system";
        QTest::newRow("another's") << m_certificate << m_other.caFile() << "Add the certificates";
        QTest::newRow("wrong host") << m_ours.issue("DNS:logs.example") << m_ours.caFile()
                                    << "is for logs.example, not for 127.0.0.1";
        QTest::newRow("expired") << m_ours.issue("IP:127.0.0.1", -1) << m_ours.caFile()
                                 << "renewed";
    }

    void sendsNothingToAServerThatItRefuses()
    {
        QFETCH(QString, certificate);
        QFETCH(QString, caFile);
        QFETCH(QString, remedy);
        const MockServer mock(answerProfile, m_ours.serving(certificate));
        const QString message = refusalBy(mock.server(), caFile);
        QVERIFY2(message.contains(remedy), qPrintable(message));
        QCoreApplication::processEvents();
        QVERIFY(!mock.hasReceived());
    }

    void refusesACaFileThatCannotServe()
    {
        const MockServer secure(answerProfile, m_ours.serving(m_certificate));
        QVERIFY(refusalBy(secure.server(), m_ours.keyFile()).contains("holds no certificate"));
        QVERIFY(refusalBy(secure.server(), "missing.pem").contains("missing.pem"));
        const MockServer plain(answerProfile);
        QVERIFY(refusalBy(plain.server(), m_ours.caFile()).contains("https://"));
        QVERIFY(!secure.hasReceived() && !plain.hasReceived());
    }
};

THRESHER_TEST(HttpsTest)
#include "httpstest.moc"
