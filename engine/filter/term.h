#pragma once

#include "core/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace thresher {

/// What parts the terms of a search.
constexpr std::string_view SearchBlanks = " \t\r\n";

/// One term of a search, as it was written.
struct FilterTerm {
    enum class Test { Contains, Matches, Fits, Equal, Unequal, Less, AtMost, Greater, AtLeast };

    std::string_view spelling; ///< A view into the search, with the term's `-`.
    std::string_view valueSpelling; ///< The end of it, after any operator.
    bool negated = false;
    std::string field; ///< Empty for the whole event.
    Test test = Test::Contains;
    /// Without its quotes or slashes. With Fits, the text to look for where the field is missing.
    std::string value;
    std::vector<std::string> choices; ///< With Fits: values, globs and address ranges.
};

/// What is wrong with a part of a search.
struct TermMistake {
    std::string_view spelling; ///< A view into the search.
    QString problem; ///< A whole sentence.
};

template <typename T = void>
using TermResult = tl::expected<T, TermMistake>;

inline tl::unexpected<TermMistake> termMistake(std::string_view spelling, QString problem)
{
    return tl::unexpected(TermMistake{spelling, std::move(problem)});
}

/// Takes one term after another from a search. It knows nothing of `OR` and groups.
class TermReader {
public:
    explicit TermReader(std::string_view search)
        : m_rest(search)
    {
    }

    /// Skips blanks, and tells whether nothing is left.
    bool atEnd();
    std::string_view rest() const { return m_rest; }
    std::string_view take(std::size_t count);
    std::string_view takeWord();

    /// A quote that is not closed and a comparison with no value are mistakes. With
    /// `mayCloseGroup`, a regex also ends before the parentheses that end a word.
    [[nodiscard]] TermResult<FilterTerm> next(bool mayCloseGroup = false);

private:
    TermResult<> readBody(FilterTerm &term);
    TermResult<> takeOperand(FilterTerm &term);
    void takeChoices(FilterTerm &term);
    bool takeOperator(FilterTerm &term);
    bool takeRegex(FilterTerm &term);
    TermResult<std::string> takeQuoted();
    bool endsTerm(std::size_t at) const;
    std::string_view takenSince(std::string_view earlierRest) const;

    std::string_view m_rest;
    std::string_view m_start;
    std::string_view m_valueStart;
    bool m_mayCloseGroup = false;
    bool m_lacksRegexEnd = false; ///< Looking again for each slash would take quadratic time.
};

/// The length of the field name that `text` starts with, such as `http.status` or `cs(Referer)`.
std::size_t fieldNameLength(std::string_view text);

/// Such as `>=`. Empty for Contains.
std::string_view symbolOf(FilterTerm::Test test);

} // namespace thresher
