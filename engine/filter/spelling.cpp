#include "filter/spelling.h"

#include "core/text.h"
#include "filter/expression.h"

#include <QRegularExpression>

namespace thresher {

namespace {

QString inQuotes(QString text)
{
    return u'"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
}

/// Whether it means itself wherever it stands in a search.
bool isPlain(const QString &text)
{
    const auto isHarmless = [](QChar c) {
        return c.isLetterOrNumber() || QStringView(u"_.-@:/").contains(c);
    };
    return !text.isEmpty() && text != u"OR" && !text.startsWith(u'-') && !text.startsWith(u'/')
           && std::ranges::all_of(text, isHarmless);
}

QString spellTest(const FilterTerm &term)
{
    if (term.test == FilterTerm::Test::Matches)
        return regexTerm(toQString(term.value));
    if (term.test != FilterTerm::Test::Fits)
        return searchTerm(toQString(term.value));
    QStringList choices;
    for (const std::string &choice : term.choices)
        choices << spellChoice(toQString(choice));
    return choices.isEmpty() ? QStringLiteral(",") : choices.join(u',');
}

/// A spelling that no neighbour can change.
QString spellSafely(const FilterExpression &expression)
{
    using enum FilterExpression::Kind;
    if (const FilterTerm &term = expression.term; expression.kind == Term) {
        const QString subject = term.field.empty() ? QString()
                                                   : spellFieldName(toQString(term.field))
                                                         + toQString(symbolOf(term.test));
        return (term.negated ? "-" : "") + subject + spellTest(term);
    }
    QStringList parts;
    for (const FilterExpression &part : expression.parts)
        parts << spellSafely(part);
    const QString inner = parts.join(expression.kind == AnyOf ? " OR " : " ");
    if (expression.negated)
        return "-(" + inner + u')';
    return expression.kind == AnyOf ? u'(' + inner + u')' : inner;
}

/// A search that can stand beside another, as it was typed and in its safe spelling.
struct Conjunct {
    QString typed;
    QString safe;
};

/// A search with a mistake stays as it is, and is refused when it is compiled.
Conjunct conjunctOf(const QString &search)
{
    const std::string text = search.toStdString();
    const TermResult<FilterExpression> tree = parseSearch(text);
    if (!tree)
        return {search, search};
    const bool hasOpenOr = tree->kind == FilterExpression::Kind::AnyOf && !tree->isEnclosed;
    return {hasOpenOr ? u'(' + search + u')' : search, spellSafely(*tree)};
}

} // namespace

QString searchTerm(const QString &text)
{
    return isPlain(text) ? text : inQuotes(text);
}

QString fieldTerm(const QString &field, const QString &value)
{
    return spellFieldName(field) + u'=' + spellOperand(value);
}

QString regexTerm(QString pattern, Qt::CaseSensitivity sensitivity)
{
    // An unescaped slash could end the term.
    static const QRegularExpression bareSlash(QStringLiteral(R"(\\.(*SKIP)(*FAIL)|/)"));
    return u'/' + pattern.replace(bareSlash, QStringLiteral("\\/"))
           + (sensitivity == Qt::CaseSensitive ? "/" : "/i");
}

QString spellFieldName(const QString &name)
{
    const std::string utf8 = name.toStdString();
    return isPlain(name) && fieldNameLength(utf8) == utf8.size() ? name : inQuotes(name);
}

QString spellOperand(const QString &value)
{
    // After an `=`, a slash starts no regex, and a dash negates nothing.
    return !value.isEmpty() && isPlain(u'a' + value) ? value : inQuotes(value);
}

QString spellChoice(const QString &choice)
{
    return isPlain(QString(choice).replace(u'*', u'a').replace(u'?', u'a')) ? choice
                                                                            : inQuotes(choice);
}

QString spellSearch(const FilterExpression &expression)
{
    return spellSafely(expression);
}

QString joinSearches(const QString &left, const QString &right)
{
    if (left.trimmed().isEmpty() || right.trimmed().isEmpty())
        return (left + right).trimmed();
    const Conjunct first = conjunctOf(left.trimmed());
    const Conjunct second = conjunctOf(right.trimmed());
    const QString typed = first.typed + u' ' + second.typed;
    const QString safe = first.safe + u' ' + second.safe;
    // Side by side, the words `/var` and `log/` would be a regex, and `(a` and `b)` a group.
    return conjunctOf(typed).safe == safe ? typed : safe;
}

} // namespace thresher
