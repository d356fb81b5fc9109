#include "filter/term.h"

#include "core/text.h"
#include "core/tr.h"

#include <algorithm>

namespace thresher {

namespace {

// An operator comes before those that it starts with, and otherwise the usual spelling is last.
constexpr std::pair<std::string_view, FilterTerm::Test> Operators[] = {
    {"!=", FilterTerm::Test::Unequal}, {"<=", FilterTerm::Test::AtMost},
    {">=", FilterTerm::Test::AtLeast}, {"==", FilterTerm::Test::Equal},
    {"=", FilterTerm::Test::Equal},    {"<", FilterTerm::Test::Less},
    {">", FilterTerm::Test::Greater},  {"~", FilterTerm::Test::Fits},
};

bool startsName(char c)
{
    return isAsciiLetter(c) || c == '_' || c == '@' || static_cast<unsigned char>(c) >= 0x80;
}

} // namespace

std::size_t fieldNameLength(std::string_view text)
{
    if (text.empty() || !startsName(text.front()))
        return 0;
    const auto end = std::ranges::find_if_not(text, [](char c) {
        return startsName(c) || isAsciiDigit(c) || c == '.' || c == '-' || c == '(' || c == ')';
    });
    const std::string_view name(text.begin(), end);
    return name.ends_with('-') ? 0 : name.size(); // `a->b` compares nothing.
}

std::string_view symbolOf(FilterTerm::Test test)
{
    std::string_view found;
    for (const auto &[symbol, meaning] : Operators) {
        if (meaning == (test == FilterTerm::Test::Matches ? FilterTerm::Test::Fits : test))
            found = symbol;
    }
    return found;
}

bool TermReader::atEnd()
{
    take(m_rest.find_first_not_of(SearchBlanks));
    return m_rest.empty();
}

std::string_view TermReader::take(std::size_t count)
{
    const std::string_view taken = m_rest.substr(0, count);
    m_rest.remove_prefix(taken.size());
    return taken;
}

std::string_view TermReader::takeWord()
{
    return take(m_rest.find_first_of(SearchBlanks));
}

TermResult<FilterTerm> TermReader::next(bool mayCloseGroup)
{
    m_start = m_rest;
    m_mayCloseGroup = mayCloseGroup;
    FilterTerm term;
    term.negated = m_rest.starts_with('-') && !endsTerm(1);
    take(term.negated ? 1 : 0);
    RETURN_IF_ERROR(readBody(term));
    term.spelling = takenSince(m_start);
    term.valueSpelling = takenSince(m_valueStart);
    if (term.test == FilterTerm::Test::Fits)
        term.value = term.spelling.substr(term.negated ? 1 : 0);
    return term;
}

TermResult<> TermReader::readBody(FilterTerm &term)
{
    m_valueStart = m_rest;
    if (takeRegex(term))
        return {};
    const bool isQuoted = m_rest.starts_with('"');
    ASSIGN_OR_RETURN(std::string name,
                     isQuoted ? takeQuoted() : std::string(take(fieldNameLength(m_rest))));
    if (!name.empty() && takeOperator(term)) {
        term.field = std::move(name);
        m_valueStart = m_rest;
        return takeOperand(term);
    }
    if (!isQuoted)
        m_rest = m_valueStart;
    term.value = isQuoted ? std::move(name) : std::string(takeWord());
    return {};
}

TermResult<> TermReader::takeOperand(FilterTerm &term)
{
    if (term.test == FilterTerm::Test::Fits) {
        if (!takeRegex(term))
            takeChoices(term);
        return {};
    }
    if (endsTerm(0)) {
        return termMistake(takenSince(m_start),
                           Tr::tr("A value is missing. To look for this text, put it in quotes."));
    }
    ASSIGN_OR_RETURN(term.value, m_rest.starts_with('"') ? takeQuoted() : std::string(takeWord()));
    return {};
}

/// Commas part the choices, except in quotes: `user~ann,"Lee, Bo",guest-*`. Nothing here is a
/// mistake, because the whole term may be a word.
void TermReader::takeChoices(FilterTerm &term)
{
    do {
        const TermResult<std::string> quoted =
            m_rest.starts_with('"') ? takeQuoted() : termMistake({}, {});
        if (quoted)
            term.choices.push_back(*quoted);
        else if (const std::string_view bare = take(m_rest.find_first_of(", \t\r\n"));
                 !bare.empty())
            term.choices.emplace_back(bare);
    } while (m_rest.starts_with(',') && !take(1).empty());
}

bool TermReader::takeOperator(FilterTerm &term)
{
    for (const auto &[symbol, test] : Operators) {
        // `app.conf~` is the name of a backup.
        if (m_rest.starts_with(symbol) && !(test == FilterTerm::Test::Fits && endsTerm(1))) {
            take(symbol.size());
            term.test = test;
            return true;
        }
    }
    return false;
}

/// A regex ends at a slash that ends a term, so `/var/log` is a word and `/a/b/` needs no escape.
bool TermReader::takeRegex(FilterTerm &term)
{
    if (!m_rest.starts_with('/') || m_lacksRegexEnd)
        return false;
    for (std::size_t at = 1; at < m_rest.size(); at += m_rest[at] == '\\' ? 2 : 1) {
        if (at == 1 || m_rest[at] != '/')
            continue;
        const bool anyCase = m_rest.substr(at).starts_with("/i");
        const std::size_t end = at + (anyCase ? 2 : 1);
        if (endsTerm(m_mayCloseGroup ? m_rest.find_first_not_of(')', end) : end)) {
            term.test = FilterTerm::Test::Matches;
            term.value = std::string(anyCase ? "(?i)" : "").append(take(end), 1, at - 1);
            return true;
        }
    }
    m_lacksRegexEnd = true;
    return false;
}

/// Only `\"` and `\\` are escapes, so that a Windows path can be pasted.
TermResult<std::string> TermReader::takeQuoted()
{
    std::string text;
    for (std::size_t at = 1; at < m_rest.size(); ++at) {
        if (m_rest[at] == '"') {
            take(at + 1);
            return text;
        }
        const std::string_view pair = m_rest.substr(at, 2);
        at += pair == "\\\"" || pair == "\\\\" ? 1 : 0;
        text += m_rest[at];
    }
    return termMistake(m_start, Tr::tr("The closing quote is missing."));
}

bool TermReader::endsTerm(std::size_t at) const
{
    return at >= m_rest.size() || SearchBlanks.find(m_rest[at]) != SearchBlanks.npos;
}

std::string_view TermReader::takenSince(std::string_view earlierRest) const
{
    return earlierRest.substr(0, earlierRest.size() - m_rest.size());
}

} // namespace thresher
