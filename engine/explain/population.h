#pragma once

#include "core/result.h"
#include "explain/feature.h"

namespace thresher::explaining {

/// Some events, by whether they show the symptom and whether they lie in its stretch of time.
/// Where no stretch is known, all lie in it.
struct Counts {
    double hits = 0;
    double misses = 0;
    double hitsElsewhere = 0;
    double missesElsewhere = 0;

    double allHits() const { return hits + hitsElsewhere; }
    double allMisses() const { return misses + missesElsewhere; }
    double all() const { return allHits() + allMisses(); }

    Counts operator+(const Counts &other) const
    {
        return {hits + other.hits, misses + other.misses, hitsElsewhere + other.hitsElsewhere,
                missesElsewhere + other.missesElsewhere};
    }

    Counts operator-(const Counts &other) const
    {
        return {hits - other.hits, misses - other.misses, hitsElsewhere - other.hitsElsewhere,
                missesElsewhere - other.missesElsewhere};
    }
};

/// Holds for the events in some neighbouring bins of a feature.
struct Term {
    std::size_t feature = 0;
    Bin first = 0;
    Bin last = 0; ///< Inclusive.

    static Term having(std::size_t feature) { return {feature, UnlistedBin, LastBin}; }

    auto operator<=>(const Term &) const = default;
};

/// The bound of a term on ranges, which reaches to one end of them.
inline double edgeOf(const Feature &feature, const Term &term)
{
    return feature.edges[term.last == LastBin ? term.first - FirstListedBin : term.last - 1];
}

/// Terms that must all hold, in ascending order.
using Rule = std::vector<Term>;

/// The events that a search for a cause is about.
struct Scope {
    Rule comparable;
    std::vector<Rule> explained; ///< Their events are left out.

    bool operator==(const Scope &) const = default;
};

/// Some events, counted by each feature.
struct Breakdown {
    Counts total;
    std::vector<std::vector<Counts>> bins; ///< By feature, and then by bin.

    Counts of(const Term &term) const
    {
        const std::vector<Counts> &counts = bins[term.feature];
        Counts sum;
        for (std::size_t bin = term.first; bin <= term.last && bin < counts.size(); ++bin)
            sum = sum + counts[bin];
        return sum;
    }
};

/// Events that can be counted: those of a log, or the rows of a table. Explaining needs no more.
class Population {
public:
    virtual ~Population() = default;

    virtual const std::vector<Feature> &features() const = 0;
    /// Whether some fields were left out, because there are more than MostFields.
    virtual bool hasMoreFields() const = 0;

    /// The events in `scope` for which `rule` holds.
    [[nodiscard]] virtual Result<Breakdown> count(const Scope &scope, const Rule &rule) = 0;
};

} // namespace thresher::explaining
