#include "analysis/trail.h"

#include "core/text.h"
#include "core/tr.h"
#include "fields/fieldtype.h"
#include "log/selection.h"

#include <QRegularExpression>

#include <set>

namespace thresher {

namespace {

/// Longer values are payloads.
constexpr std::size_t LongestId = 128;

/// So many hex digits in a row are seldom a count or a word: `c0ffee12`.
constexpr std::size_t LeastRandomRun = 8;

/// 3 for `trace_id`, 2 for `X-Request-ID`, 1 for `orderId`, and 0 for `valid`.
int rankOfName(std::string_view name)
{
    static const QRegularExpression ranks[] = {
        QRegularExpression(R"((?i)trace[-_.]?(id|parent)?$)"),
        QRegularExpression(R"((?i)(req(uest)?|corr(elation)?|transaction|txn?)[-_.]?id$)"),
        QRegularExpression(R"((^|[-_.])(?i:(uu|gu)?id)$|[a-z]I[dD]$)")};
    const QString text = toQString(name);
    const auto *found = std::ranges::find_if(
        ranks, [&](const QRegularExpression &rank) { return rank.match(text).hasMatch(); });
    return static_cast<int>(std::end(ranks) - found);
}

/// The longest run of hex digits that has both a digit and a letter.
std::size_t randomRunOf(std::string_view value)
{
    std::size_t longest = 0;
    for (const auto *start = value.begin(); start != value.end();) {
        const auto *end = std::find_if_not(start, value.end(), isHexDigit);
        if (std::any_of(start, end, isAsciiDigit) && std::any_of(start, end, isAsciiLetter))
            longest = std::max<std::size_t>(longest, end - start);
        start = std::find_if(end, value.end(), isHexDigit);
    }
    return longest;
}

/// Compared in this order. So a random value under any name, as in `[7f3a09bc41d2]`, comes before a
/// short one under a name such as `user_id`, which many requests share.
struct Likelihood {
    int rankAsRequest = 0;
    bool isRandom = false;
    int rankOfName = 0;
    std::size_t randomRun = 0;

    auto operator<=>(const Likelihood &) const = default;
};

std::optional<Likelihood> likelihoodOf(const Field &field)
{
    const std::string_view value = field.value;
    if (value.size() > LongestId || value.find_first_of(" \t\n") != std::string_view::npos
        || value.find_first_not_of("0-") == std::string_view::npos
        || readValue(value).isPlaceholder)
        return {};
    const int rank = rankOfName(field.name);
    const std::size_t run = value.find('/') == std::string_view::npos ? randomRunOf(value) : 0;
    if (rank == 0 && run < LeastRandomRun)
        return {};
    return Likelihood{rank > 1 ? rank : 0, run >= LeastRandomRun, rank, run};
}

bool holdsWhole(std::string_view text, std::string_view id)
{
    const auto joins = [](char left, char right) {
        return (isAsciiLetter(left) || isAsciiDigit(left))
               && (isAsciiLetter(right) || isAsciiDigit(right));
    };
    for (const auto *from = text.begin();; ++from) {
        const auto found = std::ranges::search(from, text.end(), id.begin(), id.end(), {},
                                               toAsciiLower, toAsciiLower);
        if (found.empty())
            return false;
        from = found.begin();
        if ((from == text.begin() || !joins(from[-1], id.front()))
            && (found.end() == text.end() || !joins(id.back(), *found.end())))
            return true;
    }
}

Result<EventSet> eventsHolding(const Log &log, const std::string &id, EventNumber first,
                               const Progress &progress)
{
    // The search is far quicker than parsing, and leaves few events for the exact test.
    ASSIGN_OR_RETURN(const Filter filter, Filter::compile({.where = searchTerm(toQString(id))}));
    ASSIGN_OR_RETURN(
        const EventSet found,
        filterEvents(log, EventSet::range(first, log.events.size()), filter, progress));
    const auto holds = [&id](EventNumber, const EventView &event) {
        return holdsWhole(event.raw(), id) || holdsWhole(event.message(), id);
    };
    return selectEvents(log, found, holds, progress);
}

std::vector<Trail::Step> stepsOf(const EventSet &events, const EventIndex &index)
{
    std::vector<std::pair<std::int64_t, EventNumber>> timed;
    std::int64_t latest = INT64_MIN;
    events.forEach([&](EventNumber event) {
        if (const Timestamp time = index.time(event); !time.isNull())
            latest = time.micros();
        timed.emplace_back(latest, event);
    });
    std::ranges::sort(timed);

    std::vector<Trail::Step> steps;
    std::optional<std::int64_t> before;
    for (const auto &[micros, event] : timed) {
        Trail::Step &step = steps.emplace_back(Trail::Step{event});
        if (index.time(event).isNull())
            continue;
        if (before)
            step.gap = micros - *before;
        before = micros;
    }
    return steps;
}

Result<TrailPointer> trailOf(const Log &log, const NamedId &id, EventSet events)
{
    if (events.size() > Trail::MostEvents) {
        return failure(Tr::tr("More than %L1 events hold this value. Search for it instead.")
                           .arg(Trail::MostEvents));
    }
    Trail trail{.id = id, .steps = stepsOf(events, log.events), .settledEvents = log.settledEvents};
    trail.stepOfMember.resize(trail.steps.size());
    std::set<SourceId> sources;
    for (std::uint32_t place = 0; const Trail::Step &step : trail.steps) {
        trail.stepOfMember[events.rowOf(step.event)] = place++;
        trail.duration += step.gap.value_or(0);
        trail.longestGap = std::max(trail.longestGap, step.gap.value_or(0));
        sources.insert(log.events.source(step.event));
    }
    trail.sourceCount = sources.size();
    trail.events = std::make_shared<const EventSet>(std::move(events));
    return std::make_shared<const Trail>(std::move(trail));
}

} // namespace

std::optional<NamedId> idOf(const EventView &event)
{
    std::optional<NamedId> best;
    std::optional<Likelihood> bestLikelihood;
    for (const std::span<const Field> fields : {event.fields(), event.messageFields()}) {
        for (const Field &field : fields) {
            if (const auto likelihood = likelihoodOf(field); likelihood > bestLikelihood) {
                bestLikelihood = likelihood;
                best = NamedId{std::string(field.name), std::string(field.value)};
            }
        }
    }
    return best;
}

Result<TrailPointer> followId(const Log &log, const NamedId &id, const Progress &progress)
{
    ASSIGN_OR_RETURN(EventSet events, eventsHolding(log, id.value, 0, progress));
    return trailOf(log, id, std::move(events));
}

Result<TrailPointer> extendTrail(const Log &log, const Trail &earlier, const Progress &progress)
{
    const EventNumber known = earlier.settledEvents;
    ASSIGN_OR_RETURN(const EventSet added, eventsHolding(log, earlier.id.value, known, progress));
    return trailOf(log, earlier.id,
                   added.united(earlier.events->intersected(EventSet::range(0, known))));
}

} // namespace thresher
