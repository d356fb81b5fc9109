#pragma once

#include "clickhouse/explore/explore.h"
#include "sources/eventsource.h"

namespace thresher {

/// The source of a ClickHouse table. It filters the servers' counts by level, time and mutes with
/// no further query, and fetches events a page at a time.
EventSourcePointer sourceOf(clickhouse::ExplorationPointer table);

/// One that is asked only for its catalogue or its stats. Its census is empty, and it needs no
/// column of text.
EventSourcePointer sourceOfFields(const clickhouse::RemoteTable &table);

} // namespace thresher
