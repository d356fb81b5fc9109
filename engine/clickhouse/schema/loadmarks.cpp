#include "clickhouse/schema/loadmarks.h"

#include "clickhouse/schema/tablesql.h"
#include "clickhouse/sql.h"

#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

namespace {

/// `sql` once for each of the two columns, which is its `$0`.
std::vector<std::string> forBoth(const std::string &sql)
{
    return {absl::Substitute(sql, LoadIdColumn), absl::Substitute(sql, LoadEventColumn)};
}

} // namespace

std::string loadColumns()
{
    return absl::Substitute("$0, $1", LoadIdColumn, LoadEventColumn);
}

std::vector<std::string> arrivingLoadColumns()
{
    return forBoth("$0 UInt64 MATERIALIZED 0");
}

std::vector<std::string> storedLoadColumns()
{
    std::vector<std::string> columns = forBoth(absl::Substitute("$$0 UInt64 CODEC($0)", Codec));
    // With an entry for each million rows, a batch reads only where its own load has written.
    columns.push_back(absl::Substitute("INDEX Loads $0 TYPE set(0) GRANULARITY 128", LoadIdColumn));
    return columns;
}

std::vector<std::string> loadMarks()
{
    return forBoth("if(rowNumberInBlock() + 1 = blockSize(), $0, 0) AS $0");
}

// Within a view, `source` holds only the rows that are being inserted.
std::string isUnstored(const std::string &source, const std::string &target,
                       const std::string &ofView)
{
    return absl::Substitute("($0 = 0 OR $1 > (\n"
                            "    WITH (SELECT max($0) FROM $2) AS ThisLoad\n"
                            "    SELECT max($1) FROM $3 WHERE ThisLoad != 0 AND $0 = ThisLoad$4))",
                            LoadIdColumn, LoadEventColumn, identifier(source), identifier(target),
                            ofView.empty() ? "" : " AND " + ofView);
}

} // namespace thresher::clickhouse
