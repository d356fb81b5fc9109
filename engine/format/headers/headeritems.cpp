#include "format/headers/headeritems.h"

#include "platform/compiler.h"

namespace thresher::parsing {

namespace {

bool isNameCharacter(char c)
{
    return isAsciiWordCharacter(c) || c == '.' || c == '$' || c == ':' || c == '-';
}

bool isSourceLine(std::string_view word)
{
    if (!isAsciiDigit(word.back()))
        return false;
    const std::size_t colon = word.rfind(':');
    const std::size_t dot = word.rfind('.', colon);
    // Only the extension tells `main.go:80` from a host and its port, `shop.example:80`.
    static constexpr std::string_view Extensions[] = {
        "c",   "cc", "clj", "cpp",    "cr",  "cs",    "cu",  "cxx", "dart", "erl",  "ex",
        "exs", "fs", "go",  "groovy", "h",   "hh",    "hpp", "hs",  "java", "jl",   "js",
        "jsx", "kt", "lua", "m",      "mjs", "ml",    "mm",  "php", "pl",   "pm",   "py",
        "qml", "rb", "rs",  "scala",  "sh",  "swift", "tcl", "ts",  "tsx",  "vala", "zig"};
    return colon != NotFound && dot != NotFound && consistsOf(word.substr(colon + 1), isAsciiDigit)
           && std::ranges::count(word, '.') <= 2
           && std::ranges::count(Extensions, word.substr(dot + 1, colon - dot - 1)) > 0;
}

bool isAddress(std::string_view word)
{
    return std::ranges::count(word, '.') == 3
           && consistsOf(word, [](char c) { return isAsciiDigit(c) || c == '.' || c == ':'; });
}

bool isDottedName(std::string_view word)
{
    return isAsciiLetter(word.front()) && word.back() != '.' && consistsOf(word, isNameCharacter)
           && (contains(word, ".") || contains(word, "::"));
}

bool isIdentifier(std::string_view word)
{
    const std::string_view tail = word.substr(1);
    const bool isCamelCase =
        std::ranges::any_of(tail, isAsciiUpper) && std::ranges::any_of(tail, isAsciiLower);
    return isCamelCase || std::ranges::any_of(word, [](char c) {
               return isAsciiDigit(c) || isOneOf(c, "_@[");
           });
}

} // namespace

bool isPunctuation(std::string_view item)
{
    return consistsOf(item, [](char c) { return isOneOf(c, "-|:=>*#~"); });
}

THRESHER_FLATTEN ItemKind kindOfItem(std::string_view item)
{
    if (item.empty())
        return ItemKind::Missing;
    if (groupLength(item) == item.size())
        return ItemKind::Bracketed;
    if (isPunctuation(item))
        return ItemKind::Punctuation;
    const std::string_view word = valueOfItem(item);
    // A code such as `%LINK-3-UPDOWN:` says what happened, and so belongs to the message.
    if (word.empty() || (word.front() & 0x80) != 0 || word.front() == '%')
        return ItemKind::Wording;
    if (contains(word, "="))
        return ItemKind::Assignment;
    if (consistsOf(textFrom(word, word.starts_with('#') ? 1 : 0), isAsciiDigit))
        return ItemKind::Number;
    if (isAddress(word))
        return ItemKind::Address;
    if (isSourceLine(word))
        return ItemKind::SourceLine;
    if (isDottedName(word))
        return ItemKind::DottedName;
    return isIdentifier(word) ? ItemKind::Identifier : ItemKind::Wording;
}

std::string_view firstItem(std::string_view text)
{
    const std::size_t group = groupLength(text);
    if (group > 0 && isOneOf(charAt(text, group), "[(:,"))
        return text.substr(0, group);
    return text.substr(0, endOfRun(text, group, [](char c) { return !isBlank(c); }));
}

std::string_view valueOfItem(std::string_view item)
{
    if (item.size() >= 2
        && (groupLength(item) == item.size() || (item.front() == '"' && item.back() == '"')))
        return trimmed(item.substr(1, item.size() - 2));
    while (!item.empty()
           && (isOneOf(item.back(), ":,") || (item.back() == ']' && !contains(item, "["))))
        item.remove_suffix(1);
    return item;
}

bool endsWithPid(std::string_view item)
{
    item = item.substr(0, item.find("]:"));
    const std::size_t open = item.rfind('[');
    return open != NotFound && open > 0 && isAsciiDigit(charAt(item, open + 1));
}

bool isClassName(std::string_view item)
{
    const auto startsCapitalPart = [](char dot, char next) {
        return dot == '.' && isAsciiUpper(next);
    };
    return kindOfItem(item) == ItemKind::DottedName
           && std::ranges::adjacent_find(item, startsCapitalPart) != item.end();
}

std::size_t findTagEnd(std::string_view text, int words)
{
    constexpr std::size_t longest = 256;
    for (std::size_t i = 1; i < std::min(text.size(), longest) && text[0] != '%'; ++i) {
        if (text[i] == ':') {
            if (i + 1 == text.size() || isBlank(text[i + 1]) || text[i - 1] == ']')
                return i;
        } else if (isBlank(text[i - 1]) && !isBlank(text[i]) && (text[i] == '[' || --words == 0)) {
            break;
        }
    }
    return NotFound;
}

} // namespace thresher::parsing
