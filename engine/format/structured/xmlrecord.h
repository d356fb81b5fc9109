#pragma once

#include "format/structured/keys.h"
#include "format/text/textarena.h"

namespace thresher::parsing {

/// Turns one XML element into fields. Nested names become `a.b`, as do attributes, without their
/// prefixes; values of one name are joined by blanks. Returns false if the element is broken or cut
/// short, and `record` then has what came before that.
bool flattenXml(std::string_view element, Record &record, TextArena &arena);

/// The name of the element that `text` starts with, or nothing.
std::string_view elementAt(std::string_view text);

/// Whether `line` starts with an element that has a usual name for a record, such as `log4j:event`.
bool startsWithXmlRecord(std::string_view line);

} // namespace thresher::parsing
