#pragma once

#include "core/timestamp.h"

#include <QString>

#include <chrono>
#include <cstdint>

namespace thresher {

// Figures as the window shows them, in the default QLocale. The examples are English.

/// "48,210"
QString countText(std::uint64_t count);

/// "950", "48.2k", "1.3M", for axes and other narrow places.
QString shortCountText(std::uint64_t count);

/// "12.5%" for 0.125. A share that is neither nothing nor all is never rounded to either.
QString shareText(double share);

/// "116.0 MB"
QString sizeText(std::uint64_t bytes);

/// "250 ms", "4.2 s", "3 min 20 s", "2 h 5 min", "3 d 4 h"
QString durationText(std::chrono::microseconds duration);

/// "2024-03-09", "10:41:07", "2024-03-09 10:41:07", "2024-03-09 10:41:07.250+01:00"
enum class TimeDetail { Date, Clock, DateAndClock, Full };

/// The time that the log's own clock showed, in the ISO order in every locale, so that it can be
/// matched with the log's lines and typed back. Empty for a null time.
QString timeText(Timestamp time, TimeDetail detail = TimeDetail::DateAndClock);

/// A number of milliseconds (`ms`), of bytes (`B`) or of nothing, in a unit that suits it.
QString figureText(double number, std::string_view unit);

} // namespace thresher
