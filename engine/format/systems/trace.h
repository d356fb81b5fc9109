#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace thresher::parsing {

inline bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts)
{
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return text.starts_with(start); });
}

/// Whether `line` can only be part of a stack trace of Java, Python, Go, .NET, Node.js or PHP.
bool isTraceLine(std::string_view line);

/// Whether `line` names an exception, as `java.io.IOException: closed` and `KeyError: 3` do.
bool isExceptionLine(std::string_view line);

/// Whether `line` goes on from `previous`, the last non-blank line, in a log without headers.
bool continuesUnaided(std::string_view previous, std::string_view line);

/// Whether any line of `text` is part of a trace.
bool hasTrace(std::string_view text);

/// Appends the lines of `text` that say what went wrong, each after a line end: no frames, and no
/// source code quoted under them.
void appendTraceSummary(std::string &out, std::string_view text);

} // namespace thresher::parsing
