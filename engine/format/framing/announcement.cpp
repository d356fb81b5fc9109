#include "format/framing/announcement.h"

#include "format/systems/trace.h"
#include "format/text/textview.h"

namespace thresher::parsing {

namespace {

/// Whether a word of `message` starts with one of `stems`, and is not denied as in `0 failed`.
bool mentions(std::string_view message, std::initializer_list<std::string_view> stems)
{
    constexpr std::size_t examined = 400;
    std::string text(message.substr(0, examined));
    std::ranges::transform(text, text.begin(), toAsciiLower);
    std::string_view before;
    for (std::string_view rest = text; !rest.empty();) {
        const bool isNamed = startsWithAny(rest.substr(isOneOf(rest[0], "([\"'") ? 1 : 0), stems);
        const std::string_view word = takeWord(rest);
        const bool isDenied = before == "0" || before == "no" || before == "without"
                              || contains(word, "=") || rest == "0"
                              || startsWithAny(rest, {"0 ", "0,"});
        if (isNamed && !isDenied)
            return true;
        before = word;
    }
    return false;
}

bool tellsOfCatching(std::string_view message)
{
    return mentions(message, {"panic", "recovered", "recovering", "caught", "exception",
                              "traceback", "stack", "backtrace"});
}

bool tellsOfTrouble(std::string_view message)
{
    return tellsOfCatching(message)
           || mentions(
               message,
               {"fail",        "error",       "cannot",     "can't",   "could not", "couldn't",
                "unable",      "retry",       "again",      "ignor",   "skipping",  "falling",
                "fallback",    "giving up",   "timed out",  "timeout", "refused",   "denied",
                "rejected",    "invalid",     "unexpected", "problem", "lost",      "missing",
                "unavailable", "unreachable", "not ",       "raised",  "threw",     "thrown",
                "interrupted", "disconnect",  "broken",     "handled", "suppress",  "wrong"});
}

/// A traceback starts where its exception was caught, so one that nothing caught starts at the top:
/// `File "job.py", line 9, in <module>`
bool startsAtTop(std::string_view frame)
{
    return frame.ends_with(", in <module>") || frame.ends_with(", in _run_module_as_main");
}

} // namespace

bool announces(const Event &event, Crash crash, const LinesAfter &after)
{
    // A request's line has its level from the status, and says nothing of what comes next.
    const bool isRequest = event.level == Level::Warn && event.impliedLevel == Level::Warn;
    if (crash.kind == Crash::Kind::Death || crash.kind == Crash::Kind::Preamble || isRequest)
        return false;
    const std::string_view message = trimmed(event.message);
    const bool leadsOn = message.empty() || message.ends_with(':');
    if (crash.kind == Crash::Kind::Uncaught)
        return tellsOfCatching(message) || (leadsOn && event.level >= Level::Warn);
    if (event.level >= Level::Error || message.empty() || tellsOfTrouble(message))
        return true;
    // Programs log what they handle as a warning or for debugging, and hardly as information.
    if (event.level == Level::Info || event.level == Level::None)
        return leadsOn && !startsAtTop(after.next);
    return leadsOn || !startsAtTop(after.next);
}

} // namespace thresher::parsing
