#pragma once

#include "format/framing/recordreader.h"
#include "format/structured/keys.h"

namespace thresher::parsing {

/// A format that reserves some keys, which then outrank the user's keys of a like name.
enum class Specification : std::uint8_t {
    None,
    Serilog, ///< `{"@t":"2026-03-25T13:04:05Z","@mt":"Battery at {Level}","Level":55}`
    Gelf, ///< `{"version":"1.1","short_message":"disk is full","level":3,"_level":"gold"}`
    OpenTelemetry, ///< `{"timeUnixNano":"1772359200000000000","body":{"stringValue":"up"}}`
};

/// The specification that a record with `key` follows.
Specification specificationShownBy(std::string_view key);

/// The keys that `specification` reserves for the time, the level or the message, the best first.
std::span<const std::string_view> reservedKeys(Specification specification, Role role);

/// The journal gives each line that a program prints one level, whatever the line says:
///     {"PRIORITY":"6","MESSAGE":"Traceback (most recent call last):"}
constexpr bool isRelayLevelKey(std::string_view key)
{
    return key == "PRIORITY";
}

/// The line that the journal or a collector passes on in `record`, if it is one of theirs:
///     {"log":"\tat a.B.c(B.java:1)\n","stream":"stderr","container_id":"0a1b"}
std::optional<Output> lineRelayedIn(const Record &record);

/// The journal's JSON has a message with control characters as an array of bytes:
///     {"MESSAGE":[27,91,51,49,109,111,107]}
void decodeJournalBytes(Field &message, TextArena &arena);

/// The names of the columns if `row` is one of PostgreSQL's CSV log, which has none; else empty.
///     2026-03-01 10:00:00.585 UTC,"ann","shop",16,"[local]",69a4.10,1,"idle",…,ERROR,42P01,"no
///     such table",…
std::vector<std::string_view> postgresColumnsOf(std::span<const std::string_view> row);

} // namespace thresher::parsing
