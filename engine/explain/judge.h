#pragma once

#include "explain/population.h"

namespace thresher::explaining {

/// Says whether one set of events has more of the focus than another, and by how much.
class Judge {
public:
    enum class Measure {
        Share, ///< The share of events with the symptom, at any time.
        ShareInStretch,
        ShareOfHits, ///< Of the events with the symptom, the share that lies in the stretch.
        Rise, ///< The hits in the stretch, over those that the same events have at other times.
    };

    /// `total` counts all comparable events. `usualShare` is what a share would be if nothing had
    /// happened, or 0 if that is not known.
    Judge(Measure measure, const Counts &total, double usualShare = 0);

    double hitsOf(const Counts &counts) const;
    double rateOf(const Counts &counts) const;

    /// For a higher rate inside; see statistics/chance.h. It is 0 if the rate is no higher.
    double evidence(const Counts &inside, const Counts &outside) const;
    /// Whether the rate inside is higher by enough to matter, be it by chance or not.
    bool isMarked(const Counts &inside, const Counts &outside) const;
    /// The hits that the events inside would not have at the rate outside.
    double excess(const Counts &inside, const Counts &outside) const;
    /// The evidence that these events have more hits than usual. 0 if the usual is not known.
    double evidenceOfRise(const Counts &counts) const;

private:
    struct Sample {
        double hits = 0;
        double exposure = 0; ///< The events, or for a rise the hits that were to be expected.
    };

    Sample sampleOf(const Counts &counts) const;
    double usualRateOf(const Counts &counts) const;

    Measure m_measure;
    double m_usualShare;
    double m_rateElsewhere = 0;
    double m_dispersion = 1;
};

} // namespace thresher::explaining
