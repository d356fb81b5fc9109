#pragma once

#include "clickhouse/schema/design.h"

namespace thresher::clickhouse {

/// The codec of text, and the last step of every other.
constexpr const char *Codec = "ZSTD(3)";

struct Service {
    std::string name;
    std::string table; ///< Not quoted.
    TableDesign design;
};

// A table is given by what follows its name in CREATE TABLE. A query turns the `Body` of the rows
// of `source`, the SQL after FROM, into rows of that table.

/// For inserting lines, which it hands to its views and does not keep.
std::string ingestTable(bool hasService);
/// The same for the lines of one service, which a view takes from ingestTable().
std::string serviceIngestTable();

std::string typedTable(const TableDesign &design);
std::string typedQuery(const TableDesign &design, const std::string &source);

std::string mapTable(std::span<const Service> services);
std::string mapQuery(const Service &service, const std::string &source);

/// For the lines of services that have no design, in `Service` and `Unmatched`.
std::string otherTable();
std::string otherQuery(const std::string &source);

/// SQL for the time of a row of typedTable(), in the type that all services share.
std::string commonTime(const TableDesign &design);

} // namespace thresher::clickhouse
