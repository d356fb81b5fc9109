#include "statistics/silences.h"

#include "statistics/schedule.h"

namespace thresher::statistics {

namespace {

/// A silence is so many times as long as an ordinary long pause. Of independent events, the fourth
/// longest pause misses three or more, so chance makes such a silence once in millions.
constexpr double PausesInASilence = 6;
/// So many pauses may be silences. The next longest is an ordinary one.
constexpr std::size_t MostSilences = 3;
/// It takes so many buckets with hits to show that a series runs steadily.
constexpr int FewestBusyBuckets = 20;
/// With less than this share of the usual hits, a bucket has only stragglers.
constexpr double StragglerShare = 0.05;

struct Pause {
    Span span;
    double duration = 0;
    int busyBefore = 0;
};

std::vector<Pause> pausesOf(const Series &series)
{
    std::vector<double> busy = series.hits;
    std::erase(busy, 0);
    if (std::ssize(busy) < FewestBusyBuckets)
        return {};
    const auto median = busy.begin() + std::ssize(busy) / 2;
    std::ranges::nth_element(busy, median);

    std::vector<Pause> pauses;
    int busyCount = 0;
    for (int bucket = 0; bucket < series.size(); ++bucket) {
        if (series.hits[bucket] > StragglerShare * *median) {
            ++busyCount;
        } else if (busyCount > 0) {
            if (pauses.empty() || pauses.back().span.end != bucket)
                pauses.push_back({{bucket, bucket}, 0, busyCount});
            ++pauses.back().span.end;
            pauses.back().duration += series.exposure[bucket];
        }
    }
    return pauses;
}

double rateIn(const Series &series, Span span)
{
    return sumOf(series.hits, span) / std::max(sumOf(series.exposure, span), 1.0);
}

/// What ends for good must have run for a fifth of the log, or it was only the start-up. What
/// pauses must have run for as long as it pauses.
bool hadSettled(Span life, Span silence, const Series &series)
{
    return 5 * life.length() >= series.size()
           || (silence.end < series.size() && life.length() >= silence.length());
}

} // namespace

std::vector<Departure> findSilences(const Series &series)
{
    std::vector<Pause> pauses = pausesOf(series);
    std::ranges::stable_sort(pauses, std::greater(), &Pause::duration);
    const double ordinary = 1 + (pauses.size() > MostSilences ? pauses[MostSilences].duration : 0);
    std::erase_if(pauses,
                  [=](const Pause &pause) { return pause.duration < PausesInASilence * ordinary; });

    const auto firstHit = std::ranges::find_if(series.hits, [](double hits) { return hits > 0; });
    std::vector<Departure> silences;
    for (const auto &[span, duration, busyBefore] : pauses) {
        const Span life{static_cast<int>(firstHit - series.hits.begin()), span.first};
        if (busyBefore < FewestBusyBuckets || !hadSettled(life, span, series)
            || !scheduleOf(span, series).empty())
            continue;
        const int lately = std::min(life.length(), static_cast<int>(PausesInASilence * ordinary));
        const double rate = rateIn(series, life);
        if (rateIn(series, {span.first - lately, span.first}) >= rate / 3)
            silences.push_back({span, sumOf(series.hits, span), rate * duration, rate * duration});
    }
    return silences;
}

} // namespace thresher::statistics
