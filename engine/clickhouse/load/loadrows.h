#pragma once

#include "clickhouse/connection/connection.h"
#include "clickhouse/load/load.h"
#include "filter/eventview.h"

namespace thresher::clickhouse {

/// Spells a log's events as the rows of an INSERT into one table.
class LoadRows {
public:
    /// A table that cannot take what `settings` name is a usage error.
    [[nodiscard]] static Result<LoadRows> create(const Log &log, const LoadSettings &settings,
                                                 const Columns &columns);

    /// What the rows follow.
    const std::string &statement() const { return m_statement; }

    /// Whether the table is one of a generated schema, which skips the events that it already has.
    bool isNumbered() const { return m_isNumbered; }

    /// How many events have no time, and get a neighbour's because the column cannot be NULL.
    std::uint64_t borrowedTimes() const { return m_borrowedTimes; }

    /// The cells that come from the event. Events must come in order, from the first.
    std::string cellsOf(const EventView &event);

    /// What follows those cells in the load `load`, with the line end.
    std::string endOfRow(std::uint64_t load, EventNumber number) const;

private:
    Result<> prepareTimes(const Log &log, const LoadSettings &settings, const ColumnType &type);
    std::string timeCell(Timestamp time);

    std::string m_statement;
    std::string m_byField;
    std::optional<ColumnType> m_timeType;
    Timestamp m_lastTime;
    std::uint64_t m_borrowedTimes = 0;
    bool m_isNumbered = false;
};

} // namespace thresher::clickhouse
