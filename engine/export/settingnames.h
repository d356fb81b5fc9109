#pragma once

#include "cluster/clustersettings.h"
#include "core/tr.h"
#include "export/rowwriter.h"
#include "format/formatsettings.h"
#include "shape/shapesettings.h"

#include <array>

namespace thresher {

/// The names of an enumeration's values, in its order, as `thresh`, PPL and stored settings spell
/// them. They are never translated.
template <typename Setting>
inline constexpr std::array<std::string_view, 0> SettingNames{};

template <>
inline constexpr auto SettingNames<Match> =
    std::to_array<std::string_view>({"termlist", "termset", "ngramset"});
template <>
inline constexpr auto SettingNames<Linkage> =
    std::to_array<std::string_view>({"greedy", "connected"});
template <>
inline constexpr auto SettingNames<Mask> =
    std::to_array<std::string_view>({"values", "numbers", "none"});
template <>
inline constexpr auto SettingNames<InputFormat> =
    std::to_array<std::string_view>({"auto", "lines", "text", "jsonl", "logfmt", "csv"});
template <>
inline constexpr auto SettingNames<DateOrder> =
    std::to_array<std::string_view>({"auto", "day-first", "month-first"});
template <>
inline constexpr auto SettingNames<RowFormat> =
    std::to_array<std::string_view>({"table", "csv", "jsonl", "markdown"});

template <typename Setting>
QString settingName(Setting value)
{
    const std::string_view name = SettingNames<Setting>[static_cast<std::size_t>(value)];
    return QString::fromLatin1(name.data(), static_cast<qsizetype>(name.size()));
}

template <typename Setting>
QStringList settingNames()
{
    QStringList names;
    for (std::size_t index = 0; index < SettingNames<Setting>.size(); ++index)
        names.append(settingName(static_cast<Setting>(index)));
    return names;
}

/// The value with this name, in any case.
template <typename Setting>
std::optional<Setting> settingNamed(const QString &name)
{
    const qsizetype index = settingNames<Setting>().indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Setting>(index));
}

/// As settingNamed(), but a name that is unknown is a usage error that lists the known ones.
template <typename Setting>
[[nodiscard]] Result<Setting> parseSetting(const QString &name)
{
    if (const auto value = settingNamed<Setting>(name))
        return *value;
    return usageError(Tr::tr("\"%1\" is not one of %2.")
                          .arg(name, settingNames<Setting>().join(QStringLiteral(", "))));
}

/// ClusterSettings::threshold as a decimal, such as `0.8`.
QString spellThreshold(int threshold);

/// It is a usage error unless `text` is a number from 0 to 1 in steps of 0.001.
[[nodiscard]] Result<int> parseThreshold(const QString &text);

/// SourceClock::offset with its sign, such as `+90s`. Empty for none.
QString spellClockOffset(std::chrono::microseconds offset);

/// It is a usage error unless `text` is a duration, with or without a sign.
[[nodiscard]] Result<std::chrono::microseconds> parseClockOffset(const QString &text);

} // namespace thresher
