#include "templates/merging.h"

#include "templates/folding.h"
#include "templates/phrases.h"
#include "templates/rarewords.h"
#include "templates/repeatfilter.h"

#include <absl/container/flat_hash_map.h>

#include <optional>

namespace thresher {
namespace {

constexpr std::uint32_t ValuesOfADoubtfulSlot = 8;
constexpr std::uint32_t KeysOfASlot = 5;
/// With so many other words the same, two messages hardly come from two statements.
constexpr std::ptrdiff_t WordsAroundNames = 3;
constexpr int MostRounds = 4;

/// The distinct terms that stand in one context.
struct Alternatives {
    std::uint32_t words = 0;
    std::uint32_t wording = 0;
    std::uint32_t keys = 0;
    bool hasVariable = false;

    void add(Symbol symbol)
    {
        words += symbol.isWordOrName();
        wording += symbol.role() == Role::Wording;
        keys += symbol.role() == Role::Key;
        hasVariable |= symbol.isVariable();
    }

    bool makeSlotOf(Role role, bool isDoubtful) const
    {
        // `FLAG: --port="80"`, for each flag that there is.
        if (role == Role::Key)
            return keys >= (isDoubtful ? ValuesOfADoubtfulSlot : KeysOfASlot);
        // A variable stands for two values at least.
        const std::uint32_t values = words + (hasVariable ? 2 : 0);
        if (values < (isDoubtful ? ValuesOfADoubtfulSlot : ValuesOfASlot))
            return keys >= ValuesOfADoubtfulSlot;
        return role != Role::Wording || words > 2 * wording;
    }
};

/// Makes a slot of each place where enough skeletons differ that agree on everything else.
Result<> openVaryingPlaces(Skeletons &skeletons)
{
    std::size_t places = 1;
    for (std::uint32_t index = 0; index < skeletons.size(); ++index)
        places += skeletons[index].symbols.size();
    RepeatFilter filter(places);
    RETURN_IF_ERROR(skeletons.forEachPlace(
        [&](Symbol, Hash context, bool) { filter.add(RepeatFilter::keyOf(context)); }));

    absl::flat_hash_map<Hash, Alternatives> alternatives;
    RETURN_IF_ERROR(skeletons.forEachPlace([&](Symbol symbol, Hash context, bool) {
        if (filter.mayRepeat(RepeatFilter::keyOf(context)))
            alternatives[context].add(symbol);
    }));
    return skeletons.forEachPlace([&](Symbol &symbol, Hash context, bool isDoubtful) {
        if (filter.mayRepeat(RepeatFilter::keyOf(context))
            && alternatives[context].makeSlotOf(symbol.role(), isDoubtful)) {
            symbol = symbol.as(Role::Slot);
        }
    });
}

/// The identity that a skeleton would have if its names were variables. Empty if too little is
/// left, or if it has only constant words.
std::optional<Hash> identityWithoutNames(const Skeleton &skeleton)
{
    Hash hash = skeleton.partition;
    std::ptrdiff_t words = 0;
    bool mayVary = false;
    for (const Symbol symbol : skeleton.symbols) {
        const bool isName = symbol.role() == Role::Name;
        words += symbol.isConstantWord() && !isName;
        mayVary |= isName || symbol.isVariable();
        hash = combine(hash, isName ? 0 : symbol.identity());
    }
    return mayVary && words >= WordsAroundNames ? std::optional(hash) : std::nullopt;
}

/// Unites skeletons that differ only in names, in however many places. Two are enough:
///     cannot sync shop/cart: no pod cart-a
///     cannot sync mail/relay: no pod relay-b
Result<> openNames(Skeletons &skeletons)
{
    struct Bucket {
        std::uint32_t first = 0;
        std::vector<bool> varies; ///< Empty while it has one skeleton.
    };
    absl::flat_hash_map<Hash, Bucket> buckets;
    RETURN_IF_ERROR(skeletons.forEach([&](const Skeleton &skeleton, std::uint32_t index) {
        const std::optional<Hash> identity = identityWithoutNames(skeleton);
        if (!identity)
            return;
        Bucket &bucket = buckets.try_emplace(*identity, Bucket{index, {}}).first->second;
        for (std::size_t at = 0; bucket.first != index && at < skeleton.symbols.size(); ++at) {
            bucket.varies.resize(skeleton.symbols.size());
            if (skeleton.symbols[at].identity() != skeletons[bucket.first].symbols[at].identity())
                bucket.varies[at] = true;
        }
    }));
    return skeletons.forEach([&](Skeleton &skeleton, std::uint32_t) {
        const std::optional<Hash> identity = identityWithoutNames(skeleton);
        if (!identity)
            return;
        const std::vector<bool> &varies = buckets[*identity].varies;
        for (std::size_t at = 0; at < varies.size(); ++at) {
            if (varies[at])
                skeleton.symbols[at] = skeleton.symbols[at].as(Role::Slot);
        }
    });
}

Result<> runPasses(Skeletons &skeletons, std::initializer_list<Result<> (*)(Skeletons &)> passes)
{
    for (const auto pass : passes) {
        RETURN_IF_ERROR(pass(skeletons));
        RETURN_IF_ERROR(skeletons.uniteEquals());
    }
    return {};
}

} // namespace

Result<> mergeSkeletons(Skeletons &skeletons)
{
    RETURN_IF_ERROR(skeletons.uniteEquals());
    // These read words that the later passes would turn into slots.
    RETURN_IF_ERROR(runPasses(skeletons, {openSubjects, openDescriptions}));
    for (int round = 0; round < MostRounds; ++round) {
        const std::size_t before = skeletons.size();
        RETURN_IF_ERROR(
            runPasses(skeletons, {openVaryingPlaces, openNames, openRareWords, foldLongerValues}));
        if (skeletons.size() == before)
            break;
    }
    return {};
}

} // namespace thresher
