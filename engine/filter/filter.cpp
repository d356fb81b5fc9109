#include "filter/filter.h"

#include "core/text.h"
#include "core/tr.h"
#include "filter/advice.h"
#include "filter/condition.h"

namespace thresher {

namespace {

/// Calls `visit` with each term, and with whether an event must fail it rather than pass it.
template <typename Visit>
void forEachTerm(const Condition &condition, const Visit &visit, bool isNegated = false)
{
    isNegated = isNegated != condition.negated;
    if (condition.parts.empty())
        visit(condition, isNegated);
    for (const Condition &part : condition.parts)
        forEachTerm(part, visit, isNegated);
}

TermResult<Condition> compileSearch(std::string_view search, const FormatSettings &format)
{
    ASSIGN_OR_RETURN(const FilterExpression expression, parseSearch(search));
    return Condition::compile(expression, format);
}

QString messageOf(const TermMistake &mistake)
{
    return Tr::tr("The filter term %1 is wrong. %2")
        .arg(toQString(mistake.spelling), mistake.problem);
}

} // namespace

/// The conditions that must all hold, sorted by what it takes to test them.
struct Filter::Parts {
    void add(Condition condition);

    bool mayAcceptAnyStamp(const EventSurvey &events) const
    {
        return (events.levels & ~hiddenLevels).any() && times.holdsFor(events) != false;
    }

    std::string search; ///< The conditions have views into it.
    std::bitset<LevelCount> hiddenLevels;
    Condition times;
    Condition others;
    bool othersHaveStamps = false;
};

void Filter::Parts::add(Condition condition)
{
    using enum Condition::Kind;
    if (condition.kind == AllOf && !condition.negated) {
        for (Condition &part : condition.parts)
            add(std::move(part));
        return;
    }
    for (std::size_t index = 0; index < LevelCount; ++index) {
        if (condition.holdsFor(UnparsedEvent{.level = static_cast<Level>(index)}) == false)
            hiddenLevels.set(index);
    }
    if (condition.hasOnly(Time)) {
        times.parts.push_back(std::move(condition));
    } else if (!condition.hasOnly(Levels)) {
        othersHaveStamps = othersHaveStamps || condition.has(Levels) || condition.has(Time);
        others.parts.push_back(std::move(condition));
    }
}

Result<Filter> Filter::compile(const FilterSettings &settings, const FormatSettings &format)
{
    auto parts = std::make_shared<Parts>();
    parts->search = settings.where.toStdString();
    TermResult<Condition> condition = compileSearch(parts->search, format);
    if (!condition || condition->has(Condition::Kind::Time))
        RETURN_IF_ERROR(checkTimeSettings(format));
    if (!condition)
        return usageError(messageOf(condition.error()));

    parts->hiddenLevels = settings.hiddenLevels;
    if (!settings.since.isNull())
        parts->add(Condition::ofTime(FilterTerm::Test::AtLeast, settings.since));
    if (!settings.until.isNull())
        parts->add(Condition::ofTime(FilterTerm::Test::Less, settings.until));
    parts->add(std::move(*condition));

    Filter filter;
    if (parts->hiddenLevels.any() || !parts->times.parts.empty() || !parts->others.parts.empty())
        filter.m_parts = std::move(parts);
    return filter;
}

std::optional<SearchMistake> mistakeIn(const QString &search)
{
    const std::string text = search.toStdString();
    const TermResult<Condition> condition = compileSearch(text, {});
    if (condition)
        return {};
    const std::string_view spelling = condition.error().spelling;
    return SearchMistake{toQString({text.data(), spelling.data()}).size(),
                         toQString(spelling).size(), messageOf(condition.error())};
}

bool Filter::keepsEverything() const
{
    return !m_parts;
}

bool Filter::acceptsLevel(Level level) const
{
    return !m_parts || !m_parts->hiddenLevels[static_cast<std::size_t>(level)];
}

bool Filter::needsTime() const
{
    return m_parts && !m_parts->times.parts.empty();
}

bool Filter::acceptsTime(Timestamp time) const
{
    return !needsTime() || m_parts->times.holdsFor(UnparsedEvent{.time = time}) == true;
}

bool Filter::needsText() const
{
    return m_parts && !m_parts->others.parts.empty();
}

bool Filter::acceptsText(const EventView &event) const
{
    return !m_parts || m_parts->others.holdsFor(event);
}

bool Filter::mixesStampAndText() const
{
    return m_parts && m_parts->othersHaveStamps;
}

std::optional<bool> Filter::acceptsUnparsed(const UnparsedEvent &event) const
{
    return m_parts ? m_parts->others.holdsFor(event) : true;
}

bool Filter::mayAcceptAny(const EventSurvey &events) const
{
    return !m_parts
           || (m_parts->mayAcceptAnyStamp(events) && m_parts->others.holdsFor(events) != false);
}

bool Filter::mayLearnFrom(const EventSurvey &events) const
{
    return m_parts && m_parts->mayAcceptAnyStamp(events) && m_parts->others.mayLearnFrom(events);
}

QStringList Filter::fieldNames() const
{
    if (!m_parts)
        return {};
    QStringList names;
    forEachTerm(m_parts->others, [&](const Condition &term, bool) {
        if (term.kind == Condition::Kind::Field)
            names.append(toQString(term.field));
    });
    names.removeDuplicates();
    return names;
}

QStringList Filter::failedComparisons() const
{
    if (!m_parts)
        return {};
    QStringList notices;
    forEachTerm(m_parts->others, [&](const Condition &term, bool) {
        if (term.comparison)
            notices.append(term.comparison->notice());
    });
    notices.removeAll(QString());
    return notices;
}

SearchAdvice Filter::advice(const QStringList &fieldNames, bool hasFoundNothing) const
{
    if (!m_parts)
        return {};
    std::vector<const TermWitness *> witnesses;
    forEachTerm(m_parts->others, [&](const Condition &term, bool) {
        if (term.witness)
            witnesses.push_back(term.witness.get());
    });
    return adviseOn(m_parts->search, witnesses, fieldNames, hasFoundNothing);
}

std::vector<std::string_view> Filter::hits(std::string_view text) const
{
    if (!m_parts)
        return {};
    std::vector<std::string_view> found;
    forEachTerm(m_parts->others, [&](const Condition &term, bool isNegated) {
        if (term.text && !isNegated)
            term.text->collect(text, found);
    });
    std::ranges::sort(found, {}, &std::string_view::data);

    std::vector<std::string_view> merged;
    for (const std::string_view hit : found) {
        if (merged.empty() || hit.begin() >= merged.back().end())
            merged.push_back(hit);
        else
            merged.back() = {merged.back().begin(), std::max(merged.back().end(), hit.end())};
    }
    return merged;
}

} // namespace thresher
