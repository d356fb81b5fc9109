#include "log/notices.h"

#include "core/tr.h"

#include <QMap>

#include <climits>

namespace thresher {

namespace {

int forPlural(std::uint64_t count)
{
    return static_cast<int>(std::min<std::uint64_t>(count, INT_MAX));
}

/// Sources of one log tend to share their assumptions, so each is said once.
QStringList assumptionsOf(const ScanTotals &totals, const std::vector<Input> &inputs,
                          const FormatSettings &settings)
{
    const auto hasZones = [](const ScanTotals::SourceEntry &source) {
        return source.times.hasTimesWithZone();
    };
    const bool mixesZones =
        settings.timeZone.isEmpty() && std::ranges::any_of(totals.sources, hasZones);
    QMap<QString, QStringList> sourcesOfAssumption;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const ScanTotals::SourceEntry &source = totals.sources[index];
        if (source.eventsRead == 0)
            continue;
        const TimeGuess &times = source.timeGuess ? *source.timeGuess : source.format->timeGuess();
        QStringList assumptions = times.assumptions + source.format->assumptions();
        if (mixesZones && source.times.hasTimesWithoutZone() && !source.times.hasTimesWithZone()) {
            assumptions << Tr::tr("The times have no zone, unlike those of other files, and are "
                                  "taken as UTC; --timezone gives another.");
        }
        for (const QString &assumption : std::as_const(assumptions))
            sourcesOfAssumption[assumption].append(inputs[index].name);
    }
    QStringList notices;
    for (const auto &[assumption, names] : sourcesOfAssumption.asKeyValueRange()) {
        const QString notice = names.size() == 1 ? Tr::tr("%1: %2")
                                                 : Tr::tr("%1 and %n more file(s): %2", nullptr,
                                                          forPlural(names.size() - 1));
        notices.append(notice.arg(names.first(), assumption));
    }
    return notices;
}

QStringList odditiesOf(const ScanTotals::SourceEntry &source, const QString &name)
{
    QStringList notices;
    const auto add = [&](const ScanTotals::Oddity &oddity, const QString &notice) {
        if (oddity.count > 0)
            notices.append(notice.arg(name, QString::number(oddity.firstLine)));
    };
    add(source.undecodable,
        Tr::tr(
            "%1, from line %2: %n event(s) with bytes that are not UTF-8 text. If the file is in "
            "another encoding, name it with --encoding.",
            nullptr, forPlural(source.undecodable.count)));
    add(source.malformed,
        Tr::tr("%1, from line %2: %n record(s) that do not fit the format, kept as text.", nullptr,
               forPlural(source.malformed.count)));
    add(source.headers, Tr::tr("%1, from line %2: %n header line(s), not counted as events.",
                               nullptr, forPlural(source.headers.count)));
    return notices;
}

auto noSuchField(const QString &field, const ScanTotals &totals)
{
    return usageError(Tr::tr("No event has the field “%1”. The fields are: %2.")
                          .arg(field, totals.fieldNames.join(", ")));
}

} // namespace

QStringList unknownFieldNotices(const Filter &filter, const QStringList &fieldNames)
{
    QStringList notices;
    for (const QString &name : filter.fieldNames()) {
        if (!fieldNames.contains(name, Qt::CaseInsensitive)) {
            notices.append(Tr::tr("No event seems to have the field “%1”. The fields are: %2. To "
                                  "look for such text, put it in quotes.")
                               .arg(name, fieldNames.join(", ")));
        }
    }
    return notices;
}

QStringList noticesOf(const ScanTotals &totals, const std::vector<Input> &inputs,
                      const ScanSettings &settings)
{
    QStringList notices = assumptionsOf(totals, inputs, settings.format);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const ScanTotals::SourceEntry &source = totals.sources[index];
        notices += odditiesOf(source, inputs[index].name);
        if (source.format && source.eventsRead == 0 && !inputs[index].bytes->isOpenPipe())
            notices.append(Tr::tr("%1 is empty: it has no events.").arg(inputs[index].name));
    }
    if (const Result<Filter> filter = Filter::compile(settings.filter))
        notices += unknownFieldNotices(*filter, totals.fieldNames);
    if (totals.withoutField > 0) {
        notices.append(Tr::tr("%n event(s) without the field “%1”, which belong to no group.",
                              nullptr, forPlural(totals.withoutField))
                           .arg(settings.field));
    }
    return notices;
}

Result<> checkFieldsExist(const ScanTotals &totals, const ScanSettings &settings)
{
    std::uint64_t events = 0;
    for (const ScanTotals::SourceEntry &source : totals.sources)
        events += source.eventsKept;
    const auto isUnknown = [&](const QString &field) {
        return events > 0 && !totals.fieldNames.contains(field, Qt::CaseInsensitive);
    };
    if (totals.withoutField == events && isUnknown(settings.field))
        return noSuchField(settings.field, totals);
    if (!settings.byField.isEmpty() && totals.withByField == 0 && isUnknown(settings.byField))
        return noSuchField(settings.byField, totals);
    return {};
}

} // namespace thresher
