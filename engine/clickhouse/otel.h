#pragma once

#include "clickhouse/connection/connection.h"

#include <array>

/// The table of logs that the OpenTelemetry collector's ClickHouse exporter makes. Its releases
/// differ in other columns, and in whether the attributes are maps or JSON.
namespace thresher::clickhouse::otel {

constexpr QLatin1StringView Time("Timestamp");
constexpr QLatin1StringView LevelText("SeverityText");
constexpr QLatin1StringView LevelNumber("SeverityNumber");
constexpr QLatin1StringView Service("ServiceName");
constexpr QLatin1StringView EventAttributes("LogAttributes");

/// Where several have a key, the first counts.
constexpr std::array Attributes = {EventAttributes, QLatin1StringView("ScopeAttributes"),
                                   QLatin1StringView("ResourceAttributes")};

/// For the numbers from 1 to 4, from 5 to 8, and so on.
constexpr std::array LevelNames = {"TRACE", "DEBUG", "INFO", "WARN", "ERROR", "FATAL"};

/// It goes by the columns, so that a view or a table of any name counts.
bool isLogTable(const Columns &columns);

/// Whether such a table has the column only to find rows faster, as a copy of others.
bool isHelperColumn(const QString &column);

} // namespace thresher::clickhouse::otel
