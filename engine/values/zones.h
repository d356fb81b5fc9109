#pragma once

#include <QTimeZone>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace thresher {

/// A zone as logs name it after a time, such as `CEST`.
struct ZoneAbbreviation {
    std::string_view name;
    std::optional<std::int16_t> offsetMinutes; ///< Empty where several zones share the name.
};

std::span<const ZoneAbbreviation> zoneAbbreviations();

/// Null if `word` is none. Case matters.
const ZoneAbbreviation *findZoneAbbreviation(std::string_view word);

/// The zone that has this name in the system's zone data, in any letter case: `Europe/Berlin`,
/// `US/Eastern`, or `CET` with its summer time. Otherwise it is invalid.
QTimeZone systemZoneNamed(const QByteArray &name);

} // namespace thresher
