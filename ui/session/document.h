#pragma once

#include "clickhouse/explore/explore.h"
#include "log/log.h"

namespace thresher {

/// What the user asked to open: some paths, a table, or with neither the built-in sample.
struct Origin {
    QStringList paths;
    std::optional<clickhouse::RemoteTable> table;

    bool isSample() const { return paths.isEmpty() && !table; }
    bool readsStandardInput() const { return paths.contains(u"-"); }

    /// A short name for the window's title.
    QString title() const;
};

/// What is open, at one moment. It has either a log or an exploration.
struct Document {
    enum class State {
        Loading,
        Stopped, ///< The user cancelled the loading.
        Complete,
    };

    /// The same while the log grows, and when it is read again.
    std::uint64_t id = 0;
    Origin origin;
    ScanSettings settings;
    DatePool comparedDates; ///< For a baseline: those of the log that it is compared with.

    LogPointer log;
    clickhouse::ExplorationPointer exploration;

    std::vector<Input> inputs; ///< For reading them again; a pipe cannot be opened twice.
    QStringList passedOver; ///< What a folder or an archive holds that is no log.
    State state = State::Complete;
    bool hasOpenPipe = false;

    /// Shapes from this one on have appeared while the log was followed.
    ShapeId firstNewShape = ShapeId::None;

    bool isLoading() const { return state == State::Loading; }
    bool isComplete() const { return state == State::Complete; }
    const CensusPointer &census() const { return log ? log->census : exploration->census; }
    std::uint64_t eventCount() const { return census()->events + census()->withoutField; }

    /// All that was passed over, assumed or odd.
    QStringList notices() const;
};

using DocumentPointer = std::shared_ptr<const Document>;

} // namespace thresher
