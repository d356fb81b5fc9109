#include "clickhouse/explore/forms.h"

#include "clickhouse/explore/numberroles.h"

#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t TimePrefixSize = 19;

/// A query names each form's hash of up to 20 digits and its roles three times.
constexpr std::size_t queryBytesOf(std::string_view roles)
{
    return 3 * (roles.size() + 24);
}

Timestamp timeOf(const QJsonValue &micros)
{
    return integerOf(micros) > 0 ? Timestamp::fromUtc(integerOf(micros)) : Timestamp();
}

class FormFetcher {
public:
    FormFetcher(Connection &connection, const RemoteTable &table, const RowExpressions &row,
                std::int64_t bucketMicros, const Progress &progress)
        : m_connection(connection)
        , m_table(table)
        , m_row(row)
        , m_bucketMicros(bucketMicros)
        , m_progress(progress)
    {
    }

    Result<std::optional<std::vector<Form>>> fetch() &&
    {
        RETURN_IF_ERROR(addForms({}));
        for (const RolesByForm &roles : takeMixedForms()) {
            if (!m_hasTooMany)
                RETURN_IF_ERROR(addForms(roles));
        }
        return m_hasTooMany ? std::nullopt : std::optional(std::move(m_forms));
    }

private:
    /// It has no subquery, so that each shard of a Distributed table groups its own rows.
    std::string query(const RolesByForm &roles) const
    {
        const std::string keys = absl::Substitute("$0, $1, $2, $3", m_row.by, m_row.level,
                                                  m_row.lacksText, numberRank(m_row, roles));
        return absl::Substitute(
            "SELECT toString($0), $1, count(), minIf($2, $2 > 0), max($2), "
            "min(concat(toString($2 + 1000000000000000000), $3)), "
            "sumMap([intDiv($2, $4)], [toUInt64($2 > 0)]) $5$6 GROUP BY $0, $1 WITH TOTALS",
            m_row.formHash, keys, m_row.micros, m_row.text,
            std::max<std::int64_t>(m_bucketMicros, 1), m_row.source,
            roles.empty() ? "" : " AND " + hasNumberRoles(m_row, roles));
    }

    /// Adds all forms, or only those in `roles`, each split by the rank of its numbers.
    Result<> addForms(const RolesByForm &roles)
    {
        const auto rows = m_connection.selectRange(
            query(roles), 0, std::int64_t{m_table.maxShapes} + 1, m_progress,
            {{u"max_rows_to_group_by"_s, QString::number(m_table.maxShapes)},
             {u"group_by_overflow_mode"_s, u"throw"_s}});
        m_hasTooMany = rows ? m_forms.size() + rows->size() > m_table.maxShapes
                            : rows.error().message.contains(u"rows to GROUP BY");
        if (m_hasTooMany)
            return {};
        if (!rows)
            return tl::unexpected(rows.error());
        for (const QJsonValueConstRef cells : *rows) {
            Form &form = m_forms.emplace_back(formOf(cells));
            if (const auto found = roles.find(form.key.hash); found != roles.end())
                form.key.numberRoles = found->second;
        }
        return {};
    }

    Form formOf(const QJsonValue &cells) const
    {
        Form form;
        form.key.hash = cells[0].toString().toULongLong();
        form.by = cells[1].toString().toStdString();
        form.lacksText = integerOf(cells[3]) != 0;
        form.key.numberRank = integerOf(cells[4]);
        form.tally.count = integerOf(cells[5]);
        form.tally.firstSeen = timeOf(cells[6]);
        form.tally.lastSeen = timeOf(cells[7]);
        form.timeAndSample = cells[8].toString().toStdString();
        form.tally.level =
            levelOfRow(m_table.levelColumn, cells[2].toString().toStdString(), form.sample());

        const QJsonArray places = cells[9][0].toArray();
        const QJsonArray counts = cells[9][1].toArray();
        for (qsizetype i = 0; i < places.size(); ++i) {
            if (const std::uint64_t count = integerOf(counts[i]); count > 0) {
                form.buckets.push_back({Timestamp::fromUtc(integerOf(places[i]) * m_bucketMicros),
                                        count, form.tally.level});
            }
        }
        return form;
    }

    /// Empty if all rows of the form are sure to have its sample's outcome.
    std::string decidingRolesOf(const Form &form) const
    {
        const bool isSure = m_table.shape.mask == Mask::None || form.tally.count == 1
                            || outcomeOf(form.tally.level) == Outcome::Failed;
        return isSure ? std::string() : numberRolesOf(form.sample());
    }

    /// Removes the forms whose rows may differ in outcome. Gives them in parts that each fit a
    /// query.
    std::vector<RolesByForm> takeMixedForms()
    {
        const std::size_t limit = m_connection.longestQuery();
        const std::size_t emptyQuery = query({{0, {}}}).size();
        std::vector<RolesByForm> parts;
        std::size_t size = limit;
        std::vector<Form> sure;
        for (Form &form : m_forms) {
            std::string roles = decidingRolesOf(form);
            if (roles.empty()) {
                sure.push_back(std::move(form));
                continue;
            }
            // Half is left for the server, which spells the query anew for its shards.
            if (size + queryBytesOf(roles) > limit / 2) {
                parts.emplace_back();
                size = emptyQuery;
            }
            size += queryBytesOf(roles);
            parts.back()[form.key.hash] = std::move(roles);
        }
        m_forms = std::move(sure);
        return parts;
    }

    Connection &m_connection;
    const RemoteTable &m_table;
    const RowExpressions &m_row;
    std::int64_t m_bucketMicros;
    const Progress &m_progress;
    std::vector<Form> m_forms;
    bool m_hasTooMany = false;
};

} // namespace

std::string_view Form::sample() const
{
    return std::string_view(timeAndSample).substr(std::min(TimePrefixSize, timeAndSample.size()));
}

Result<std::optional<std::vector<Form>>>
fetchForms(Connection &connection, const RemoteTable &table, const RowExpressions &row,
           std::int64_t bucketMicros, const Progress &progress)
{
    return FormFetcher(connection, table, row, bucketMicros, progress).fetch();
}

} // namespace thresher::clickhouse
