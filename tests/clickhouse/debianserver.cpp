#include "debianserver.h"

#include "clickhouse/connection/connection.h"
#include "support/fixtures.h"

#include <QDir>
#include <QTcpServer>
#include <QTest>

#include <stdexcept>

namespace thresher::test {

using namespace Qt::StringLiterals;

namespace {

constexpr auto Configuration = R"(<yandex>
    <listen_host>127.0.0.1</listen_host>
    <http_port>%1</http_port>
    <tcp_port>%2</tcp_port>
    %7
    <path>%3/data/</path>
    <logger><console>1</console><level>warning</level></logger>
    <timezone>UTC</timezone>
    <keep_alive_timeout>1</keep_alive_timeout>
    <mark_cache_size>50000000</mark_cache_size>
    <remote_servers><pair>%4</pair></remote_servers>
    <users_config>%3/config.xml</users_config>
    <profiles>
        <default><max_threads>1</max_threads><background_pool_size>2</background_pool_size></default>
        <reader><max_threads>1</max_threads><readonly>1</readonly></reader>
        <hasty><max_threads>1</max_threads>%6</hasty>
        <hasty_reader><max_threads>1</max_threads>%6<readonly>1</readonly></hasty_reader>
    </profiles>
    <users>
        <default><password/><profile>default</profile>%5</default>
        <reader><password>s3cret</password><profile>reader</profile>%5</reader>
        <hasty><password/><profile>hasty</profile>%5</hasty>
        <hasty_reader><password/><profile>hasty_reader</profile>%5</hasty_reader>
    </users>
    <quotas><default/></quotas>
</yandex>)";

constexpr auto Access = "<networks><ip>127.0.0.1</ip></networks><quota>default</quota>";

constexpr auto SilentLimit =
    "<max_block_size>100</max_block_size><max_rows_to_read>1000</max_rows_to_read>"
    "<read_overflow_mode>break</read_overflow_mode>";

QString root()
{
    return qEnvironmentVariable("THRESHER_CLICKHOUSE_ROOT");
}

quint16 listenAnywhere(QTcpServer &listener)
{
    listener.listen(QHostAddress::LocalHost);
    return listener.serverPort();
}

QProcessEnvironment environment()
{
    const QDir libraries(root() + u"/usr/lib"_s);
    QStringList folders = {libraries.path()};
    for (const QString &folder : libraries.entryList({u"*-linux-*"_s}))
        folders += libraries.filePath(folder);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LD_LIBRARY_PATH"_s, folders.join(u':'));
    return environment;
}

} // namespace

bool DebianServer::isAvailable()
{
    return !root().isEmpty();
}

DebianServer::DebianServer()
{
    QTcpServer http;
    QTcpServer https;
    QTcpServer tcp;
    m_httpsPort = listenAnywhere(https);
    m_httpPort = listenAnywhere(http);
    m_tcpPort = listenAnywhere(tcp);
}

DebianServer::~DebianServer()
{
    stop();
}

void DebianServer::offerHttps(const QString &certificateFile, const QString &keyFile)
{
    m_https = u"<https_port>%1</https_port><openSSL><server><certificateFile>%2</certificateFile>"
              "<privateKeyFile>%3</privateKeyFile><verificationMode>none</verificationMode>"
              "</server></openSSL>"_s.arg(QString::number(m_httpsPort), certificateFile, keyFile);
}

QString DebianServer::secureUrl() const
{
    return u"https://127.0.0.1:%1"_s.arg(m_httpsPort);
}

void DebianServer::start(const QList<const DebianServer *> &shards)
{
    QString cluster;
    for (const DebianServer *shard : shards) {
        cluster += u"<shard><replica><host>127.0.0.1</host><port>%1</port></replica></shard>"_s.arg(
            shard->m_tcpPort);
    }
    const QString file = m_folder.filePath(u"config.xml"_s);
    const QString output = m_folder.filePath(u"output.txt"_s);
    writeFile(file, QString(Configuration)
                        .arg(QString::number(m_httpPort), QString::number(m_tcpPort),
                             m_folder.path(), cluster, Access, SilentLimit, m_https)
                        .toStdString());
    m_process.setProcessEnvironment(environment());
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(output);
    // setpriv ends the server even if the test crashes.
    m_process.start(u"setpriv"_s, {u"--pdeathsig=KILL"_s, root() + u"/usr/sbin/clickhouse-server"_s,
                                   u"--config-file="_s + file});

    const auto answers = [this] { return clickhouse::Connection::open(server(), {}).has_value(); };
    const auto isSettled = [&] { return m_process.state() == QProcess::NotRunning || answers(); };
    if (!QTest::qWaitFor(isSettled, 60'000) || !answers())
        throw std::runtime_error("ClickHouse did not start: " + readFile(output));
}

void DebianServer::stop()
{
    m_process.kill();
    m_process.waitForFinished();
}

clickhouse::Server DebianServer::server() const
{
    return {.url = u"http://127.0.0.1:%1"_s.arg(m_httpPort)};
}

} // namespace thresher::test
