#include "format/systems/crash.h"

#include "format/systems/trace.h"
#include "format/text/textview.h"

#include <QtGlobal>

#include <array>
#include <bit>

namespace thresher::parsing {

namespace {

constexpr Crash Preamble{Crash::Kind::Preamble};
constexpr Crash Exception{Crash::Kind::Exception};
constexpr Crash Traceback{Crash::Kind::Traceback, Level::Error};
constexpr Crash Uncaught{Crash::Kind::Uncaught, Level::Error};
constexpr Crash Panic{Crash::Kind::Uncaught, Level::Fatal};
constexpr Crash Death{Crash::Kind::Death, Level::Fatal};

struct Opener {
    std::string_view start;
    Crash crash;
};

constexpr auto Openers = std::to_array<Opener>({
    {"Traceback (most recent call last)", Traceback},
    {"  + Exception Group Traceback (", Traceback},
    {"Fatal Python error: ", Panic},
    {"Exception in thread ", Uncaught}, // Java, Python
    {"# A fatal error has been detected", Panic}, // Java
    {"panic: ", Panic}, // Go
    {"fatal error: ", Panic},
    {"http: panic serving ", Uncaught},
    {"SIGSEGV: ", Panic},
    {"SIGABRT: ", Panic},
    {"fatal runtime error: ", Panic}, // Rust
    {"Fatal error: ", Panic}, // PHP, Swift, OCaml
    {"PHP Fatal error: ", Panic},
    {"PHP Parse error: ", Panic},
    {"Unhandled exception. ", Panic}, // .NET
    {"Unhandled Exception:", Panic},
    {"Fatal error. ", Panic},
    {"Stack overflow.", Panic},
    {"FATAL ERROR: ", Panic}, // Node.js
    {"** (EXIT", Uncaught}, // Elixir
    {"terminate called ", Panic}, // C and C++
    {"libc++abi: terminating", Panic},
    {"Assertion failed: ", Panic},
    {"*** stack smashing detected", Panic},
    {"*** buffer overflow detected", Panic},
    {"double free or corruption", Panic},
    {"free(): ", Panic},
    {"malloc(): ", Panic},
    {"AddressSanitizer:DEADLYSIGNAL", Panic},
    {"WARNING: ThreadSanitizer: ", Uncaught},
    {"Kernel panic - ", Death}, // Linux
    {"Out of memory: Kill", Death},
    {"Out of Memory: Kill", Death},
    {"Memory cgroup out of memory: Kill", Death},
});

/// How shells report the signals that a program does not ask for.
constexpr auto Signals = std::to_array<std::string_view>(
    {"Killed", "Segmentation fault", "Aborted", "Abort trap", "Bus error", "Illegal instruction",
     "Floating point exception", "Trace/breakpoint trap", "Bad system call"});

/// The first four characters of all those, hashed, so that one look rules out most other lines.
class StartTable {
public:
    static constexpr std::size_t Length = 4;

    constexpr StartTable()
    {
        for (const Opener &opener : Openers)
            m_isTaken[slotOf(opener.start)] = true;
        for (const std::string_view signal : Signals)
            m_isTaken[slotOf(signal)] = true;
        m_isTaken[slotOf("thread ")] = true;
    }

    constexpr bool mayHave(std::string_view line) const { return m_isTaken[slotOf(line)]; }

private:
    static constexpr int SlotBits = 12;

    static constexpr std::size_t slotOf(std::string_view text)
    {
        const auto start =
            std::bit_cast<std::uint32_t>(std::array{text[0], text[1], text[2], text[3]});
        return start * 0x9E37'79B1U >> (32 - SlotBits);
    }

    std::array<bool, 1 << SlotBits> m_isTaken{};
};

constexpr StartTable Starts;

std::string_view afterNumber(std::string_view text)
{
    return textFrom(text, endOfRun(text, 0, isAsciiDigit));
}

/// `Killed`, `Aborted (core dumped)`, `Bus error: 10`, `1234 Killed     ./job`, but no sentence.
bool namesSignal(std::string_view text)
{
    text = withoutIndent(afterNumber(withoutIndent(text)));
    return std::ranges::any_of(Signals, [&](std::string_view signal) {
        if (!equalsIgnoringCase(text.substr(0, signal.size()), signal))
            return false;
        const std::string_view rest = text.substr(signal.size());
        return trimmed(rest).empty() || startsWithAny(rest, {"  ", " (core dumped)"})
               || (rest.starts_with(": ") && isAsciiDigit(charAt(rest, 2))
                   && firstWord(afterNumber(rest.substr(2))).empty());
    });
}

/// The line that sanitizers draw above a report.
bool isRule(std::string_view line)
{
    constexpr std::array<std::size_t, 2> lengths = {18, 65};
    return std::ranges::count(lengths, line.size()) > 0
           && consistsOf(line, [](char c) { return c == '='; });
}

/// `==71==ERROR: AddressSanitizer: heap-use-after-free`
bool isOfSanitizer(std::string_view line)
{
    return line.starts_with("==") && isAsciiDigit(charAt(line, 2))
           && afterNumber(line.substr(2)).starts_with("==");
}

/// `thread 'main' panicked at src/main.rs:2:5:`
bool isRustPanic(std::string_view line)
{
    return line.starts_with("thread '")
           && (contains(line, " panicked at ") || line.ends_with("overflowed its stack"));
}

/// `/app/index.js:3`, above the line of source that threw.
bool isNodePlace(std::string_view line)
{
    const std::string_view file = line.substr(0, line.rfind(':'));
    return consistsOf(textFrom(line, file.size() + 1), isAsciiDigit) && !contains(file, " ")
           && (file.starts_with("node:")
               || (file.ends_with("js")
                   && (startsWithAny(file, {"/", "file://"}) || contains(file, ":\\"))));
}

bool isCaret(std::string_view line)
{
    return consistsOf(trimmed(line), [](char c) { return c == '^'; });
}

Q_NEVER_INLINE Crash crashByStart(std::string_view line)
{
    for (const Opener &opener : Openers) {
        if (line[0] == opener.start[0] && line.starts_with(opener.start))
            return opener.crash;
    }
    if (isRustPanic(line) || (isOfSanitizer(line) && contains(line, "Sanitizer: ")))
        return Panic;
    if (isRule(line))
        return Preamble;
    // [1]+  Killed     ./job
    const bool isJob = line[0] == '[' && charAt(line, 2) == ']';
    return (isJob || isAsciiUpper(line[0])) && namesSignal(textFrom(line, isJob ? 4 : 0)) ? Death
                                                                                          : Crash();
}

/// For a line that starts with the name of a program, a file or a class, and a colon.
Q_NEVER_INLINE Crash crashByName(std::string_view line, std::string_view name,
                                 std::string_view rest)
{
    // run.sh: line 3: 1234 Killed     ./job
    if (rest.starts_with(" line "))
        return namesSignal(textFrom(afterNumber(rest.substr(6)), 1)) ? Death : Crash();
    if (name == "zsh")
        return namesSignal(rest) ? Death : Crash();
    // job[71]: segfault at 0 ip 000055d1 sp 00007ffc error 6
    if (rest.starts_with(" segfault at "))
        return Death;
    // job: job.c:9: main: Assertion `n > 0' failed.
    if (line.ends_with("' failed.") && contains(rest, ": Assertion "))
        return Panic;
    // job.rb:3:in `run': no such till (RuntimeError)
    if (line.ends_with(')') && afterNumber(rest).starts_with(":in ") && contains(rest, "': "))
        return Uncaught;
    // job.c:9:5: runtime error: signed integer overflow
    if (isAsciiDigit(charAt(rest, 0))
        && afterNumber(textFrom(afterNumber(rest), 1)).starts_with(": runtime error: "))
        return Uncaught;
    return isAsciiDigit(line.back()) && isNodePlace(line) ? Preamble : Crash();
}

bool continuesSanitizerReport(std::string_view previous, std::string_view line)
{
    if (isRule(line))
        return previous.ends_with("DEADLYSIGNAL") || previous.starts_with("SUMMARY: Thread");
    if (isOfSanitizer(line) || line.starts_with("WARNING: ThreadSanitizer: "))
        return isRule(previous) || !crashAt(line);
    return line.ends_with(" here:")
           || startsWithAny(line, {"READ of size ", "WRITE of size ", "0x", "=>0x", "Address 0x",
                                   "SUMMARY: ", "Shadow byte", "Direct leak of ",
                                   "HINT: ", "Indirect leak of ", "AddressSanitizer can not "});
}

} // namespace

Crash crashAt(std::string_view line)
{
    if (line.size() < StartTable::Length)
        return {};
    if (Starts.mayHave(line) || line[0] == '=' || line[2] == ']') {
        if (const Crash crash = crashByStart(line))
            return crash;
    }
    const std::string_view name =
        line.substr(0, endOfRun(line, 0, [](char c) { return c != ':' && c != ' '; }));
    if (line[0] == '\t' || charAt(line, name.size()) == ' ')
        return {};
    if ((name.ends_with("Error") || name.ends_with("Exception"))
        && (name == "Error" || isExceptionLine(line)))
        return Exception;
    if (name.size() == line.size())
        return {};
    return crashByName(line, name, line.substr(name.size() + 1));
}

bool continuesCrash(std::string_view previous, std::string_view line)
{
    // Rust's message and Node's line of source can be any text.
    if ((isRustPanic(previous) && previous.ends_with(':')) || isNodePlace(previous) || isCaret(line)
        || isCaret(previous))
        return true;
    if (line.starts_with("Traceback ("))
        return startsWithAny(previous, {"Exception in thread ", "Exception ignored"})
               || continuesUnaided(previous, line);
    // The shell's word on a program that has just said why it gives up.
    if (startsWithAny(line, {"Aborted", "Abort trap"}))
        return crashAt(previous).kind == Crash::Kind::Uncaught || previous.starts_with("  what():");
    if (previous == "Unhandled Exception:" || (previous.starts_with('#') && line.starts_with('#')))
        return true;
    return continuesUnaided(previous, line) || continuesSanitizerReport(previous, line)
           || startsWithAny(line, {"note: run with `RUST_BACKTRACE", "note: Some details are ",
                                   "Node.js v", "exit status ", "runtime stack:", "goroutine ",
                                   "PC=0x", "Current thread 0x", "Thread 0x",
                                   "Extension modules: ", "Require stack:", "PHP Stack trace:"});
}

Level levelOfCrashIn(std::string_view text)
{
    Level level = Level::None;
    while (!text.empty()) {
        const Crash crash = crashAt(takeUntil(text, '\n'));
        const bool hasFrames = level == Level::None && crash.kind == Crash::Kind::Exception;
        if (hasFrames && !hasTrace(text))
            return level;
        level = std::max(level, hasFrames ? Level::Error : crash.level);
    }
    return level;
}

bool isBorneOut(Crash crash, const LinesAfter &after)
{
    if (crash.kind == Crash::Kind::Preamble)
        return isCaret(after.second) || contains(after.next, "Sanitizer: ");
    if (crash.kind == Crash::Kind::Exception)
        return isTraceLine(after.next) || isTraceLine(after.second);
    return true;
}

} // namespace thresher::parsing
