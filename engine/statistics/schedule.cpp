#include "statistics/schedule.h"

#include <chrono>
#include <cmath>

namespace thresher::statistics {

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::microseconds RoundPeriods[] = {5min, 10min, 15min, 30min, 1h,
                                                      2h,   6h,    12h,   24h,   168h};

/// A run counts if it stands out by this share of what the given one does.
constexpr double LeastEcho = 0.3;
/// As a share of their distance. Two outages of ten minutes may well begin an hour apart by chance.
constexpr double LongestOfTwoRuns = 0.04;

class ScheduleFinder {
public:
    ScheduleFinder(Span span, const Series &series)
        : m_span(span)
        , m_size(series.size())
    {
        const double exposure = sumOf(series.exposure) - sumOf(series.exposure, span);
        const double hits = sumOf(series.hits) - sumOf(series.hits, span);
        const double rate = exposure > 0 ? hits / exposure : 0;
        for (int bucket = 0; bucket < m_size; ++bucket) {
            m_excessBefore.push_back(m_excessBefore.back() + series.hits[bucket]
                                     - rate * series.exposure[bucket]);
        }
    }

    /// One run in four may be missing. It gives up as soon as more are.
    std::vector<Span> runsEvery(double period, std::size_t fewest) const
    {
        std::vector<Span> runs;
        std::size_t missing = 0;
        for (const int direction : {-1, 1}) {
            for (int step = direction;; step += direction) {
                const int shift = static_cast<int>(std::lround(step * period));
                const Span run{std::max(m_span.first + shift - 1, 0),
                               std::min(m_span.end + shift + 1, m_size)};
                if (run.length() <= 0)
                    break;
                if (excessIn(run) / excessIn(m_span) >= LeastEcho)
                    runs.push_back(run);
                else if (run.length() == m_span.length() + 2 && ++missing > 1 + runs.size() / 3)
                    return {};
            }
        }
        runs.push_back(m_span);
        return runs.size() >= fewest && 3 * missing <= runs.size() - 1 ? runs : std::vector<Span>();
    }

private:
    double excessIn(Span span) const
    {
        return m_excessBefore[span.end] - m_excessBefore[span.first];
    }

    Span m_span;
    int m_size;
    std::vector<double> m_excessBefore{0};
};

} // namespace

std::vector<Span> scheduleOf(Span span, const Series &series)
{
    const ScheduleFinder finder(span, series);
    const double shortest = 1.5 * span.length() + 3;
    // From one period to the next, the farthest run moves by a bucket.
    double tried = shortest;
    while (2 * tried < series.size()) {
        if (std::vector<Span> runs = finder.runsEvery(tried, 3); !runs.empty())
            return runs;
        tried += tried / series.size();
    }
    if (series.bucketMicros == 0)
        return {};
    for (const std::chrono::microseconds round : RoundPeriods) {
        const double period =
            static_cast<double>(round.count()) / static_cast<double>(series.bucketMicros);
        if (period < std::max(shortest, span.length() / LongestOfTwoRuns) || period > series.size())
            continue;
        if (std::vector<Span> runs = finder.runsEvery(period, 2); !runs.empty())
            return runs;
    }
    return {};
}

} // namespace thresher::statistics
