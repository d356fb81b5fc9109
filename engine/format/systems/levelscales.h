#pragma once

#include "format/text/column.h"
#include "format/text/levels.h"

#include <functional>

namespace thresher::parsing {

/// What a log means by the numbers that it gives as levels.
enum class LevelScale : std::uint8_t {
    Usual, ///< As levelOfValue() reads them.
    Windows, ///< 2 is an error and 4 information.
    Python, ///< 20 is information, which is 30 for bunyan and pino.
    FromTrace, ///< .NET: 0 is a trace, 2 information and 5 fatal.
    FromDebug, ///< Nextcloud: 0 is for debugging, 1 information and 4 fatal.
    FromInfo, ///< zap: -1 is for debugging, 0 information and 2 an error.
    InFours, ///< Go's slog: 0 is information, 4 a warning and 8 an error.
    Java, ///< java.util.logging: 800 is information and 1000 an error.
    Log4j, ///< 20000 is information and 40000 an error.
};

/// The scale of `values`, a sample's levels under `key`. Keys are in lower case, without `_` and
/// `-`.
LevelScale inferLevelScale(std::string_view key, const Column &values,
                           const std::function<bool(std::string_view key)> &hasKey);

/// As levelOfValue(), with numbers on `scale`.
Level levelOnScale(std::string_view value, LevelScale scale);

} // namespace thresher::parsing
