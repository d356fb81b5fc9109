#include "filter/expression.h"

#include "core/text.h"
#include "core/tr.h"
#include "filter/filter.h"

namespace thresher {

namespace {

using Test = FilterTerm::Test;

constexpr std::string_view Spaces = " \t\r\n";

// An operator comes before those that it starts with.
constexpr std::pair<std::string_view, Test> Operators[] = {
    {"!=", Test::Unequal}, {"<=", Test::AtMost}, {">=", Test::AtLeast}, {"==", Test::Equal},
    {"=", Test::Equal},    {"<", Test::Less},    {">", Test::Greater},  {"~", Test::Matches},
};

bool startsName(char c)
{
    return isAsciiLetter(c) || c == '_' || c == '@' || static_cast<unsigned char>(c) >= 0x80;
}

/// The length of the field name that `text` starts with, such as `http.status` or `cs(Referer)`.
std::size_t nameLength(std::string_view text)
{
    if (text.empty() || !startsName(text.front()))
        return 0;
    const auto end = std::ranges::find_if_not(text, [](char c) {
        return startsName(c) || isAsciiDigit(c) || c == '.' || c == '-' || c == '(' || c == ')';
    });
    const std::string_view name(text.begin(), end);
    return name.ends_with('-') ? 0 : name.size(); // `a->b` compares nothing.
}

class TermParser {
public:
    explicit TermParser(std::string_view expression)
        : m_rest(expression)
    {
    }

    bool atEnd()
    {
        take(m_rest.find_first_not_of(Spaces));
        return m_rest.empty();
    }

    Result<FilterTerm> next()
    {
        m_start = m_rest;
        FilterTerm term;
        term.negated = m_rest.starts_with('-') && !endsTerm(1);
        take(term.negated ? 1 : 0);
        RETURN_IF_ERROR(readBody(term));
        term.spelling = spelling();
        return term;
    }

private:
    Result<> readBody(FilterTerm &term)
    {
        if (takeRegex(term))
            return {};
        const std::string_view body = m_rest;
        const bool isQuoted = m_rest.starts_with('"');
        ASSIGN_OR_RETURN(std::string name, isQuoted ? takeQuoted() : takeName());
        if (!name.empty() && takeOperator(term)) {
            term.field = std::move(name);
            return term.test == Test::Matches ? Result<>() : takeOperand(term);
        }
        if (!isQuoted)
            m_rest = body;
        term.value = isQuoted ? std::move(name) : takeWord();
        return {};
    }

    Result<> takeOperand(FilterTerm &term)
    {
        if (endsTerm(0)) {
            return termError(
                spelling(), Tr::tr("A value is missing. To look for this text, put it in quotes."));
        }
        ASSIGN_OR_RETURN(term.value, m_rest.starts_with('"') ? takeQuoted() : takeWord());
        return {};
    }

    bool takeOperator(FilterTerm &term)
    {
        for (const auto &[symbol, test] : Operators) {
            if (!m_rest.starts_with(symbol))
                continue;
            const std::string_view before = m_rest;
            take(symbol.size());
            if (test == Test::Matches && !takeRegex(term)) {
                m_rest = before;
                return false;
            }
            term.test = test;
            return true;
        }
        return false;
    }

    /// A regex ends at a slash that ends a term, so `/var/log` is a word and `/a/b/` needs no
    /// escape.
    bool takeRegex(FilterTerm &term)
    {
        if (!m_rest.starts_with('/') || m_lacksRegexEnd)
            return false;
        for (std::size_t at = 1; at < m_rest.size(); at += m_rest[at] == '\\' ? 2 : 1) {
            const bool anyCase = m_rest.substr(at).starts_with("/i");
            const std::size_t end = at + (anyCase ? 2 : 1);
            if (at > 1 && m_rest[at] == '/' && endsTerm(end)) {
                term.test = Test::Matches;
                term.value = std::string(anyCase ? "(?i)" : "").append(take(end), 1, at - 1);
                return true;
            }
        }
        m_lacksRegexEnd = true;
        return false;
    }

    /// Only `\"` and `\\` are escapes, so that a Windows path can be pasted.
    Result<std::string> takeQuoted()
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
        return termError(m_start, Tr::tr("The closing quote is missing."));
    }

    std::string takeName() { return std::string(take(nameLength(m_rest))); }
    std::string takeWord() { return std::string(take(m_rest.find_first_of(Spaces))); }

    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    bool endsTerm(std::size_t at) const
    {
        return at >= m_rest.size() || Spaces.find(m_rest[at]) != Spaces.npos;
    }

    std::string_view spelling() const { return m_start.substr(0, m_start.size() - m_rest.size()); }

    std::string_view m_rest;
    std::string_view m_start;
    bool m_lacksRegexEnd = false;
};

QString quoted(QString text)
{
    return u'"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

bool isName(const QString &text)
{
    const std::string utf8 = text.toStdString();
    return !utf8.empty() && nameLength(utf8) == utf8.size();
}

QString quotedUnlessPlain(const QString &text)
{
    const bool isPlain =
        !text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return c.isLetterOrNumber(); });
    return isPlain || isName(text) ? text : quoted(text);
}

} // namespace

Result<std::vector<FilterTerm>> parseFilterTerms(std::string_view expression)
{
    std::vector<FilterTerm> terms;
    for (TermParser parser(expression); !parser.atEnd();) {
        ASSIGN_OR_RETURN(terms.emplace_back(), parser.next());
    }
    return terms;
}

tl::unexpected<Error> termError(std::string_view spelling, const QString &problem)
{
    return usageError(Tr::tr("The filter term %1 is wrong. %2").arg(toQString(spelling), problem));
}

QString searchTerm(const QString &text)
{
    return quotedUnlessPlain(text);
}

QString fieldTerm(const QString &field, const QString &value)
{
    return (isName(field) ? field : quoted(field)) + u'=' + quotedUnlessPlain(value);
}

} // namespace thresher
