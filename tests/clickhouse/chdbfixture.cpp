#include "chdbfixture.h"

#include "clickhouse/sql.h"
#include "support/checks.h"
#include "support/fixtures.h"

namespace thresher::test {

using namespace clickhouse;

bool ChdbFixture::start()
{
    if (!Chdb::isAvailable())
        return false;
    // The one shard has this ClickHouse's own port, so it is read without a connection.
    m_chdb = std::make_unique<Chdb>(
        QString("<user_defined_executable_functions_config>%1"
                "</user_defined_executable_functions_config><tcp_port>%2</tcp_port>"
                "<remote_servers><main><shard><replica><host>127.0.0.1</host><port>%2</port>"
                "</replica></shard></main></remote_servers>")
            .arg(projectPath("resources/clickhouse/thresher_function.xml"),
                 QString::number(m_http.port()))
            .toStdString());
    return true;
}

void ChdbFixture::reset()
{
    useProfile({});
    m_chdb->useEmptyDatabase();
}

void ChdbFixture::create(const Log &log, const SchemaSettings &settings)
{
    for (const std::string &statement : must(designSchema(log, settings)).statements)
        m_chdb->query(statement);
}

void ChdbFixture::insert(const Lines &lines, const std::string &columns)
{
    m_chdb->query("CREATE OR REPLACE TABLE arrived (Time DateTime, Body String) ENGINE = Memory");
    m_chdb->query(insertTimed("arrived", lines));
    m_chdb->query("INSERT INTO logs_ingest SELECT " + columns + " FROM arrived");
}

void ChdbFixture::relay(const HttpRequest &request)
{
    std::string settings;
    for (const auto &[name, value] : request.parameters.queryItems()) {
        if (name != "query_id" && name != "readonly")
            settings += ", " + name.toStdString() + " = " + literal(value.toStdString());
    }
    std::string sql = request.body.toStdString();
    if (!settings.empty())
        sql.insert(sql.find("FORMAT "), " SETTINGS" + settings.substr(1) + ' ');
    const Result<std::string> answer = m_chdb->tryQuery(sql);
    // chdb puts what a failed query has written in front of the next answer.
    if (!answer)
        m_chdb->query("SELECT 1");
    if (sql.starts_with("INSERT") && --m_insertsUntilLostAnswer == 0)
        request.socket->abort();
    else if (answer)
        request.answer(QByteArray::fromStdString(*answer));
    else
        request.answer(answer.error().message.toUtf8(), 500);
}

void ChdbFixture::useProfile(const QString &profile)
{
    for (const QString &setting : m_profile.split(", ", Qt::SkipEmptyParts))
        m_chdb->query("SET " + setting.section(' ', 0, 0).toStdString() + " = DEFAULT");
    m_profile = profile;
    if (!profile.isEmpty())
        m_chdb->query("SET " + profile.toStdString());
}

Lines sorted(Lines lines)
{
    std::ranges::sort(lines);
    return lines;
}

ScanSettings withServices()
{
    return {.format = {.pattern = R"(^(?P<time>\S+ \S+) \w+ \[(?P<app>\w+)\] (?P<message>.*))"}};
}

void addEachSchema()
{
    QTest::addColumn<SchemaSettings>("settings");
    QTest::newRow("typed") << SchemaSettings{};
    QTest::newRow("typed by service") << SchemaSettings{.byField = "app"};
    QTest::newRow("map") << SchemaSettings{.layout = Layout::Map};
    QTest::newRow("map by service") << SchemaSettings{.byField = "app", .layout = Layout::Map};
}

} // namespace thresher::test
