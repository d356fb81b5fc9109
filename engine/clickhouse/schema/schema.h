#pragma once

#include "core/progress.h"
#include "log/log.h"

namespace thresher::clickhouse {

enum class Layout {
    Typed, ///< A table for each service, with a typed column for each value.
    Map, ///< One table, with the values as text in a Map.
};

struct SchemaSettings {
    /// The view over all lines. The other names start with it; lines go into `NAME_ingest`.
    QString name = QStringLiteral("logs");
    QString byField; ///< Its values are the services. Empty for one service.
    Layout layout = Layout::Typed;
    QString cluster; ///< Adds ON CLUSTER and Distributed tables. May be empty.
};

struct Schema {
    std::vector<std::string> statements; ///< In order, each with its comment and no semicolon.
    std::size_t services = 0;
    std::size_t templates = 0;
    std::uint64_t sampledEvents = 0;
    std::uint64_t coveredEvents = 0; ///< Those of the sampled ones that have a template.
    std::uint64_t timesMissed = 0; ///< Those whose time the SQL will not find.

    /// What the user should know before running it. Empty for nothing.
    QString warning() const;

    /// The statements as one text for `clickhouse-client`.
    std::string script() const;
};

/// Writes the tables and views that store lines like those of `log`, which has Keep::Events, by
/// template. `SELECT Body` returns exactly what was inserted, whether it fits a template or not.
[[nodiscard]] Result<Schema> designSchema(const Log &log, const SchemaSettings &settings,
                                          const Progress &progress = {});

} // namespace thresher::clickhouse
