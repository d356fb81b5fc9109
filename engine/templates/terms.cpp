#include "templates/terms.h"

#include "shape/characters.h"
#include "shape/hash.h"
#include "shape/outcomes.h"
#include "shape/valuemask.h"
#include "templates/idioms.h"
#include "templates/wording.h"

#include <algorithm>
#include <utility>

namespace thresher {
namespace {

/// How far to look for a closing quote in a sentence, where a stray one is common.
constexpr std::size_t LongestQuotation = 256;
/// Likewise for an assigned value or a record.
constexpr std::size_t LongestData = std::size_t{64} << 10;

/// A mark stands for itself, so that Symbol::isMark() needs no hash.
std::uint64_t identityOf(Role role, std::string_view text)
{
    if (role >= Role::Value)
        return 0;
    return text.size() == 1 ? static_cast<unsigned char>(text[0]) | (text[0] == 0) << 8
                            : hashOf(text);
}

/// 1 for `Disk`, and 3 for `DISK`.
unsigned caseBitsOf(std::string_view text)
{
    if (text.empty() || !isAsciiCapital(text.front()))
        return 0;
    return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; }) ? 1 : 3;
}

bool hasParts(std::string_view word)
{
    return std::ranges::any_of(word, [](char c) { return isAsciiDigit(c) || isOneOf(c, ".-/@"); });
}

class TermSplitter {
public:
    TermSplitter(std::string_view shape, std::vector<Term> &terms)
        : m_shape(shape)
        , m_command(commandWords(shape))
        , m_terms(terms)
    {
    }

    void split()
    {
        const std::string_view shape = m_shape.from(0);
        takeRequest(requestTarget(shape));
        if (const std::string_view wrappers = wrappersOfCause(shape); wrappers.data()) {
            const std::size_t start = wrappers.begin() - shape.begin();
            takeUpTo(start);
            if (hasRoom() && m_taken <= start)
                take(Role::Value, start, start + wrappers.size());
        }
        takeUpTo(shape.size());
        take(Role::Mark, m_shape.skipSpace(m_taken), shape.size());
    }

private:
    bool hasRoom() const
    {
        constexpr std::size_t MostTermsOfAStep = 8;
        return m_terms.size() + MostTermsOfAStep < MaxTerms;
    }

    void take(Role role, std::size_t start, std::size_t end)
    {
        const Symbol symbol(role, m_shape.between(start, end), isBlankOrLineEnd(m_shape[m_taken]));
        m_terms.push_back({m_shape.between(m_taken, end), symbol});
        m_taken = end;
    }

    /// No rule sees what follows `end`.
    void takeUpTo(std::size_t end)
    {
        const ShapeText whole = std::exchange(m_shape, ShapeText(m_shape.before(end)));
        for (std::size_t at = 0; (at = m_shape.skipSpace(m_taken)) < end && hasRoom();)
            m_isInSql ? takeSql(at) : takeNext(at);
        m_shape = whole;
        m_isInSql = false;
    }

    /// Takes a pair of quotes or brackets, and all between them as one term.
    void takeEnclosed(Role role, std::size_t open, std::size_t close)
    {
        take(Role::Mark, open, open + 1);
        take(role, open + 1, close);
        take(Role::Mark, close, close + 1);
    }

    /// Takes a pair of quotes, and the terms between them.
    void takeQuotedText(std::size_t open, std::size_t close)
    {
        take(Role::Mark, open, open + 1);
        takeUpTo(close);
        if (hasRoom())
            take(Role::Mark, close, close + 1);
    }

    /// `GET /cart/<*>?<*> <*> Not Found`: all but the query and the number says what happened.
    void takeRequest(std::string_view target)
    {
        if (target.empty())
            return;
        const std::size_t start = target.begin() - m_shape.from(0).begin();
        const std::size_t routeEnd = start + std::min(target.find('?'), target.size());
        take(Role::Fixed, 0, routeEnd);
        take(Role::Value, routeEnd, m_shape.valueRunEnd(start + target.size() + 1));
        if (isStatusPhrase(m_shape.from(m_taken)))
            take(Role::Fixed, m_taken, m_shape.size());
    }

    /// `SELECT id FROM carts WHERE item IN (4, 5)`: only the literals vary.
    void takeSql(std::size_t at)
    {
        if (const std::size_t end = sqlLiteralsEnd(m_shape, at))
            take(Role::Value, at, end);
        else if (const std::string_view word = m_shape.wordAt(at); !word.empty())
            take(Role::Fixed, at, at + word.size());
        else
            takeMark(at);
    }

    void takeMark(std::size_t at) { take(Role::Mark, at, at + characterLength(m_shape.from(at))); }

    void takeNext(std::size_t at)
    {
        const std::string_view word = m_shape.wordAt(at);
        if (holdsWildcard(word))
            takeValues(at, at + word.size());
        else if (!word.empty())
            takeWord(at, word);
        else if (isAssignment(at) && m_shape[at - 1] == ']')
            takeAssignment(at, {});
        else if (m_shape.from(at).starts_with("()"))
            takeEnclosed(Role::Value, at, at + 1);
        else if (!takeQuotation(at) && !takeData(at))
            takeMark(at);
    }

    void takeValues(std::size_t start, std::size_t firstEnd)
    {
        const bool isKey = isAssignment(firstEnd);
        take(Role::Value, start, isKey ? firstEnd : m_shape.valueRunEnd(start));
        if (isKey)
            takeAssignment(firstEnd, {});
    }

    void takeWord(std::size_t start, std::string_view word)
    {
        const std::size_t end = start + word.size();
        const std::size_t next = m_shape.skipSpace(end);
        if (isAssignment(next)) {
            take(Role::Key, start, end);
            return takeAssignment(next, word);
        }
        m_isInSql = startsSql(m_shape, start, word);
        take(m_isInSql ? Role::Fixed : roleOfWord(start, word), start, end);
        m_hasWords = true;
    }

    Role roleOfWord(std::size_t start, std::string_view word) const
    {
        const std::size_t end = start + word.size();
        const std::string_view rest = m_shape.from(end);
        const bool isCode = rest.starts_with("::") || m_shape.before(start).ends_with("::")
                            || rest.starts_with("()") || word.ends_with("Exception")
                            || word.ends_with("Error");
        if (isCode || (!m_command.empty() && word.end() <= m_command.end()))
            return Role::Fixed;
        // `port: <*>` is a label, and `fetch --tags` a command.
        const bool isLabel = rest.starts_with(':') && !isAsciiDigit(word.back())
                             && m_shape[m_shape.skipSpace(end + 1)] == Wildcard;
        const bool hasOption = rest.starts_with(" --") && isAsciiLetter(m_shape[end + 3]);
        if (isLabel || hasOption || isWording(word))
            return Role::Wording;
        return hasParts(word) ? Role::Name : Role::Word;
    }

    bool isAssignment(std::size_t at) const
    {
        return m_shape[at] == '=' && !isOneOf(m_shape[at + 1], "=>");
    }

    void takeAssignment(std::size_t sign, std::string_view key)
    {
        take(Role::Mark, sign, sign + 1);
        const std::size_t start = m_shape.skipSpace(sign + 1);
        if (start > sign + 1 && m_shape[start + m_shape.wordAt(start).size()] == '=')
            return take(Role::Value, sign + 1, sign + 1);
        const std::size_t quote = m_shape.closingQuote(start, LongestData);
        const std::size_t end = quote ? quote + 1 : bareValueEnd(start);
        const std::string_view value = m_shape.between(start, end);
        if (m_shape[start] == '{' && holdsMessageOrReason(value))
            return;
        if (!isWordingUnder(key, value))
            take(Role::Value, sign + 1, end);
        else if (quote && isOneOf(' ', value))
            takeQuotedText(start, quote);
        else
            take(holdsWildcard(value) ? Role::Value : Role::Fixed, start, end);
    }

    /// In `"Event occurred" message="Pulled image"`, the statement has wording of its own already.
    bool isWordingUnder(std::string_view key, std::string_view value)
    {
        if (!namesMessage(key))
            return namesReason(key) && !value.empty();
        return !std::exchange(m_hasStatement, true) || outcomeOfText(value) != Outcome::Routine;
    }

    std::size_t bareValueEnd(std::size_t start)
    {
        std::size_t end = start;
        while (end < m_shape.size() && !isBlankOrLineEnd(m_shape[end])
               && !isOneOf(m_shape[end], ",;|&)]}")) {
            const std::size_t last = isOneOf(m_shape[end], "([{") ? closingBracket(end) : end;
            if (last < end)
                break;
            end = last + 1;
        }
        return end > start && m_shape[end - 1] == Wildcard ? m_shape.unitEnd(end) : end;
    }

    /// A text that was cut short has many open brackets, and is searched to its end only once.
    std::size_t closingBracket(std::size_t start)
    {
        const std::size_t close = m_shape.closingBracket(start, m_bracketReach);
        if (close == 0)
            m_bracketReach = LongestQuotation;
        return close;
    }

    bool takeQuotation(std::size_t open)
    {
        const std::size_t close = m_shape.closingQuote(open, LongestQuotation);
        if (close == 0)
            return false;
        const std::string_view text = m_shape.between(open + 1, close);
        if (isJsonKey(open, close)) {
            takeEnclosed(holdsWildcard(text) ? Role::Value : Role::Key, open, close);
            takeAssignment(close + 1, text);
        } else if (isStatement(close)) {
            m_hasStatement = true;
            isOneOf(' ', text) ? takeQuotedText(open, close)
                               : takeEnclosed(Role::Wording, open, close);
        } else if (!isOneOf(' ', text)) {
            // `hook "start"` names something, but `with result 'timeout'` says how it went.
            takeEnclosed(senseOf(text) == Sense::None ? Role::Value : Role::Wording, open, close);
        } else if (holdsWildcard(text)) {
            takeQuotedText(open, close);
        } else {
            takeEnclosed(Role::Word, open, close);
        }
        return true;
    }

    bool isJsonKey(std::size_t open, std::size_t close) const
    {
        const std::string_view before = m_shape.before(open);
        return m_shape[close + 1] == ':'
               && isOneOf(m_shape[before.find_last_not_of(" \t\n")], "{,");
    }

    /// As klog writes it: `"Pod started" pod="shop/cart"`. A name has a word before it.
    bool isStatement(std::size_t close) const
    {
        const std::size_t next = m_shape.skipSpace(close + 1);
        if (next == m_shape.size())
            return !m_hasWords;
        const std::size_t key = m_shape.wordAt(next).size();
        return !m_hasStatement && key > 0 && isAssignment(next + key)
               && (m_terms.empty() || !m_terms.back().symbol.isConstantWord());
    }

    /// `Running ['ip', 'link']` and `got {"id": 7}` are one statement whatever the data. A record
    /// that is all the message, or that holds one, goes by its keys.
    bool takeData(std::size_t open)
    {
        if (!m_hasWords || !isOneOf(m_shape[open], "[{") || !opensData(m_shape, open))
            return false;
        const std::size_t close = closingBracket(open);
        if (close == 0 || holdsMessageOrReason(m_shape.between(open, close)))
            return false;
        takeEnclosed(Role::Value, open, close);
        return true;
    }

    ShapeText m_shape;
    std::string_view m_command;
    std::vector<Term> &m_terms;
    std::size_t m_taken = 0;
    std::size_t m_bracketReach = LongestData;
    bool m_hasWords = false; ///< Other than keys.
    bool m_hasStatement = false; ///< The wording of a structured message has been seen.
    bool m_isInSql = false;
};

} // namespace

Symbol::Symbol(Role role, std::string_view text, bool followsSpace)
    : m_bits(identityOf(role, text) << TraitBits | static_cast<std::uint64_t>(role) << RoleShift
             | (role < Role::Value ? caseBitsOf(text) << 1 : 0) | followsSpace)
{
}

void splitTerms(std::string_view shape, std::vector<Term> &terms)
{
    terms.clear();
    TermSplitter(shape, terms).split();
}

} // namespace thresher
