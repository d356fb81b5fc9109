#include "shape/outcomes.h"

#include "shape/characters.h"
#include "shape/valuewords.h"
#include "values/quantity.h"

#include <algorithm>
#include <utility>

namespace thresher {
namespace {

/// A run of `0-9A-Za-z_`.
struct Word {
    std::string_view text; ///< Empty if it has a digit: no rule may depend on which.
    std::size_t start = 0;
    std::size_t end = 0;
    std::int32_t number = -1; ///< Its place among the words with digits, if it is one.

    bool isNumber() const { return number >= 0; }
};

/// Calls `visit` with the bounds of each word and whether it has a digit, until that returns false.
template <typename Visit>
void forEachWord(std::string_view text, Visit visit)
{
    enum Class : std::uint8_t { InWord = 1, Digit = 2 };
    static constexpr auto Classes = [] {
        std::array<std::uint8_t, 256> classes{};
        for (char c = 0; c < 127; ++c)
            classes[c] = (isAsciiWordCharacter(c) ? InWord : 0) | (isAsciiDigit(c) ? Digit : 0);
        return classes;
    }();
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        unsigned seen = 0;
        for (; at < text.size() && Classes[static_cast<unsigned char>(text[at])] != 0; ++at)
            seen |= Classes[static_cast<unsigned char>(text[at])];
        if (at > start && !visit(start, at, (seen & Digit) != 0))
            return;
    }
}

bool isPluralNoun(std::string_view word)
{
    return word.size() > 1 && word.back() == 's' && !isAsciiCapital(word.front())
           && !isAnyOf(word, {"as", "has", "is", "status", "was"});
}

/// Goes through a text's words, and notes what they say and which numbers decide.
class OutcomeReader {
public:
    OutcomeReader(std::string_view text, std::vector<Word> &words,
                  std::vector<TextOutcome::DecidingNumber> &numbers)
        : m_text(text)
        , m_words(words)
        , m_numbers(numbers)
    {
        m_words.clear();
        std::int32_t count = 0;
        forEachWord(text, [&](std::size_t start, std::size_t end, bool hasDigit) {
            m_words.push_back(hasDigit ? Word{{}, start, end, count++}
                                       : Word{text.substr(start, end - start), start, end});
            return true;
        });
    }

    Outcome read()
    {
        for (Index at = 0; at < std::ssize(m_words) && m_outcome != Outcome::Failed; ++at) {
            if (word(at).isNumber() || word(at).start < m_readUntil || readPair(at))
                continue;
            readStatement(at);
            readCode(at);
        }
        return m_outcome;
    }

private:
    using Index = std::ptrdiff_t;

    /// Zero outside the text, on either side.
    char peek(std::size_t at) const { return at < m_text.size() ? m_text[at] : '\0'; }

    const Word &word(Index at) const
    {
        static const Word none;
        return at >= 0 && at < std::ssize(m_words) ? m_words[at] : none;
    }

    /// What stands between a word and the next.
    std::string_view gapAfter(Index at) const
    {
        const std::size_t start = at < 0 ? 0 : word(at).end;
        const std::size_t end = at + 1 < std::ssize(m_words) ? word(at + 1).start : m_text.size();
        return at < std::ssize(m_words) ? m_text.substr(start, end - start) : "";
    }

    /// The word that only a blank parts from this one, or none.
    const Word &next(Index at) const { return word(gapAfter(at) == " " ? at + 1 : -1); }
    const Word &previous(Index at) const { return word(gapAfter(at - 1) == " " ? at - 1 : -1); }

    void note(Outcome outcome) { m_outcome = std::max(m_outcome, outcome); }

    void noteNumber(const Word &number, KeyKind kind)
    {
        m_numbers.push_back({static_cast<std::uint32_t>(number.number), kind});
    }

    /// As in `no errors`, `without any failure`, `did not fail` or `retry on error`.
    bool isDenied(Index at) const
    {
        const std::string_view before = previous(at).text;
        if (isAnyOf(before, {"if", "ignore", "never", "no", "not", "on", "without", "zero"}))
            return true;
        const bool isPlural = isPluralNoun(word(at).text) || isPluralNoun(before);
        return !before.empty() && (isPlural || isAnyOf(before, {"any", "an"}))
               && isAnyOf(previous(at - 1).text, {"no", "without", "zero"});
    }

    /// A part of a path, an option or a name: `/var/log/error`, `--fail-fast`, `error.html`.
    bool isInName(Index at) const
    {
        const std::string_view before = gapAfter(at - 1);
        const std::string_view after = gapAfter(at);
        const bool hasNext = at + 1 < std::ssize(m_words);
        return (!before.empty() && isOneOf(before.back(), "/\\$@?&"))
               || (at > 0 && (before == "." || before == "-" || before == "::"))
               || before.ends_with(" -") || before.ends_with(" --") || after.starts_with("()")
               || (hasNext && (after == "::" || (after.size() == 1 && isOneOf(after[0], "./\\-"))));
    }

    /// With the words that dots or dashes join to its front, as in `error.message`.
    std::string_view keyEndingAt(Index last) const
    {
        Index first = last;
        while (!word(first - 1).text.empty()
               && (gapAfter(first - 1) == "." || gapAfter(first - 1) == "-"))
            --first;
        return m_text.substr(word(first).start, word(last).end - word(first).start);
    }

    /// Without its quotes. After a colon, blanks may come first.
    std::string_view valueAfter(std::size_t sign) const
    {
        std::size_t start = sign + 1;
        while ((m_text[sign] == ':' || peek(sign - 1) == ' ') && peek(start) == ' ')
            ++start;
        start += peek(start) == '\\' && peek(start + 1) == '"';
        const bool isQuoted = isOneOf(peek(start), "\"'");
        const std::string_view rest = m_text.substr(start + isQuoted);
        if (isQuoted)
            return rest.substr(0, rest.find_first_of(m_text[start] == '"' ? "\"\\" : "'"));
        if (rest.starts_with("[]") || rest.starts_with("{}") || rest.starts_with("()"))
            return rest.substr(0, 2);
        const std::string_view value =
            rest.substr(0, rest.find_first_of(rest.starts_with('(') ? " \t\n,;" : " \t\n,;)]}|&"));
        return value.substr(0, value.size() - value.ends_with('.'));
    }

    /// The place of the `=` or `:` that makes the word a key, or 0.
    std::size_t signAfter(Index at) const
    {
        std::size_t sign = word(at).end;
        sign += peek(sign) == '\\';
        sign += isOneOf(peek(sign), "\"'") || (peek(sign) == ' ' && peek(sign + 1) == '=');
        return isOneOf(peek(sign), "=:") && !isOneOf(peek(sign + 1), "=:/") ? sign : 0;
    }

    /// Reads `key=value` or `key: value`. False if the word is to be read as part of a sentence.
    bool readPair(Index at)
    {
        const std::size_t sign = signAfter(at);
        if (sign == 0 || gapAfter(at - 1) == "?" || gapAfter(at - 1) == "&")
            return false;
        const bool isProse = m_text[sign] == ':' && sign == word(at).end;
        const KeyKind kind =
            isProse && namesExitCode(at) ? KeyKind::Failures : kindOfKey(keyEndingAt(at));
        if (kind == KeyKind::Other || (isProse && kind == KeyKind::Setting))
            return !isProse;
        const std::string_view value = valueAfter(sign);
        const std::size_t valueEnd = value.end() - m_text.begin();
        const bool isCount = kind == KeyKind::Failures || kind == KeyKind::Warnings;
        const Word &first = word(at + 1);

        if (kind == KeyKind::Setting || (isCount && isDenied(at))) {
            m_readUntil = valueEnd;
        } else if (first.isNumber() && first.start < valueEnd && !isCount) {
            if (kind == KeyKind::Status)
                noteNumber(first, kind);
        } else if (first.isNumber() && first.end == valueEnd && !(isProse && goesOn(at + 1))) {
            noteNumber(first, kind);
        } else if (std::ranges::any_of(value, isAsciiDigit) || (isProse && value.empty())
                   || (isProse && isCount && goesOn(at + 1))) {
            note(isCount ? outcomeOfValue(kind, "something") : Outcome::Routine);
        } else {
            note(outcomeOfValue(kind, value));
            m_readUntil = isCount ? valueEnd : 0;
        }
        return true;
    }

    /// Whether a sentence goes on after the word, as in `failed: 0 bytes were written` or
    /// `error: no such file`, and not with another pair, as in `Failures: 0 Errors: 0`.
    bool goesOn(Index at) const
    {
        return !next(at).text.empty() && signAfter(at + 1) == 0
               && !isAnyOf(next(at).text, {"error"});
    }

    /// In `403 Forbidden` and `412 Precondition Failed` the number says all, and says less.
    bool isStatusPhrase(Index at) const
    {
        const Word &number =
            previous(isAnyOf(previous(at).text, {"expectation", "precondition"}) ? at - 1 : at);
        return isAsciiCapital(word(at).text.front()) && number.isNumber() && !m_numbers.empty()
               && m_numbers.back().kind == KeyKind::Status
               && std::cmp_equal(m_numbers.back().ordinal, number.number)
               && isAnyOf(word(at).text, {"failed", "forbidden", "unauthorized"});
    }

    /// The sense of one word, of a few (`timed out`), or of a name (`KeyError`, `TASK_FAILED`).
    Sense senseAt(Index at) const
    {
        const std::string_view text = word(at).text;
        if (const Sense sense = senseOf(text); sense != Sense::None) {
            // A timeout with a number is a setting: `waiting with timeout 30 s`.
            const bool isSetting =
                isAnyOf(text, {"timeout"}) && (next(at).isNumber() || next(at + 1).isNumber());
            return isSetting || isInName(at) || isStatusPhrase(at) ? Sense::None : sense;
        }
        switch (toAsciiLower(text.front())) {
        case 'c':
            if ((isAnyOf(text, {"could", "can"}) && isAnyOf(next(at).text, {"not"}))
                || (isAnyOf(text, {"couldn", "can"}) && gapAfter(at) == "'"))
                return Sense::Failure;
            break;
        case 'n':
            if (isAnyOf(text, {"not"}) && isAnyOf(next(at).text, {"ok", "successful"}))
                return Sense::Failure;
            if ((isAnyOf(text, {"not"}) && isAnyOf(next(at).text, {"found", "responding"}))
                || (isAnyOf(text, {"no"}) && isAnyOf(next(at).text, {"such"})))
                return Sense::Trouble;
            break;
        case 'o':
            if (isAnyOf(text, {"out"})
                && (isAnyOf(previous(at).text, {"timed"})
                    || (isAnyOf(next(at).text, {"of"}) && isAnyOf(next(at + 1).text, {"memory"}))))
                return Sense::Failure;
            break;
        default:
            break;
        }
        return namesFailure(at) ? Sense::Failure : Sense::None;
    }

    bool namesFailure(Index at) const
    {
        const std::string_view name = word(at).text;
        if (name.ends_with("Exception") || name.ends_with("Error")) {
            return isAsciiCapital(name.front()) && name != "NoError"
                   && !isOneOf(peek(word(at).end), "./$");
        }
        if (!isOneOf('_', name) && !name.ends_with("Failed"))
            return false;
        const std::vector<std::string_view> parts = partsOfName(name);
        if (parts.empty() || isInName(at) || kindOfKey(name) == KeyKind::Setting)
            return false;
        // `login_failed` reports something, while `parse_error` may be any function's name.
        const std::string_view last = parts.back();
        return name.starts_with("ERR_")
               || (senseOf(last) == Sense::Failure
                   && (last.ends_with("ed") || isAsciiCapital(last.back())));
    }

    /// The number that counts what the word names: the 0 in `0 failed`, `0 tests failed` or
    /// `0 of 9 failed`, but not in `worker 0 failed`.
    const Word &countBefore(Index at) const
    {
        Index count = at - 1;
        const bool hasNoun = isPluralNoun(previous(at).text)
                             || (isPluralNoun(word(at).text) && !previous(at).text.empty());
        count -= hasNoun ? 1 : 0;
        if (!previous(count + 1).isNumber())
            return word(-1);
        if (previous(count).text == "of" && previous(count - 1).isNumber())
            return word(count - 2);
        if (gapAfter(count - 1) == "/" && word(count - 1).isNumber())
            return word(count - 1);

        const std::string_view gap = gapAfter(count - 1);
        const std::string_view label = previous(count).text;
        const bool startsClause = count == 0 || (gap.size() > 1 && !gap.ends_with('#'));
        const bool isCount = hasNoun || isPluralNoun(word(at).text) || startsClause
                             || gapAfter(at).starts_with("(s)")
                             || isAnyOf(label, {"and", "found", "had", "has", "ok", "passed",
                                                "skipped", "succeeded", "with"});
        return word(isCount ? count : -1);
    }

    void readStatement(Index at)
    {
        const Sense sense = senseAt(at);
        if (sense == Sense::None || isDenied(at))
            return;
        const KeyKind kind = sense == Sense::Failure ? KeyKind::Failures : KeyKind::Warnings;
        // A count may also follow: `errors 0, dropped 2`.
        const bool isCountedAfter = next(at).isNumber() && isPluralNoun(word(at).text);
        if (const Word &count = countBefore(at); count.isNumber())
            noteNumber(count, kind);
        else if (isCountedAfter)
            noteNumber(next(at), kind);
        else if (!isAnyOf(next(at).text, {"code"}) || !word(at + 2).isNumber())
            note(sense == Sense::Failure ? Outcome::Failed : Outcome::Warned);
    }

    /// Whether the word is the last of `exit code`, `exited with status` and the like.
    bool namesExitCode(Index at) const
    {
        const bool saysCode = isAnyOf(word(at).text, {"code", "status"});
        while (isAnyOf(word(at).text, {"code", "status", "with"}) && gapAfter(at - 1) == " ")
            --at;
        return isAnyOf(word(at).text, {"exit", "exited", "exiting", "rc"})
               || (saysCode && isAnyOf(word(at).text, {"error", "return"}));
    }

    /// Reads `exited with 1`, `returned 503`, `HTTP/1.1" 404` and `GET /cart 200`.
    void readCode(Index at)
    {
        const std::string_view text = word(at).text;
        if (isAsciiCapital(text.front()))
            readRequest(at);
        const Word &number = word(at + 1);
        if (!number.isNumber() || (gapAfter(at) != " " && gapAfter(at) != " -")
            || (gapAfter(at + 1) == "." && word(at + 2).isNumber())
            || isPluralNoun(next(at + 1).text))
            return;
        const std::string_view verb = text == "with" ? previous(at).text : text;
        if (namesExitCode(at))
            noteNumber(number, KeyKind::Failures);
        else if (isAnyOf(verb,
                         {"code", "http", "replied", "responded", "response", "returned", "status"})
                 || text == "Completed")
            noteNumber(number, KeyKind::Status);
    }

    void readRequest(Index at)
    {
        const std::string_view text = word(at).text;
        const bool isMethod = isRequestMethod(text) && gapAfter(at).starts_with(' ')
                              && (gapAfter(at).ends_with('/') || gapAfter(at).starts_with(" /")
                                  || word(at + 1).text.starts_with("http"));
        if (!isMethod && !(text == "HTTP" && gapAfter(at) == "/"))
            return;
        const std::size_t end = m_text.find(' ', word(at).end + 1);
        Index after = at + 1;
        while (after < std::ssize(m_words) && word(after).start < end)
            ++after;
        if (word(after).isNumber() && gapAfter(after) != "." && !isUnit(next(after).text))
            noteNumber(word(after), KeyKind::Status);
        m_readUntil = std::min(end, m_text.size());
    }

    std::string_view m_text;
    std::vector<Word> &m_words;
    std::vector<TextOutcome::DecidingNumber> &m_numbers;
    std::size_t m_readUntil = 0; ///< Words before it have been read as part of something else.
    Outcome m_outcome = Outcome::Routine;
};

} // namespace

TextOutcome::TextOutcome(std::string_view text)
{
    thread_local std::vector<Word> words;
    m_ofWords = OutcomeReader(text, words, m_numbers).read();
    if (m_ofWords == Outcome::Failed)
        m_numbers.clear();
    std::ranges::sort(m_numbers, {}, &DecidingNumber::ordinal);
}

Outcome TextOutcome::of(std::string_view text) const
{
    Outcome outcome = m_ofWords;
    if (m_numbers.empty())
        return outcome;
    auto wanted = m_numbers.begin();
    std::uint32_t ordinal = 0;
    forEachWord(text, [&](std::size_t start, std::size_t end, bool hasDigit) {
        for (; hasDigit && wanted != m_numbers.end() && wanted->ordinal == ordinal; ++wanted)
            outcome =
                std::max(outcome, outcomeOfValue(wanted->kind, text.substr(start, end - start)));
        ordinal += hasDigit ? 1 : 0;
        return wanted != m_numbers.end();
    });
    return outcome;
}

} // namespace thresher
