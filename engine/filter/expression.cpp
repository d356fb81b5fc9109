#include "filter/expression.h"

#include "core/tr.h"

#include <absl/container/flat_hash_map.h>

namespace thresher {

namespace {

/// From the `(` of each group to its `)`.
using GroupEnds = absl::flat_hash_map<const char *, const char *>;

/// Pairs the parentheses that are outside quotes and regexes. A pair is a group if it starts a
/// term, ends one, and holds several. Only the outer pair is a group here:
///     (main() OR (null) OR retry(3 of 5))
class GroupFinder {
public:
    explicit GroupFinder(std::string_view search)
        : m_reader(search)
    {
    }

    GroupEnds find() &&
    {
        while (!m_reader.atEnd()) {
            if (m_reader.rest().starts_with('(') || m_reader.rest().starts_with("-(")) {
                const std::string_view opening = m_reader.take(m_reader.rest().find('(') + 1);
                m_open.push_back({&opening.back(), m_terms});
            } else {
                passTerm();
            }
        }
        return std::move(m_ends);
    }

private:
    struct Opening {
        const char *place = nullptr; ///< Null inside a word.
        std::size_t termsBefore = 0;
    };

    void passTerm()
    {
        const TermResult<FilterTerm> term = m_reader.next(!m_open.empty());
        if (!term) {
            m_reader.takeWord();
            return;
        }
        if (term->spelling.find_first_not_of(')') != std::string_view::npos)
            ++m_terms;
        // Nobody who writes ("disk full") is looking for the quotes.
        if (term->spelling.find_first_of(SearchBlanks) != std::string_view::npos)
            ++m_terms;
        if (term->test != FilterTerm::Test::Matches)
            pairParentheses(unquotedEnd(*term));
    }

    static std::string_view unquotedEnd(const FilterTerm &term)
    {
        const std::string_view value = term.valueSpelling;
        const bool hasQuotes =
            value.starts_with('"') || (!term.choices.empty() && value.find(",\"") != value.npos);
        return hasQuotes ? value.substr(value.rfind('"') + 1) : value;
    }

    void pairParentheses(std::string_view word)
    {
        const std::size_t closingRun = word.find_last_not_of(')') + 1;
        for (std::size_t at = 0; at < word.size(); ++at) {
            if (word[at] == '(')
                m_open.emplace_back();
            if (word[at] != ')' || m_open.empty())
                continue;
            const Opening opening = m_open.back();
            m_open.pop_back();
            if (opening.place && at >= closingRun && m_terms - opening.termsBefore > 1)
                m_ends[opening.place] = &word[at];
        }
    }

    TermReader m_reader;
    std::vector<Opening> m_open;
    std::size_t m_terms = 0;
    GroupEnds m_ends;
};

FilterExpression combined(FilterExpression::Kind kind, std::vector<FilterExpression> parts)
{
    return parts.size() == 1 ? std::move(parts.front())
                             : FilterExpression{.kind = kind, .parts = std::move(parts)};
}

TermResult<FilterExpression> parseGroup(std::string_view text, const GroupEnds &groups, int depth);

TermResult<FilterExpression> parsePart(TermReader &reader, const GroupEnds &groups, int depth)
{
    const std::string_view rest = reader.rest();
    const bool negated = rest.starts_with("-(");
    const auto group = groups.find(rest.data() + (negated ? 1 : 0));
    if (group == groups.end() || group->second >= rest.data() + rest.size()) {
        ASSIGN_OR_RETURN(FilterTerm term, reader.next());
        return FilterExpression{.kind = FilterExpression::Kind::Term, .term = std::move(term)};
    }

    const std::string_view spelling = reader.take(group->second + 1 - rest.data());
    if (depth == MaxGroupDepth) {
        return termMistake(spelling,
                           Tr::tr("Parentheses can be nested %1 deep.").arg(MaxGroupDepth));
    }
    ASSIGN_OR_RETURN(FilterExpression inner,
                     parseGroup({group->first + 1, group->second}, groups, depth + 1));
    bool &negation =
        inner.kind == FilterExpression::Kind::Term ? inner.term.negated : inner.negated;
    negation = negation != negated;
    inner.isEnclosed = true;
    return inner;
}

TermResult<FilterExpression> parseGroup(std::string_view text, const GroupEnds &groups, int depth)
{
    using enum FilterExpression::Kind;
    std::vector<FilterExpression> alternatives;
    std::vector<FilterExpression> parts;
    for (TermReader reader(text); !reader.atEnd();) {
        const std::string_view start = reader.rest();
        ASSIGN_OR_RETURN(FilterExpression part, parsePart(reader, groups, depth));
        // With no term on one side it is a word, as in `state OR`.
        const bool isOr = start.starts_with("OR") && part.term.spelling == "OR";
        if (isOr && !parts.empty() && !reader.atEnd())
            alternatives.push_back(combined(AllOf, std::exchange(parts, {})));
        else
            parts.push_back(std::move(part));
    }
    alternatives.push_back(combined(AllOf, std::move(parts)));
    return combined(AnyOf, std::move(alternatives));
}

void collectTerms(const FilterExpression &expression, std::vector<const FilterTerm *> &terms)
{
    if (expression.kind == FilterExpression::Kind::Term)
        terms.push_back(&expression.term);
    for (const FilterExpression &part : expression.parts)
        collectTerms(part, terms);
}

} // namespace

std::vector<const FilterTerm *> FilterExpression::terms() const
{
    std::vector<const FilterTerm *> found;
    collectTerms(*this, found);
    return found;
}

TermResult<FilterExpression> parseSearch(std::string_view search)
{
    return parseGroup(search, GroupFinder(search).find(), 0);
}

} // namespace thresher
