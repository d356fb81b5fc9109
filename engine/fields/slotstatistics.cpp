#include "fields/slotstatistics.h"

#include "fields/slot.h"
#include "log/eventreader.h"
#include "log/selection.h"
#include "templates/pattern.h"

namespace thresher {
namespace {

/// The slots of a pattern share the room for so many values.
constexpr std::size_t ValuesOfAllSlots = 2 * Dictionary::UsualCapacity;
constexpr std::uint64_t EventsPerBatch = 4096;
constexpr Listing SlotListing{.top = 5, .rarest = 5};

class PatternMeter {
public:
    PatternMeter(const Grouping &grouping, GroupIndex group)
        : m_literals(patternLiterals(grouping.group(group).pattern))
    {
        const std::vector<Slot> described = describeSlots(grouping, group);
        const std::size_t measured = std::min(described.size(), MaxMeasuredSlots);
        for (const Slot &slot : std::span(described).first(measured))
            m_meters.push_back({slot, {Dictionary(slot.name, ValuesOfAllSlots / measured)}});
    }

    void add(std::string_view text)
    {
        if (!splitValues(m_literals, text, m_values)) {
            ++m_counts.unmatched;
            return;
        }
        for (std::size_t index = 0; index < m_meters.size(); ++index)
            m_meters[index].batch.add(m_meters[index].slot.withUnit(m_values[index]));
        if (++m_counts.events % EventsPerBatch == 0)
            countBatches();
    }

    PatternStatistics statistics()
    {
        countBatches();
        PatternStatistics statistics = m_counts;
        for (const SlotMeter &meter : m_meters)
            statistics.perSlot.push_back(summarize(meter.slot.name, meter.counter, SlotListing));
        return statistics;
    }

private:
    struct SlotMeter {
        Slot slot;
        ValueCounter counter;
        ValueBatch batch;
    };

    void countBatches()
    {
        for (SlotMeter &meter : m_meters) {
            meter.counter.take(meter.batch);
            meter.batch.clear();
        }
    }

    std::vector<std::string_view> m_literals;
    std::vector<std::string_view> m_values;
    std::vector<SlotMeter> m_meters;
    PatternStatistics m_counts;
};

} // namespace

Result<PatternStatistics> measureSamples(const Grouping &grouping, GroupIndex group,
                                         const Progress &progress)
{
    PatternMeter meter(grouping, group);
    Progress::State state{.total = grouping.members(group).size()};
    for (const ShapeIndex shape : grouping.members(group)) {
        RETURN_IF_ERROR(progress.report(state));
        meter.add(grouping.census()->shapes[shape].tally.sample);
        ++state.done;
    }
    return meter.statistics();
}

Result<PatternStatistics> measureSlots(const Log &log, const EventSet &within,
                                       const Grouping &grouping, GroupIndex group,
                                       const Progress &progress)
{
    PatternMeter meter(grouping, group);
    const std::string field = log.settings.field.toStdString();
    const auto measure = [&](EventNumber, const EventView &event) -> Result<> {
        meter.add(event.field(field).value_or(""));
        return {};
    };
    RETURN_IF_ERROR(
        forEachEvent(log, eventsOfGroups(log, within, grouping, {&group, 1}), measure, progress));
    return meter.statistics();
}

Result<EventSet> eventsWithValue(const Log &log, const EventSet &within, const SlotFilter &filter,
                                 const Progress &progress)
{
    const std::vector<std::string_view> literals = patternLiterals(filter.pattern);
    const std::string field = log.settings.field.toStdString();
    const auto hasValue = [&](EventNumber, const EventView &event) {
        const std::optional<std::string_view> text = event.field(field);
        std::vector<std::string_view> values;
        if (!text || !splitValues(literals, *text, values) || filter.slot >= values.size())
            return false;
        const std::string_view value = values[filter.slot];
        return value == filter.value
               || Slot{.unitLength = lengthOfUnitIn(literals[filter.slot + 1])}.withUnit(value)
                      == filter.value;
    };
    return selectEvents(log, within, hasValue, progress);
}

} // namespace thresher
