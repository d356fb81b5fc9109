#include "statistics/bursts.h"

#include "statistics/chance.h"
#include "statistics/schedule.h"

#include <cmath>
#include <optional>

namespace thresher::statistics {

namespace {

/// The cumulative sum is tuned to a doubling, and finds anything stronger too.
constexpr double SoughtRatio = 2;
/// A stretch is over when the sum has fallen so far below its peak.
constexpr double DecisiveDrop = 8;
/// Or when so many hits were due at its rate, and no more than a tenth have come.
constexpr double MostMissedHits = 12;
/// Chance gives stretches with less evidence all the time.
constexpr double LeastEvidence = 4;
/// With so many bursts of its size, or larger, a burst is how the series always behaves.
constexpr std::size_t HabitualCount = 5;
constexpr std::size_t MostBursts = 20;

struct Rise {
    Span span;
    double evidence = 0;
    bool isScheduled = false;
};

/// The rate of the calm parts, which may be as little as a third of the series.
double usualRate(const Series &series)
{
    struct Part {
        double hits;
        double exposure;
    };
    const int count = std::clamp(static_cast<int>(sumOf(series.hits) / 10), 4, 24);
    std::vector<Part> parts;
    for (int index = 0; index < count; ++index) {
        const Span span{index * series.size() / count, (index + 1) * series.size() / count};
        if (const double exposure = sumOf(series.exposure, span); exposure > 0)
            parts.push_back({sumOf(series.hits, span), exposure});
    }
    const auto rateOf = [](const Part &part) { return (part.hits + 1) / part.exposure; };
    std::ranges::sort(parts, {}, rateOf);
    const double low = rateOf(parts[parts.size() / 4]);

    Part calm{0.5, 0};
    for (const Part &part : parts) {
        const double expected = low * part.exposure;
        if (part.hits <= 1.5 * expected + 3 * std::sqrt(expected))
            calm = {calm.hits + part.hits, calm.exposure + part.exposure};
    }
    return calm.hits / calm.exposure;
}

/// Finds where a rate of some times the usual fits better than the usual one: Page's CUSUM.
class RiseFinder {
public:
    explicit RiseFinder(const Series &series)
        : m_series(series)
        , m_rate(usualRate(series))
    {
    }

    std::vector<Rise> find() const
    {
        std::vector<Rise> rises;
        for (int bucket = 0; bucket < m_series.size();) {
            if (m_series.hits[bucket] == 0 || gain(bucket, SoughtRatio) <= 0) {
                ++bucket;
                continue;
            }
            const Span rough = riseFrom(bucket);
            bucket = rough.end;
            if (evidenceOf(rough) >= LeastEvidence)
                append(rises, trimmed(rough));
        }
        return rises;
    }

private:
    double gain(int bucket, double ratio) const
    {
        return m_series.hits[bucket] * std::log(ratio)
               - (ratio - 1) * m_rate * m_series.exposure[bucket];
    }

    double expectedIn(Span span) const
    {
        return std::max(m_rate * sumOf(m_series.exposure, span), 1e-9);
    }

    double evidenceOf(Span span) const
    {
        return evidenceOfCount(sumOf(m_series.hits, span), expectedIn(span));
    }

    Span riseFrom(int first) const
    {
        Span best{first, first + 1};
        double sum = 0;
        double peak = 0;
        double hits = 0;
        double hitsToPeak = 0;
        for (int bucket = first; bucket < m_series.size(); ++bucket) {
            sum += gain(bucket, SoughtRatio);
            hits += m_series.hits[bucket];
            if (sum > peak) {
                peak = sum;
                hitsToPeak = hits;
                best.end = bucket + 1;
            }
            const int lull = bucket + 1 - best.end;
            const double due = hitsToPeak * lull / (best.length() + 2);
            const bool hasDiedDown =
                lull > 3 && due >= MostMissedHits && hits - hitsToPeak <= due / 10;
            if (sum <= 0 || sum < peak - DecisiveDrop || hasDiedDown)
                break;
        }
        return best;
    }

    /// Beside a strong rise, a bucket with one hit too many is not part of it.
    Span trimmed(Span rough) const
    {
        constexpr double LargestRatio = 30;
        const double ratio =
            std::clamp(sumOf(m_series.hits, rough) / expectedIn(rough), SoughtRatio, LargestRatio);
        Span best = rough;
        double sum = 0;
        double peak = 0;
        for (int bucket = rough.first, first = bucket; bucket < rough.end; ++bucket) {
            if (sum <= 0) {
                sum = 0;
                first = bucket;
            }
            sum += gain(bucket, ratio);
            if (sum > peak) {
                peak = sum;
                best = {first, bucket + 1};
            }
        }
        return best;
    }

    /// A lull that is shorter than the rises on both sides does not part them.
    void append(std::vector<Rise> &rises, Span span) const
    {
        while (!rises.empty()) {
            const Span earlier = rises.back().span;
            if (span.first - earlier.end > std::min(span.length(), earlier.length()))
                break;
            span.first = earlier.first;
            rises.pop_back();
        }
        rises.push_back({span, evidenceOf(span)});
    }

    const Series &m_series;
    double m_rate;
};

template <typename Accepts>
std::vector<Span> spansOf(const std::vector<Rise> &rises, Accepts accepts)
{
    std::vector<Span> spans;
    for (const Rise &rise : rises) {
        if (accepts(rise))
            spans.push_back(rise.span);
    }
    return spans;
}

/// What is stronger or far longer than a scheduled run, and merely takes one in, is not marked.
void markSchedule(std::vector<Rise> &rises, const Rise &model, const Series &series)
{
    for (const Span run : scheduleOf(model.span, series)) {
        for (Rise &rise : rises)
            rise.isScheduled |= 2 * rise.span.overlapWith(run) >= rise.span.length()
                                && rise.evidence <= model.evidence;
    }
}

/// A crash loop: bursts that are far closer to each other than the first is to the start.
bool areOneEpisode(const std::vector<Span> &spans)
{
    int longestLull = 0;
    for (std::size_t index = 1; index < spans.size(); ++index)
        longestLull = std::max(longestLull, spans[index].first - spans[index - 1].end);
    return spans.size() >= 3 && spans.front().first >= 4 * longestLull;
}

/// The first 3% of a log, but no more than half an hour, are its start-up.
bool isInStartUp(Span span, const Series &series)
{
    constexpr std::int64_t LongestMicros = 1800'000'000;
    return span.first < 2
           || (span.first < 0.03 * series.size()
               && span.first * series.bucketMicros < LongestMicros);
}

Series without(Series series, const std::vector<Span> &spans)
{
    std::vector<bool> isLeftOut(series.size());
    for (const Span span : spans)
        std::fill(isLeftOut.begin() + span.first, isLeftOut.begin() + span.end, true);
    int kept = 0;
    for (int bucket = 0; bucket < series.size(); ++bucket) {
        if (!isLeftOut[bucket]) {
            series.hits[kept] = series.hits[bucket];
            series.exposure[kept++] = series.exposure[bucket];
        }
    }
    series.hits.resize(kept);
    series.exposure.resize(kept);
    return series;
}

/// How many times more the counts in stretches of some length vary than independent events would.
double dispersionOf(const Series &series, int length)
{
    constexpr int FewestStretches = 12;
    length = std::clamp(series.size() / FewestStretches, 1, length);
    const double hits = sumOf(series.hits);
    const double rate = hits / sumOf(series.exposure);
    double squares = 0;
    for (int first = 0; first + length <= series.size(); first += length) {
        const Span span{first, first + length};
        squares += std::pow(sumOf(series.hits, span) - rate * sumOf(series.exposure, span), 2);
    }
    return std::max(1.0, squares / std::max(hits, 1.0));
}

std::optional<Departure> measure(Span span, const Series &series, const Series &calm)
{
    // At the burst's rate, the time before it must have had room for several hits.
    constexpr double FewestMissedHits = 8;
    const double hits = sumOf(series.hits, span);
    const double exposure = sumOf(series.exposure, span);
    const double calmHits = sumOf(calm.hits);
    const double calmExposure = sumOf(calm.exposure);
    if (calmExposure <= 0 || isInStartUp(span, series)
        || sumOf(series.exposure, {0, span.first}) * hits < FewestMissedHits * exposure)
        return {};
    const double surprise =
        surpriseOfShare(hits, hits + calmHits, exposure / (exposure + calmExposure));
    return Departure{span, hits, exposure * calmHits / calmExposure,
                     surprise / dispersionOf(calm, span.length())};
}

std::optional<Departure> judge(const Rise &rise, const std::vector<Rise> &rises,
                               const Series &series)
{
    const auto isPeer = [&](const Rise &other) {
        return !other.isScheduled && 3 * other.evidence >= rise.evidence;
    };
    const std::vector<Span> peers = spansOf(rises, isPeer);
    const bool isEpisode = areOneEpisode(peers);
    if (!isEpisode && peers.size() >= HabitualCount)
        return {};
    const Span span = isEpisode ? Span{peers.front().first, peers.back().end} : rise.span;
    std::vector<Span> unusual =
        spansOf(rises, [&](const Rise &other) { return other.isScheduled || isPeer(other); });
    unusual.push_back(span);
    return measure(span, series, without(series, unusual));
}

} // namespace

std::vector<Departure> findBursts(const Series &series)
{
    if (sumOf(series.hits) == 0 || sumOf(series.exposure) == 0)
        return {};
    std::vector<Rise> rises = RiseFinder(series).find();
    std::vector<Rise *> strongest;
    strongest.reserve(rises.size());
    for (Rise &rise : rises)
        strongest.push_back(&rise);
    std::ranges::stable_sort(strongest, std::greater(), &Rise::evidence);

    std::size_t tried = 0;
    for (const Rise *rise : strongest) {
        if (!rise->isScheduled && ++tried <= MostBursts)
            markSchedule(rises, *rise, series);
    }
    std::erase_if(strongest, [](const Rise *rise) { return rise->isScheduled; });
    strongest.resize(std::min(strongest.size(), MostBursts));

    std::vector<Departure> bursts;
    for (const Rise *rise : strongest) {
        const std::optional<Departure> burst = judge(*rise, rises, series);
        if (burst && std::ranges::none_of(bursts, [&](const Departure &known) {
                return known.span.overlapWith(burst->span) > 0;
            }))
            bursts.push_back(*burst);
    }
    return bursts;
}

} // namespace thresher::statistics
