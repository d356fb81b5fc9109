#include "templates/rebuilder.h"

#include "shape/wildcard.h"

#include <algorithm>
#include <utility>

namespace thresher {
namespace {

std::vector<std::string_view> piecesOf(std::string_view text)
{
    std::vector<std::string_view> pieces;
    for (; !text.empty(); text.remove_prefix(pieces.back().size()))
        pieces.push_back(text.substr(0, pieceLength(text)));
    return pieces;
}

bool areEqualOrWords(std::string_view left, std::string_view right)
{
    return left == right || (wordLength(left) > 0 && wordLength(right) > 0);
}

using Pieces = std::span<const std::string_view>;

/// `(1, 'a')` and `('b', 'c')` give `(<*>)` rather than `(<*>')`.
void leaveLoneQuoteInSlot(Pieces &head, Pieces &tail)
{
    for (const std::string_view quote : {"'", "\""}) {
        if (std::ranges::count(head, quote) + std::ranges::count(tail, quote) != 1)
            continue;
        if (!head.empty() && head.back() == quote)
            head = head.first(head.size() - 1);
        else if (!tail.empty() && tail.front() == quote)
            tail = tail.subspan(1);
    }
}

} // namespace

TemplateRebuilder::Column::Column(std::string_view first)
    : m_first(first)
{
}

void TemplateRebuilder::Column::add(std::string_view text)
{
    if (text == m_first)
        return;
    if (std::exchange(m_isUniform, false)) {
        m_pieces = piecesOf(m_first);
        m_varies.resize(m_pieces.size());
    }
    const std::vector<std::string_view> pieces = piecesOf(text);
    const auto head = std::ranges::mismatch(m_pieces, pieces).in2;
    const auto tail =
        std::mismatch(pieces.rbegin(), pieces.rend(), m_pieces.rbegin(), m_pieces.rend()).first;
    m_sharedHead = std::min<std::size_t>(m_sharedHead, head - pieces.begin());
    m_sharedTail = std::min<std::size_t>(m_sharedTail, tail - pieces.rbegin());
    m_fewestPieces = std::min({m_fewestPieces, m_pieces.size(), pieces.size()});

    m_differsInWordsOnly &= std::ranges::equal(m_pieces, pieces, areEqualOrWords);
    for (std::size_t at = 0; m_differsInWordsOnly && at < pieces.size(); ++at)
        m_varies[at] = m_varies[at] || pieces[at] != m_pieces[at];
}

void TemplateRebuilder::Column::appendTo(std::string &pattern) const
{
    if (m_isUniform) {
        pattern += m_first;
    } else if (m_differsInWordsOnly) {
        for (std::size_t at = 0; at < m_pieces.size(); ++at)
            pattern += m_varies[at] ? std::string_view(&Wildcard, 1) : m_pieces[at];
    } else {
        std::span head = std::span(m_pieces).first(m_sharedHead);
        std::span tail =
            std::span(m_pieces).last(std::min(m_sharedTail, m_fewestPieces - m_sharedHead));
        leaveLoneQuoteInSlot(head, tail);
        for (const std::string_view piece : head)
            pattern += piece;
        pattern += Wildcard;
        for (const std::string_view piece : tail)
            pattern += piece;
    }
}

TemplateRebuilder::TemplateRebuilder(std::span<const Symbol> skeleton)
    : m_skeleton(skeleton)
{
}

/// The first term of each symbol, and then the number of terms. A variable symbol takes one term,
/// and more only when what follows does not fit otherwise.
std::vector<std::size_t> TemplateRebuilder::alignTerms() const
{
    std::vector<std::size_t> starts(m_skeleton.size() + 1);
    std::size_t afterVariable = 0;
    for (std::size_t symbol = 0; starts[symbol] < m_terms.size();) {
        const std::size_t term = starts[symbol];
        if (symbol < m_skeleton.size()
            && (m_skeleton[symbol].isVariable()
                || m_skeleton[symbol].identity() == m_terms[term].symbol.identity())) {
            afterVariable = m_skeleton[symbol].isVariable() ? symbol + 1 : afterVariable;
            starts[++symbol] = term + 1;
        } else {
            symbol = afterVariable;
            ++starts[symbol];
        }
    }
    return starts;
}

void TemplateRebuilder::add(std::string_view shape)
{
    splitTerms(shape, m_terms);
    const std::vector<std::size_t> starts = alignTerms();
    for (std::size_t symbol = 0; symbol < m_skeleton.size(); ++symbol) {
        const std::string_view text(m_terms[starts[symbol]].text.begin(),
                                    m_terms[starts[symbol + 1] - 1].text.end());
        if (symbol == m_columns.size())
            m_columns.emplace_back(text);
        else
            m_columns[symbol].add(text);
    }
}

std::string TemplateRebuilder::pattern() const
{
    std::string pattern;
    for (const Column &column : m_columns)
        column.appendTo(pattern);
    return pattern;
}

} // namespace thresher
