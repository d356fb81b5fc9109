#pragma once

#include "format/text/levels.h"

namespace thresher::parsing {

/// The first line of a Rails request, whose other lines have no header:
///     Started GET "/cart" for 10.0.0.1 at 2026-03-01 10:00:00 +0100
bool startsRailsRequest(std::string_view line);

/// The level that Redis writes as one of `.-*#`, if `text` starts with it:
///     49:M 01 Mar 2026 12:50:13.457 * ready
LevelMatch matchRedisLevel(std::string_view text);

/// The X server doubles the letter of its level:
///     [    21.125] (EE) no screens found
constexpr bool startsWithXorgLevel(std::string_view text)
{
    return text.size() > 3 && text[3] == ')' && text[1] == text[2]
           && (text[1] == 'I' || text[1] == 'W' || text[1] == 'E');
}

/// Linux is the one program in a syslog that never has a process number:
///     Mar  1 06:55:47 gate kernel: link is up
constexpr bool isKernelTag(std::string_view tag)
{
    return tag == "kernel:";
}

/// Syslog's own note has neither host nor program:
///     Mar  1 06:55:48 --- last message repeated 1 time ---
constexpr bool opensRepeatNote(std::string_view item)
{
    return item == "---";
}

/// What logcat writes between its buffers, and journalctl between boots:
///     --------- beginning of main
///     -- Boot 3f2a9c --
bool isToolBanner(std::string_view line);

/// The level that java.util.logging puts before the message, on a record's second line:
///     Mar 01, 2026 1:02:03 PM org.example.Shop start
///     SEVERE: the till is stuck
LevelMatch matchJavaLoggingLevel(std::string_view secondLine);

} // namespace thresher::parsing
