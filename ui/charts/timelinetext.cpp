#include "charts/timelinetext.h"

#include "charts/axistext.h"
#include "core/tr.h"
#include "theme/badge.h"
#include "theme/localized.h"

#include <numeric>

namespace thresher {
namespace {

constexpr QStringView Separator = u"  ·  ";

} // namespace

QString timelineSummary(const Timeline &timeline)
{
    const Axis &axis = timeline.axis();
    QStringList parts = {rangeText(axis, axis.range())};
    const auto mention = [&](std::uint64_t count, const QString &text) {
        if (count > 0)
            parts.append(text.arg(countText(count)));
    };
    mention(timeline.outside().before, Tr::tr("%1 earlier"));
    mention(timeline.outside().after, Tr::tr("%1 later"));
    mention(timeline.outside().undated, Tr::tr("%1 without a time"));
    parts.append(Tr::tr("%1 per bar").arg(bucketText(axis)));
    return parts.join(Separator);
}

QString bucketReadOut(const Timeline &timeline, const ValueBands &bands, int bucket,
                      std::optional<std::uint64_t> selected)
{
    const LevelCounts &levels = timeline.levelsIn(bucket);
    QStringList parts = {
        rangeText(timeline.axis(), timeline.axis().rangeOf(bucket, bucket)),
        Tr::tr("Events: %1").arg(countText(std::reduce(levels.begin(), levels.end())))};
    if (selected)
        parts.append(Tr::tr("Selected: %1").arg(countText(*selected)));
    if (!bands.isEmpty())
        return (parts + bands.readOut(bucket)).join(Separator);
    for (std::size_t level = LevelCount - 1; level > 0; --level) {
        if (levels[level] > 0)
            parts.append(Tr::tr("%1: %2").arg(levelLabel(static_cast<Level>(level)),
                                              countText(levels[level])));
    }
    return parts.join(Separator);
}

} // namespace thresher
