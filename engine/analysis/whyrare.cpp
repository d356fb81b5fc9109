#include "analysis/whyrare.h"

#include "core/text.h"
#include "core/tr.h"

#include <QLocale>
#include <QStringList>

namespace thresher {
namespace {

constexpr qsizetype MaxQuotedWordLength = 32;

/// With this many, a row needs no list of its rare words.
constexpr qsizetype EnoughReasons = 2;

QString quotedList(std::span<const std::string_view> words)
{
    QStringList list;
    for (const std::string_view word : words) {
        if (!word.empty())
            list << Tr::tr("“%1”").arg(toQString(word).left(MaxQuotedWordLength));
    }
    return QLocale().createSeparatedList(list);
}

QString howItWent(const Group &group, const TextTraits &traits)
{
    if (group.tally.level == Level::Fatal)
        return Tr::tr("Logged as fatal.");
    const std::string_view word = traits.verdict.empty() ? traits.badWord : traits.verdict;
    const std::array words = {word, word == traits.expectation ? "" : traits.expectation};
    if (const QString said = quotedList(words); !said.isEmpty())
        return Tr::tr("Says %1.").arg(said);
    // A level has a column of its own.
    if (group.outcome == outcomeOf(group.tally.level))
        return {};
    return group.outcome == Outcome::Failed ? Tr::tr("Reports a failure.")
                                            : Tr::tr("Reports trouble.");
}

QString whatItSays(const Group &group, const Interest &interest)
{
    if (!interest.isSummary || group.tally.level == Level::Fatal)
        return howItWent(group, interest.traits);
    return interest.traits.reportsExit ? Tr::tr("Reports a failed exit.")
                                       : Tr::tr("Counts failures.");
}

QString whereItStands(const Grouping &grouping, const Interest &interest)
{
    const auto lineOf = [&](std::optional<GroupIndex> group) {
        return group ? grouping.group(*group).tally.firstLine : 0;
    };
    const bool hasFailed = grouping.group(interest.group).outcome == Outcome::Failed;
    if (hasFailed && lineOf(interest.follows) > 0)
        return Tr::tr("Follows the failure on line %1.").arg(lineOf(interest.follows));
    if (lineOf(interest.leadsTo) > 0)
        return Tr::tr("Before the failed exit on line %1.").arg(lineOf(interest.leadsTo));
    return interest.isNearEnd ? Tr::tr("Near the end.") : QString();
}

QString howItDiffers(const Grouping &grouping, GroupIndex rare, GroupIndex common)
{
    const Group own = grouping.group(rare);
    const Group usual = grouping.group(common);
    const QString count = QLocale().toString(qulonglong{usual.tally.count});
    if (const auto added = wordsOnlyIn(grouping, rare, common); !added.empty())
        return Tr::tr("Like %1 other events, but with %2.").arg(count, quotedList(added));
    if (const auto lost = wordsOnlyIn(grouping, common, rare); !lost.empty())
        return Tr::tr("Like %1 other events, but without %2.").arg(count, quotedList(lost));
    if (own.outcome > usual.outcome)
        return Tr::tr("Like %1 other events, but it went worse.").arg(count);
    if (own.outcome < usual.outcome)
        return Tr::tr("Like %1 other events, but it went better.").arg(count);
    if (own.by != usual.by)
        return Tr::tr("Common for another value of %1.").arg(grouping.census()->byField);
    return Tr::tr("Like %1 other events, but arranged otherwise.").arg(count);
}

QString howItIsUnlike(const RareGroup &rare, bool isOnlyReason)
{
    auto words = rare.ownWords;
    for (const std::string_view said : {rare.traits.badWord, rare.traits.verdict})
        std::ranges::replace(words, said, std::string_view());
    if (const QString own = quotedList(words); !own.isEmpty())
        return Tr::tr("Rare words: %1.").arg(own);
    return isOnlyReason ? Tr::tr("Unlike anything common.") : QString();
}

} // namespace

QString whyRare(const Grouping &grouping, const RareGroup &rare)
{
    QStringList sentences;
    const auto say = [&](const QString &sentence) {
        if (!sentence.isEmpty())
            sentences << sentence;
    };
    say(whatItSays(grouping.group(rare.group), rare));
    if (const std::optional<CodeLocation> &location = rare.traits.location)
        say(Tr::tr("Points to %1:%2.").arg(toQString(location->file), toQString(location->line)));
    if (rare.isRed)
        say(Tr::tr("In red."));
    say(whereItStands(grouping, rare));
    if (rare.variantOf)
        say(howItDiffers(grouping, rare.group, *rare.variantOf));
    else if (sentences.size() < EnoughReasons)
        say(howItIsUnlike(rare, sentences.isEmpty()));
    if (rare.run)
        say(Tr::tr("In a one-off run."));
    return sentences.join(u' ');
}

} // namespace thresher
