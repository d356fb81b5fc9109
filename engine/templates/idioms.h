#pragma once

#include "templates/shapetext.h"

namespace thresher {

// What logs quote from other languages: SQL, shell commands, stack traces and data.

/// Whether a statement of SQL starts with the word at `at`.
bool startsSql(const ShapeText &shape, std::size_t at, std::string_view word);

/// After the literal or the list of literals at `at` in SQL, or 0 if there is none.
std::size_t sqlLiteralsEnd(const ShapeText &shape, std::size_t at);

/// The stretch of a shell's command line that says what is done, which is empty in any other shape:
/// `git fetch` in `+ git fetch --tags origin`.
std::string_view commandWords(std::string_view shape);

/// What starts the line of an exception that another has passed on.
constexpr std::string_view CausedBy = "\nCaused by: ";

/// `IOException` for a text that ends in `java.io.IOException`. Empty if it ends in no such name.
std::string_view exceptionIn(std::string_view text);

/// The name of the last exception that starts a later line, with or without `Caused by:`.
std::string_view rootException(std::string_view shape);

/// The stretch of a trace between the first exception's name and the root cause, which only says
/// how the failure was passed on. It is empty in any other shape.
std::string_view wrappersOfCause(std::string_view shape);

/// Whether the bracket at `at` opens a list or a record, rather than an aside or a label.
bool opensData(const ShapeText &shape, std::size_t at);

/// `msg` and the like, whose text is the statement itself where a record is mined whole.
bool namesMessage(std::string_view key);

/// `err`, `reason` and the like, whose text says what went wrong.
bool namesReason(std::string_view key);

/// Whether a record, at any depth, has a text under one of those two kinds of key.
bool holdsMessageOrReason(std::string_view record);

} // namespace thresher
