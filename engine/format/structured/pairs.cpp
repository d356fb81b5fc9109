#include "format/structured/pairs.h"

#include "format/text/textview.h"
#include "platform/compiler.h"

namespace thresher::parsing {

namespace {

constexpr bool isKeyCharacter(char c)
{
    return static_cast<unsigned char>(c) > ' ' && c != '=' && c != '"';
}

Q_NEVER_INLINE std::string_view unescaped(std::string_view text, TextArena &arena)
{
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t escape =
            text[i] == '\\' ? std::string_view("\"\\ntr").find(charAt(text, i + 1)) : NotFound;
        plain += escape == NotFound ? text[i] : "\"\\\n\t\r"[escape];
        i += escape == NotFound ? 0 : 1;
    }
    return arena.store(plain);
}

/// A comma before the next pair is no part of the value: `level=ERROR, till=2`
std::string_view takeBare(std::string_view &rest)
{
    std::string_view value = takeUntil(rest, ' ');
    if (value.ends_with(',') && startsWithPair(rest))
        value.remove_suffix(1);
    return value;
}

/// As Python writes strings: `event='till is open'`. An unclosed quotation runs to the end.
std::string_view takeSingleQuoted(std::string_view &rest)
{
    std::size_t end = 1;
    while (end < rest.size() && (rest[end] != '\'' || isAsciiLetter(charAt(rest, end + 1))))
        end += rest[end] == '\\' ? 2 : 1;
    const std::string_view value = rest.substr(1, end - 1);
    rest = textFrom(rest, end + 1);
    return value;
}

/// Takes the value that `rest` starts with. An unclosed quotation runs to the end.
std::string_view takeValue(std::string_view &rest, TextArena &arena)
{
    if (!rest.starts_with('"'))
        return rest.starts_with('\'') ? takeSingleQuoted(rest) : takeBare(rest);
    rest.remove_prefix(1);
    const std::string_view simple = rest.substr(0, rest.find('"'));
    if (simple.find('\\') == NotFound) {
        rest = textFrom(rest, simple.size() + 1);
        return simple;
    }
    std::size_t end = 0;
    while (end < rest.size() && rest[end] != '"')
        end += rest[end] == '\\' ? 2 : 1;
    const std::string_view value = unescaped(rest.substr(0, end), arena);
    rest = textFrom(rest, end + 1);
    return value;
}

} // namespace

bool startsWithPair(std::string_view line)
{
    const std::size_t end =
        endOfRun(line, 0, [](char c) { return isAsciiWordCharacter(c) || isOneOf(c, ".-@/"); });
    return end > 0 && charAt(line, end) == '=';
}

THRESHER_FLATTEN std::size_t splitPairs(std::string_view line, Record &record, TextArena &arena)
{
    record.clear();
    std::size_t strayWords = 0;
    bool isExtensible = false;
    while (!(line = withoutIndent(line)).empty()) {
        const std::size_t keyLength = endOfRun(line, 0, isKeyCharacter);
        if (keyLength > 0 && charAt(line, keyLength) == '=') {
            const std::string_view key = line.substr(0, keyLength);
            line.remove_prefix(keyLength + 1);
            isExtensible = !line.starts_with('"') && !line.starts_with('\'');
            append(record, key, takeValue(line, arena));
            line.remove_prefix(!isExtensible && line.starts_with(',') ? 1 : 0);
            continue;
        }
        ++strayWords;
        const std::string_view word = takeWord(line);
        if (isExtensible)
            record.back().value = {record.back().value.data(), word.data() + word.size()};
        else
            append(record, word, "true");
    }
    return strayWords;
}

} // namespace thresher::parsing
