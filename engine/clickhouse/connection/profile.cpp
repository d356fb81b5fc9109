#include "clickhouse/connection/profile.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace thresher::clickhouse {

using namespace Qt::StringLiterals;

namespace {

/// A setting that says what happens at a limit, and the settings that hold the limit.
struct OverflowMode {
    const char *name;
    const char *limit;
    const char *otherLimit = "";
};

/// Those that bear on our queries, which have no JOIN or DISTINCT unless a view or the user's
/// condition adds one.
constexpr std::array OverflowModes = {
    OverflowMode{"read_overflow_mode", "max_rows_to_read", "max_bytes_to_read"},
    OverflowMode{"read_overflow_mode_leaf", "max_rows_to_read_leaf", "max_bytes_to_read_leaf"},
    OverflowMode{"timeout_overflow_mode", "max_execution_time"},
    OverflowMode{"timeout_overflow_mode_leaf", "max_execution_time_leaf"},
    OverflowMode{"group_by_overflow_mode", "max_rows_to_group_by"},
    OverflowMode{"sort_overflow_mode", "max_rows_to_sort", "max_bytes_to_sort"},
    OverflowMode{"result_overflow_mode", "max_result_rows", "max_result_bytes"},
    OverflowMode{"set_overflow_mode", "max_rows_in_set", "max_bytes_in_set"},
    OverflowMode{"join_overflow_mode", "max_rows_in_join", "max_bytes_in_join"},
    OverflowMode{"transfer_overflow_mode", "max_rows_to_transfer", "max_bytes_to_transfer"},
    OverflowMode{"distinct_overflow_mode", "max_rows_in_distinct", "max_bytes_in_distinct"},
};

/// With any of these on, an insert can succeed and lack rows. `limit` and `offset` cut what a
/// materialized view passes on, and a first row that equals the columns' names is taken for a
/// header.
constexpr std::array LosingSettings = {
    "async_insert",
    "input_format_allow_errors_num",
    "input_format_allow_errors_ratio",
    "input_format_tsv_detect_header",
    "input_format_tsv_skip_first_lines",
    "limit",
    "materialized_views_ignore_errors",
    "offset",
    "skip_unavailable_shards",
};

} // namespace

Profile::Profile(const QJsonValue &row)
    : m_version(QVersionNumber::fromString(row[0].toString()))
    , m_rights(static_cast<Rights>(std::clamp(row[1].toString().toInt(), 0, 2)))
{
    const QJsonArray names = row[2].toArray();
    const QJsonValue values = row[3];
    for (qsizetype i = 0; i < names.size(); ++i)
        m_values[names[i].toString()] = values[i].toString();
}

QuerySettings Profile::forReading(QuerySettings wanted, std::size_t querySize) const
{
    if (m_rights == Rights::ReadOnly)
        return {};
    if (m_rights == Rights::Write)
        wanted[u"readonly"_s] = u"2"_s;
    // The server spells a query anew for its shards, with more blanks.
    if (2 * querySize > allowedQuerySize())
        wanted[u"max_query_size"_s] = QString::number(2 * querySize);
    addKnown(wanted, {{u"skip_unavailable_shards"_s, u"0"_s}, {u"use_query_cache"_s, u"0"_s}});
    addLoudLimits(wanted);
    return wanted;
}

QuerySettings Profile::forWriting(QuerySettings wanted) const
{
    for (const char *name : LosingSettings)
        addKnown(wanted, {{QString::fromLatin1(name), u"0"_s}});
    // The answer must mean that the rows are stored, and in their order.
    addKnown(wanted, {{u"insert_distributed_sync"_s, u"1"_s}, {u"max_insert_threads"_s, u"1"_s}});
    addLoudLimits(wanted);
    return wanted;
}

QString Profile::silentLimit() const
{
    if (m_rights != Rights::ReadOnly)
        return {};
    const auto spelled = [this](const QString &name) { return name + u" = "_s + m_values[name]; };
    for (const OverflowMode &mode : OverflowModes) {
        const QString name = QString::fromLatin1(mode.name);
        const bool hasLimit =
            isSet(QString::fromLatin1(mode.limit)) || isSet(QString::fromLatin1(mode.otherLimit));
        if (hasLimit && m_values.value(name, u"throw"_s) != u"throw")
            return spelled(name);
    }
    return isSet(u"skip_unavailable_shards"_s) ? spelled(u"skip_unavailable_shards"_s) : QString();
}

std::size_t Profile::longestQuery() const
{
    return m_rights == Rights::ReadOnly ? allowedQuerySize() : SIZE_MAX / 4;
}

std::size_t Profile::allowedQuerySize() const
{
    return m_values.value(u"max_query_size"_s, u"262144"_s).toULongLong();
}

bool Profile::isSet(const QString &name) const
{
    return m_values.value(name).toDouble() != 0;
}

/// A server refuses a query that names a setting of a later version.
void Profile::addKnown(QuerySettings &settings, const QuerySettings &more) const
{
    for (const auto &[name, value] : more.asKeyValueRange()) {
        if (m_values.contains(name))
            settings[name] = value;
    }
}

/// Also where the mode is `throw` already, since another shard may have another profile.
void Profile::addLoudLimits(QuerySettings &settings) const
{
    for (const OverflowMode &mode : OverflowModes)
        addKnown(settings, {{QString::fromLatin1(mode.name), u"throw"_s}});
}

} // namespace thresher::clickhouse
