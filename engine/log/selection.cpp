#include "log/selection.h"

#include "log/eventreader.h"
#include "log/slices.h"

namespace thresher {

namespace {

/// The members of `within` that pass `test`, which takes a reader and an event.
template <typename Test>
Result<EventSet> selectByReading(const Log &log, const EventSet &within, Test test,
                                 const Progress &progress)
{
    std::vector<std::uint64_t> words(within.words().size());
    const auto createVisitor = [&]() -> SliceVisitor {
        return [&, reader = std::make_shared<EventReader>(log)](const Slice &slice) {
            Result<> outcome;
            slice.forEach([&](EventNumber event) {
                if (!outcome)
                    return;
                if (const Result<bool> passes = test(*reader, event))
                    words[event / EventSet::WordBits] |= bitIf(*passes, event);
                else
                    outcome = tl::unexpected(passes.error());
            });
            return outcome;
        };
    };
    RETURN_IF_ERROR(forEachSlice(within, log.settings.threads, createVisitor, progress));
    return EventSet(std::move(words));
}

/// Most events lack the words that are searched for, and need not be parsed. Some are parsed
/// anyway, since only parsing shows that a file has been rewritten.
Result<EventSet> selectByText(const Log &log, const EventSet &within, const Filter &filter,
                              const Progress &progress)
{
    constexpr EventNumber eventsPerSpotCheck = 256;
    const auto test = [&](EventReader &reader, EventNumber event) -> Result<bool> {
        UnparsedEvent known;
        if (filter.mixesStampAndText()) {
            known = {log.events.time(event), log.events.level(event)};
            if (const std::optional<bool> passes = filter.acceptsUnparsed(known))
                return *passes;
        }
        if (event % eventsPerSpotCheck != 0 && log.events.isVerbatim(event)) {
            ASSIGN_OR_RETURN(known.bytes, reader.bytesOf(event));
            if (const std::optional<bool> passes = filter.acceptsUnparsed(known))
                return *passes;
        }
        ASSIGN_OR_RETURN(const EventView view, reader.read(event));
        return filter.acceptsText(view);
    };
    return selectByReading(log, within, test, progress);
}

} // namespace

EventSet allEvents(const Log &log)
{
    return EventSet::range(0, log.events.size());
}

Result<EventSet> filterEvents(const Log &log, const EventSet &within, const Filter &filter,
                              const Progress &progress)
{
    if (filter.keepsEverything())
        return within;
    std::array<bool, LevelCount> isWanted{};
    for (std::size_t level = 0; level < LevelCount; ++level)
        isWanted[level] = filter.acceptsLevel(static_cast<Level>(level));
    const auto acceptsLevel = [&](std::uint64_t level) { return isWanted[level]; };
    const auto acceptsTime = [&](std::uint64_t bits) {
        return filter.acceptsTime(Timestamp::fromBits(bits));
    };

    ASSIGN_OR_RETURN(EventSet stamped,
                     selectByColumn(log, within, EventIndex::LevelColumn, acceptsLevel, progress));
    if (filter.needsTime()) {
        ASSIGN_OR_RETURN(
            stamped, selectByColumn(log, stamped, EventIndex::TimeColumn, acceptsTime, progress));
    }
    if (!filter.needsText())
        return stamped;
    return selectByText(log, stamped, filter, progress);
}

Result<EventSet> selectEvents(const Log &log, const EventSet &within,
                              const std::function<bool(EventNumber, const EventView &)> &accepts,
                              const Progress &progress)
{
    const auto test = [&](EventReader &reader, EventNumber event) -> Result<bool> {
        ASSIGN_OR_RETURN(const EventView view, reader.read(event));
        return accepts(event, view);
    };
    return selectByReading(log, within, test, progress);
}

EventSet eventsOfGroups(const Log &log, const EventSet &within, const Grouping &grouping,
                        std::span<const GroupIndex> groups)
{
    const Census &census = *grouping.census();
    std::vector<char> isWanted(census.idLimit + 1);
    for (const GroupIndex group : groups) {
        for (const ShapeIndex member : grouping.members(group))
            isWanted[indexOf(census.shapes[member].id)] = 1;
    }
    const auto accepts = [&](std::uint64_t shape) {
        return isWanted[std::min<std::uint64_t>(shape, census.idLimit)] != 0;
    };
    return selectByColumn(log, within, EventIndex::ShapeColumn, accepts).value();
}

} // namespace thresher
