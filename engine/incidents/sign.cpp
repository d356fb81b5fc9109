#include "incidents/sign.h"

#include "core/text.h"
#include "explain/logexplanation.h"
#include "filter/spelling.h"
#include "log/selection.h"
#include "templates/pattern.h"

#include <cmath>

namespace thresher::detection {

namespace {

/// That a family of series, such as the durations, gives a sign by chance.
constexpr double FalseSignChance = 0.002;
/// A handful of events is a matter for the Rare view.
constexpr double FewestExtraEvents = 8;
constexpr double LeastRise = 2.5;

/// The longest run of a kind's constant text. Empty if that is too short to mean much.
QString phraseOf(const Group &group)
{
    constexpr qsizetype Shortest = 8;
    constexpr qsizetype Longest = 60;
    QString phrase;
    for (const std::string_view literal : patternLiterals(group.pattern)) {
        const QString line = toQString(literal.substr(0, literal.find('\n'))).trimmed();
        if (line.size() > phrase.size() && !line.contains(QChar::ReplacementCharacter))
            phrase = line;
    }
    if (phrase.size() > Longest)
        phrase.truncate(phrase.lastIndexOf(u' ', Longest));
    return phrase.size() < Shortest ? QString() : phrase;
}

/// The outcomes of the other kinds' shapes that have the phrase too.
std::bitset<OutcomeCount> othersWith(const QString &phrase, GroupIndex group, const Grouping &kinds)
{
    std::bitset<OutcomeCount> outcomes;
    for (const Shape &shape : kinds.census()->shapes) {
        if (kinds.groupOf(shape.id) != group
            && toQString(shape.tally.sample).contains(phrase, Qt::CaseInsensitive))
            outcomes.set(static_cast<std::size_t>(shape.outcome));
    }
    return outcomes;
}

QString searchOfOutcome(Outcome outcome, const Census &census)
{
    const bool levelsTell = std::ranges::all_of(census.shapes, [](const Shape &shape) {
        return shape.outcome != Outcome::Failed || shape.tally.level >= Level::Error;
    });
    if (outcome == Outcome::Failed && levelsTell)
        return QStringLiteral("level>=error");
    return fieldTerm(QStringLiteral("outcome"), toQString(outcomeName(outcome)));
}

/// Words are easier to read than a regex, wherever they are enough.
QString searchOfKind(GroupIndex index, const Activity &activity)
{
    const Grouping &kinds = activity.kinds();
    const Group group = kinds.group(index);
    const QString phrase = phraseOf(group);
    const std::bitset<OutcomeCount> others = othersWith(phrase, index, kinds);
    if (!phrase.isEmpty() && others.none())
        return searchTerm(phrase);
    QString text = !phrase.isEmpty() && !others[static_cast<std::size_t>(group.outcome)]
                       ? searchTerm(phrase)
                       : spellFieldName(activity.log().settings.field) + u'~'
                             + regexTerm(toQString(patternRegex(group.pattern)));
    if (!kinds.census()->partsOutcomes())
        return text;
    return searchOfOutcome(group.outcome, *kinds.census()) + u' ' + text;
}

} // namespace

bool isClear(const statistics::Departure &burst, const Activity &activity, double seriesCount)
{
    return burst.hits - burst.expected >= FewestExtraEvents
           && burst.hits >= LeastRise * burst.expected
           && burst.surprise >= std::log(activity.bucketCount() * seriesCount / FalseSignChance);
}

bool isFaintBurst(const statistics::Departure &burst)
{
    constexpr double LeastSurprise = 5;
    return burst.hits - burst.expected >= FewestExtraEvents && burst.surprise >= LeastSurprise;
}

EventSet eventsOf(const Sign &sign, const Activity &activity)
{
    if (sign.group)
        return eventsOfGroups(activity.log(), activity.events(), activity.kinds(),
                              {&*sign.group, 1});
    if (sign.part)
        return eventsWith({&*sign.part, 1}, activity.columns(), activity.events());
    return sign.isAbsence() ? activity.events() : activity.failures();
}

QString searchOf(const Sign &sign, const Activity &activity)
{
    if (sign.group)
        return searchOfKind(*sign.group, activity);
    if (sign.part && sign.part->test == Cause::Part::Test::Equal)
        return fieldTerm(toQString(sign.part->field), toQString(sign.part->value));
    if (sign.part)
        return spellBound(*sign.part, unitOf(sign.type));
    if (sign.isAbsence())
        return QStringLiteral("source~*");
    return searchOfOutcome(Outcome::Failed, *activity.kinds().census());
}

bool wordsTellFailure(GroupIndex group, const Grouping &kinds)
{
    const QString phrase = phraseOf(kinds.group(group));
    return phrase.isEmpty()
           || !othersWith(phrase, group, kinds)[static_cast<std::size_t>(Outcome::Routine)];
}

} // namespace thresher::detection
