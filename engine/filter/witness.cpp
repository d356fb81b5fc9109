#include "filter/witness.h"

#include "core/text.h"
#include "filter/findword.h"
#include "filter/spelling.h"

#include <QRegularExpression>

#include <re2/re2.h>

namespace thresher {

namespace {

/// A longer value is not worth putting into a search whole.
constexpr std::size_t LongestOfferedValue = 80;

/// The choices that `5*`, `404,500`, `404|500`, `5xx` or `10.0.0.0/8` look like; else none.
QStringList choicesMeantBy(const QString &value)
{
    static const QRegularExpression separator(QStringLiteral("[,|]"));
    static const QRegularExpression statusClass(QStringLiteral("^(\\d)[xX]{2}$"));
    QStringList choices = value.split(separator, Qt::SkipEmptyParts);
    choices.replaceInStrings(statusClass, QStringLiteral("\\1??"));
    const bool isSpecial = choices != QStringList(value) || value.contains(u'*')
                           || value.contains(u'?') || parseAddressRange(value.toStdString());
    return isSpecial ? choices : QStringList();
}

/// Where `word` is a whole word of `value`, in any case, as `syslog` is of `/var/log/syslog.1`.
std::size_t findWholeWord(std::string_view value, std::string_view word)
{
    const auto isInWord = [value](std::size_t at) {
        return at < value.size() && (isAsciiLetter(value[at]) || isAsciiDigit(value[at]));
    };
    const auto isCut = [&](std::size_t at) { return at > 0 && isInWord(at - 1) && isInWord(at); };
    for (std::size_t at = 0; at < value.size(); ++at) {
        const std::size_t ahead = findInAnyCase(value.substr(at), word);
        if (ahead == value.npos)
            break;
        at += ahead;
        if (!isCut(at) && !isCut(at + word.size()))
            return at;
    }
    return value.npos;
}

} // namespace

TermWitness::TermWitness(FilterTerm term)
    : m_term(std::move(term))
{
    using enum FilterTerm::Test;
    if (m_term.test == Fits && m_term.choices.size() == 1)
        m_term.value = m_term.choices.front();
    else if (m_term.test != Equal && m_term.test != Unequal)
        return;

    FilterTerm pattern;
    QStringList spellings;
    for (const QString &choice : choicesMeantBy(toQString(m_term.value))) {
        pattern.choices.push_back(choice.toStdString());
        spellings << spellChoice(choice);
    }
    if (TermResult<FilterChoices> choices = FilterChoices::compile(pattern);
        choices && !spellings.isEmpty()) {
        m_asPattern = std::move(*choices);
        m_patternSpelling = spellings.join(u',');
    }
    // Whoever leaves out `ann` has no quarrel with `ann-lee`.
    if (m_term.negated == (m_term.test == Unequal) && m_term.value.size() <= LongestOfferedValue)
        std::ranges::transform(m_term.value, std::back_inserter(m_word), toAsciiLower);
}

void TermWitness::noteUntilHeld(std::optional<std::string_view> value, bool hasHeld) const
{
    if (hasHeld)
        m_hasHeld = true;
    raiseFlag(value ? m_hasMetValue : m_hasMetAbsence);
    if (!value || m_hasPatternHeld)
        return;
    if (m_asPattern && m_asPattern->has(*value))
        m_hasPatternHeld = true;
    else if (!m_word.empty())
        noteNearValue(*value);
}

void TermWitness::noteNearValue(std::string_view value) const
{
    const std::size_t at = findWholeWord(value, m_word);
    if (at == value.npos)
        return;
    if (value.substr(at, m_word.size()) != m_term.value)
        raiseFlag(m_hasOtherCase);
    if (m_hasSeveralNear)
        return;
    const std::scoped_lock lock(m_mutex);
    if (value.size() > LongestOfferedValue || (!m_nearValue.empty() && m_nearValue != value))
        m_hasSeveralNear = true;
    else
        m_nearValue = value;
}

QString TermWitness::betterTest() const
{
    if (m_hasHeld)
        return {};
    if (m_hasPatternHeld)
        return u'~' + m_patternSpelling;
    if (m_hasSeveralNear && m_hasOtherCase)
        return u'~' + regexTerm(toQString(RE2::QuoteMeta(m_term.value)), Qt::CaseInsensitive);
    if (m_hasSeveralNear)
        return u'~' + spellChoice(u'*' + toQString(m_term.value) + u'*');
    const std::scoped_lock lock(m_mutex);
    return m_nearValue.empty() ? QString() : u'=' + spellOperand(toQString(m_nearValue));
}

} // namespace thresher
