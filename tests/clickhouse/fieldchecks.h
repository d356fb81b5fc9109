#pragma once

#include "clickhouse/explore/remotetable.h"

#include <string>

namespace thresher::test {

/// The columns of a table for insertRequests().
std::string requestColumns();

/// Inserts one of `shardCount` shares of some made-up requests.
std::string insertRequests(const std::string &table, int shard, int shardCount);

/// Checks that a table of all those requests gives the fields and stats that a file of them does.
void compareFieldsWithAFile(const clickhouse::RemoteTable &table);

} // namespace thresher::test
