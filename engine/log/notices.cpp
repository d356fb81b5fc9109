#include "log/notices.h"

#include "core/tr.h"
#include "filter/nearestnames.h"
#include "log/blockreader.h"

#include <QMap>

#include <climits>

namespace thresher {

namespace {

int forPlural(std::uint64_t count)
{
    return static_cast<int>(std::min<std::uint64_t>(count, INT_MAX));
}

/// Sources of one log tend to share their assumptions, so each is said once.
Notices assumptionsOf(const ScanTotals &totals, const std::vector<Input> &inputs,
                      const FormatSettings &settings)
{
    const auto hasZones = [](const ScanTotals::SourceEntry &source) {
        return source.times.hasTimesWithZone();
    };
    const bool mixesZones =
        settings.timeZone.isEmpty() && std::ranges::any_of(totals.sources, hasZones);
    QMap<QString, Notice> noticeOfMessage;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const ScanTotals::SourceEntry &source = totals.sources[index];
        if (source.eventsRead == 0)
            continue;
        Notices assumptions;
        for (const LayoutStretch &stretch : source.stretches) {
            const TimeGuess &times =
                source.timeGuess ? *source.timeGuess : stretch.format->timeGuess();
            for (const Notice &assumption : times.assumptions + stretch.format->assumptions()) {
                if (!assumptions.contains(assumption))
                    assumptions << assumption;
            }
        }
        if (mixesZones && settings.forSource(inputs[index].name).timeZone.isEmpty()
            && source.times.hasTimesWithoutZone() && !source.times.hasTimesWithZone()) {
            assumptions << Notice(
                Tr::tr("The times have no zone, unlike those of other files, and are "
                       "taken as UTC."),
                {Setting::TimeZone, Tr::tr("%1 gives another zone.")});
        }
        for (Notice &assumption : assumptions) {
            assumption.source = inputs[index].name;
            if (noticeOfMessage.contains(assumption.message))
                ++noticeOfMessage[assumption.message].moreSources;
            else
                noticeOfMessage.insert(assumption.message, assumption);
        }
    }
    return noticeOfMessage.values();
}

Notices odditiesOf(const ScanTotals::SourceEntry &source, const QString &name)
{
    Notices notices;
    const auto add = [&](const ScanTotals::Oddity &oddity, Notice notice) {
        notice.source = name;
        notice.line = oddity.firstLine;
        notice.isFromLineOn = true;
        if (oddity.count > 0)
            notices.append(std::move(notice));
    };
    add(source.undecodable,
        {Tr::tr("%n event(s) with bytes that are not UTF-8 text.", nullptr,
                forPlural(source.undecodable.count)),
         {Setting::Encoding, Tr::tr("If the file is in another encoding, name it with %1.")}});
    add(source.malformed, Tr::tr("%n record(s) that do not fit the format, kept as text.", nullptr,
                                 forPlural(source.malformed.count)));
    add(source.headers, Tr::tr("%n header line(s), not counted as events.", nullptr,
                               forPlural(source.headers.count)));
    return notices;
}

/// The first change to a layout of another name, and whether there were too many to follow.
Notices changesOf(const std::vector<LayoutStretch> &stretches, const QString &name)
{
    Notices notices;
    const auto add = [&](const LayoutStretch &stretch, const QString &message) {
        Notice &notice = notices.emplace_back(message);
        notice.source = name;
        notice.line = stretch.firstLine;
    };
    const auto change = std::ranges::find_if(stretches, [&](const LayoutStretch &stretch) {
        return stretch.format->description() != stretches.front().format->description();
    });
    if (change != stretches.end())
        add(*change, Tr::tr("The layout changes to “%1”.").arg(change->format->description()));
    if (stretches.size() == MaxStretches)
        add(stretches.back(),
            Tr::tr("The layout has changed too often, so this one is kept for the rest."));
    return notices;
}

Notices unusedClocks(const std::vector<Input> &inputs, const FormatSettings &settings)
{
    Notices notices;
    for (const SourceClock &clock : settings.sourceClocks) {
        if (std::ranges::none_of(inputs,
                                 [&](const Input &input) { return clock.matches(input.name); }))
            notices.append(
                Tr::tr("No file's name matches “%1”, so its time zone or clock offset is not used.")
                    .arg(clock.files));
    }
    return notices;
}

/// The nearest names, or else as many as fit in a few lines.
QString hintFor(const QString &name, const QStringList &fieldNames)
{
    constexpr qsizetype MostListed = 30;
    if (const QStringList nearest = nearestNames(name, fieldNames); !nearest.isEmpty())
        return Tr::tr("The nearest names are: %1.").arg(nearest.join(", "));
    return (fieldNames.size() > MostListed ? Tr::tr("The fields include: %1.")
                                           : Tr::tr("The fields are: %1."))
        .arg(fieldNames.first(std::min(fieldNames.size(), MostListed)).join(", "));
}

} // namespace

tl::unexpected<Error> noSuchField(const QString &name, const QStringList &fieldNames)
{
    return usageError(
        Tr::tr("No event has the field “%1”. %2").arg(name, hintFor(name, fieldNames)));
}

Notices noticesOf(const ScanTotals &totals, const std::vector<Input> &inputs,
                  const ScanSettings &settings)
{
    Notices notices =
        assumptionsOf(totals, inputs, settings.format) + unusedClocks(inputs, settings.format);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const ScanTotals::SourceEntry &source = totals.sources[index];
        const QString &name = inputs[index].name;
        notices += changesOf(source.stretches, name) + odditiesOf(source, name);
        if (!source.stretches.empty() && source.eventsRead == 0
            && !inputs[index].bytes->isOpenPipe() && damageOf({&inputs[index], 1}).isEmpty())
            notices.append(
                Notice::naming(name, Tr::tr("%1 is empty: it has no events.").arg(name)));
    }
    if (totals.withoutField > 0 && !settings.tap) {
        notices.append(Tr::tr("%n event(s) without the field “%1”, which belong to no group.",
                              nullptr, forPlural(totals.withoutField))
                           .arg(settings.field));
    }
    return notices;
}

Notices noticesOf(const Filter &filter, const Log &log)
{
    const bool hasFoundNothing = log.census->events + log.census->withoutField == 0;
    return toNotices(filter.failedComparisons()
                     + filter.advice(log.fieldNames, hasFoundNothing).notices());
}

Result<> checkFieldsExist(const ScanTotals &totals, const ScanSettings &settings)
{
    std::uint64_t events = 0;
    for (const ScanTotals::SourceEntry &source : totals.sources)
        events += source.eventsKept;
    const QStringList names = fieldNamesOf(totals, settings);
    const auto isUnknown = [&](const QString &field) {
        return events > 0 && !names.contains(field, Qt::CaseInsensitive);
    };
    if (totals.withoutField == events && isUnknown(settings.field))
        return noSuchField(settings.field, names);
    if (!settings.byField.isEmpty() && totals.withByField == 0 && isUnknown(settings.byField))
        return noSuchField(settings.byField, names);
    return {};
}

} // namespace thresher
