#include "explain/screening.h"

#include "core/outcome.h"
#include "core/outcomewords.h"
#include "core/text.h"

#include <optional>

namespace thresher::explaining {

namespace {

/// “Nearly all” of the focus.
constexpr double NearlyAll = 0.95;
/// Events of which so many are in the focus are as good as a part of it.
constexpr double Purity = 0.98;

/// The field that nearly all hits have and the most other events lack. One that is left to only a
/// handful of others, as `error` is, tells no kind of event but the symptom.
std::optional<Term> findMarkOfKind(const Breakdown &breakdown, double allHits)
{
    const Counts &total = breakdown.total;
    const double fewestOthers = std::min(3 * total.allHits(), total.allMisses() / 4);
    std::optional<Term> best;
    double others = total.allMisses();
    for (std::size_t feature = 0; feature < breakdown.bins.size(); ++feature) {
        const Counts having = breakdown.of(Term::having(feature));
        if (having.allHits() >= NearlyAll * allHits && having.allMisses() >= fewestOthers
            && having.allMisses() < others) {
            best = Term::having(feature);
            others = having.allMisses();
        }
    }
    return best;
}

bool isPure(const Counts &counts)
{
    return counts.allHits() > 0 && counts.allHits() >= Purity * counts.all();
}

bool tellsBadOutcome(const Feature &feature, const std::string &value)
{
    if (feature.field == "level")
        return value == "warn" || value == "error" || value == "fatal";
    return outcomeOfField(feature.field, value) != Outcome::Routine;
}

/// The hits with a listed value that `accepts`.
template <typename Accepts>
double hitsOfValues(const Feature &feature, const std::vector<Counts> &bins, Accepts accepts)
{
    double hits = 0;
    for (std::size_t index = 0; index < feature.values.size(); ++index) {
        if (const Counts &counts = bins[FirstListedBin + index];
            accepts(feature.values[index], counts))
            hits += counts.allHits();
    }
    return hits;
}

double hitsWithBadOutcome(const Feature &feature, const std::vector<Counts> &bins)
{
    return hitsOfValues(feature, bins, [&](const std::string &value, const Counts &) {
        return tellsBadOutcome(feature, value);
    });
}

/// `seconds>1.5` for `took_ms>1500`
bool hasEquivalentBound(std::size_t index, const Breakdown &breakdown)
{
    const Counts having = breakdown.of(Term::having(index));
    const auto isFocus = [&](const Counts &part) {
        return isPure(part) && part.allHits() >= NearlyAll * breakdown.total.allHits();
    };
    Counts below;
    return std::ranges::any_of(std::span(breakdown.bins[index]).subspan(UnlistedBin),
                               [&](const Counts &bin) {
                                   below = below + bin;
                                   return isFocus(below) || isFocus(having - below);
                               });
}

/// If one pod fails every request and no other does, `pod=api-3` is the same as the focus too, and
/// yet its cause. The difference is that a pod is one of many, while a flag such as `slow=true`
/// has one opposite, and that an amount, such as the size of the error page, is no name.
bool hasEquivalentValues(const Feature &feature, const std::vector<Counts> &bins,
                         const Counts &total, const Question &question)
{
    const bool isAmount = isNumeric(feature.type) && feature.type != FieldType::Integer;
    const std::uint64_t pureValues =
        std::ranges::count_if(std::span(bins).subspan(FirstListedBin), isPure);
    const bool isFlag =
        feature.distinct <= pureValues + 1 || bins[MissingBin].allMisses() > total.allMisses() / 2;
    const double hits =
        hitsOfValues(feature, bins, [&](const std::string &value, const Counts &counts) {
            const bool isName =
                !isNumeric(feature.type) && std::ranges::any_of(value, isAsciiDigit);
            return isPure(counts)
                   && (isAmount || (isFlag && !isName)
                       || question.focus == Question::Focus::Stretch);
        });
    return hits >= NearlyAll * total.allHits();
}

bool restates(const Feature &feature, std::size_t index, const Breakdown &breakdown,
              const Question &question)
{
    if (feature.kind == Feature::Kind::Ranges)
        return !feature.hasFewValues() && hasEquivalentBound(index, breakdown);
    const std::vector<Counts> &bins = breakdown.bins[index];
    // `level=error` restates `status>=500` even if other things are errors too.
    const bool isOutcome = question.focus != Question::Focus::Stretch
                           && hitsWithBadOutcome(feature, bins) >= 0.8 * breakdown.total.allHits();
    return isOutcome || hasEquivalentValues(feature, bins, breakdown.total, question);
}

/// A failure takes its time, is answered by an error page of some size, and is logged somewhere.
bool followsFromFailing(const Feature &feature)
{
    return feature.type == FieldType::Duration
           || isAnyOf(feature.field, {"body_bytes_sent", "bytes_sent", "caller", "level", "logger",
                                      "response_size", "size"});
}

void sortFeatures(const std::vector<Feature> &features, const Breakdown &breakdown,
                  const Question &question, Screening &screening)
{
    QStringList leftOut = question.namedFields;
    QStringList effects;
    for (std::size_t index = 0; index < features.size(); ++index) {
        const Feature &feature = features[index];
        const QString name = toQString(feature.field);
        if (!leftOut.contains(name, Qt::CaseInsensitive)
            && restates(feature, index, breakdown, question)) {
            leftOut << name;
            screening.restatingFields << name;
        }
        if (question.focus != Question::Focus::Stretch
            && (followsFromFailing(feature)
                || hitsWithBadOutcome(feature, breakdown.bins[index]) > 0))
            effects << name;
    }
    for (std::size_t index = 0; index < features.size(); ++index) {
        const Feature &feature = features[index];
        const QString name = toQString(feature.field);
        if (feature.binCount() > FirstListedBin && feature.distinct > 1
            && !leftOut.contains(name, Qt::CaseInsensitive))
            (effects.contains(name) ? screening.effects : screening.circumstances).push_back(index);
    }
}

} // namespace

Result<Screening> screen(Population &population, const Question &question)
{
    constexpr std::size_t MostMarks = 3;
    ASSIGN_OR_RETURN(Breakdown breakdown, population.count({}, {}));
    Screening screening{breakdown.total};
    if (breakdown.total.allHits() == 0)
        return screening;
    while (screening.comparable.size() < MostMarks) {
        const std::optional<Term> mark = findMarkOfKind(breakdown, screening.everything.allHits());
        if (!mark)
            break;
        screening.comparable.push_back(*mark);
        ASSIGN_OR_RETURN(breakdown, population.count({screening.comparable}, {}));
    }
    screening.total = breakdown.total;
    sortFeatures(population.features(), breakdown, question, screening);
    return screening;
}

} // namespace thresher::explaining
