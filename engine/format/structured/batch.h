#pragma once

#include "format/framing/blockparser.h"
#include "format/structured/jsonrecord.h"

namespace thresher::parsing {

/// The records in `object` if it is a batch of them, as OpenTelemetry's exporters and cloud
/// services write one; else none. Each is a JSON object that also has what the batch says of all
/// its records.
///     {"resourceLogs":[{"resource":{…},"scopeLogs":[{"logRecords":[{…},{…}]}]}]}
std::vector<std::string_view> recordsOfBatch(std::string_view object, JsonFlattener &flattener,
                                             TextArena &arena);

/// Whether `line`, which may be cut short, starts as only a batch does.
bool startsAsBatch(std::string_view line);

/// Turns OpenTelemetry's lists of pairs in `record` into fields:
///     "attributes":[{"key":"service.name","value":{"stringValue":"cart"}}]
void expandAttributes(Record &record, JsonFlattener &flattener);

/// A parser for JSON that makes an event of each record in a batch.
std::unique_ptr<BlockParser> createBatchParser(std::shared_ptr<const Framing> framing);

} // namespace thresher::parsing
