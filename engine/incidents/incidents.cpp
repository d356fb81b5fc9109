#include "incidents/incidents.h"

#include "analysis/logtimeline.h"
#include "core/progresspart.h"
#include "core/text.h"
#include "explain/logexplanation.h"
#include "incidents/precursors.h"
#include "incidents/summary.h"
#include "statistics/bursts.h"

namespace thresher {

namespace detection {

namespace {

using Kind = Incident::Kind;
using statistics::Departure;

/// The signs of one incident, with the main one first.
using Signs = std::vector<Sign>;

/// A cause is what sets an incident apart from up to so many times its length before it.
constexpr int BaselineLengths = 4;
/// Where things come and go more often than this, that is the log's nature.
constexpr std::ptrdiff_t MostMildIncidents = 3;
/// A faint sign's cause is picked for its hits, as if from so many series.
constexpr double SeriesOfCauses = 1000;

bool isWorse(const Sign &left, const Sign &right)
{
    const auto rank = [](const Sign &sign) {
        return std::tuple(sign.kind, sign.group.has_value(), -sign.departure.surprise);
    };
    return rank(left) < rank(right);
}

/// They start together, the one is largely a part of the other, or it ends a silence.
bool belongTogether(const Sign &main, const Sign &sign, const Activity &activity)
{
    const int shorter = std::min(main.span().length(), sign.span().length());
    const int longer = std::max(main.span().length(), sign.span().length());
    const int slack = std::max(
        {2, shorter / 4, std::min(activity.bucketsInAMinute(), activity.bucketCount() / 50)});
    if (std::abs(main.span().first - sign.span().first) <= slack
        || (sign.isAbsence() && std::abs(main.span().first - sign.span().end) <= 1))
        return true;
    return 2 * main.span().overlapWith(sign.span()) >= shorter
           && (longer <= 10 * shorter || main.kind == sign.kind);
}

/// A machine's whole log has a flurry of one message or another every few days. Such a flurry does
/// not show in the sum of all failures, and is news only if few others come near it in size.
void dropFlurries(std::vector<Signs> &gathered)
{
    constexpr std::size_t HabitualCount = 5;
    const auto isFlurry = [](const Signs &each) {
        return each.front().group && !each.front().isAbsence();
    };
    std::vector<double> sizes;
    for (const Signs &each : gathered) {
        if (isFlurry(each))
            sizes.push_back(each.front().departure.hits);
    }
    if (sizes.size() < HabitualCount)
        return;
    std::ranges::sort(sizes, std::greater());
    std::erase_if(gathered, [&](const Signs &each) {
        return isFlurry(each) && each.front().departure.hits <= 3 * sizes[HabitualCount - 1];
    });
}

std::vector<Signs> gather(std::vector<Sign> signs, const Activity &activity)
{
    std::ranges::stable_sort(signs, isWorse);
    std::vector<Signs> gathered;
    for (Sign &sign : signs) {
        const auto home = std::ranges::find_if(gathered, [&](const Signs &known) {
            return belongTogether(known.front(), sign, activity);
        });
        (home == gathered.end() ? gathered.emplace_back() : *home).push_back(std::move(sign));
    }
    dropFlurries(gathered);
    const auto isMild = [](const Signs &each) { return each.front().kind >= Kind::Stopped; };
    if (std::ranges::count_if(gathered, isMild) > MostMildIncidents)
        std::erase_if(gathered, isMild);
    std::ranges::stable_sort(gathered, {}, [](const Signs &each) {
        const Sign &main = each.front();
        return std::pair(main.kind, -std::abs(main.departure.hits - main.departure.expected));
    });
    return gathered;
}

Level levelOf(const Incident &incident, const Log &log)
{
    if (incident.kind == Kind::Appeared)
        return Level::Info;
    if (incident.kind != Kind::Errors)
        return Level::Warn;
    Level level = Level::Error;
    incident.events->forEach(
        [&](EventNumber event) { level = std::max(level, log.events.level(event)); });
    return level;
}

/// Finds the signs of a log, and makes incidents of them.
class Investigation {
public:
    Investigation(const Activity &activity, const Progress &progress)
        : m_activity(activity)
        , m_progress(progress)
    {
    }

    Result<std::vector<Sign>> findSigns() const
    {
        std::vector<Sign> clear;
        std::vector<Sign> faint;
        for (const auto find : {signsOfKinds, signsOfDurations, signsOfSources}) {
            ASSIGN_OR_RETURN(std::vector<Sign> found, find(m_activity, m_progress));
            for (Sign &sign : found)
                (sign.isFaint ? faint : clear).push_back(std::move(sign));
        }
        for (Sign &sign : faint) {
            if (std::ranges::any_of(clear, [&](const Sign &known) {
                    return known.kind <= sign.kind && known.span().overlapWith(sign.span()) > 0;
                }))
                continue;
            const EventSet symptom = eventsOf(sign, m_activity);
            ASSIGN_OR_RETURN(const std::vector<Cause> causes, causesOf(sign, symptom));
            const std::optional<Departure> burst = burstOf(hitsWith(causes, symptom), sign);
            if (burst && isClear(*burst, m_activity, SeriesOfCauses)) {
                moveTo(burst->span, sign, symptom);
                clear.push_back(std::move(sign));
            }
        }
        return clear;
    }

    Result<Incident> investigate(Signs signs) const
    {
        Sign &main = signs.front();
        const EventSet symptom = eventsOf(main, m_activity);
        Incident incident{.kind = main.kind, .symptom = searchOf(main, m_activity)};
        if (main.isAbsence()) {
            describeAbsence(incident, main, symptom);
        } else {
            RETURN_IF_ERROR(describeRise(incident, main, symptom));
        }
        incident.usualCount = main.departure.expected;
        incident.level = levelOf(incident, m_activity.log());
        addSilentSource(incident, signs);
        ASSIGN_OR_RETURN(incident.precursors,
                         precursorsOf(main.span(), incident.range.from, m_activity));
        summarize(incident, signs, m_activity);
        return incident;
    }

private:
    Result<std::vector<Cause>> causesOf(const Sign &sign, const EventSet &symptom) const
    {
        const auto share = [](EventSet events) {
            return std::make_shared<const EventSet>(std::move(events));
        };
        const Span span = sign.span();
        const int baseline =
            std::max(BaselineLengths * span.length(), m_activity.bucketCount() / 20);
        LogFocus focus{.events = share(m_activity.within({span.first - baseline, span.end},
                                                         m_activity.events())),
                       .needsRise = true};
        focus.symptom = share(symptom.intersected(*focus.events));
        focus.stretch = share(m_activity.within(span, *focus.events));
        if (sign.part)
            focus.namedFields << toQString(sign.part->field);
        ASSIGN_OR_RETURN(Explanation explanation,
                         explainEvents(m_activity.log(), m_activity.columns(), focus, m_progress));
        return std::move(explanation.causes);
    }

    EventSet hitsWith(const std::vector<Cause> &causes, const EventSet &symptom) const
    {
        EventSet hits;
        for (const Cause &cause : causes)
            hits = hits.united(eventsWith(cause.parts, m_activity.columns(), symptom));
        return hits;
    }

    /// Without the stray hits of all other events, a burst has much sharper edges.
    std::optional<Departure> burstOf(const EventSet &hits, const Sign &sign) const
    {
        for (const Departure &burst :
             findBursts(m_activity.seriesOf(m_activity.countsOf(hits), sign.exposure))) {
            if (burst.span.overlapWith(sign.span()) > 0)
                return burst;
        }
        return {};
    }

    void moveTo(Span span, Sign &sign, const EventSet &symptom) const
    {
        Departure &departure = sign.departure;
        departure.expected *= statistics::sumOf(sign.exposure, span)
                              / statistics::sumOf(sign.exposure, departure.span);
        departure.hits = statistics::sumOf(m_activity.countsOf(symptom), span);
        departure.span = span;
    }

    Result<> describeRise(Incident &incident, Sign &sign, const EventSet &symptom) const
    {
        ASSIGN_OR_RETURN(incident.causes, causesOf(sign, symptom));
        const EventSet caused = hitsWith(incident.causes, symptom);
        const std::optional<Departure> burst = burstOf(caused, sign);
        const Span rough = sign.span();
        const bool isWhole = burst
                             && burst->hits - burst->expected
                                    >= 0.8 * (sign.departure.hits - sign.departure.expected);
        if (isWhole) {
            moveTo(burst->span, sign, symptom);
            if (5 * rough.overlapWith(sign.span())
                < 4 * std::max(rough.length(), sign.span().length())) {
                ASSIGN_OR_RETURN(incident.causes, causesOf(sign, symptom));
            }
        }
        incident.range = boundsOf(m_activity.within(sign.span(), isWhole ? caused : symptom));
        incident.events = std::make_shared<const EventSet>(
            eventsInRange(m_activity.log(), symptom, m_activity.axis(), incident.range));
        incident.count = incident.events->size();
        return {};
    }

    void describeAbsence(Incident &incident, const Sign &sign, const EventSet &symptom) const
    {
        const Span span = sign.span();
        incident.range = m_activity.rangeOf(span);
        incident.count = static_cast<std::uint64_t>(sign.departure.hits);
        incident.events = std::make_shared<const EventSet>(
            m_activity.within({span.first - span.length(), span.first}, symptom));
        if (!incident.events->isEmpty())
            incident.range.from = boundsOf(*incident.events).until;
        if (span.end == m_activity.bucketCount())
            incident.range.until = boundsOf(m_activity.events()).until;
    }

    AxisRange boundsOf(const EventSet &events) const
    {
        AxisRange range{INT64_MAX, INT64_MIN};
        events.forEach([&](EventNumber event) {
            const Position position = m_activity.positionOf(event);
            range = {std::min(range.from, position), std::max(range.until, position + 1)};
        });
        return range;
    }

    /// The service with the most errors is often only the first to miss one that has died. Of a
    /// node and its pods, the node has lost the most events, and so comes first among the signs.
    void addSilentSource(Incident &incident, const Signs &signs) const
    {
        const Span span = signs.front().span();
        const auto source = std::ranges::find_if(signs, [&](const Sign &sign) {
            return sign.kind == Kind::Silence && sign.part
                   && sign.span().first <= span.first + std::max(2, span.length() / 10);
        });
        if (source != signs.end())
            incident.causes.insert(incident.causes.begin(),
                                   {{*source->part}, searchOf(*source, m_activity)});
    }

    const Activity &m_activity;
    const Progress &m_progress;
};

} // namespace

} // namespace detection

Result<Incidents> findIncidents(const Log &log, const LogFields &fields, const EventSet &events,
                                const Progress &progress)
{
    using namespace detection;
    Incidents incidents{.axis = axisOf(log), .eventCount = events.size()};
    if (events.size() < Incidents::FewestEvents)
        return incidents;
    ASSIGN_OR_RETURN(auto columns, fields.columns(partOf(progress, 0, 80)));
    const Progress rest = partOf(progress, 80, 80);
    ASSIGN_OR_RETURN(const Activity activity,
                     Activity::create(log, incidents.axis, events, std::move(columns), rest));
    incidents.eventCount = activity.events().size();
    incidents.unplacedCount = events.size() - incidents.eventCount;
    if (incidents.eventCount < Incidents::FewestEvents)
        return incidents;

    const Investigation investigation(activity, rest);
    ASSIGN_OR_RETURN(std::vector<Sign> signs, investigation.findSigns());
    for (Signs &each : gather(std::move(signs), activity)) {
        if (incidents.listed.size() == Incidents::MostListed) {
            ++incidents.unlisted;
            continue;
        }
        ASSIGN_OR_RETURN(incidents.listed.emplace_back(),
                         investigation.investigate(std::move(each)));
    }
    return incidents;
}

} // namespace thresher
