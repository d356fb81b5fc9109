#include "clickhouse/connection/connection.h"

#include "clickhouse/connection/certificates.h"
#include "clickhouse/connection/exchange.h"
#include "clickhouse/sql.h"
#include "core/logging.h"
#include "core/text.h"
#include "core/tr.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkRequest>
#include <QRegularExpression>
#include <QUrlQuery>
#include <QUuid>

#include <absl/strings/str_cat.h>

namespace thresher::clickhouse {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

constexpr auto ReportInterval = 10ms;
constexpr auto PollInterval = 250ms;
constexpr auto KillPatience = 1s;
constexpr qsizetype MaxQuotedError = 600;

/// A cut answer in this format does not parse, so it cannot pass for a short result.
constexpr const char *AnswerFormat = "\nFORMAT JSONCompact";

/// ClickHouse's own error in an answer, where it follows whatever was sent before it.
QString exceptionIn(const QByteArray &answer)
{
    static const QRegularExpression exception(uR"(Code: \d+(?:\.|, e\.displayText\(\) =) .*)"_s);
    const QString tail = QString::fromUtf8(answer.right(64 << 10));
    QString last;
    for (const QRegularExpressionMatch &match : exception.globalMatch(tail))
        last = match.captured();
    return last;
}

QJsonArray rowsOf(const QJsonObject &result)
{
    return result[u"data"].toArray();
}

ColumnType typeOf(const QJsonValue &description)
{
    static const QRegularExpression wrapped(uR"(^((?:Nullable\(|LowCardinality\()*)(\w*))"_s);
    const QRegularExpressionMatch type = wrapped.match(description[1].toString());
    return {.name = type.captured(2),
            .isNullable = type.captured(1).contains(u"Nullable"),
            .isMaterialized = description[2].toString() == u"MATERIALIZED"};
}

} // namespace

Connection::Connection(Server server, QUrl url)
    : m_server(std::move(server))
    , m_url(std::move(url))
{
    QUrlQuery parameters(m_url);
    for (const QString &user : {m_url.userName(), parameters.queryItemValue(u"user"_s)}) {
        if (m_server.user.isEmpty())
            m_server.user = user;
    }
    parameters.removeAllQueryItems(u"user"_s);
    m_url.setQuery(parameters);
    m_url.setUserInfo({});
}

Result<Connection> Connection::open(const Server &server, const Progress &progress)
{
    ASSIGN_OR_RETURN(QUrl url, checkedUrl(server));
    Connection connection(server, std::move(url));
    if (!server.caFile.isEmpty()) {
        ASSIGN_OR_RETURN(Authorities authorities, readAuthorities(server.caFile));
        connection.m_authorities = std::make_shared<const Authorities>(std::move(authorities));
    }
    ASSIGN_OR_RETURN(const QJsonArray rows, connection.select(Profile::Query, progress));
    if (rows.isEmpty()) {
        return connection.problem(Tr::tr("The user's profile drops rows from every answer, as the "
                                         "setting offset does. Use a profile that does not."));
    }
    connection.m_profile = Profile(rows[0]);
    return connection;
}

Result<QJsonArray> Connection::select(const std::string &sql, const Progress &progress,
                                      const QuerySettings &settings) const
{
    return read(sql, progress, settings).map(rowsOf);
}

// A current server shows `limit` as 0 in system.settings, so only its effect can be seen.
Result<QJsonArray> Connection::selectRange(const std::string &sql, std::int64_t first,
                                           std::int64_t count, const Progress &progress,
                                           const QuerySettings &settings) const
{
    ASSIGN_OR_RETURN(const QJsonObject result,
                     read(absl::StrCat(sql, " LIMIT ", first, ", ", count), progress, settings));
    QJsonArray rows = rowsOf(result);
    if (rows.size() < std::min(count, integerOf(result[u"rows_before_limit_at_least"]) - first)) {
        return problem(
            Tr::tr("It cut the answer short after %n row(s). Remove the setting limit "
                   "from the user's profile, or select fewer rows with an SQL condition.",
                   nullptr, static_cast<int>(rows.size())));
    }
    return rows;
}

Result<> Connection::execute(const std::string &sql, const Progress &progress,
                             const QuerySettings &settings)
{
    ASSIGN_OR_RETURN(const QByteArray answer,
                     run(Purpose::Write, sql, m_profile.forWriting(settings), progress));
    if (!answer.trimmed().isEmpty())
        return problem(Tr::tr("It did not confirm the statement."), answer);
    return {};
}

Result<Columns> Connection::columnsOf(const QString &table, const Progress &progress)
{
    ASSIGN_OR_RETURN(const QJsonArray rows,
                     select("DESCRIBE TABLE " + tableIdentifier(table), progress));
    Columns columns;
    for (const QJsonValueConstRef row : rows)
        columns[row[0].toString()] = typeOf(row);
    return columns;
}

Result<QJsonObject> Connection::read(const std::string &sql, const Progress &progress,
                                     const QuerySettings &settings) const
{
    if (const QString setting = m_profile.silentLimit(); !setting.isEmpty()) {
        return problem(Tr::tr("The user's profile has %1, so an answer may lack rows without "
                              "saying so. Remove that setting, or give the user readonly = 2.")
                           .arg(setting));
    }
    ASSIGN_OR_RETURN(const QByteArray answer,
                     run(Purpose::Read, sql + AnswerFormat,
                         m_profile.forReading(settings, sql.size()), progress));
    return resultOf(answer);
}

std::unique_ptr<Exchange> Connection::start(const std::string &sql,
                                            const QuerySettings &settings) const
{
    QUrlQuery parameters(m_url);
    for (const auto &[name, value] : settings.asKeyValueRange())
        parameters.addQueryItem(name, value);
    QUrl url = m_url;
    url.setQuery(parameters);

    QNetworkRequest request(url);
    if (!m_server.user.isEmpty() || !m_server.password.isEmpty()) {
        const QString user = m_server.user.isEmpty() ? u"default"_s : m_server.user;
        request.setRawHeader("Authorization",
                             "Basic " + (user + u':' + m_server.password).toUtf8().toBase64());
    }
    return std::make_unique<Exchange>(request, QByteArray::fromStdString(sql), m_authorities.get());
}

Result<QByteArray> Connection::run(Purpose purpose, const std::string &sql, QuerySettings settings,
                                   const Progress &progress) const
{
    QString &id = settings[u"query_id"_s];
    if (id.isEmpty())
        id = u"thresher-"_s + QUuid::createUuid().toString(QUuid::Id128);
    const std::string ofQuery = "WHERE query_id = " + literal(id.toStdString());

    // An insert carries its rows after the first line, and they are the user's log.
    const std::string_view statement = purpose == Purpose::Read
                                           ? std::string_view(sql)
                                           : std::string_view(sql).substr(0, sql.find('\n'));
    qCDebug(lcClickHouse) << id << "to" << m_url.host() << toQString(statement);
    QElapsedTimer clock;
    clock.start();
    std::unique_ptr<Exchange> exchange = start(sql, settings);
    if (Result<> outcome = await(purpose, *exchange, ofQuery, progress); !outcome) {
        qCDebug(lcClickHouse) << id << "is given up after" << clock.elapsed() << "ms";
        exchange.reset();
        // Closing the connection does not stop a query that has sent nothing yet.
        start("KILL QUERY " + ofQuery + " ASYNC", {})->waitForEnd(KillPatience);
        return tl::unexpected(std::move(outcome.error()));
    }
    qCDebug(lcClickHouse) << id << "gave" << exchange->received().size() << "bytes in"
                          << clock.elapsed() << "ms";
    if (const QString cause = exchange->failure(); !cause.isEmpty())
        return problem(cause, exchange->received());
    return exchange->received();
}

// Qt hands over no header until all have come, so the server's progress headers are of no use.
Result<> Connection::await(Purpose purpose, Exchange &exchange, const std::string &ofQuery,
                           const Progress &progress) const
{
    const std::string question =
        "SELECT read_rows, total_rows_approx FROM system.processes " + ofQuery + AnswerFormat;
    std::unique_ptr<Exchange> poll;
    QDeadlineTimer nextPoll(PollInterval);
    QDeadlineTimer patience(m_server.timeout);
    Progress::State state;
    while (!exchange.waitForEnd(ReportInterval)) {
        if (purpose == Purpose::Read && !poll && nextPoll.hasExpired())
            poll = start(question, {});
        if (poll && poll->hasEnded()) {
            if (const auto rows = resultOf(poll->received()).map(rowsOf);
                rows && !rows->isEmpty()) {
                state.done = state.events = integerOf(rows->at(0)[0]);
                state.total = integerOf(rows->at(0)[1]);
                patience.setRemainingTime(m_server.timeout);
            }
            poll.reset();
            nextPoll.setRemainingTime(PollInterval);
        }
        RETURN_IF_ERROR(progress.report(state));
        if (patience.hasExpired() && exchange.silence() > m_server.timeout) {
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_server.timeout).count();
            return problem(Tr::tr("It gave no sign of life for %n second(s).", nullptr,
                                  static_cast<int>(seconds)));
        }
        if (exchange.received().size() > Exchange::MaxAnswerMebibytes << 20) {
            return problem(Tr::tr("Its answer is larger than the limit of %1 MiB. Select fewer "
                                  "rows with an SQL condition.")
                               .arg(Exchange::MaxAnswerMebibytes));
        }
    }
    return {};
}

Result<QJsonObject> Connection::resultOf(const QByteArray &answer) const
{
    QJsonObject result = QJsonDocument::fromJson(answer).object();
    if (const QJsonValue exception = result[u"exception"]; exception.isString())
        return problem(Tr::tr("The query failed."), exception.toString().toUtf8());
    if (!result[u"data"].isArray())
        return problem(Tr::tr("Its answer is cut short, or is not from ClickHouse."), answer);
    return result;
}

tl::unexpected<Error> Connection::problem(const QString &cause, const QByteArray &answer) const
{
    QString exception = exceptionIn(answer);
    if (!m_server.password.isEmpty())
        exception.replace(m_server.password, u"***"_s);
    return failure(Tr::tr("ClickHouse at %1: %2")
                       .arg(m_url.toString(QUrl::RemoveQuery),
                            exception.isEmpty() ? cause : exception.left(MaxQuotedError)));
}

Result<> checkColumns(const QString &table, const Columns &columns, const QStringList &names)
{
    for (const QString &name : names) {
        if (!name.isEmpty() && !columns.contains(name)) {
            return usageError(Tr::tr("The table %1 has no column %2. Its columns are: %3.")
                                  .arg(table, name, columns.keys().join(u", ")));
        }
    }
    return {};
}

std::int64_t integerOf(const QJsonValue &cell)
{
    return cell.isString() ? cell.toString().toLongLong() : cell.toInteger();
}

} // namespace thresher::clickhouse
