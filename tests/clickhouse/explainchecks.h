#pragma once

#include "clickhouse/explore/remotetable.h"

#include <string>

namespace thresher::test {

/// The columns of a table for insertPlays().
std::string playColumns();

/// Inserts one of `shardCount` shares of some made-up plays of videos, with planted faults.
std::string insertPlays(const std::string &table, int shard, int shardCount);

/// Checks that a table of all those plays gives the causes and the counts that were planted.
void checkCausesOfPlays(const clickhouse::RemoteTable &table);

} // namespace thresher::test
