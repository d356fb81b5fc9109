#pragma once

#include <QJsonValue>
#include <QMap>
#include <QVersionNumber>

namespace thresher::clickhouse {

/// ClickHouse's settings, by name.
using QuerySettings = QMap<QString, QString>;

/// The settings that a server gives a user's queries. Some of them make a query stop early and
/// report success, so that a part of a table would pass for all of it.
class Profile {
public:
    /// Its answer is one row, which a limit on rows leaves whole.
    static constexpr const char *Query = "SELECT version(), anyIf(value, name = 'readonly'), "
                                         "groupArray(name), groupArray(value) FROM system.settings";

    Profile() = default;
    explicit Profile(const QJsonValue &row);

    const QVersionNumber &version() const { return m_version; }

    /// `wanted`, with what makes a query read-only and turns each silent stop into an error.
    /// Empty for a user who may change no setting.
    QuerySettings forReading(QuerySettings wanted, std::size_t querySize) const;

    /// `wanted`, with what makes an insert store every row or fail.
    QuerySettings forWriting(QuerySettings wanted) const;

    /// A setting, as `name = value`, that can cut a result unseen and that the user may not change.
    /// Empty if there is none.
    QString silentLimit() const;

    /// The bytes of SQL that forReading() can have the server accept.
    std::size_t longestQuery() const;

private:
    /// The values of the setting `readonly`.
    enum class Rights { Write, ReadOnly, ReadAndChangeSettings };

    std::size_t allowedQuerySize() const;
    bool isSet(const QString &name) const;
    void addKnown(QuerySettings &settings, const QuerySettings &more) const;
    void addLoudLimits(QuerySettings &settings) const;

    QVersionNumber m_version;
    Rights m_rights = Rights::ReadOnly;
    QuerySettings m_values;
};

} // namespace thresher::clickhouse
