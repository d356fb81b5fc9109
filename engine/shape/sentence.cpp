#include "shape/sentence.h"

#include "shape/characters.h"

#include <algorithm>
#include <bitset>

namespace thresher {
namespace {

struct Phrase {
    std::string_view text; ///< In lower case.
    Sense sense = Sense::Failure;
};

constexpr auto Phrases = std::to_array<Phrase>({
    {"can not"},
    {"can't"},
    {"command not found"},
    {"could not"},
    {"couldn't"},
    {"did not complete"},
    {"did not finish"},
    {"did not respond"},
    {"did not start"},
    {"did not succeed"},
    {"killed by signal"},
    {"no space left"},
    {"not ok"},
    {"not successful"},
    {"out of memory"},
    {"reset by peer"},
    {"segmentation fault"},
    {"terminated by signal"},
    {"timed out"},
    {"timeout after"},
    {"has expired", Sense::Trouble},
    {"no such", Sense::Trouble},
    {"not found", Sense::Trouble},
    {"not responding", Sense::Trouble},
});

/// Three letters and the length of a word, which rule out most as the start of a phrase.
std::size_t phraseOutlineOf(std::string_view word)
{
    return ((word[1] & 31U) << 5 | ((word.front() + word.back()) & 31U)) << 4 | (word.size() & 15U);
}

/// These can stand before another noun and only describe it, as in `error handler`.
bool isFailureNoun(std::string_view word)
{
    return isAnyOf(word, {"crash", "deadlock", "err", "error", "exception", "fail", "failure",
                          "oom", "panic", "traceback"});
}

/// Whether a failure's noun before this word is what the sentence is about: `error while reading`,
/// `error reading`, `exception occurred`, `error response`.
bool continuesReport(std::string_view word)
{
    return word.ends_with("ed")
           || (word.ends_with("ing") && word != "handling" && word != "tracking")
           || senseOf(word) != Sense::None || !std::ranges::all_of(word, isAsciiLetter)
           || isAsciiCapital(word.front())
           || isAnyOf(word, {"after",   "and", "at",    "because", "caught",   "code",   "due",
                             "during",  "for", "found", "from",    "has",      "in",     "is",
                             "message", "of",  "on",    "or",      "response", "status", "thrown",
                             "to",      "was", "when",  "while",   "with"});
}

} // namespace

Sentence::Sentence(std::string_view text, Storage &storage)
    : m_text(text)
{
    const std::span places = findWords(text, WideCharacters::PartWords, storage.places);
    storage.words.resize(std::max(storage.words.size(), places.size()));
    m_words = std::span(storage.words).first(places.size());
    std::int32_t count = 0;
    for (std::size_t at = 0; at < places.size(); ++at) {
        const auto [start, end, hasDigit, isLowerCase] = places[at];
        Word &word = m_words[at];
        word.text = {text.data() + start, hasDigit ? 0 : end - start};
        word.start = start;
        word.end = end;
        word.number = hasDigit ? count : -1;
        word.isLowerCase = isLowerCase;
        count += hasDigit ? 1 : 0;
    }
}

bool Sentence::isIdle(Index at) const
{
    const Word &own = m_words[at];
    const Word &following = word(at + 1);
    const bool goesOn = following.start == own.end + 1 && m_text[own.end] == ' ';
    return own.isLowerCase && (goesOn || own.end == m_text.size()) && !following.isNumber()
           && senseOf(own.text) == Sense::None && senseOfPhrase(at) == Sense::None;
}

Sense Sentence::senseAt(Index at) const
{
    if (const Sense sense = senseOfPhrase(at); sense != Sense::None)
        return sense;
    const std::string_view text = word(at).text;
    const Sense sense = senseOf(text);
    if (sense == Sense::None)
        return namesFailure(at) ? Sense::Failure : Sense::None;
    // A timeout with a number is a setting: `waiting with timeout 30 s`.
    const bool isSetting =
        isAnyOf(text, {"timeout"}) && (next(at).isNumber() || next(at + 1).isNumber());
    if (isSetting || isInName(at))
        return Sense::None;
    return sense == Sense::Failure && onlyMentions(at) ? Sense::Warning : sense;
}

bool Sentence::isDenied(Index at) const
{
    const std::string_view before = previous(at).text;
    if (isAnyOf(before, {"if", "ignore", "never", "no", "not", "on", "without", "zero"}))
        return true;
    const bool reachesOver = isPluralNoun(word(at).text) || isPluralNoun(before)
                             || isAnyOf(before, {"any", "an", "fatal"});
    return !before.empty() && reachesOver
           && isAnyOf(previous(at - 1).text, {"no", "without", "zero"});
}

/// A part of a path, an option or a name: `/var/log/error`, `--fail-fast`, `error.html`. But
/// `deploy-failed`, `failed/aborted` and systemd's `status=1/FAILURE` report something.
bool Sentence::isInName(Index at) const
{
    const std::string_view text = word(at).text;
    const std::string_view before = gapAfter(at - 1);
    const std::string_view after = gapAfter(at);
    const bool hasNext = at + 1 < size();
    const bool goesOn = hasNext && after.size() == 1 && isOneOf(after[0], "./\\-");
    const bool endsReport =
        (before == "-" && text.ends_with("ed") && !gapAfter(at - 2).ends_with('-'))
        || (before == "/" && word(at - 1).isNumber() && gapAfter(at - 2) == "=");
    if (endsReport && !goesOn)
        return false;
    const bool hasAlternative = after == "/" && senseOf(word(at + 1).text) != Sense::None;
    return (!before.empty() && isOneOf(before.back(), "/\\$@?&"))
           || (at > 0 && (before == "." || before == "-" || before == "::"))
           || before.ends_with(" -") || before.ends_with(" --") || after.starts_with("()")
           || (hasNext && after == "::") || (goesOn && !hasAlternative);
}

/// `registered error handler`, `skipped after a failed check` and `throws an error` speak of
/// failures without being one. They are warned, so that they still cannot hide in a success.
bool Sentence::onlyMentions(Index at) const
{
    const std::string_view text = word(at).text;
    const std::string_view before = previous(at).text;
    const std::string_view after = next(at).text;
    const bool isShouted = text.size() > 1 && isAsciiCapital(text.back());
    if (isFailureNoun(text) && !isShouted && !after.empty() && !continuesReport(after))
        return true;
    return (text == "failed" && isAnyOf(before, {"a", "the"}))
           || isAnyOf(before, {"should", "throws"})
           || (!before.empty() && isAnyOf(previous(at - 1).text, {"recovered", "throw", "throws"}));
}

bool Sentence::namesFailure(Index at) const
{
    const std::string_view name = word(at).text;
    if (name.ends_with("Exception") || name.ends_with("Error")) {
        return isAsciiCapital(name.front()) && name != "NoError" && !name.starts_with("Test")
               && !isOneOf(peek(word(at).end), "./$");
    }
    if (!isOneOf('_', name) && !name.ends_with("Failed"))
        return false;
    const std::vector<std::string_view> parts = partsOfName(name);
    if (parts.empty() || isInName(at) || kindOfKey(name) == KeyKind::Setting
        || (parts.size() > 2 && isAnyOf(parts.front(), {"should", "test"})))
        return false;
    // `login_failed` reports something, while `parse_error` may be any function's name.
    const std::string_view last = parts.back();
    return name.starts_with("ERR_")
           || (senseOf(last) == Sense::Failure
               && (last.ends_with("ed") || isAsciiCapital(last.back())));
}

Sense Sentence::senseOfPhrase(Index at) const
{
    static const auto starts = [] {
        std::bitset<1 << 14> outlines;
        for (const Phrase &phrase : Phrases)
            outlines.set(phraseOutlineOf(phrase.text.substr(0, phrase.text.find_first_of(" '"))));
        return outlines;
    }();
    if (word(at).text.size() < 2 || !starts[phraseOutlineOf(word(at).text)])
        return Sense::None;
    const auto found = std::ranges::find_if(Phrases, [&](const Phrase &phrase) {
        return isAnyOf(m_text.substr(word(at).start, phrase.text.size()), {phrase.text})
               && !isAsciiWordCharacter(peek(word(at).start + phrase.text.size()));
    });
    return found == Phrases.end() ? Sense::None : found->sense;
}

bool isPluralNoun(std::string_view word)
{
    return word.size() > 1 && word.back() == 's' && !isAsciiCapital(word.front())
           && !isAnyOf(word, {"as", "has", "is", "status", "was"});
}

} // namespace thresher
