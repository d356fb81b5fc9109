#pragma once

#include <string_view>

namespace thresher {

// The small vocabularies by which values are recognised.

/// An English month or weekday, capitalised, in full or in three letters.
bool isDateName(std::string_view word);

/// `AM`, `PM`, `UTC` or another usual abbreviation after a clock time.
bool isClockSuffix(std::string_view word);

/// `GET`, `POST` or another method of HTTP.
bool isRequestMethod(std::string_view word);

/// A usual top-level domain or data file extension, without the dot. Those of source files are
/// left out: a source file's name belongs to the statement.
bool isNameSuffix(std::string_view word);

} // namespace thresher
