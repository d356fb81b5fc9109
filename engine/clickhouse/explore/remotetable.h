#pragma once

#include "clickhouse/connection/server.h"
#include "shape/shapesettings.h"

namespace thresher::clickhouse {

/// Some rows of a table, and how they become shapes. Names are plain, not quoted.
/// For a table of OpenTelemetry's logs, the columns of times and levels need not be named.
struct RemoteTable {
    Server server;
    QString table; ///< `name` or `database.name`.
    QString column = QStringLiteral("Body"); ///< The text that is reduced to shapes.
    QString timeColumn; ///< A date, a time, an epoch number or a time as text. May be empty.
    QString levelColumn; ///< Levels as words or numbers. May be empty.
    QString byColumn; ///< Becomes Census::byField. May be empty.
    QString where; ///< An SQL condition, which is sent as it stands. May be empty.
    ShapeSettings shape;
    std::uint32_t maxShapes = 200'000; ///< More coarse shapes than this are refused.

    bool operator==(const RemoteTable &) const = default;
};

} // namespace thresher::clickhouse
