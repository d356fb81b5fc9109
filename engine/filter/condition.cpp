#include "filter/condition.h"

#include "core/tr.h"
#include "filter/choices.h"

namespace thresher {

namespace {

using Test = FilterTerm::Test;
using Kind = Condition::Kind;

std::optional<Level> levelNamed(std::string_view name)
{
    return name == "none" ? Level::None : parseLevel(name);
}

TermResult<Condition> compileField(const FilterTerm &term)
{
    Condition condition{.kind = Kind::Field, .field = term.field};
    if (term.test == Test::Equal) {
        condition.acceptsValue = [wanted = term.value](std::string_view value) {
            return value == wanted;
        };
        // No event spells these two out.
        if (term.field != "source" && term.field != "outcome")
            condition.writtenValue = term.value;
    } else if (term.test == Test::Matches) {
        ASSIGN_OR_RETURN(TextPattern pattern, TextPattern::compile(term));
        condition.acceptsValue = [pattern](std::string_view value) {
            return pattern.occursIn(value);
        };
    } else if (term.test == Test::Fits) {
        ASSIGN_OR_RETURN(FilterChoices choices, FilterChoices::compile(term));
        condition.acceptsValue = std::bind_front(&FilterChoices::has, std::move(choices));
        ASSIGN_OR_RETURN(condition.text, TextPattern::compile(term));
    } else {
        ASSIGN_OR_RETURN(condition.comparison, FilterComparison::compile(term));
        condition.acceptsValue = std::bind_front(&FilterComparison::holdsFor, condition.comparison);
    }
    return condition;
}

/// `level~warning,e*` and `level~/^w/` are tried on the name of each level, once.
TermResult<Condition> compileLevelPattern(const FilterTerm &term)
{
    ASSIGN_OR_RETURN(const Condition byName, compileField(term));
    Condition condition{.kind = Kind::Levels};
    for (std::size_t index = 0; index < LevelCount; ++index) {
        const auto level = static_cast<Level>(index);
        condition.levels[index] = level != Level::None && byName.acceptsValue(levelName(level));
    }
    for (const std::string &choice : term.choices) {
        if (const std::optional<Level> level = levelNamed(choice))
            condition.levels.set(static_cast<std::size_t>(*level));
    }
    return condition;
}

TermResult<Condition> compileLevel(const FilterTerm &term)
{
    const std::optional<Level> bound = levelNamed(term.value);
    if (!bound) {
        return termMistake(
            term.spelling,
            Tr::tr("The levels are trace, debug, info, warn, error, fatal and none."));
    }
    Condition condition{.kind = Kind::Levels};
    for (std::size_t index = 0; index < LevelCount; ++index) {
        const auto level = static_cast<Level>(index);
        const bool isComparable = level != Level::None || bound == Level::None;
        condition.levels[index] = isComparable && satisfies(level <=> *bound, term.test);
    }
    return condition;
}

/// It leaves out the term's negation.
TermResult<Condition> compileTest(const FilterTerm &term, const FormatSettings &format)
{
    if (term.field.empty()) {
        ASSIGN_OR_RETURN(TextPattern pattern, TextPattern::compile(term));
        return Condition{.kind = Kind::Text, .text = std::move(pattern)};
    }
    const bool isPattern = term.test == Test::Matches || term.test == Test::Fits;
    if (term.field == "level")
        return isPattern ? compileLevelPattern(term) : compileLevel(term);
    if (term.field != "time" || isPattern)
        return compileField(term);
    const std::optional<Timestamp> bound = parseTime(term.value, format);
    if (!bound)
        return termMistake(term.spelling, Tr::tr("Write a time such as 2026-03-01T10:00:00."));
    return Condition::ofTime(term.test, *bound);
}

TermResult<Condition> compileTerm(const FilterTerm &written, const FormatSettings &format)
{
    FilterTerm term = written;
    if (term.test == Test::Unequal) {
        term.test = Test::Equal;
        term.negated = !term.negated;
    }
    ASSIGN_OR_RETURN(Condition condition, compileTest(term, format));
    condition.negated = term.negated;
    if (condition.kind == Kind::Field)
        condition.witness = std::make_shared<TermWitness>(written);
    return condition;
}

bool isGroup(const Condition &condition)
{
    return condition.kind == Kind::AllOf || condition.kind == Kind::AnyOf;
}

bool passesTime(const Condition &term, Timestamp time)
{
    return !time.isNull() && satisfies(time.micros() <=> term.timeBound.micros(), term.timeTest);
}

bool passesField(const Condition &term, const EventView &event)
{
    const std::optional<std::string_view> value = event.field(term.field);
    const bool passes = value ? term.acceptsValue(*value) : term.text && term.text->occursIn(event);
    term.witness->note(value, passes);
    return passes;
}

std::optional<bool> testTerm(const Condition &term, const EventView &event)
{
    switch (term.kind) {
    case Kind::Levels:
        return term.levels[static_cast<std::size_t>(event.level())];
    case Kind::Time:
        return passesTime(term, event.time());
    case Kind::Field:
        return passesField(term, event);
    default:
        return term.text->occursIn(event);
    }
}

std::optional<bool> testTerm(const Condition &term, const UnparsedEvent &event)
{
    if (term.kind == Kind::Levels && event.level)
        return term.levels[static_cast<std::size_t>(*event.level)];
    if (term.kind == Kind::Time && event.time)
        return passesTime(term, *event.time);
    if (term.kind == Kind::Text && event.bytes && !term.text->mayOccurIn(*event.bytes))
        return false;
    return {};
}

std::optional<bool> testTerm(const Condition &term, const EventSurvey &events)
{
    bool mayPass = true;
    if (term.kind == Kind::Levels) {
        mayPass = (term.levels & events.levels).any();
    } else if (term.kind == Kind::Time) {
        const std::int64_t bound = term.timeBound.micros();
        const auto [first, last] = events.times;
        mayPass = passesTime(term, first) || passesTime(term, last)
                  || (first.micros() < bound && bound < last.micros());
    } else if (term.kind == Kind::Text) {
        mayPass = events.mayHold(term.text->word());
    } else {
        mayPass = events.mayHold(term.writtenValue);
    }
    return mayPass ? std::nullopt : std::optional(false);
}

template <typename AnyEvent>
std::optional<bool> evaluate(const Condition &condition, const AnyEvent &event)
{
    if (!isGroup(condition)) {
        const std::optional<bool> passes = testTerm(condition, event);
        return passes ? std::optional(*passes != condition.negated) : std::nullopt;
    }
    const bool decisive = condition.kind == Kind::AnyOf;
    bool isKnown = true;
    for (const Condition &part : condition.parts) {
        const std::optional<bool> holds = evaluate(part, event);
        if (holds == decisive)
            return decisive != condition.negated;
        isKnown = isKnown && holds.has_value();
    }
    return isKnown ? std::optional(decisive == condition.negated) : std::nullopt;
}

} // namespace

TermResult<Condition> Condition::compile(const FilterExpression &expression,
                                         const FormatSettings &format)
{
    if (expression.kind == FilterExpression::Kind::Term)
        return compileTerm(expression.term, format);
    const bool isAny = expression.kind == FilterExpression::Kind::AnyOf;
    Condition group{.kind = isAny ? Kind::AnyOf : Kind::AllOf, .negated = expression.negated};
    for (const FilterExpression &part : expression.parts) {
        ASSIGN_OR_RETURN(group.parts.emplace_back(), compile(part, format));
    }
    std::ranges::stable_sort(group.parts, {}, &Condition::kind);
    return group;
}

Condition Condition::ofTime(FilterTerm::Test test, Timestamp bound)
{
    return {.kind = Kind::Time, .timeTest = test, .timeBound = bound};
}

bool Condition::has(Kind wanted) const
{
    return kind == wanted
           || std::ranges::any_of(parts, [=](const Condition &part) { return part.has(wanted); });
}

bool Condition::hasOnly(Kind wanted) const
{
    const auto isOnly = [=](const Condition &part) { return part.hasOnly(wanted); };
    return isGroup(*this) ? std::ranges::all_of(parts, isOnly) : kind == wanted;
}

bool Condition::holdsFor(const EventView &event) const
{
    return evaluate(*this, event) == true;
}

std::optional<bool> Condition::holdsFor(const EventSurvey &events) const
{
    return evaluate(*this, events);
}

bool Condition::mayLearnFrom(const EventSurvey &events) const
{
    if (kind == Kind::Field)
        return comparison || witness->mayLearn(events.mayHold(writtenValue));
    for (const Condition &part : parts) {
        if (part.mayLearnFrom(events))
            return true;
        // No event gets as far as the parts after one that decides.
        if (part.holdsFor(events) == (kind == Kind::AnyOf))
            break;
    }
    return false;
}

std::optional<bool> Condition::holdsFor(const UnparsedEvent &event) const
{
    return evaluate(*this, event);
}

} // namespace thresher
