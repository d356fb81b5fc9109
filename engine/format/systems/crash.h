#pragma once

#include "core/level.h"

/// What runtimes and shells print, past the program's logger, when a program breaks.
namespace thresher::parsing {

/// What a line says as the first of a crash.
struct Crash {
    enum class Kind : std::uint8_t {
        None,
        Preamble, ///< `/app/index.js:3`, which is a crash only if the next lines make it one.
        Exception, ///< `java.io.IOException: closed`, likewise. Loggers print it too.
        Traceback, ///< Python's, which loggers print too.
        Uncaught, ///< `panic: …`, which a logger prints only when it says so.
        Death, ///< `Killed`, which is never part of a log line.
    };

    Kind kind = Kind::None;
    Level level = Level::None; ///< None where the line alone proves nothing.

    explicit operator bool() const { return kind != Kind::None; }
};

/// It is cheap enough to be asked of every line that has no level.
Crash crashAt(std::string_view line);

/// Whether `line` goes on from `previous`, the last non-blank line of a crash or a trace.
bool continuesCrash(std::string_view previous, std::string_view line);

/// The level of the worst crash in the lines of `text`, or None.
Level levelOfCrashIn(std::string_view text);

/// The lines that follow the first of a crash. They are empty where none is known.
struct LinesAfter {
    std::string_view next;
    std::string_view second;
};

/// Whether what follows makes a crash of the line that `crash` was found in.
bool isBorneOut(Crash crash, const LinesAfter &after);

} // namespace thresher::parsing
