#include "templates/idioms.h"

#include "core/outcomewords.h"
#include "shape/characters.h"

namespace thresher {
namespace {

/// How far to look for the word that confirms a guess.
constexpr std::size_t NearbyBytes = 512;
constexpr std::size_t LongestSqlString = std::size_t{16} << 10;

/// As in `statement: `, `Query\t` or `execute <unnamed>: `.
bool announcesSql(std::string_view before)
{
    before = before.substr(0, before.find_last_not_of(" \t\n") + 1);
    if (!before.ends_with(':') && !before.ends_with("Query"))
        return false;
    before.remove_suffix(before.ends_with(':'));
    const auto takeLastWord = [&before] {
        const std::size_t start = before.find_last_of(" \t\n") + 1;
        const std::string_view word = before.substr(start);
        before = before.substr(0, start - (start > 0));
        return word;
    };
    return isAnyOf(takeLastWord(), {"statement", "query", "sql", "hibernate", "preparing"})
           || isAnyOf(takeLastWord(), {"execute", "parse", "bind"});
}

/// After a string, a masked value, a parameter or NULL, or 0.
std::size_t sqlLiteralEnd(const ShapeText &shape, std::size_t at)
{
    if (shape[at] == '\'') {
        const std::string_view reach = shape.before(at + LongestSqlString);
        // A quote is doubled or escaped inside a string: 'it''s'.
        while ((at = reach.find('\'', at + 1)) != std::string_view::npos) {
            if (shape[at + 1] == '\'')
                ++at;
            else if (shape[at - 1] != '\\')
                return at + 1;
        }
        return 0;
    }
    if (shape[at] == '?')
        return at + 1;
    at += shape[at] == '$';
    const std::string_view word = shape.wordAt(at);
    return holdsWildcard(word) || isAnyOf(word, {"null"}) ? at + word.size() : 0;
}

/// As in `[ann, bob]`.
bool isListOfWords(const ShapeText &shape, std::size_t at)
{
    std::size_t items = 0;
    do {
        at = shape.skipSpace(at + 1);
        const std::size_t length = shape.wordAt(at).size();
        if (length == 0)
            return false;
        at += length;
        ++items;
    } while (shape[at] == ',');
    return items > 1 && shape[at] == ']';
}

} // namespace

bool startsSql(const ShapeText &shape, std::size_t at, std::string_view word)
{
    constexpr std::pair<std::string_view, std::string_view> Openings[] = {
        {"SELECT", "FROM"},   {"INSERT", " INTO"}, {"UPDATE", "SET "},
        {"DELETE", " FROM"},  {"WITH", " AS ("},   {"CREATE", " TABLE"},
        {"CREATE", " INDEX"}, {"ALTER", " TABLE"}, {"DROP", " TABLE"}};
    if (isAsciiCapital(word.back())) {
        for (const auto &[verb, sequel] : Openings) {
            if (word == verb && shape.from(at).substr(0, NearbyBytes).find(sequel) != word.npos)
                return true;
        }
    }
    return announcesSql(shape.before(at))
           && isAnyOf(word, {"alter", "analyze",  "begin",      "call",   "commit",
                             "copy",  "create",   "deallocate", "delete", "discard",
                             "drop",  "end",      "explain",    "grant",  "insert",
                             "merge", "rollback", "savepoint",  "select", "set",
                             "show",  "truncate", "update",     "vacuum", "with"});
}

std::size_t sqlLiteralsEnd(const ShapeText &shape, std::size_t at)
{
    std::size_t end = 0;
    while (const std::size_t next = sqlLiteralEnd(shape, at)) {
        end = next;
        // The rows of `VALUES (1, 'a'), (2, 'b')` are one list.
        const bool endsRow = shape[end] == ')';
        at = shape.skipSpace(end + endsRow);
        if (shape[at] != ',')
            break;
        at = shape.skipSpace(at + 1);
        if (endsRow && shape[at++] != '(')
            break;
    }
    return end;
}

std::string_view commandWords(std::string_view shape)
{
    constexpr int ProgramAndSubcommand = 2;
    const ShapeText text(shape);
    std::size_t start = shape.find_first_not_of('+');
    if (start == 0 || text[start] != ' ') {
        constexpr std::string_view Prompts[] = {"$ ", "[command]", "##[group]Run ", "RUN ",
                                                "Step \xFF/\xFF : "};
        const auto prompt = std::ranges::find_if(
            Prompts, [shape](std::string_view prompt) { return shape.starts_with(prompt); });
        if (prompt == std::end(Prompts))
            return {};
        start = prompt->size();
    }
    std::size_t end = start;
    for (int words = 0; words < ProgramAndSubcommand;) {
        const std::string_view word = text.wordAt(shape.find_first_not_of(" ./", end));
        if (word.empty())
            break;
        end = word.end() - shape.begin();
        // What follows these is an argument.
        if (isAnyOf(word,
                    {"cat", "cd", "cp", "echo", "export", "ls", "mkdir", "mv", "rm", "touch"}))
            break;
        words += word != "sudo" && word != "RUN";
    }
    return text.between(start, end);
}

std::string_view exceptionIn(std::string_view text)
{
    const bool isException = text.ends_with("Exception") || text.ends_with("Error");
    return isException ? text.substr(text.rfind('.') + 1) : std::string_view();
}

std::string_view wrappersOfCause(std::string_view shape)
{
    const std::size_t cause =
        shape.find('\n') == std::string_view::npos ? std::string_view::npos : shape.rfind(CausedBy);
    if (cause == std::string_view::npos)
        return {};
    std::size_t start = shape.find_first_of(":\n");
    while (start < cause && exceptionIn(shape.substr(0, start)).empty())
        start = shape.find_first_of(":\n", start + 1);
    return shape.substr(start, cause - start);
}

std::string_view rootException(std::string_view shape)
{
    for (std::size_t start = 0; (start = shape.rfind('\n')) != std::string_view::npos;
         shape = shape.substr(0, start)) {
        std::string_view line = shape.substr(start);
        line.remove_prefix(line.starts_with(CausedBy) ? CausedBy.size() : 1);
        if (const auto name = exceptionIn(line.substr(0, line.find_first_of(": \r\xFF")));
            !name.empty())
            return name;
    }
    return {};
}

bool opensData(const ShapeText &shape, std::size_t at)
{
    const std::size_t first = shape.skipSpace(at + 1);
    if (shape[at] == '[')
        return isOneOf(shape[first], "\"'{]") || isListOfWords(shape, at);
    const char afterKey = shape[first + shape.wordAt(first).size()];
    return shape[at] == '{' && (isOneOf(shape[first], "\"'{}") || afterKey == ':');
}

bool namesMessage(std::string_view key)
{
    return key == "msg" || key == "message";
}

bool namesReason(std::string_view key)
{
    return isAnyOf(key, {"cause", "err", "errmsg", "error", "error.message", "error_message",
                         "errormessage", "exception", "reason"});
}

bool holdsMessageOrReason(std::string_view record)
{
    const ShapeText text(record);
    for (std::size_t end = 0; (end = record.find("\":", end + 1)) != std::string_view::npos;) {
        const std::string_view key = text.between(record.rfind('"', end - 1) + 1, end);
        const std::size_t value = text.skipSpace(end + 2);
        if (text[value] == '"' && text[value + 1] != '"' && (namesMessage(key) || namesReason(key)))
            return true;
    }
    return false;
}

} // namespace thresher
