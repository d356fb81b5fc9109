#include "explain/causesearch.h"

#include "statistics/chance.h"

#include <cmath>
#include <map>

namespace thresher::explaining {

namespace {

using statistics::surpriseOfEvidence;

constexpr std::size_t MostTerms = 3;
/// So many rules of each length get a further term. A cause of three terms may show only faintly
/// in each of them.
constexpr std::size_t BeamWidth = 8;
constexpr std::size_t TermsOfAFeature = 3;
constexpr std::size_t MostCounts = 60;

/// Over all candidates together: the chance of a false cause, and that of a needless term.
constexpr double FalseCauseChance = 0.002;
constexpr double NeedlessTermChance = 0.02;
/// A part is clearly affected at about three standard deviations.
constexpr double ClearEvidence = 4.5;
/// A term is needless if the events that it drops have this share of the excess rate too.
constexpr double AffectedShare = 0.25;
/// Of two rules that set their events apart about equally well, the better leaves less of a rise
/// unexplained.
constexpr double WeightOfUnexplained = 0.5;
/// Codes that happen to be neighbours make a range only by accident.
constexpr double WeightOfRangeOfCodes = 0.8;
/// Enough to prefer 15000 to 15230 where the events hardly tell them apart.
constexpr double CostOfDigit = 0.7;

struct Candidate {
    Rule rule;
    Counts counts;
    double promise = 0; ///< Its evidence, less what chance gives the best of so many rules.
    double merit = 0;
    bool isRejected = false;
};

Rule withoutTerm(Rule rule, const Term &term)
{
    std::erase(rule, term);
    return rule;
}

class CauseSearch {
public:
    CauseSearch(Population &population, const Scope &scope, const std::vector<std::size_t> &usable,
                const Judge &judge, double leastExcess)
        : m_population(population)
        , m_scope(scope)
        , m_usable(usable)
        , m_judge(judge)
        , m_leastExcess(leastExcess)
    {
    }

    Result<std::optional<Rule>> run()
    {
        RETURN_IF_ERROR(expand({}));
        for (std::size_t length = 1; length < MostTerms; ++length) {
            for (const Rule &rule : mostPromising(length))
                RETURN_IF_ERROR(expand(rule));
        }
        return pickBest();
    }

private:
    const Feature &featureOf(const Term &term) const
    {
        return m_population.features()[term.feature];
    }

    /// The logarithm of the number of terms that it was picked from: Bonferroni's correction, with
    /// an equal share for each feature.
    double costOf(const Term &term) const
    {
        const Feature &feature = featureOf(term);
        const std::uint64_t rivals =
            feature.kind == Feature::Kind::Values ? feature.distinct : 2 * feature.edges.size();
        return std::log(static_cast<double>(m_usable.size() * rivals));
    }

    double costOf(const Rule &rule) const
    {
        double cost = 0;
        for (const Term &term : rule)
            cost += costOf(term);
        return cost;
    }

    Candidate candidateOf(Rule rule, const Term &added, const Counts &counts) const
    {
        rule.insert(std::ranges::upper_bound(rule, added), added);
        double evidence = m_judge.evidence(counts, m_total - counts);
        for (const Term &term : rule) {
            const Feature &feature = featureOf(term);
            if (feature.kind == Feature::Kind::Values)
                continue;
            if (feature.hasFewValues())
                evidence *= WeightOfRangeOfCodes;
            evidence -= CostOfDigit * significantDigits(edgeOf(feature, term));
        }
        const double promise = evidence - costOf(rule);
        const double unexplained = m_judge.evidenceOfRise(m_total - counts);
        return {std::move(rule), counts, promise, promise - WeightOfUnexplained * unexplained};
    }

    /// Counts the events of a rule, and notes the best rules that have one term more.
    Result<> expand(const Rule &rule)
    {
        if (m_breakdowns.contains(rule))
            return {};
        ASSIGN_OR_RETURN(Breakdown counted, m_population.count(m_scope, rule));
        const Breakdown &breakdown = m_breakdowns[rule] = std::move(counted);
        if (rule.empty())
            m_total = breakdown.total;
        if (rule.size() == MostTerms)
            return {};
        for (const std::size_t feature : m_usable) {
            for (Candidate &candidate : bestWith(feature, rule, breakdown))
                m_candidates.try_emplace(Rule(candidate.rule), std::move(candidate));
        }
        return {};
    }

    std::vector<Candidate> bestWith(std::size_t index, const Rule &rule,
                                    const Breakdown &breakdown) const
    {
        const Feature &feature = m_population.features()[index];
        const Counts having = breakdown.of(Term::having(index));
        std::vector<Candidate> found;
        const auto offer = [&](const Term &term, const Counts &counts) {
            if (m_judge.hitsOf(counts) >= m_leastExcess
                && m_judge.evidence(counts, having - counts) > 1 && !isOneCode(term, breakdown))
                found.push_back(candidateOf(rule, term, counts));
        };
        Counts below;
        for (std::size_t at = FirstListedBin; at < feature.binCount(); ++at) {
            const auto bin = static_cast<Bin>(at);
            if (feature.kind == Feature::Kind::Values) {
                offer({index, bin, bin}, breakdown.bins[index][bin]);
                continue;
            }
            below = below + breakdown.bins[index][bin - 1];
            offer({index, UnlistedBin, static_cast<Bin>(bin - 1)}, below);
            offer({index, bin, LastBin}, having - below);
        }
        std::ranges::stable_sort(found, std::greater(), &Candidate::promise);
        const std::size_t most = feature.kind == Feature::Kind::Values ? TermsOfAFeature : 1;
        found.resize(std::min(found.size(), most));
        return found;
    }

    /// `cdn>7` says less than `cdn=9` if that one has most of the hits.
    bool isOneCode(const Term &term, const Breakdown &breakdown) const
    {
        const Feature &feature = featureOf(term);
        if (feature.kind == Feature::Kind::Values || !feature.hasFewValues())
            return false;
        const double hits = m_judge.hitsOf(breakdown.of(term));
        for (std::size_t bin = term.first; bin <= term.last && bin < feature.binCount(); ++bin) {
            if (2 * m_judge.hitsOf(breakdown.bins[term.feature][bin]) > hits)
                return true;
        }
        return false;
    }

    std::vector<Rule> mostPromising(std::size_t length) const
    {
        std::vector<const Candidate *> found;
        for (const auto &[rule, candidate] : m_candidates) {
            if (rule.size() == length)
                found.push_back(&candidate);
        }
        std::ranges::stable_sort(found, std::greater(), &Candidate::promise);
        found.resize(std::min(found.size(), BeamWidth));
        std::vector<Rule> rules;
        std::ranges::transform(found, std::back_inserter(rules), &Candidate::rule);
        return rules;
    }

    Result<std::optional<Rule>> pickBest()
    {
        std::optional<Rule> tooWide;
        while (Candidate *best = leader()) {
            // Counting the rule tries a further term, and counting it without each term tries
            // others
            // in its place. One of those may then lead.
            const std::size_t known = m_breakdowns.size();
            RETURN_IF_ERROR(expand(best->rule));
            for (const Term &term : best->rule)
                RETURN_IF_ERROR(expand(withoutTerm(best->rule, term)));
            if (m_breakdowns.size() > known)
                continue;
            best->isRejected = true;
            if (!std::ranges::all_of(best->rule,
                                     [&](const Term &term) { return isNeeded(term, *best); }))
                continue;
            if (!isTooWide(*best))
                return best->rule;
            tooWide = tooWide.value_or(best->rule);
        }
        return tooWide;
    }

    Candidate *leader()
    {
        const bool isSpent = m_breakdowns.size() >= MostCounts;
        Candidate *best = nullptr;
        for (auto &[rule, candidate] : m_candidates) {
            if (candidate.isRejected || (best && candidate.merit <= best->merit))
                continue;
            candidate.isRejected = !standsOut(candidate) || (isSpent && !isCounted(rule));
            if (!candidate.isRejected)
                best = &candidate;
        }
        return best;
    }

    /// Whether it can be judged with the counts at hand.
    bool isCounted(const Rule &rule) const
    {
        return m_breakdowns.contains(rule) && std::ranges::all_of(rule, [&](const Term &term) {
                   return m_breakdowns.contains(withoutTerm(rule, term));
               });
    }

    bool differs(const Counts &inside, const Counts &outside, double cost, double chance) const
    {
        return m_judge.isMarked(inside, outside)
               && surpriseOfEvidence(m_judge.evidence(inside, outside)) >= cost - std::log(chance);
    }

    bool standsOut(const Candidate &candidate) const
    {
        const Counts outside = m_total - candidate.counts;
        return m_judge.excess(candidate.counts, outside) >= m_leastExcess
               && differs(candidate.counts, outside, costOf(candidate.rule), FalseCauseChance);
    }

    /// Only events that have the field are compared, or every route would fail more often than the
    /// lines that have none.
    bool isNeeded(const Term &term, const Candidate &candidate) const
    {
        const Breakdown &wider = m_breakdowns.at(withoutTerm(candidate.rule, term));
        const Counts dropped = wider.of(Term::having(term.feature)) - candidate.counts;
        if (candidate.rule.size() == 1)
            return differs(candidate.counts, dropped, costOf(term), FalseCauseChance);
        const Counts outside = m_total - wider.total;
        const double usual = m_judge.rateOf(outside);
        const bool dropsAffected =
            m_judge.evidence(dropped, outside) >= ClearEvidence
            && m_judge.rateOf(dropped) - usual
                   >= AffectedShare * (m_judge.rateOf(candidate.counts) - usual);
        return !dropsAffected
               && differs(candidate.counts, dropped, costOf(term), NeedlessTermChance);
    }

    bool isTooWide(const Candidate &candidate) const
    {
        return std::ranges::any_of(
            m_usable, [&](std::size_t feature) { return isDueToFewValues(candidate, feature); });
    }

    /// Two bad pods of a node make it stand out more than either, though its other pods are well.
    bool isDueToFewValues(const Candidate &candidate, std::size_t feature) const
    {
        constexpr std::size_t MostValues = 4;
        const std::vector<Counts> &inside = m_breakdowns.at(candidate.rule).bins[feature];
        const std::vector<Counts> &everywhere = m_breakdowns.at({}).bins[feature];
        std::vector<Counts> parts;
        for (std::size_t index = 0; index < m_population.features()[feature].values.size();
             ++index) {
            const Counts &part = inside[FirstListedBin + index];
            if (part.all() > 0 && part.all() == everywhere[FirstListedBin + index].all())
                parts.push_back(part);
        }
        std::ranges::stable_sort(parts, std::greater(),
                                 [this](const Counts &part) { return m_judge.rateOf(part); });
        parts.resize(std::min(parts.size(), MostValues));

        Counts few;
        double cost = 0;
        return std::ranges::any_of(parts, [&](const Counts &part) {
            few = few + part;
            cost += costOf(Term{feature});
            const Counts others = candidate.counts - few;
            return differs(few, others, cost, FalseCauseChance)
                   && m_judge.evidence(others, m_total - candidate.counts) < ClearEvidence;
        });
    }

    Population &m_population;
    const Scope &m_scope;
    const std::vector<std::size_t> &m_usable;
    const Judge &m_judge;
    double m_leastExcess;
    Counts m_total;
    std::map<Rule, Breakdown> m_breakdowns;
    std::map<Rule, Candidate> m_candidates;
};

} // namespace

Result<std::optional<Rule>> findCause(Population &population, const Scope &scope,
                                      const std::vector<std::size_t> &usable, const Judge &judge,
                                      double leastExcess)
{
    if (usable.empty())
        return std::nullopt;
    return CauseSearch(population, scope, usable, judge, leastExcess).run();
}

} // namespace thresher::explaining
