#include "filter/advice.h"

#include "core/text.h"
#include "core/tr.h"
#include "filter/expression.h"
#include "filter/nearestnames.h"
#include "filter/witness.h"

#include <QRegularExpression>

#include <map>

namespace thresher {

namespace {

/// More would bury the message.
constexpr qsizetype MostListedFields = 30;

class Adviser {
public:
    Adviser(std::string_view search, const QStringList &fieldNames)
        : m_search(search)
        , m_fieldNames(fieldNames)
    {
    }

    void hear(const TermWitness &witness)
    {
        const FilterTerm &term = witness.term();
        const QString field = toQString(term.field);
        if (witness.missesField() && !isField(field))
            return correctName(term);
        const QString test = witness.betterTest();
        if (test.isEmpty())
            return;
        const bool isNegated = term.negated != (term.test == FilterTerm::Test::Unequal);
        replace(term.spelling, (isNegated ? "-" : "") + spellFieldName(field) + test);
        m_remarks << Tr::tr("No value of “%1” is exactly “%2”.").arg(field, toQString(term.value));
    }

    /// Other tools' syntax is only words here: `a or b`, `NOT a`, `status:500`, `status = 500`.
    void readAsOtherSyntax(std::span<const FilterTerm *const> terms)
    {
        const std::size_t before = m_replacements.size();
        for (std::size_t index = 0; index < terms.size(); ++index) {
            if (terms[index]->test != FilterTerm::Test::Contains)
                continue;
            correctWord(*terms[index]);
            if (index + 1 < terms.size())
                correctJoint(index > 0 ? terms[index - 1] : nullptr, *terms[index],
                             *terms[index + 1]);
        }
        if (m_replacements.size() > before)
            m_remarks << Tr::tr("What looks like syntax here is searched for as text.");
    }

    SearchAdvice advice() const
    {
        QString corrected;
        const char *copied = m_search.data();
        for (const auto &[start, replacement] : m_replacements) {
            if (start < copied)
                continue;
            corrected += toQString({copied, start}) + replacement.text;
            copied = start + replacement.size;
        }
        corrected += toQString({copied, m_search.data() + m_search.size()});
        QStringList remarks = m_remarks;
        remarks.removeDuplicates();
        const bool isUsable = !m_replacements.empty() && !mistakeIn(corrected);
        return {remarks, isUsable ? corrected : QString()};
    }

private:
    struct Replacement {
        std::size_t size = 0;
        QString text;
    };

    bool isField(const QString &name) const
    {
        return m_fieldNames.contains(name, Qt::CaseInsensitive);
    }

    void replace(std::string_view part, const QString &text)
    {
        m_replacements[part.data()] = {part.size(), text};
    }

    void correctName(const FilterTerm &term)
    {
        const QString name = toQString(term.field);
        const QStringList nearest = nearestNames(name, m_fieldNames);
        if (nearest.isEmpty()) {
            const QString more = m_fieldNames.size() > MostListedFields ? ", …" : "";
            m_remarks << Tr::tr(
                             "No event seems to have the field “%1”. The fields are: %2. To look "
                             "for such text, put it in quotes.")
                             .arg(name, m_fieldNames.mid(0, MostListedFields).join(", ") + more);
            return;
        }
        m_remarks << Tr::tr("No event seems to have the field “%1”. Nearest: %2.")
                         .arg(name, nearest.join(", "));
        replace(term.spelling, (term.negated ? "-" : "") + spellFieldName(nearest.first())
                                   + toQString(symbolOf(term.test))
                                   + toQString(term.valueSpelling));
    }

    void correctWord(const FilterTerm &word)
    {
        static const QRegularExpression enclosed(R"(^\((([\w.@]+)[=<>!~].+)\)$)");
        static const QRegularExpression withColon(R"(^([\w.@]+):([<>]=?)?(.+)$)");
        const QString text = toQString(word.valueSpelling);
        if (const auto match = enclosed.match(text); isField(match.captured(2))) {
            replace(word.valueSpelling, match.captured(1));
        } else if (const auto pair = withColon.match(text); isField(pair.captured(1))) {
            const QString symbol = pair.hasCaptured(2) ? pair.captured(2) : QStringLiteral("=");
            replace(word.valueSpelling, pair.captured(1) + symbol + pair.captured(3));
        }
    }

    void correctJoint(const FilterTerm *previous, const FilterTerm &word, const FilterTerm &next)
    {
        static const QStringList symbols = {"=", "==", "!=", "<", "<=", ">", ">=", "~"};
        const QString text = toQString(word.spelling);
        const char *end = word.spelling.data() + word.spelling.size();
        const char *following =
            m_search.data() + m_search.find_first_not_of(SearchBlanks, end - m_search.data());
        const std::string_view withBlanks(word.spelling.data(), following);
        if (text == u"NOT" && !next.negated)
            replace(withBlanks, "-");
        else if (previous && (text == u"AND" || text == u"&&"))
            replace(withBlanks, {});
        else if (previous && (text == u"or" || text == u"||" || text == u"|"))
            replace(word.spelling, "OR");
        else if (previous && symbols.contains(text) && isField(toQString(previous->valueSpelling)))
            replace({previous->spelling.data(), following}, toQString(previous->spelling) + text);
    }

    std::string_view m_search;
    const QStringList &m_fieldNames;
    QStringList m_remarks;
    std::map<const char *, Replacement> m_replacements;
};

} // namespace

QStringList SearchAdvice::notices() const
{
    if (correction.isEmpty())
        return remarks;
    return {Tr::tr("%1 Did you mean “%2”?").arg(remarks.join(u' '), correction)};
}

SearchAdvice adviseOn(std::string_view search, std::span<const TermWitness *const> witnesses,
                      const QStringList &fieldNames, bool hasFoundNothing)
{
    Adviser adviser(search, fieldNames);
    for (const TermWitness *witness : witnesses)
        adviser.hear(*witness);
    if (const TermResult<FilterExpression> tree = parseSearch(search); tree && hasFoundNothing)
        adviser.readAsOtherSyntax(tree->terms());
    return adviser.advice();
}

} // namespace thresher
