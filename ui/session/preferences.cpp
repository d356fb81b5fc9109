#include "session/preferences.h"

#include "core/tr.h"
#include "export/settingnames.h"
#include "shape/masker.h"

#include <QDir>
#include <QSettings>

namespace thresher {

template <>
inline constexpr auto SettingNames<ThemeChoice> =
    std::to_array<std::string_view>({"system", "light", "dark"});

namespace {

constexpr int Version = 1;
constexpr int MaxZoom = 40;

/// Calls `visit` with the key and the place of each value, and with the bounds of a number.
template <typename Values, typename Visit>
void forEachValue(Values &values, Visit visit)
{
    visit("window/geometry", values.geometry);
    visit("window/eventsSplitter", values.eventsSplitter);
    visit("window/inspectorSplitter", values.inspectorSplitter);
    visit("window/showsCharts", values.showsCharts);
    visit("window/showsInspector", values.showsInspector);
    visit("window/theme", values.theme);
    visit("window/recentPaths", values.recentPaths);
    visit("events/wrapsLines", values.wrapsLines);
    visit("events/showsFields", values.showsFields);
    visit("events/zoom", values.zoom, -MaxZoom, MaxZoom);
    visit("grouping/threshold", values.cluster.threshold, 0, MaxThreshold);
    visit("grouping/match", values.cluster.match);
    visit("grouping/linkage", values.cluster.linkage);
    visit("grouping/maxClusters", values.cluster.maxClusters, 0, INT_MAX);
    visit("grouping/mask", values.shape.mask);
    visit("grouping/delimiters", values.shape.delimiters);
    visit("grouping/maskPatterns", values.shape.patterns);
    visit("grouping/rareLimit", values.rareLimit, 1, Preferences::MaxRareLimit);
}

template <typename Number>
void read(const QVariant &stored, Number &value, int least, int most)
{
    bool isNumber = false;
    const int number = stored.toInt(&isNumber);
    if (isNumber && number >= least && number <= most)
        value = number;
}

void read(const QVariant &stored, bool &value)
{
    if (const QString word = stored.toString(); word == u"true" || word == u"false")
        value = stored.toBool();
}

template <typename Value>
void read(const QVariant &stored, Value &value)
{
    if constexpr (std::is_enum_v<Value>)
        value = settingNamed<Value>(stored.toString()).value_or(value);
    else
        value = stored.value<Value>();
}

template <typename Value>
QVariant toStored(const Value &value)
{
    if constexpr (std::is_enum_v<Value>)
        return settingName(value);
    else
        return value;
}

Result<> checkVersion(const QSettings &settings)
{
    if (settings.value("version").toInt() <= Version)
        return {};
    return failure(Tr::tr("A later release of Thresher wrote the settings in %1. They are left as "
                          "they are, and the defaults are used.")
                       .arg(settings.fileName()));
}

/// The settings name logs and hold patterns of their text. QSettings keeps a file's permissions.
void makePrivate(const QString &path)
{
    constexpr QFile::Permissions OwnerOnly = QFile::ReadOwner | QFile::WriteOwner;
    QDir().mkpath(QFileInfo(path).absolutePath());
    if (QFile file(path); file.open(QIODevice::Append, OwnerOnly))
        file.setPermissions(OwnerOnly);
}

} // namespace

void Preferences::addRecentPath(const QString &path)
{
    const QString absolute = QDir(path).absolutePath();
    recentPaths.removeAll(absolute);
    recentPaths.prepend(absolute);
    recentPaths = recentPaths.mid(0, MaxRecentPaths);
}

Result<Preferences> loadPreferences(const QString &path)
{
    const QSettings settings(path, QSettings::IniFormat);
    RETURN_IF_ERROR(checkVersion(settings));

    Preferences preferences;
    forEachValue(preferences, [&](const char *key, auto &value, auto... bounds) {
        read(settings.value(key), value, bounds...);
    });
    preferences.recentPaths.removeAll(QString());
    preferences.recentPaths = preferences.recentPaths.mid(0, Preferences::MaxRecentPaths);
    // A damaged pattern would make every log fail to open.
    preferences.shape.patterns.removeIf(
        [](const QString &pattern) { return !Masker::create({.patterns = {pattern}}); });
    return preferences;
}

Result<> savePreferences(const QString &path, const Preferences &preferences)
{
    QSettings settings(path, QSettings::IniFormat);
    RETURN_IF_ERROR(checkVersion(settings));

    makePrivate(path);
    settings.setValue("version", Version);
    forEachValue(preferences, [&](const char *key, const auto &value, auto...) {
        settings.setValue(key, toStored(value));
    });
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        return failure(Tr::tr("The settings could not be written to %1.").arg(path));
    return {};
}

} // namespace thresher
