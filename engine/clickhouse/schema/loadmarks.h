#pragma once

#include <string>
#include <vector>

namespace thresher::clickhouse {

// How generated tables take each event of a load once, however often it is sent.
//
// `load` sends its random id and the event's number with each line; other clients send neither, and
// get zeros. A table keeps the two on the last row of each insert, so they are stored with those
// rows or not at all. Its view then skips the events of that load up to the highest number kept.
//
// ClickHouse's own deduplication cannot serve: since 26.2, a table that has it also drops any
// client's insert that equals an earlier one.

constexpr const char *LoadIdColumn = "LoadId";
constexpr const char *LoadEventColumn = "LoadEvent"; ///< Counts from 1.

/// The two names, for a SELECT that passes them on.
std::string loadColumns();

/// The definitions in a table where lines arrive. An INSERT that does not name them needs no
/// values.
std::vector<std::string> arrivingLoadColumns();

/// The definitions in a table that stores lines, with their index.
std::vector<std::string> storedLoadColumns();

/// The end of a view's outermost SELECT, which fills storedLoadColumns().
std::vector<std::string> loadMarks();

/// SQL that holds for the rows of `source` that `target` does not have yet. `ofView` picks out the
/// rows of `target` that the same view wrote, and is empty if it wrote all.
std::string isUnstored(const std::string &source, const std::string &target,
                       const std::string &ofView);

} // namespace thresher::clickhouse
