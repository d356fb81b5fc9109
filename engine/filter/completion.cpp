#include "filter/completion.h"

#include "core/text.h"
#include "filter/spelling.h"
#include "filter/term.h"

#include <QRegularExpression>

namespace thresher {

namespace {

/// The term that `search` ends in, whole or not, without its `(` and `-`. Empty after a blank.
std::string_view lastTermOf(std::string_view search)
{
    for (TermReader reader(search); !reader.atEnd();) {
        reader.take(reader.rest().find_first_not_of("-("));
        const std::string_view term = reader.rest();
        const bool isCut = !reader.next() && reader.rest().starts_with('"');
        if (isCut || reader.rest().empty())
            return term;
    }
    return {};
}

QString withoutQuotes(const QString &text)
{
    static const QRegularExpression marks(QStringLiteral(R"(^"|"$|\\(?=["\\]))"));
    return QString(text).remove(marks);
}

} // namespace

std::optional<CompletionSpot> CompletionSpot::at(const QString &search, qsizetype cursor)
{
    if (cursor < search.size() && !search[cursor].isSpace() && search[cursor] != u')')
        return {};
    const std::string before = search.left(cursor).toStdString();
    const std::string_view term = lastTermOf(before);
    CompletionSpot spot;
    if (fieldNameLength(term) == term.size()) {
        spot.m_typed = toQString(term);
        spot.m_start = cursor - spot.m_typed.size();
        return spot;
    }

    // A name, an operator with any earlier choices, and a value whose quote is still open.
    static const QRegularExpression parts(QStringLiteral(
        R"(^(?<name>"(?:\\.|[^"\\])*+"|[^\s"=!<>~/]++))"
        R"((?:(?<list>~(?:(?:"(?:\\.|[^"\\])*+"|[^",]*+),)*+)|(?<order>[<>]=?)|==?|!=))"
        R"((?<value>"(?:\\.|[^"\\])*+|[^\s"]*+)$)"));
    const QRegularExpressionMatch match = parts.match(toQString(term));
    spot.m_field = withoutQuotes(match.captured(u"name"));
    if (spot.m_field.isEmpty() || (match.capturedLength(u"order") > 0 && spot.m_field != u"level"))
        return {};
    spot.m_typed = withoutQuotes(match.captured(u"value"));
    spot.m_start = cursor - match.capturedLength(u"value");
    spot.m_isChoice = match.capturedLength(u"list") > 0;
    return spot;
}

bool CompletionSpot::admits(const QString &candidate) const
{
    for (qsizetype at = 0; (at = candidate.indexOf(m_typed, at, Qt::CaseInsensitive)) >= 0; ++at) {
        if (at == 0 || !candidate[at - 1].isLetterOrNumber())
            return true;
    }
    return false;
}

QString CompletionSpot::spell(const QString &candidate) const
{
    if (m_field.isEmpty())
        return spellFieldName(candidate) + (candidate == u"time" ? ">=" : "=");
    return m_isChoice ? spellChoice(candidate) : spellOperand(candidate);
}

} // namespace thresher
