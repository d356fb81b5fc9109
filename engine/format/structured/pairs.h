#pragma once

#include "format/structured/keys.h"
#include "format/text/textarena.h"

namespace thresher::parsing {

/// Whether `line` starts with `key=`.
bool startsWithPair(std::string_view line);

/// Splits a line of logfmt, and returns how many words were no pairs. Each of those extends the
/// value before it, as in `msg=disk full`.
std::size_t splitPairs(std::string_view line, Record &record, TextArena &arena);

} // namespace thresher::parsing
