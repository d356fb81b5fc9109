#include "explain/judge.h"

#include "statistics/chance.h"

#include <cmath>

namespace thresher::explaining {

namespace {

using statistics::evidenceOfCount;

/// Among millions of events, even a tenth more is beyond chance, but it explains nothing.
constexpr double LeastRatio = 1.5;
constexpr double MostOthersInside = 0.9;

} // namespace

Judge::Judge(Measure measure, const Counts &total, double usualShare)
    : m_measure(measure)
    , m_usualShare(usualShare)
{
    if (measure != Measure::Rise)
        return;
    const double elsewhere = total.hitsElsewhere + total.missesElsewhere;
    m_rateElsewhere = (total.hitsElsewhere + 0.5) / (elsewhere + 1);
    // The expected hits are themselves counted, and so vary too.
    m_dispersion = 1 + std::min(1.0, (total.hits + total.misses) / (elsewhere + 1));
}

/// Few events say little of their own rate, so it is the one nearest to that of all events that
/// their hits allow. A high rate is believed at one standard deviation. A low one takes three: it
/// makes any hit look like a rise, and of thousands of rules some have had none by luck.
double Judge::usualRateOf(const Counts &counts) const
{
    const double hits = counts.hitsElsewhere;
    const double events = hits + counts.missesElsewhere;
    if (events == 0)
        return m_rateElsewhere;
    const double deviation = std::sqrt(hits * counts.missesElsewhere / events + 1);
    const double mostHits = hits + 3 * std::sqrt(hits + 2);
    return std::clamp(m_rateElsewhere, (hits - deviation) / events, mostHits / events);
}

Judge::Sample Judge::sampleOf(const Counts &counts) const
{
    switch (m_measure) {
    case Measure::Share:
        return {counts.allHits(), counts.all()};
    case Measure::ShareInStretch:
        return {counts.hits, counts.hits + counts.misses};
    case Measure::ShareOfHits:
        return {counts.hits, counts.allHits()};
    default:
        return {counts.hits, (counts.hits + counts.misses) * usualRateOf(counts)};
    }
}

double Judge::hitsOf(const Counts &counts) const
{
    return m_measure == Measure::Share ? counts.allHits() : counts.hits;
}

double Judge::rateOf(const Counts &counts) const
{
    const Sample sample = sampleOf(counts);
    return sample.exposure > 0 ? sample.hits / sample.exposure : 0;
}

double Judge::evidence(const Counts &inside, const Counts &outside) const
{
    const Sample in = sampleOf(inside);
    const Sample out = sampleOf(outside);
    if (in.hits * out.exposure <= out.hits * in.exposure)
        return 0;
    const double rate = (in.hits + out.hits) / (in.exposure + out.exposure);
    double sum = 0;
    for (const Sample &part : {in, out}) {
        sum += evidenceOfCount(part.hits, part.exposure * rate);
        if (m_measure != Measure::Rise)
            sum += evidenceOfCount(part.exposure - part.hits, part.exposure * (1 - rate));
    }
    return sum / m_dispersion;
}

bool Judge::isMarked(const Counts &inside, const Counts &outside) const
{
    const Sample in = sampleOf(inside);
    const Sample out = sampleOf(outside);
    if (m_measure != Measure::Rise)
        return in.hits * (out.exposure - out.hits)
               > LeastRatio * out.hits * (in.exposure - in.hits);
    // What nearly all events have in common, such as the requests' logger, sets none apart.
    if (inside.allMisses() > MostOthersInside * (inside.allMisses() + outside.allMisses()))
        return false;
    // If one request in ten fails everywhere, the rate has multiplied most where it was lowest.
    // So the events inside must also have gained more hits each.
    const double gainInside = (in.hits - in.exposure) * (outside.hits + outside.misses);
    const double gainOutside = (out.hits - out.exposure) * (inside.hits + inside.misses);
    return in.hits * out.exposure > LeastRatio * out.hits * in.exposure
           && gainInside > std::max(0.0, LeastRatio * gainOutside);
}

double Judge::excess(const Counts &inside, const Counts &outside) const
{
    const Sample in = sampleOf(inside);
    return in.hits - in.exposure * rateOf(outside);
}

double Judge::evidenceOfRise(const Counts &counts) const
{
    const auto [hits, exposure] = sampleOf(counts);
    if (m_measure == Measure::Rise)
        return hits > exposure ? evidenceOfCount(hits, exposure) / m_dispersion : 0;
    if (m_usualShare == 0 || hits <= exposure * m_usualShare)
        return 0;
    return evidenceOfCount(hits, exposure * m_usualShare)
           + evidenceOfCount(exposure - hits, exposure * (1 - m_usualShare));
}

} // namespace thresher::explaining
