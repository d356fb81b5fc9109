#include "values/zones.h"

#include <QDir>

#include <algorithm>

namespace thresher {

namespace {

// In alphabetical order. Those that more often mean something else in a log, such as GET and SST,
// are left out.
// clang-format off
constexpr ZoneAbbreviation Abbreviations[] = {
    {"ACDT", 630}, {"ACST", 570}, {"ADT", -180}, {"AEDT", 660}, {"AEST", 600}, {"AKDT", -480},
    {"AKST", -540}, {"AST", {}}, {"AWST", 480}, {"BRST", -120}, {"BRT", -180}, {"BST", {}},
    {"CAT", 120}, {"CDT", -300}, {"CEST", 120}, {"CET", 60}, {"CLST", -180}, {"CLT", -240},
    {"CST", {}}, {"ChST", 600}, {"EAT", 180}, {"EDT", -240}, {"EEST", 180}, {"EET", 120},
    {"EST", -300}, {"GMT", 0}, {"HDT", -540}, {"HKT", 480}, {"HST", -600}, {"ICT", 420},
    {"IDT", 180}, {"IST", {}}, {"JST", 540}, {"KST", 540}, {"MDT", -360}, {"MEST", 120},
    {"MET", 60}, {"MSK", 180}, {"MST", -420}, {"MYT", 480}, {"NDT", -150}, {"NPT", 345},
    {"NST", -210}, {"NZDT", 780}, {"NZST", 720}, {"PDT", -420}, {"PHT", 480}, {"PKT", 300},
    {"PST", -480}, {"SAST", 120}, {"SGT", 480}, {"TRT", 180}, {"UTC", 0}, {"WAT", 60},
    {"WEST", 60}, {"WET", 0}, {"WIB", 420}, {"WIT", 540}, {"WITA", 480},
};
// clang-format on
static_assert(std::ranges::is_sorted(Abbreviations, {}, &ZoneAbbreviation::name));

/// The name as the zone data spells it, or nothing. Qt's own list has only one name for each
/// country's zones, and Qt takes any other text for a POSIX rule.
QString spellingInZoneData(const QString &name)
{
    const QDir data(QStringLiteral("/usr/share/zoneinfo"));
    QStringList parts;
    for (const QString &wanted : name.split(u'/')) {
        const QStringList entries = QDir(data.filePath(parts.join(u'/')))
                                        .entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        const auto found = std::ranges::find_if(entries, [&](const QString &entry) {
            return entry.compare(wanted, Qt::CaseInsensitive) == 0;
        });
        if (found == entries.end())
            return {};
        parts.append(*found);
    }
    const QString spelling = parts.join(u'/');
    return QFileInfo(data.filePath(spelling)).isFile() ? spelling : QString();
}

} // namespace

std::span<const ZoneAbbreviation> zoneAbbreviations()
{
    return Abbreviations;
}

const ZoneAbbreviation *findZoneAbbreviation(std::string_view word)
{
    const auto *found = std::ranges::lower_bound(Abbreviations, word, {}, &ZoneAbbreviation::name);
    return found != std::end(Abbreviations) && found->name == word ? found : nullptr;
}

QTimeZone systemZoneNamed(const QByteArray &name)
{
    if (QTimeZone::isTimeZoneIdAvailable(name))
        return QTimeZone(name);
    const QString spelling = spellingInZoneData(QString::fromUtf8(name));
    return spelling.isEmpty() ? QTimeZone() : QTimeZone(spelling.toUtf8());
}

} // namespace thresher
