#include "explain/focus.h"

#include "core/text.h"
#include "filter/spelling.h"

namespace thresher::explaining {

namespace {

void addParts(const FilterExpression &expression, FocusParts &parts)
{
    if (expression.kind == FilterExpression::Kind::AllOf && !expression.negated) {
        for (const FilterExpression &part : expression.parts)
            addParts(part, parts);
        return;
    }
    bool isOfTime = true;
    for (const FilterTerm *term : expression.terms()) {
        isOfTime &= term->field == "time";
        if (!term->field.empty())
            parts.namedFields << toQString(term->field);
    }
    QString &search = isOfTime ? parts.stretch : parts.symptom;
    search = joinSearches(search, spellSearch(expression));
}

} // namespace

FocusParts splitFocus(const QString &search)
{
    const std::string text = search.toStdString();
    const TermResult<FilterExpression> tree = parseSearch(text);
    if (!tree)
        return {.symptom = search};
    FocusParts parts;
    addParts(*tree, parts);
    if (parts.stretch.isEmpty())
        parts.symptom = search.trimmed();
    return parts;
}

} // namespace thresher::explaining
