#pragma once

#include "clickhouse/connection/profile.h"
#include "clickhouse/connection/server.h"
#include "core/progress.h"

#include <QJsonArray>

#include <memory>

class QSslCertificate;

namespace thresher::clickhouse {

class Exchange;

struct ColumnType {
    QString name; ///< Without Nullable, LowCardinality and parameters.
    bool isNullable = false;
    bool isMaterialized = false;

    bool hasKeys() const { return name == u"Map" || name == u"JSON"; }
};

/// A table's columns, by name.
using Columns = QMap<QString, ColumnType>;

/// It is a usage error, which lists `columns`, if they lack one of `names` that is not empty.
[[nodiscard]] Result<> checkColumns(const QString &table, const Columns &columns,
                                    const QStringList &names);

/// Sends queries to a server and waits for their answers.
/// A call that is cancelled or times out asks the server to stop its query. Errors name the server.
class Connection {
public:
    /// Asks the server for its version and the user's profile. Nothing is sent unless checkedUrl()
    /// passes.
    [[nodiscard]] static Result<Connection> open(const Server &server, const Progress &progress);

    const QVersionNumber &version() const { return m_profile.version(); }
    std::size_t longestQuery() const { return m_profile.longestQuery(); }

    /// Runs `sql` in read-only mode, and returns an array of cells for each row. An answer that is
    /// not whole is an error. `settings` are left out for a user who may change none. Progress
    /// counts the rows that the servers have read.
    [[nodiscard]] Result<QJsonArray> select(const std::string &sql, const Progress &progress,
                                            const QuerySettings &settings = {}) const;

    /// Likewise, for up to `count` rows from the row `first`. It is an error if the profile's own
    /// `limit` leaves fewer. To be sure of that, the server must have counted all rows, as it does
    /// for ORDER BY or WITH TOTALS.
    [[nodiscard]] Result<QJsonArray> selectRange(const std::string &sql, std::int64_t first,
                                                 std::int64_t count, const Progress &progress,
                                                 const QuerySettings &settings = {}) const;

    /// Runs a statement that writes, with its data if it has any. A `query_id` among the settings
    /// names it. After an error it may have taken effect or not.
    [[nodiscard]] Result<> execute(const std::string &sql, const Progress &progress,
                                   const QuerySettings &settings = {});

    [[nodiscard]] Result<Columns> columnsOf(const QString &table, const Progress &progress);

private:
    /// A read may take as long as the server lists it. A write that is stuck is listed too.
    enum class Purpose { Read, Write };

    Connection(Server server, QUrl url);

    Result<QJsonObject> read(const std::string &sql, const Progress &progress,
                             const QuerySettings &settings = {}) const;
    std::unique_ptr<Exchange> start(const std::string &sql, const QuerySettings &settings) const;
    Result<QByteArray> run(Purpose purpose, const std::string &sql, QuerySettings settings,
                           const Progress &progress) const;
    Result<> await(Purpose purpose, Exchange &exchange, const std::string &ofQuery,
                   const Progress &progress) const;
    Result<QJsonObject> resultOf(const QByteArray &answer) const;
    tl::unexpected<Error> problem(const QString &cause, const QByteArray &answer = {}) const;

    Server m_server;
    QUrl m_url;
    Profile m_profile;
    std::shared_ptr<const QList<QSslCertificate>> m_authorities; ///< Null for the system's.
};

/// A cell that holds a whole number, which servers write with or without quotes.
std::int64_t integerOf(const QJsonValue &cell);

} // namespace thresher::clickhouse
