#include "format/systems/trace.h"

#include "format/text/textview.h"

#include <array>

namespace thresher::parsing {

namespace {

/// `main.(*Server).run(0xc000010000, {0x1, 0x2})`
bool isGoCall(std::string_view line)
{
    const std::size_t open = line.ends_with(')') ? line.rfind('(') : NotFound;
    if (open == NotFound || open == 0)
        return false;
    const std::string_view name = line.substr(0, open);
    const std::string_view arguments = line.substr(open + 1);
    return !contains(name, " ") && (contains(name, ".") || name == "panic")
           && startsWithAny(arguments, {")", "0x", "{", "..."});
}

bool isPythonFrame(std::string_view text)
{
    return text.starts_with("File \"") && contains(text, "\", line ");
}

bool isChainingNote(std::string_view text)
{
    return startsWithAny(text, {"During handling of the above", "The above exception was"});
}

/// A line of a trace that says nothing about the cause.
bool isFrame(std::string_view line)
{
    const std::string_view text = withoutIndent(line);
    switch (charAt(text, 0)) {
    case 'a':
        if (text.starts_with("at "))
            return text.size() < line.size()
                   || (text.ends_with(')') && contains(firstWord(text.substr(3)), "("));
        break;
    case '.':
        return text.starts_with("... ") && (text.ends_with(" more") || text.ends_with(" omitted"));
    case '#':
        return isAsciiDigit(charAt(text, 1))
               && (contains(text, "): ") || text.ends_with("{main}") || contains(text, " 0x"));
    case '/':
        return text.size() < line.size() && contains(text, ".go:");
    case '-':
        return text.starts_with("--- End of ");
    case 'f':
        if (text.starts_with("from ") && contains(text, ":in "))
            return true;
        break;
    case 'g':
        if (text.starts_with("goroutine ") && text.ends_with("]:"))
            return true;
        break;
    case 'c':
        if (text.starts_with("created by ") && contains(firstWord(text.substr(11)), "."))
            return true;
        break;
    case 'F':
        return isPythonFrame(text);
    case 'D':
    case 'T':
        return isChainingNote(text) || text.starts_with("Traceback (most recent call");
    case 'S':
        return text == "Stack trace:";
    case 's':
        if (text == "stack backtrace:")
            return true;
        break;
    default:
        break;
    }
    return isGoCall(text);
}

/// `socket.timeout: …`, `NotFound: …`: an exception only where one is due.
bool namesClass(std::string_view line)
{
    const std::string_view name = line.substr(0, line.find(": "));
    if (!consistsOf(name, [](char c) { return isAsciiWordCharacter(c) || c == '.'; }))
        return false;
    const std::size_t dot = name.rfind('.');
    if (dot == NotFound)
        return isAsciiUpper(name[0]) && isAsciiLower(charAt(name, 1))
               && std::ranges::count_if(name, isAsciiUpper) > 1;
    const std::string_view last = name.substr(dot + 1);
    return isAsciiUpper(charAt(last, 0)) || last.ends_with("error") || last == "timeout";
}

bool closesBlock(std::string_view line)
{
    return line.size() <= 2 && isOneOf(line.front(), "}])");
}

bool isCause(std::string_view line)
{
    return startsWithAny(withoutIndent(line), {"Caused by: ", "Suppressed: ", "---> ", "[signal "});
}

} // namespace

bool isTraceLine(std::string_view line)
{
    return isFrame(line) || isCause(line);
}

bool isExceptionLine(std::string_view line)
{
    const std::string_view name = line.substr(
        0,
        endOfRun(line, 0, [](char c) { return isAsciiWordCharacter(c) || c == '.' || c == '$'; }));
    if (name.size() < line.size() && line[name.size()] != ':')
        return false;
    return std::ranges::any_of(
        std::array{"Exception", "Error", "Interrupt", "Exit", "Throwable"},
        [&](std::string_view end) { return name.size() > end.size() && name.ends_with(end); });
}

bool continuesUnaided(std::string_view previous, std::string_view line)
{
    if (isBlank(line.front()))
        return true;
    if (closesBlock(line))
        return isBlank(charAt(previous, 0));
    if (line.starts_with("Traceback ("))
        return isChainingNote(previous);
    // Python names the exception last, under a frame or the source line that it quotes.
    if (previous.starts_with("  ") && (isExceptionLine(line) || namesClass(line)))
        return !withoutIndent(previous).starts_with("at ")
               && !withoutIndent(previous).starts_with("... ");
    return isTraceLine(line);
}

bool hasTrace(std::string_view text)
{
    while (!text.empty()) {
        if (isFrame(takeUntil(text, '\n')))
            return true;
    }
    return false;
}

void appendTraceSummary(std::string &out, std::string_view text)
{
    bool isAmongFrames = false;
    while (!text.empty()) {
        const std::string_view line = takeUntil(text, '\n');
        if (trimmed(line).empty())
            continue;
        if (isFrame(line)) {
            isAmongFrames = true;
        } else if (!isAmongFrames || (!isBlank(line.front()) && !closesBlock(line))
                   || isCause(line)) {
            isAmongFrames = false;
            out.append("\n").append(trimmed(line));
        }
    }
}

} // namespace thresher::parsing
