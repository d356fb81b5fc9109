#include "filter/filter.h"

#include "core/text.h"
#include "core/tr.h"
#include "filter/comparison.h"
#include "filter/textpattern.h"

namespace thresher {

namespace {

using Test = FilterTerm::Test;

struct TimeTerm {
    Test test = Test::Equal;
    Timestamp bound;
    bool negated = false;

    bool holds(Timestamp time) const
    {
        return (!time.isNull() && satisfies(time.micros() <=> bound.micros(), test)) != negated;
    }
};

using ValueTest = std::function<bool(std::string_view)>;

} // namespace

struct Filter::Terms {
    struct TextTerm {
        FilterSearch search;
        bool negated = false;
    };

    struct FieldTerm {
        std::string field;
        ValueTest test;
        bool negated = false;
    };

    Result<> add(FilterTerm term, const FormatSettings &format);
    Result<> addLevel(const FilterTerm &term);
    Result<> addTime(const FilterTerm &term, const FormatSettings &format);
    Result<ValueTest> compileValueTest(const FilterTerm &term);

    std::bitset<LevelCount> hiddenLevels;
    std::vector<TimeTerm> times;
    std::vector<TextTerm> texts;
    std::vector<FieldTerm> fields;
    std::vector<std::shared_ptr<const FilterComparison>> comparisons; ///< Those among `fields`.
};

Result<> Filter::Terms::add(FilterTerm term, const FormatSettings &format)
{
    if (term.test == Test::Unequal) {
        term.test = Test::Equal;
        term.negated = !term.negated;
    }
    if (term.field.empty()) {
        ASSIGN_OR_RETURN(FilterSearch search, FilterSearch::compile(term));
        texts.push_back({std::move(search), term.negated});
        return {};
    }
    if (term.field == "level" && term.test != Test::Matches)
        return addLevel(term);
    if (term.field == "time" && term.test != Test::Matches)
        return addTime(term, format);
    ASSIGN_OR_RETURN(ValueTest test, compileValueTest(term));
    fields.push_back({term.field, std::move(test), term.negated});
    return {};
}

Result<ValueTest> Filter::Terms::compileValueTest(const FilterTerm &term)
{
    if (term.test == Test::Equal)
        return [wanted = term.value](std::string_view value) { return value == wanted; };
    if (term.test == Test::Matches) {
        ASSIGN_OR_RETURN(FilterSearch search, FilterSearch::compile(term));
        return [search](std::string_view value) { return search.occursIn(value); };
    }
    ASSIGN_OR_RETURN(const auto comparison, FilterComparison::compile(term));
    comparisons.push_back(comparison);
    return [comparison](std::string_view value) { return comparison->holdsFor(value); };
}

Result<> Filter::Terms::addLevel(const FilterTerm &term)
{
    const auto bound = term.value == "none" ? Level::None : parseLevel(term.value);
    if (!bound) {
        return termError(term.spelling,
                         Tr::tr("The levels are trace, debug, info, warn, error, fatal and none."));
    }
    for (std::size_t index = 0; index < LevelCount; ++index) {
        const auto level = static_cast<Level>(index);
        const bool isComparable = level != Level::None || bound == Level::None;
        if ((isComparable && satisfies(level <=> *bound, term.test)) == term.negated)
            hiddenLevels.set(index);
    }
    return {};
}

Result<> Filter::Terms::addTime(const FilterTerm &term, const FormatSettings &format)
{
    RETURN_IF_ERROR(checkTimeSettings(format));
    const auto bound = parseTime(term.value, format);
    if (!bound)
        return termError(term.spelling, Tr::tr("Write a time such as 2026-03-01T10:00:00."));
    times.push_back({term.test, *bound, term.negated});
    return {};
}

Result<Filter> Filter::compile(const FilterSettings &settings, const FormatSettings &format)
{
    auto terms = std::make_shared<Terms>();
    terms->hiddenLevels = settings.hiddenLevels;
    if (!settings.since.isNull())
        terms->times.push_back({Test::AtLeast, settings.since});
    if (!settings.until.isNull())
        terms->times.push_back({Test::Less, settings.until});

    const std::string expression = settings.where.toStdString();
    ASSIGN_OR_RETURN(const std::vector<FilterTerm> written, parseFilterTerms(expression));
    for (const FilterTerm &term : written)
        RETURN_IF_ERROR(terms->add(term, format));

    Filter filter;
    if (!written.empty() || !terms->times.empty() || terms->hiddenLevels.any())
        filter.m_terms = std::move(terms);
    return filter;
}

bool Filter::keepsEverything() const
{
    return !m_terms;
}

bool Filter::acceptsLevel(Level level) const
{
    return !m_terms || !m_terms->hiddenLevels[static_cast<std::size_t>(level)];
}

bool Filter::needsTime() const
{
    return m_terms && !m_terms->times.empty();
}

bool Filter::acceptsTime(Timestamp time) const
{
    const auto holds = [time](const TimeTerm &term) { return term.holds(time); };
    return !m_terms || std::ranges::all_of(m_terms->times, holds);
}

bool Filter::needsText() const
{
    return m_terms && !(m_terms->texts.empty() && m_terms->fields.empty());
}

bool Filter::acceptsText(const EventView &event) const
{
    const auto textHolds = [&](const Terms::TextTerm &term) {
        return term.search.occursIn(event) != term.negated;
    };
    const auto fieldHolds = [&](const Terms::FieldTerm &term) {
        const auto value = event.field(term.field);
        return (value && term.test(*value)) != term.negated;
    };
    return !m_terms
           || (std::ranges::all_of(m_terms->texts, textHolds)
               && std::ranges::all_of(m_terms->fields, fieldHolds));
}

bool Filter::mayAcceptBytes(std::string_view bytes) const
{
    const auto mayHold = [bytes](const Terms::TextTerm &term) {
        return term.negated || term.search.mayOccurIn(bytes);
    };
    return !m_terms || std::ranges::all_of(m_terms->texts, mayHold);
}

QStringList Filter::fieldNames() const
{
    if (!m_terms)
        return {};
    QStringList names;
    for (const Terms::FieldTerm &term : m_terms->fields)
        names.append(toQString(term.field));
    names.removeDuplicates();
    return names;
}

QStringList Filter::failedComparisons() const
{
    if (!m_terms)
        return {};
    QStringList notices;
    for (const auto &comparison : m_terms->comparisons)
        notices.append(comparison->notice());
    notices.removeAll(QString());
    return notices;
}

std::vector<std::string_view> Filter::hits(std::string_view text) const
{
    if (!m_terms)
        return {};
    std::vector<std::string_view> found;
    for (const Terms::TextTerm &term : m_terms->texts) {
        if (!term.negated)
            term.search.collect(text, found);
    }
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
