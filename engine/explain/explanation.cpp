#include "explain/explanation.h"

#include "core/text.h"
#include "explain/causesearch.h"
#include "explain/screening.h"
#include "filter/spelling.h"
#include "values/quantity.h"

#include <map>

namespace thresher {

namespace explaining {

namespace {

using Focus = Question::Focus;
using Measure = Judge::Measure;

constexpr std::size_t MostCauses = 6;

/// The ways to compare, in the order in which they are tried.
std::vector<Measure> measuresFor(Focus focus, const Counts &total)
{
    // Fewer say next to nothing of where the symptom is usually found.
    constexpr double FewestEarlierHits = 20;
    const bool hasStretch = total.hitsElsewhere + total.missesElsewhere > 0;
    if (!hasStretch || focus == Focus::Stretch)
        return {Measure::Share};
    if (focus == Focus::Symptom)
        return {Measure::Rise, Measure::Share};
    if (total.misses <= total.hits / 100)
        return {total.hitsElsewhere >= FewestEarlierHits ? Measure::ShareOfHits : Measure::Share};
    if (focus == Focus::Rise)
        return {Measure::Rise};
    return {Measure::Rise, Measure::ShareInStretch};
}

Cause::Part partOf(const Feature &feature, const Term &term)
{
    using enum Cause::Part::Test;
    if (feature.kind == Feature::Kind::Values)
        return {feature.field, Equal, feature.values[term.first - FirstListedBin]};
    return {feature.field, term.last == LastBin ? Above : AtMost, {}, edgeOf(feature, term)};
}

/// Whether `longer` has the terms of `rule`, with bounds that may differ, and more.
bool extends(const Rule &longer, const Rule &rule, const std::vector<Feature> &features)
{
    return longer.size() > rule.size() && std::ranges::all_of(rule, [&](const Term &term) {
               const auto same = std::ranges::find(longer, term.feature, &Term::feature);
               return same != longer.end()
                      && (*same == term || features[term.feature].kind == Feature::Kind::Ranges);
           });
}

/// Searches by different measures ask for many of the same counts.
class RememberedCounts final : public Population {
public:
    explicit RememberedCounts(Population &population)
        : m_population(population)
    {
    }

    const std::vector<Feature> &features() const override { return m_population.features(); }
    bool hasMoreFields() const override { return m_population.hasMoreFields(); }

    Result<Breakdown> count(const Scope &scope, const Rule &rule) override
    {
        if (std::exchange(m_scope, scope) != scope)
            m_breakdowns.clear();
        if (const auto known = m_breakdowns.find(rule); known != m_breakdowns.end())
            return known->second;
        ASSIGN_OR_RETURN(Breakdown counted, m_population.count(scope, rule));
        return m_breakdowns[rule] = std::move(counted);
    }

private:
    Population &m_population;
    Scope m_scope;
    std::map<Rule, Breakdown> m_breakdowns;
};

class Explainer {
public:
    Explainer(Population &population, const Question &question, Screening screening)
        : m_population(population)
        , m_question(question)
        , m_screening(std::move(screening))
        , m_scope{m_screening.comparable}
    {
    }

    Result<Explanation> run()
    {
        const Counts &all = m_screening.everything;
        const Counts &total = m_screening.total;
        Explanation explanation{.focusCount = focusIn(all),
                                .otherCount = othersIn(focusIn(all) > 0 ? total : all),
                                .restatingFields = m_screening.restatingFields,
                                .hasMoreFields = m_population.hasMoreFields()};
        explanation.incomparableCount = othersIn(all) - explanation.otherCount;
        if (explanation.focusCount == 0 || explanation.otherCount == 0)
            return explanation;

        RETURN_IF_ERROR(findAmong(m_screening.circumstances));
        if (m_scope.explained.empty() && m_question.focus != Focus::Rise)
            RETURN_IF_ERROR(findAmong(m_screening.effects));
        for (const Rule &rule : m_scope.explained) {
            ASSIGN_OR_RETURN(explanation.causes.emplace_back(), causeOf(rule));
        }
        explanation.isOfRise = m_hasFoundRise && m_question.focus != Focus::Symptom;
        if (m_hasFoundRise && m_question.focus == Focus::Symptom)
            orderByEvidence(explanation.causes);
        return explanation;
    }

private:
    std::uint64_t focusIn(const Counts &counts) const
    {
        return static_cast<std::uint64_t>(m_question.focus == Focus::Symptom ? counts.allHits()
                                                                             : counts.hits);
    }

    std::uint64_t othersIn(const Counts &counts) const
    {
        return static_cast<std::uint64_t>(counts.all()) - focusIn(counts);
    }

    Result<> findAmong(const std::vector<std::size_t> &features)
    {
        const std::vector<Measure> measures = measuresFor(m_question.focus, m_screening.total);
        // A symptom may have both a passing cause and a lasting one.
        if (m_question.focus == Focus::Symptom)
            return findBy(measures, features);
        // In a stretch that was asked about, a lasting cause is of interest only if nothing rose.
        for (const Measure &measure : measures) {
            if (m_scope.explained.empty())
                RETURN_IF_ERROR(findBy({&measure, 1}, features));
        }
        return {};
    }

    /// Each further cause is sought among the events that the earlier ones leave. The first measure
    /// that finds one has its way, unless another has the evidence for a further term.
    Result<> findBy(std::span<const Measure> measures, const std::vector<std::size_t> &features)
    {
        while (m_scope.explained.size() < MostCauses) {
            std::optional<Rule> best;
            for (const Measure measure : measures) {
                const Judge judge(measure, m_screening.total, m_question.shareOfTime);
                const double leastExcess =
                    std::max(FewestHits, LeastShare * judge.hitsOf(m_screening.total));
                ASSIGN_OR_RETURN(std::optional<Rule> rule,
                                 findCause(m_population, m_scope, features, judge, leastExcess));
                m_hasFoundRise |= rule && measure == Measure::Rise;
                if (rule && (!best || extends(*rule, *best, m_population.features())))
                    best = std::move(rule);
            }
            if (!best)
                break;
            ASSIGN_OR_RETURN(const bool isLeftOver, isOnlyLeftOver(*best));
            if (isLeftOver)
                break;
            m_scope.explained.push_back(std::move(*best));
        }
        return {};
    }

    /// Once the events of a stretch's cause are taken away, all the others seem to have gained.
    Result<bool> isOnlyLeftOver(const Rule &rule) const
    {
        if (m_question.focus != Focus::Stretch || m_scope.explained.empty())
            return false;
        ASSIGN_OR_RETURN(const Breakdown counted, m_population.count({m_scope.comparable}, rule));
        const Counts &total = m_screening.total;
        return !Judge(Measure::Share, total).isMarked(counted.total, total - counted.total);
    }

    Result<Cause> causeOf(const Rule &rule) const
    {
        Cause cause;
        QStringList terms;
        for (const Term &term : rule) {
            const Feature &feature = m_population.features()[term.feature];
            const Cause::Part &part = cause.parts.emplace_back(partOf(feature, term));
            terms << (part.test == Cause::Part::Test::Equal
                          ? fieldTerm(toQString(part.field), toQString(part.value))
                          : spellBound(part, unitOf(feature.type)));
        }
        cause.where = terms.join(u' ');
        ASSIGN_OR_RETURN(Breakdown counted, m_population.count({m_scope.comparable}, rule));
        cause.otherCount = othersIn(counted.total);
        if (focusIn(m_screening.total) < focusIn(m_screening.everything)) {
            ASSIGN_OR_RETURN(counted, m_population.count({}, rule));
        }
        cause.focusCount = focusIn(counted.total);
        return cause;
    }

    void orderByEvidence(std::vector<Cause> &causes) const
    {
        const Counts &total = m_screening.total;
        const Judge judge(Measure::Share, total);
        std::ranges::stable_sort(causes, std::greater(), [&](const Cause &cause) {
            const Counts inside{std::min(static_cast<double>(cause.focusCount), total.allHits()),
                                static_cast<double>(cause.otherCount)};
            return judge.evidence(inside, total - inside);
        });
    }

    Population &m_population;
    const Question &m_question;
    Screening m_screening;
    Scope m_scope;
    bool m_hasFoundRise = false;
};

} // namespace

Result<Explanation> explain(Population &population, const Question &question)
{
    RememberedCounts remembered(population);
    ASSIGN_OR_RETURN(Screening screening, screen(remembered, question));
    return Explainer(remembered, question, std::move(screening)).run();
}

} // namespace explaining

double Explanation::focusPercentOf(const Cause &cause) const
{
    return 100.0 * static_cast<double>(cause.focusCount) / static_cast<double>(focusCount);
}

double Explanation::otherPercentOf(const Cause &cause) const
{
    return 100.0 * static_cast<double>(cause.otherCount) / static_cast<double>(otherCount);
}

QString spellBound(const Cause::Part &part, std::string_view unit)
{
    const TypedValue one = readValue("1", unitInName(part.field));
    const bool isImplied = one.number == 1 && unitOf(one.type) == unit;
    return spellFieldName(toQString(part.field))
           + (part.test == Cause::Part::Test::Above ? ">" : "<=")
           + toQString(spellNumber(part.bound, FieldType::Decimal))
           + toQString(isImplied ? "" : unit);
}

} // namespace thresher
