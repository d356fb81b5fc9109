#include "templates/phrases.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <optional>
#include <span>

namespace thresher {
namespace {

using Symbols = std::span<const Symbol>;

constexpr std::size_t LongestOpening = 16;
constexpr std::size_t LongestPhrase = 24;
/// A few programs start and stop a few parts of their own, each by a statement of its own.
constexpr std::uint32_t EchoesOfADescription = 8;
constexpr std::size_t WordsOfAPredicate = 5;

Hash hashOfSymbols(Hash seed, Symbols symbols)
{
    for (const Symbol symbol : symbols)
        seed = combine(seed, symbol.identity());
    return seed;
}

void replaceBySlot(Skeleton &skeleton, std::size_t start, std::size_t end)
{
    skeleton.symbols[start] = skeleton.symbols[start].as(Role::Slot);
    skeleton.symbols.erase(skeleton.symbols.begin() + start + 1, skeleton.symbols.begin() + end);
}

/// Two words or more, the first and at least half of them with a capital. `NEW to RUNNING` is none.
bool isTitle(Symbols phrase)
{
    const auto words = std::ranges::count_if(phrase, &Symbol::isConstantWord);
    const auto capitalised = std::ranges::count_if(phrase, &Symbol::isCapitalised);
    return words > 1 && phrase.front().isCapitalised() && 2 * capitalised >= words
           && 2 * std::ranges::count_if(phrase, &Symbol::isInCapitals) <= capitalised;
}

/// Pairs are no part of a description, and nor is a reason after a colon.
bool mayDescribe(Symbols phrase)
{
    int depth = 0;
    for (std::size_t at = 0; at < phrase.size(); ++at) {
        depth += phrase[at].isMark('(') - phrase[at].isMark(')');
        const bool startsClause = at > 0 && phrase[at - 1].isMark(':') && phrase[at].followsSpace();
        if (phrase[at].role() == Role::Key || (startsClause && depth == 0))
            return false;
    }
    return phrase.front().role() != Role::Mark;
}

/// One way to read a skeleton as an opening, a phrase and the punctuation that ends it.
struct Reading {
    std::size_t start = 0; ///< Of the phrase.
    std::size_t end = 0;
    Hash frame = 0; ///< All but the phrase.
    Hash opening = 0;
    Hash phrase = 0;
};

/// Before the full stop or the three dots, and the empty term that ends every skeleton.
std::size_t phraseEnd(Symbols symbols)
{
    constexpr std::size_t Ellipsis = 3;
    const std::size_t end = symbols.size() - 1;
    std::size_t stops = 0;
    while (stops < end && symbols[end - stops - 1].isMark('.'))
        ++stops;
    // A description may end in a full stop of its own.
    return end - (stops >= Ellipsis ? Ellipsis : std::min<std::size_t>(stops, 1));
}

/// An opening has wording and ends in a word, since a colon is followed by a reason or a message.
/// A capitalised word after its wording belongs to the phrase.
template <typename Visit>
void forEachReading(const Skeleton &skeleton, Visit visit)
{
    const Symbols symbols = skeleton.symbols;
    const std::size_t end = phraseEnd(symbols);
    if (end > LongestOpening + LongestPhrase)
        return;
    Hash opening = skeleton.partition;
    bool hasWording = false;
    for (std::size_t start = 1; start < end && start <= LongestOpening; ++start) {
        const Symbol last = symbols[start - 1];
        if (hasWording && last.isCapitalised())
            return;
        hasWording |= last.role() == Role::Wording;
        opening = combine(opening, last.identity());
        if (!hasWording || !last.isConstantWord() || !symbols[start].followsSpace())
            continue;
        const Symbols phrase = symbols.subspan(start, end - start);
        if (mayDescribe(phrase)) {
            visit(Reading{start, end, hashOfSymbols(opening, symbols.subspan(end)), opening,
                          hashOfSymbols(0, phrase)});
        }
    }
}

/// What is known of the phrases in one frame.
struct Frame {
    std::uint32_t phrases = 0;
    std::uint32_t capitalised = 0;
    std::uint32_t titles = 0;
    std::uint32_t echoes = 0; ///< Phrases that follow another opening too.
    std::uint32_t longEchoes = 0; ///< Those of several words.

    void add(Symbols phrase, bool isEcho)
    {
        // `target Local Disks` speaks neither for titles here nor against them.
        if (!phrase.front().isCapitalised() && isTitle(phrase.subspan(1)))
            return;
        ++phrases;
        capitalised += phrase.front().isCapitalised();
        titles += isTitle(phrase);
        echoes += isEcho;
        longEchoes += isEcho && std::ranges::count_if(phrase, &Symbol::isConstantWord) > 1;
    }

    bool holdsTitles() const { return titles >= ValuesOfASlot && 3 * capitalised >= 2 * phrases; }
    bool holdsEchoes() const
    {
        return longEchoes >= EchoesOfADescription && 3 * echoes >= 2 * phrases;
    }
};

/// The place of the verb after the subject, if a long enough predicate starts there.
std::optional<std::size_t> predicateStart(Symbols symbols)
{
    static const auto verbs = [] {
        absl::flat_hash_set<std::uint64_t> identities;
        for (const std::string_view verb : {"are", "has", "have", "is", "was", "were"})
            identities.insert(Symbol(Role::Wording, verb, true).identity());
        return identities;
    }();
    for (std::size_t at = 0; at < LongestPhrase && at + WordsOfAPredicate < symbols.size(); ++at) {
        const Symbol symbol = symbols[at];
        if (symbol.isMark(':') || symbol.isMark(',') || symbol.role() == Role::Key)
            break;
        if (at > 0 && symbol.role() == Role::Wording && verbs.contains(symbol.identity())
            && std::ranges::all_of(symbols.subspan(at, WordsOfAPredicate), &Symbol::isConstantWord))
            return at;
    }
    return {};
}

} // namespace

Result<> openDescriptions(Skeletons &skeletons)
{
    constexpr Hash SeveralOpenings = 0;
    absl::flat_hash_map<Hash, Hash> openingOfPhrase;
    RETURN_IF_ERROR(skeletons.forEach([&](const Skeleton &skeleton, std::uint32_t) {
        forEachReading(skeleton, [&](const Reading &reading) {
            Hash &opening =
                openingOfPhrase.try_emplace(reading.phrase, reading.opening).first->second;
            if (opening != reading.opening)
                opening = SeveralOpenings;
        });
    }));

    absl::flat_hash_map<Hash, Frame> frames;
    RETURN_IF_ERROR(skeletons.forEach([&](const Skeleton &skeleton, std::uint32_t) {
        forEachReading(skeleton, [&](const Reading &reading) {
            const Symbols symbols = skeleton.symbols;
            frames[reading.frame].add(symbols.first(reading.end).subspan(reading.start),
                                      openingOfPhrase[reading.phrase] == SeveralOpenings);
        });
    }));

    return skeletons.forEach([&](Skeleton &skeleton, std::uint32_t) {
        // `Stopped target Local File Systems.` has a longer opening than `Stopped Login Service.`
        std::optional<Reading> best;
        forEachReading(skeleton, [&](const Reading &reading) {
            const Frame &frame = frames[reading.frame];
            if (frame.holdsTitles() || (!best && frame.holdsEchoes()))
                best = reading;
        });
        if (best)
            replaceBySlot(skeleton, best->start, best->end);
    });
}

Result<> openSubjects(Skeletons &skeletons)
{
    const auto predicateAt = [](const Skeleton &skeleton, std::size_t start) {
        return hashOfSymbols(skeleton.partition,
                             Symbols(skeleton.symbols).subspan(start, WordsOfAPredicate));
    };
    absl::flat_hash_map<Hash, absl::flat_hash_set<Hash>> subjects;
    RETURN_IF_ERROR(skeletons.forEach([&](const Skeleton &skeleton, std::uint32_t) {
        if (const auto start = predicateStart(skeleton.symbols)) {
            subjects[predicateAt(skeleton, *start)].insert(
                hashOfSymbols(0, Symbols(skeleton.symbols).first(*start)));
        }
    }));
    return skeletons.forEach([&](Skeleton &skeleton, std::uint32_t) {
        const auto start = predicateStart(skeleton.symbols);
        if (start && subjects[predicateAt(skeleton, *start)].size() > ValuesOfASlot)
            replaceBySlot(skeleton, 0, *start);
    });
}

} // namespace thresher
