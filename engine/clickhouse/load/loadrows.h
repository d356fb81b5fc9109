#pragma once

#include "clickhouse/connection/connection.h"
#include "clickhouse/load/load.h"
#include "filter/eventview.h"

namespace thresher::clickhouse {

/// Spells a log's events as the rows of an INSERT into one table.
class LoadRows {
public:
    /// A table that cannot take what `settings` name is a usage error.
    [[nodiscard]] static Result<LoadRows> create(const LoadSettings &settings,
                                                 const Columns &columns);

    /// What the rows follow.
    const std::string &statement() const { return m_statement; }

    /// Whether the table is one of a generated schema, which skips the events that it already has.
    bool isNumbered() const { return m_isNumbered; }

    /// Whether it is an `otel_logs` table, which also gets the events' times, levels and fields.
    bool isOpenTelemetry() const { return m_isOpenTelemetry; }

    /// How many events had no time, and got a neighbour's because the column cannot be NULL.
    std::uint64_t borrowedTimes() const { return m_borrowedTimes; }

    /// Whether the event needs a time, and none has come before it. Then lend it one.
    bool lacksTime(const EventView &event) const;
    void lendTime(Timestamp time) { m_lastTime = time; }

    /// The cells that come from the event. Events must come in order, from the first.
    std::string cellsOf(const EventView &event);

    /// What follows those cells in the load `load`, with the line end.
    std::string endOfRow(std::uint64_t load, EventNumber number) const;

private:
    /// How a table takes an event's fields.
    enum class Attributes { None, Map, Json, JsonWithKeys };

    QStringList prepareOpenTelemetry(const Columns &columns);
    std::string timeCell(Timestamp time);
    void appendOpenTelemetry(std::string &row, const EventView &event) const;

    std::string m_statement;
    std::string m_byField;
    std::optional<ColumnType> m_timeType;
    Timestamp m_lastTime;
    std::uint64_t m_borrowedTimes = 0;
    bool m_isNumbered = false;
    bool m_isOpenTelemetry = false;
    Attributes m_attributes = Attributes::None;
};

} // namespace thresher::clickhouse
