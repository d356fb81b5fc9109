#include "incidents/summary.h"

#include "core/tr.h"
#include "incidents/precursors.h"
#include "shape/wildcard.h"

#include <QLocale>

#include <cmath>

namespace thresher::detection {

namespace {

using Kind = Incident::Kind;

constexpr qsizetype LongestQuotation = 80;

QString wordingOf(GroupIndex group, const Activity &activity)
{
    return excerptOf(spellWildcards(activity.kinds().group(group).pattern), LongestQuotation);
}

QString headlineOf(const Sign &sign, const Activity &activity)
{
    const QString subject =
        sign.group ? wordingOf(*sign.group, activity) : searchOf(sign, activity);
    switch (sign.kind) {
    case Kind::Slowness:
        return Tr::tr("Slow events (%1) rose").arg(subject);
    case Kind::Silence:
        return sign.part ? Tr::tr("%1 fell silent").arg(subject) : Tr::tr("The log fell silent");
    case Kind::Stopped:
        return Tr::tr("“%1” stopped").arg(subject);
    default:
        if (!sign.group
            || (sign.kind == Kind::Errors && !wordsTellFailure(*sign.group, activity.kinds())))
            return Tr::tr("Errors rose");
        if (sign.kind == Kind::Warnings && !wordsTellFailure(*sign.group, activity.kinds()))
            return Tr::tr("Warnings rose");
        return (sign.departure.expected < 1 ? Tr::tr("“%1” appeared") : Tr::tr("“%1” rose"))
            .arg(subject);
    }
}

QString withCounts(const Incident &incident)
{
    const QLocale locale;
    const QString count = locale.toString(static_cast<qulonglong>(incident.count));
    const QString usual = locale.toString(std::llround(incident.usualCount));
    if (incident.usualCount < 0.5)
        return Tr::tr("%1 (%2, usually none)").arg(incident.headline, count);
    return Tr::tr("%1 (%2, usually %3)").arg(incident.headline, count, usual);
}

/// In a log of months, the last rare event may be hours old, and “after” would claim too much.
bool hasClosePrecursor(const Incident &incident, const Axis &axis)
{
    constexpr Position TenMinutes = 600'000'000;
    return !incident.precursors.empty()
           && (axis.unit() != Axis::Unit::Time
               || incident.range.from - incident.precursors.back().position <= TenMinutes);
}

/// The kind of failure that there is most of, if its words add to “Errors rose”.
const Sign *chiefFailure(std::span<const Sign> signs, const Activity &activity)
{
    const Sign *chief = nullptr;
    for (const Sign &sign : signs) {
        if (sign.kind == Kind::Errors && sign.group
            && (!chief || sign.departure.hits > chief->departure.hits))
            chief = &sign;
    }
    const bool isTelling = chief && !signs.front().group && signs.front().kind == Kind::Errors
                           && wordsTellFailure(*chief->group, activity.kinds());
    return isTelling ? chief : nullptr;
}

} // namespace

void summarize(Incident &incident, std::span<const Sign> signs, const Activity &activity)
{
    const Sign &main = signs.front();
    incident.headline = headlineOf(main, activity);
    QString text = withCounts(incident);

    QStringList places;
    for (const Cause &cause : incident.causes) {
        if (cause.focusCount > 0)
            places << cause.where;
    }
    if (!places.isEmpty())
        text = Tr::tr("%1 where %2").arg(text, places.join(Tr::tr(" and where ")));
    if (const Sign *chief = chiefFailure(signs, activity))
        text = Tr::tr("%1, led by “%2”").arg(text, wordingOf(*chief->group, activity));
    const auto absence = std::ranges::find_if(signs, &Sign::isAbsence);
    if (!main.isAbsence() && absence != signs.end() && (absence->part || absence->group))
        text = Tr::tr("%1, as %2").arg(text, headlineOf(*absence, activity));
    if (hasClosePrecursor(incident, activity.axis())) {
        const std::string latest = incident.precursors.back().text.toStdString();
        text = Tr::tr("%1, after “%2”").arg(text, excerptOf(latest, LongestQuotation));
    }
    incident.summary = Tr::tr("%1.", "ends a sentence").arg(text);
}

} // namespace thresher::detection
