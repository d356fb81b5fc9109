#include "fields/slotname.h"

#include "core/text.h"
#include "shape/characters.h"

#include <algorithm>
#include <span>
#include <vector>

namespace thresher {
namespace {

constexpr std::size_t LongestWord = 48;

constexpr std::string_view Fillers[] = {"a",  "all",  "an",  "and", "are", "as",
                                        "be", "been", "is",  "no",  "of",  "only",
                                        "or", "s",    "the", "was", "were"};
constexpr std::string_view Prepositions[] = {"after", "at",   "by",   "for",    "from",
                                             "in",    "into", "on",   "over",   "through",
                                             "to",    "via",  "with", "without"};
constexpr std::string_view Methods[] = {"DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"};
constexpr std::string_view Answers[] = {"answered", "answering", "http",
                                        "replied",  "responded", "returned"};
constexpr std::string_view Particles[] = {"down", "in", "off", "on", "out", "up"};
/// After these, `in 5 s` is a time to come, and not one that was taken.
constexpr std::string_view Prospects[] = {"again",    "due",      "expire",       "expires",
                                          "expiring", "next",     "reconnecting", "restarting",
                                          "retry",    "retrying", "scheduled",    "will"};

bool isListed(std::string_view word, std::span<const std::string_view> list)
{
    return std::ranges::find(list, word) != list.end();
}

bool isNameByte(char c)
{
    return isAsciiWordCharacter(c) || !isAscii(c);
}

/// `User` and `USER` are `user`, while `userId` and `TaskAttempt` stay.
std::string inUsualCase(std::string_view word)
{
    const auto isUpper = [](char c) { return c != toAsciiLower(c); };
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    std::string name(word);
    if (std::ranges::none_of(word.substr(1), isUpper) || std::ranges::none_of(word, isLower))
        std::ranges::transform(name, name.begin(), toAsciiLower);
    return name;
}

std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    for (auto start = text.begin();
         (start = std::find_if(start, text.end(), isNameByte)) != text.end();) {
        const auto end = std::find_if_not(start, text.end(), isNameByte);
        words.emplace_back(start, end);
        start = end;
    }
    return words;
}

bool cannotName(std::string_view word)
{
    return word.size() > LongestWord || isAsciiDigit(word.front())
           || isListed(inUsualCase(word), Fillers);
}

/// The words that lead up to the slot. In `closed, <*> bytes sent` there are none.
std::vector<std::string_view> wordsBefore(std::string_view text)
{
    for (const std::string_view stop : {",", ";", "|", ". ", "\n"}) {
        if (const std::size_t at = text.rfind(stop); at != std::string_view::npos)
            text.remove_prefix(at + 1);
    }
    std::vector<std::string_view> words = wordsOf(text);
    std::erase_if(words, cannotName);
    return words;
}

/// Up to three words that follow the slot after a blank, and that do not lead up to the next one.
std::vector<std::string_view> wordsAfter(const SlotSetting &slot)
{
    if (!slot.after.starts_with(' '))
        return {};
    const auto end =
        std::ranges::find_if(slot.after, [](char c) { return c != ' ' && !isNameByte(c); });
    std::vector<std::string_view> words = wordsOf({slot.after.begin(), end});
    const bool leadsOn = end == slot.after.end() ? !slot.isLast : *end == '=' || *end == ':';
    if (leadsOn && !words.empty())
        words.pop_back();
    const auto stop = std::ranges::find_if(words, [](std::string_view word) {
        return cannotName(word) || isListed(word, Prepositions);
    });
    words.resize(std::min<std::size_t>(stop - words.begin(), 3));
    return words;
}

bool isPlural(std::string_view word)
{
    return word.size() > 2 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us")
           && word != "has" && word != "this";
}

/// What a number counts or measures: `<*> rows`, `<*> open files`, `<*> bytes sent`.
std::string nameFromAfter(const SlotSetting &slot)
{
    const std::vector<std::string_view> words = wordsAfter(slot);
    if (!words.empty() && !unitOf(slot.type).empty())
        return inUsualCase(words.front());
    const auto plural = std::ranges::find_if(words, isPlural);
    return slot.type == FieldType::Integer && plural != words.end() ? inUsualCase(*plural) : "";
}

/// `user=<*>`, `status: <*>`, `"name":"<*>"`
bool endsWithKey(std::string_view text)
{
    const std::size_t last = text.find_last_not_of(" \"'([{<");
    return last != std::string_view::npos && (text[last] == '=' || text[last] == ':');
}

/// `GET /site.css <*>` says nothing of a `css`. The path may have begun in the slot before.
bool endsWithPath(const SlotSetting &slot)
{
    if (!slot.before.ends_with(' '))
        return false;
    const std::string_view text = slot.before.substr(0, slot.before.size() - 1);
    const std::size_t start = text.rfind(' ') + 1;
    return text.find('/', start) != std::string_view::npos || (start == 0 && slot.followsPath);
}

/// A preposition says little by itself: `borrowed connection to <*>` is `connection_to`, and
/// `timed out after <*>` is `timed_out_after`.
std::string nameAfterPreposition(const SlotSetting &slot, std::span<const std::string_view> words)
{
    std::string name = inUsualCase(words.back());
    const auto looksAhead = [](std::string_view word) {
        return isListed(inUsualCase(word), Prospects);
    };
    if (slot.type == FieldType::Duration && name == "in" && std::ranges::none_of(words, looksAhead))
        return "took";
    if (slot.type == FieldType::Duration && name == "for")
        return "duration";
    if (std::string counted = nameFromAfter(slot); !counted.empty())
        return counted;
    for (auto word = words.rbegin() + 1; word != words.rend(); ++word) {
        name.insert(0, inUsualCase(*word) + '_');
        if (!isListed(*word, Particles))
            break;
    }
    return name;
}

} // namespace

std::string nameOfSlot(const SlotSetting &slot)
{
    if (slot.before == ":" && slot.type == FieldType::Integer && slot.followsHost)
        return "port";
    const std::vector<std::string_view> words = wordsBefore(slot.before);
    std::string counted = nameFromAfter(slot);
    const bool isAfterPath = endsWithPath(slot) && !endsWithKey(slot.before);
    if (words.empty() || isAfterPath) {
        if (slot.mayBeStatus && (slot.followsPath || isAfterPath))
            return "status";
        return counted.empty() ? std::string(fieldTypeName(slot.type)) : counted;
    }

    std::string word = inUsualCase(words.back());
    if (endsWithKey(slot.before))
        return word;
    if (isListed(words.back(), Methods))
        return "path";
    if (isListed(word, Prepositions))
        return nameAfterPreposition(slot, words);
    // `deleted <*> rows` is about rows, but `worker <*> starts` about a worker.
    if (slot.type == FieldType::Integer && word.ends_with("ed") && !counted.empty())
        return counted;
    return slot.mayBeStatus && isListed(word, Answers) ? "status" : word;
}

} // namespace thresher
