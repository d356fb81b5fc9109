#pragma once

#include "fields/distribution.h"
#include "fields/fieldtype.h"
#include "log/eventtap.h"

namespace thresher {

/// Counts of events, and figures of a numeric field, for each stretch of time and each combination
/// of some fields' values.
struct StatsRequest {
    std::vector<std::string> by;
    std::string of; ///< Empty to count only.
    std::int64_t everyMicros = 0; ///< 0 for no stretches.

    QStringList fieldNames() const;
    /// Whether the events' times and levels are all that it asks about.
    bool needsOnlyStamps() const;

    bool operator==(const StatsRequest &) const = default;
};

struct StatsRow {
    /// A multiple of the duration on the log's own clock. Null for events that have no time.
    Timestamp start;
    std::vector<std::optional<std::string>> values; ///< Empty where the events lack a field.
    std::uint64_t count = 0; ///< The events, with a number or not.
    NumberSummary numbers;

    bool operator==(const StatsRow &) const = default;
};

struct Stats {
    std::vector<StatsRow> rows; ///< By start, then the largest first, then by value.
    FieldType type = FieldType::Text; ///< Of the field that is summed up.
    std::uint64_t strays = 0; ///< Its values that are no numbers of that type.
    std::vector<std::string> missingFields; ///< Those asked for that none of the events has.

    bool operator==(const Stats &) const = default;
};

/// So many events of one time and level.
struct StampCount {
    Timestamp time;
    Level level = Level::None;
    std::uint64_t count = 0;
};

/// As StatsRow::start. Null if `every` is 0.
Timestamp startOfStretch(Timestamp time, std::int64_t every);

/// A row is held for each group, so their number has a limit.
constexpr std::size_t MaxStatsRows = 5'000'000;

Error tooManyStatsRows(std::size_t limit = MaxStatsRows);

/// Puts rows in the order of Stats::rows.
void orderRows(std::vector<StatsRow> &rows, const StatsRequest &request);

/// Takes Stats in one pass. Its memory grows with the rows, not with the events.
class StatsTap final : public EventTap {
public:
    explicit StatsTap(StatsRequest request);
    ~StatsTap() override;
    Q_DISABLE_COPY_MOVE(StatsTap)

    void restart() override;
    std::unique_ptr<Worker> createWorker() override;

    /// Takes events that were counted before, for a request that needsOnlyStamps().
    void addCounts(std::span<const StampCount> counts);

    const StatsRequest &request() const { return m_request; }
    [[nodiscard]] Result<Stats> result() const;

private:
    class Gatherer;
    struct Totals;

    StatsRequest m_request;
    std::unique_ptr<Totals> m_totals;
};

} // namespace thresher
