#include "groupoptions.h"

#include "analysis/mutefile.h"
#include "console.h"
#include "core/text.h"
#include "log/selection.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace thresher {

void declareShaping(Syntax &syntax, ScanSettings &settings)
{
    const auto addPattern = [&settings](const QString &pattern) {
        settings.shape.patterns.append(pattern);
        return Result<>();
    };
    syntax.addText("--field", "NAME", settings.field,
                   Tr::tr("The field to group. Default: message. _raw is the whole event."));
    syntax.addText("--by", "FIELD", settings.byField,
                   Tr::tr("Group apart for each value of this field, which becomes a column."));
    syntax.addChoice("--mask", settings.shape.mask,
                     Tr::tr("What is hidden before texts are compared. Default: values, such as "
                            "numbers, ids, addresses and times."));
    syntax.addOption("--mask-pattern", "REGEX", addPattern,
                     Tr::tr("Also mask each match, or its first group. May be repeated."));
    syntax.addText("--delims", "CHARS", settings.shape.delimiters,
                   Tr::tr("The characters between tokens. Default: all of ASCII but letters, "
                          "digits and _."));
}

void declareClustering(Syntax &syntax, ClusterSettings &settings)
{
    const auto setThreshold = [&settings](const QString &text) {
        return parseThreshold(text).map([&](int threshold) { settings.threshold = threshold; });
    };
    syntax.addOption("-t,--threshold", "X", setThreshold,
                     Tr::tr("How similar events must be, from 0 to 1. Default: 0.8."));
    syntax.addChoice("--match", settings.match,
                     Tr::tr("Compare tokens in their positions (the default), tokens in any order, "
                            "or triples of characters."));
    syntax.addChoice("--linkage", settings.linkage,
                     Tr::tr("Join the most similar first event (the default), or any similar "
                            "event, whatever the order of the lines."));
    syntax.addNumber("--max-clusters", settings.maxClusters, 1, UINT32_MAX,
                     Tr::tr("Events that fit none of the first N clusters get label 0."));
}

void sayIfCapped(const Grouping &clusters, const ClusterSettings &settings)
{
    std::uint64_t leftOver = 0;
    for (const Group &group : clusters.groups())
        leftOver += group.label == 0 ? group.tally.count : 0;
    if (leftOver > 0) {
        say(Tr::tr("The cap on clusters, %1, was reached. Events with label 0, which fit none: %2.")
                .arg(settings.maxClusters)
                .arg(leftOver));
    }
}

void MuteOptions::declare(Syntax &syntax)
{
    const auto load = [this](const QString &path) -> Result<> {
        if (path != defaultMutePath() && !QFileInfo::exists(path))
            return usageError(Tr::tr("There is no file %1.").arg(path));
        ASSIGN_OR_RETURN(mutes, loadMutes(path));
        return {};
    };
    syntax.addOptionalValue("--muted", "FILE", defaultMutePath(), isMeantAsMuteList, load,
                            Tr::tr("Hide what is muted in the window, or in this list."));
}

MutedCensus MuteOptions::apply(const CensusPointer &census, const QString &name) const
{
    MutedCensus muted = applyMutes(census, mutes.value_or(MuteList()));
    if (mutes) {
        const QString notice =
            muted.worstHidden < Level::Error
                ? Tr::tr("Muted events that are hidden: %1.").arg(muted.hiddenEvents)
                : Tr::tr("Muted events that are hidden: %1, up to the level %2.")
                      .arg(muted.hiddenEvents)
                      .arg(toQString(levelName(muted.worstHidden)));
        say(name.isEmpty() ? notice : Tr::tr("%1: %2").arg(name, notice));
    }
    return muted;
}

void RowOptions::declare(Syntax &syntax)
{
    syntax.addNumber("--rare", rare, 1, INT64_MAX,
                     Tr::tr("Only groups of at most N events: the worst level first, then the "
                            "smallest."));
    syntax.addFlag("--labelonly", labelOnly,
                   Tr::tr("A row for each event instead, with its label."));
}

std::vector<GroupIndex> RowOptions::groups(const Grouping &grouping) const
{
    if (!rare)
        return groupsBySize(grouping);
    std::vector<GroupIndex> groups = rareGroups(grouping, *rare);
    if (groups.empty() && !grouping.groups().empty())
        say(Tr::tr("No group is that rare. Try a higher number after --rare."));
    return groups;
}

EventSet RowOptions::events(const Log &log, const MutedCensus &muted,
                            const Grouping &grouping) const
{
    return rare ? eventsOfGroups(log, allEvents(log), grouping, groups(grouping))
                : unmutedEvents(log, allEvents(log), muted);
}

} // namespace thresher
