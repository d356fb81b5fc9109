#include "analysis/failurewording.h"

#include "core/outcomewords.h"
#include "shape/characters.h"
#include "shape/hash.h"
#include "shape/masker.h"
#include "templates/miner.h"
#include "templates/terms.h"
#include "templates/wording.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace thresher {
namespace {

/// With this many wordings in the baseline, a template's slot holds names rather than reasons.
constexpr std::size_t WordingsOfANameSlot = 8;

/// A word of a failure that is not plainly a value.
struct WordingWord {
    std::uint64_t hash = 0;
    bool namesFailure = false; ///< `refused`, `KeyError`, `ENOSPC`
    bool isInReason = false; ///< After `failed:`, or in the value of `error=`.
};

using Wording = std::vector<WordingWord>;

bool namesFailure(std::string_view word)
{
    const bool isErrorNumber =
        word.size() > 3 && word.front() == 'E' && std::ranges::all_of(word, isAsciiCapital);
    return senseOf(word) != Sense::None || word.ends_with("Exception") || word.ends_with("Error")
           || isErrorNumber;
}

/// The next word is then a name, as in `user ann`.
bool introducesName(std::string_view word)
{
    return isAnyOf(word, {"account", "bucket", "container", "customer", "database", "host",
                          "namespace", "node", "pod", "queue", "replica", "table", "tenant",
                          "topic", "user", "username", "volume"});
}

bool holdsReason(std::string_view key)
{
    return kindOfKey(key) > KeyKind::Setting
           || isAnyOf(key, {"cause", "detail", "details", "message", "msg", "reason", "why"});
}

/// The size of the value that `text` starts with: up to its closing quote, or else to a blank.
std::size_t valueSize(std::string_view text)
{
    const bool isQuoted = !text.empty() && isOneOf(text.front(), "\"'`");
    const std::size_t end = text.find(isQuoted ? text.front() : ' ', isQuoted ? 1 : 0);
    return end == std::string_view::npos ? text.size() : end + 1;
}

/// Outside a reason, what follows the dash in `web-xkqzt` is an id.
WordingWord wordingWord(std::string_view word, bool isInReason)
{
    const bool isTelling =
        namesFailure(word) || std::ranges::any_of(partsOfName(word), namesFailure);
    const std::size_t joint = word.find_first_of("-_");
    const bool hasId = !isTelling && !isInReason && joint != std::string_view::npos
                       && !isAsciiCapital(word.front());
    return {hashOf(hasId ? word.substr(0, joint + 1) : word), isTelling, isInReason};
}

/// The size of a name in quotes, such as `'cart'`, that `text` starts with, or 0.
std::size_t quotedNameSize(std::string_view text)
{
    if (!isOneOf(text.front(), "\"'`"))
        return 0;
    const std::string_view name = text.substr(1, wordLength(text.substr(1)));
    const std::string_view rest = text.substr(1 + name.size());
    const bool isName = !name.empty() && rest.starts_with(text.front()) && !namesFailure(name);
    return isName && !rest.starts_with("\":") ? name.size() + 2 : 0;
}

/// The size of the `=` or JSON's `":` that `text` starts with, or 0.
std::size_t signSize(std::string_view text)
{
    for (const std::string_view sign : {"=", "\": ", "\":"}) {
        if (text.starts_with(sign))
            return sign.size();
    }
    return 0;
}

void appendWording(std::string_view line, Wording &wording)
{
    std::string_view before;
    std::size_t afterReason = SIZE_MAX; // How much of the line is left when the reason ends.
    while (!line.empty()) {
        const std::string_view word = line.substr(0, wordLength(line));
        line.remove_prefix(word.empty() ? std::max<std::size_t>(quotedNameSize(line), 1)
                                        : word.size());
        if (word.empty())
            continue;
        const bool isName = introducesName(before) && !namesFailure(word) && !isWording(word);
        if (!holdsWildcard(word) && !isName)
            wording.push_back(wordingWord(word, line.size() >= afterReason));
        before = isName ? "" : word;

        if (const std::size_t sign = signSize(line)) {
            line.remove_prefix(sign);
            before = {};
            if (!holdsReason(word)) {
                line.remove_prefix(valueSize(line));
                continue;
            }
            afterReason = std::min(afterReason, line.size() - valueSize(line));
            line.remove_prefix(line.starts_with('"') ? 1 : 0);
        } else if (line.starts_with(": ") && !isAnyOf(word, {"for", "from", "of", "to"})) {
            afterReason = 0;
        }
    }
}

/// The frames of a trace are indented, and say where it failed rather than what.
Wording wordingOf(std::string_view shape)
{
    Wording wording;
    for (bool isFirst = true; !shape.empty(); isFirst = false) {
        const std::string_view line = shape.substr(0, shape.find('\n'));
        shape.remove_prefix(std::min(shape.size(), line.size() + 1));
        const bool isIndented = line.starts_with(' ') || line.starts_with('\t');
        if (isFirst || !isIndented || line.find("Exception: ") != std::string_view::npos
            || line.find("Error: ") != std::string_view::npos)
            appendWording(line, wording);
    }
    return wording;
}

struct Failure {
    ShapeIndex shape = 0;
    Wording words;
    std::uint64_t wording = 0;
};

/// The baseline's failures come first.
std::vector<Failure> failuresOf(const Census &census)
{
    Masker masker = *Masker::create({});
    std::vector<Failure> failures;
    for (ShapeIndex index = 0; index < census.shapes.size(); ++index) {
        const Shape &shape = census.shapes[index];
        if (shape.outcome != Outcome::Failed)
            continue;
        const bool isMasked = census.settings.mask == Mask::Values;
        Failure failure{index, wordingOf(isMasked ? shape.text : masker.shape(shape.tally.sample)),
                        hashOf(shape.by)};
        for (const WordingWord &word : failure.words)
            failure.wording = failure.wording * 0x9E37'79B9'7F4A'7C15 + word.hash;
        failures.push_back(std::move(failure));
    }
    return failures;
}

Result<GroupingPointer> templatesOf(const CensusPointer &census, std::span<const Failure> failures,
                                    const Progress &progress)
{
    Census failed{.settings = census->settings, .idLimit = census->idLimit, .storage = census};
    for (const Failure &failure : failures)
        failed.shapes.push_back(census->shapes[failure.shape]);
    return mineTemplates(std::make_shared<const Census>(std::move(failed)), progress);
}

/// Where the log itself shows that a word varies, another word there is only another value, unless
/// it names a failure or stands where a reason does. `members` are those of one template.
void matchWithinTemplate(std::span<const ShapeIndex> members, std::span<const Failure> failures,
                         std::span<FailureMatch> matches)
{
    const std::size_t knownCount = failures.size() - matches.size();
    absl::flat_hash_set<std::uint64_t> knownWords;
    absl::flat_hash_set<std::uint64_t> knownWordings;
    const auto isNews = [&](const WordingWord &word) {
        return !knownWords.contains(word.hash)
               && (word.namesFailure
                   || (word.isInReason && knownWordings.size() < WordingsOfANameSlot));
    };
    for (const ShapeIndex member : members) {
        const Failure &failure = failures[member];
        if (member < knownCount) {
            knownWordings.insert(failure.wording);
            for (const WordingWord &word : failure.words)
                knownWords.insert(word.hash);
        } else if (auto &known = matches[member - knownCount].known;
                   !known && !knownWordings.empty()
                   && std::ranges::none_of(failure.words, isNews)) {
            known = failures[members.front()].shape;
        }
    }
}

} // namespace

Result<std::vector<FailureMatch>> matchFailures(const JointCensus &joint, const Progress &progress)
{
    const std::vector<Failure> failures = failuresOf(*joint.census());
    absl::flat_hash_map<std::uint64_t, ShapeIndex> knownOfWording;
    std::vector<FailureMatch> matches;
    for (const Failure &failure : failures) {
        if (joint.isInBaseline(failure.shape)) {
            knownOfWording.try_emplace(failure.wording, failure.shape);
            continue;
        }
        matches.push_back({.shape = failure.shape, .wording = failure.wording});
        if (const auto found = knownOfWording.find(failure.wording); found != knownOfWording.end())
            matches.back().known = found->second;
    }
    const auto isKnown = [](const FailureMatch &match) { return match.known.has_value(); };
    if (knownOfWording.empty() || std::ranges::all_of(matches, isKnown))
        return matches;

    ASSIGN_OR_RETURN(const auto templates, templatesOf(joint.census(), failures, progress));
    for (GroupIndex group = 0; group < templates->size(); ++group)
        matchWithinTemplate(templates->members(group), failures, matches);
    return matches;
}

} // namespace thresher
