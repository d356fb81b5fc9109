#include "analysis/texttraits.h"

#include "core/outcomewords.h"
#include "shape/characters.h"

#include <charconv>
#include <functional>

namespace thresher {
namespace {

/// About a screenful. What comes later does not catch the eye.
constexpr std::size_t MaxBytesRead = 2000;

/// `java`, `swift`, `groovy`
constexpr std::size_t LongestExtension = 6;

/// From here on, a status is more likely that of an HTTP response than that of a process.
constexpr int LeastHttpStatus = 200;

template <typename Belongs>
std::string_view takeRun(std::string_view &text, Belongs belongs)
{
    const std::string_view run(text.begin(), std::ranges::find_if_not(text, belongs));
    text.remove_prefix(run.size());
    return run;
}

bool takePrefix(std::string_view &text, std::string_view prefix)
{
    const bool hasIt = text.starts_with(prefix);
    text.remove_prefix(hasIt ? prefix.size() : 0);
    return hasIt;
}

/// The next word, if nothing but some of `gap` comes before it.
std::string_view takeWordAfter(std::string_view &text, std::string_view gap)
{
    takeRun(text, [gap](char c) { return isOneOf(c, gap); });
    return takeRun(text, isAsciiWordCharacter);
}

bool isNumber(std::string_view word)
{
    return !word.empty() && std::ranges::all_of(word, isAsciiDigit);
}

bool namesException(std::string_view word)
{
    return isAsciiCapital(word.front()) && (word.ends_with("Error") || word.ends_with("Exception"));
}

// Each of these rules gets a word and the text after it.

/// For a word of failure:
///     error: no such file        error[E0308]: mismatched types
///     test_login ... FAILED      error TS2304: cannot find name
bool isVerdict(std::string_view word, std::string_view rest)
{
    if (isAnyOf(word, {"err", "errors", "failures"}))
        return false;
    if (std::ranges::all_of(word, isAsciiCapital) || rest.starts_with(':'))
        return true;
    const std::string_view code = takeWordAfter(rest, " [");
    return !code.empty() && isAsciiCapital(code.front()) && isAsciiDigit(code.back())
           && (rest.starts_with(':') || rest.starts_with("]:"));
}

bool isExpectation(std::string_view word)
{
    return isAnyOf(word.substr(0, 6), {"assert"})
           || isAnyOf(word,
                      {"actual", "expect", "expected", "expecting", "undefined", "unexpected"});
}

///     The command "make" exited with 2.        make: *** [all] Error 1        BUILD FAILED
bool startsExitReport(std::string_view word, std::string_view rest)
{
    if (word == "Error")
        return isNumber(takeWordAfter(rest, " ")) && (rest.empty() || rest.starts_with('\n'));
    if (isAnyOf(word, {"build"}))
        return isAnyOf(takeWordAfter(rest, " "), {"failed", "failure"});
    if (!isAnyOf(word, {"exit", "exited", "exiting", "returned", "status"}))
        return false;
    do {
        word = takeWordAfter(rest, " :=(-");
    } while (isAnyOf(word, {"code", "non", "status", "value", "with", "zero"}));
    int code = 0;
    std::from_chars(word.data(), word.data() + word.size(), code);
    return isNumber(word) && code > 0 && code < LeastHttpStatus;
}

///     40 passed, 3 failed        2 tests failed        Failures: 3
/// A number within a sentence is no such count: `worker 3 failed`, `gave up after 5 failures`.
bool startsFailureCount(std::string_view before, std::string_view word, std::string_view rest)
{
    const auto isCounted = [](std::string_view noun) {
        return isAnyOf(noun, {"errors", "failed", "failing", "failures", "problems"});
    };
    if (!isNumber(word))
        return rest.starts_with(": ") && isCounted(word) && isNumber(takeWordAfter(rest, ": "));
    if (before.size() > 1 && isAsciiLetter(before[before.size() - 2]))
        return false;
    const std::string_view next = takeWordAfter(rest, " ");
    const bool mayBeNoun = !next.empty() && (word == "1" || toAsciiLower(next.back()) == 's');
    return isCounted(next) || (word == "1" && isAnyOf(next, {"error", "failure", "problem"}))
           || (mayBeNoun && isCounted(takeWordAfter(rest, " ")));
}

///     cart.c:41    Cart.java:[41,7]    Cart.cs(41,7)    "cart.py", line 41    cart.php on line 41
std::optional<CodeLocation> locationAt(std::string_view word, std::string_view rest)
{
    if (!takePrefix(rest, "."))
        return {};
    const std::string_view extension = takeRun(rest, isAsciiWordCharacter);
    // A host and its port look much the same: `db.example.com:5432`.
    if (extension.empty() || extension.size() > LongestExtension
        || !isAsciiLetter(extension.front())
        || isAnyOf(extension, {"com", "dev", "edu", "io", "local", "net", "org", "svc"}))
        return {};
    for (const std::string_view joint :
         {":[", ":line ", ":", "(", "\", line ", " line ", " on line "}) {
        if (!takePrefix(rest, joint))
            continue;
        if (const std::string_view line = takeRun(rest, isAsciiWordCharacter); isNumber(line))
            return CodeLocation{{word.begin(), extension.end()}, line};
        break;
    }
    return {};
}

/// How test runners mark a test that failed.
std::string_view crossIn(std::string_view text)
{
    for (const std::string_view cross : {"✕", "✖", "✗", "✘"}) {
        if (const std::size_t at = text.find(cross); at != std::string_view::npos)
            return text.substr(at, cross.size());
    }
    constexpr std::string_view NotOk = "not ok";
    return text.substr(0, text.starts_with(NotOk) ? NotOk.size() : 0);
}

} // namespace

TextTraits traitsOf(std::string_view text)
{
    TextTraits traits{.lines = 1 + static_cast<int>(std::ranges::count(text, '\n'))};
    text = text.substr(0, MaxBytesRead);
    traits.verdict = crossIn(text);
    traits.hasWords =
        !std::ranges::all_of(text, [](char c) { return isAscii(c) && !isAsciiLetter(c); });

    Sense worst = Sense::None;
    for (std::string_view rest = text;;) {
        takeRun(rest, std::not_fn(isAsciiWordCharacter));
        const std::string_view before = text.substr(0, text.size() - rest.size());
        const std::string_view word = takeRun(rest, isAsciiWordCharacter);
        if (word.empty())
            return traits;

        const Sense sense = namesException(word) ? Sense::Failure : senseOf(word);
        if (sense > worst) {
            worst = sense;
            traits.badWord = word;
        }
        if (traits.verdict.empty() && sense == Sense::Failure && isVerdict(word, rest))
            traits.verdict = word;
        if (traits.expectation.empty() && isExpectation(word))
            traits.expectation = word;
        if (!traits.location)
            traits.location = locationAt(word, rest);
        traits.reportsExit |= startsExitReport(word, rest);
        traits.countsFailures |= startsFailureCount(before, word, rest);
    }
}

} // namespace thresher
