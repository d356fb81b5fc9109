#include "format/structured/cells.h"

#include "format/text/textview.h"

#include <string>

namespace thresher::parsing {

namespace {

/// Where the quotation that `text` is inside ends.
std::size_t closingQuote(std::string_view text)
{
    std::size_t quote = text.find('"');
    while (quote != NotFound && charAt(text, quote + 1) == '"')
        quote = text.find('"', quote + 2);
    return quote;
}

/// Removes the quote that opens a cell, and any spaces before it, if there is one.
bool takeOpeningQuote(std::string_view &rest, char delimiter)
{
    const std::size_t start =
        delimiter == ' ' ? 0 : endOfRun(rest, 0, [](char c) { return c == ' '; });
    if (charAt(rest, start) != '"')
        return false;
    rest.remove_prefix(start + 1);
    return true;
}

std::string_view withSingleQuotes(std::string_view text, TextArena &arena)
{
    if (text.find('"') == NotFound)
        return text;
    std::string plain;
    for (std::size_t i = 0; i < text.size(); i += text[i] == '"' ? 2 : 1)
        plain += text[i];
    return arena.store(plain);
}

} // namespace

bool splitCells(std::string_view row, char delimiter, std::vector<std::string_view> &cells,
                TextArena &arena)
{
    cells.clear();
    // Where blanks separate the cells, those around the row are padding, not empty cells.
    if (delimiter == ' ')
        row = trimmed(row);
    while (true) {
        std::string_view rest = row;
        const bool isQuoted = takeOpeningQuote(rest, delimiter);
        const std::size_t close = isQuoted ? closingQuote(rest) : 0;
        if (close == NotFound) {
            cells.push_back(rest);
            return false;
        }
        const std::size_t end = rest.find(delimiter, close);
        // Text after the closing quote shows that the quotes were part of the cell.
        if (isQuoted && trimmed(rest.substr(0, end).substr(close + 1)).empty())
            cells.push_back(withSingleQuotes(rest.substr(0, close), arena));
        else
            cells.push_back(trimmed({row.data(), rest.data() + std::min(end, rest.size())}));
        if (end == NotFound)
            return true;
        row = delimiter == ' ' ? withoutIndent(rest.substr(end)) : rest.substr(end + 1);
    }
}

bool endsInQuotes(std::string_view line, char delimiter, bool startsInQuotes)
{
    for (bool isQuoted = startsInQuotes; !line.empty() || isQuoted; isQuoted = false) {
        if (isQuoted || takeOpeningQuote(line, delimiter)) {
            const std::size_t close = closingQuote(line);
            if (close == NotFound)
                return true;
            line.remove_prefix(close);
        }
        takeUntil(line, delimiter);
    }
    return false;
}

} // namespace thresher::parsing
