#include "explain/logexplanation.h"

#include "analysis/logtimeline.h"
#include "explain/logpopulation.h"
#include "statistics/bursts.h"

namespace thresher {

namespace {

using explaining::Question;

/// A wrong guess at the stretch does no harm, since the whole log is compared too.
constexpr double SurpriseOfLikelyStretch = 6;

std::vector<double> countsAlong(const Axis &axis, const Log &log, const EventSet &events)
{
    const BucketCounts counts = countAlong(log, events, axis);
    return {counts.begin(), counts.end()};
}

/// Where the hits gather, or else everywhere. A fault of ten minutes stands out far better in them
/// than against a whole day's stray failures.
EventSet likelyStretch(const Log &log, const LogFocus &focus)
{
    const Axis axis = axisOf(log);
    const std::vector<statistics::Departure> bursts = statistics::findBursts(
        {countsAlong(axis, log, *focus.symptom), countsAlong(axis, log, *focus.events)});
    if (bursts.empty() || bursts.front().surprise < SurpriseOfLikelyStretch)
        return *focus.events;
    const statistics::Span span = bursts.front().span;
    return eventsInRange(log, *focus.events, axis, axis.rangeOf(span.first, span.end - 1));
}

/// Only buckets with events count, since the times may be as coarse as minutes.
double shareOfTime(const Log &log, const LogFocus &focus)
{
    const Axis axis = axisOf(log);
    if (axis.unit() != Axis::Unit::Time)
        return 0;
    const auto busyBuckets = [&](const EventSet &events) {
        return static_cast<double>(std::ranges::count_if(countsAlong(axis, log, events),
                                                         [](double count) { return count > 0; }));
    };
    const double inside = busyBuckets(*focus.stretch);
    const double outside = busyBuckets(focus.events->without(*focus.stretch));
    return outside > 0 ? inside / (inside + outside) : 0;
}

bool holdsFor(const Cause::Part &part, const FieldColumn &column, Code code)
{
    if (part.test == Cause::Part::Test::Equal)
        return column.dictionary().isExact(code) && column.dictionary().text(code) == part.value;
    const std::optional<double> number = column.numberOf(code);
    return number && (*number > part.bound) == (part.test == Cause::Part::Test::Above);
}

} // namespace

Result<Explanation> explainEvents(const Log &log, std::span<const FieldColumnPointer> columns,
                                  const LogFocus &focus, const Progress &progress)
{
    if (focus.events->isEmpty())
        return Explanation();
    Question question{.namedFields = focus.namedFields};
    EventSet stretch;
    if (!focus.symptom) {
        question.focus = Question::Focus::Stretch;
        question.shareOfTime = shareOfTime(log, focus);
        stretch = *focus.events;
    } else if (focus.stretch) {
        question.focus =
            focus.needsRise ? Question::Focus::Rise : Question::Focus::SymptomInStretch;
        stretch = *focus.stretch;
    } else {
        stretch = likelyStretch(log, focus);
    }
    const EventSet &hits = focus.symptom ? *focus.symptom : *focus.stretch;
    ASSIGN_OR_RETURN(auto population, explaining::LogPopulation::create(columns, *focus.events,
                                                                        hits, stretch, progress));
    return explain(population, question);
}

EventSet eventsWith(std::span<const Cause::Part> parts, std::span<const FieldColumnPointer> columns,
                    EventSet within)
{
    for (const Cause::Part &part : parts) {
        const auto column = std::ranges::find(columns, part.field, &FieldColumn::name);
        if (column == columns.end())
            return {};
        std::vector<char> holds((*column)->dictionary().codeLimit());
        for (Code code = FirstValue; code < holds.size(); ++code)
            holds[code] = holdsFor(part, **column, code) ? 1 : 0;
        std::vector<std::uint64_t> words(within.words().size());
        (*column)->forEach(within, [&](EventNumber event, Code code) {
            words[event / EventSet::WordBits] |= bitIf(holds[code] != 0, event);
        });
        within = EventSet(std::move(words));
    }
    return within;
}

} // namespace thresher
