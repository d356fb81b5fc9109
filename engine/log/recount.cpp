#include "log/eventreader.h"
#include "log/selection.h"
#include "log/slices.h"
#include "platform/largepages.h"
#include "shape/constants.h"
#include "shape/textstore.h"

#include <deque>

namespace thresher {

namespace {

/// By shape id, and last for the events without a shape.
using Tallies = std::vector<Tally>;

Result<Tallies> countByShape(const Log &log, const EventSet &events, const Progress &progress)
{
    const std::size_t noShape = log.census->idLimit;
    // Few shapes are ever red, and only their events need to be looked up.
    std::vector<bool> mayBeRed(noShape + 1);
    for (const Shape &shape : log.census->shapes)
        mayBeRed[indexOf(shape.id)] = shape.tally.isRed;

    std::deque<Tallies> parts;
    const auto createVisitor = [&]() -> SliceVisitor {
        platform::resizeLarge(parts.emplace_back(), noShape + 1);
        return [&, &tallies = parts.back()](const Slice &slice) {
            slice.forEach(log.events,
                          [&](EventNumber event, ShapeId shape, Timestamp time, Level level) {
                              const std::size_t index = std::min(indexOf(shape), noShape);
                              Tally &tally = tallies[index];
                              if (tally.count == 0)
                                  tally.firstEvent = event;
                              tally.add(time, level);
                              if (mayBeRed[index] && !tally.isRed)
                                  tally.isRed = log.events.isRed(event);
                          });
            return Result<>();
        };
    };
    // Each thread has a tally for every shape, which pays only where shapes repeat.
    constexpr std::size_t leastEventsPerShape = 32;
    const int threads = events.size() / leastEventsPerShape > noShape ? log.settings.threads : 1;
    RETURN_IF_ERROR(forEachSlice(events, threads, createVisitor, progress));

    Tallies total = std::move(parts.front());
    for (parts.pop_front(); !parts.empty(); parts.pop_front()) {
        for (std::size_t shape = 0; shape < total.size(); ++shape) {
            Tally &part = parts.front()[shape];
            if (part.count > 0 && part.firstEvent < total[shape].firstEvent)
                std::swap(part, total[shape]);
            total[shape].absorb(part);
        }
    }
    return total;
}

/// Finds which values vary among the chosen events of each shape, as a scan of those alone would.
/// An event is read only while its shape still has a value that may be constant.
Result<> compareValues(Census &census, const Log &log, const EventSet &events,
                       const Progress &progress)
{
    struct Doubt {
        Shape *shape = nullptr;
        std::uint64_t eventsLeft = 0;
    };
    std::vector<Doubt> doubts;
    std::size_t open = 0;
    for (Shape &shape : census.shapes) {
        if (shape.tally.count > MostComparedEvents || shape.varying == 0)
            continue;
        shape.varying = 0;
        if (shape.tally.count > 1 && shape.text != shape.tally.sample) {
            doubts.resize(census.idLimit);
            doubts[indexOf(shape.id)] = {&shape, shape.tally.count};
            ++open;
        }
    }
    if (open == 0)
        return {};

    const std::string field = log.settings.field.toStdString();
    EventReader reader(log);
    const auto compare = [&](EventNumber event, Doubt &doubt) -> Result<> {
        Shape &shape = *doubt.shape;
        if (event != shape.tally.firstEvent) {
            ASSIGN_OR_RETURN(const EventView view, reader.read(event));
            shape.varying = varyingValues(shape.text, shape.tally.sample,
                                          view.field(field).value_or(""), shape.varying);
        }
        if (--doubt.eventsLeft == 0 || shape.varying == AllValues) {
            doubt = {};
            --open;
        }
        return {};
    };
    const auto visit = [&](const Slice &slice) {
        Result<> result;
        if (open == 0)
            return result;
        slice.forEach(log.events, [&](EventNumber event, ShapeId shape, Timestamp, Level) {
            if (indexOf(shape) < doubts.size() && doubts[indexOf(shape)].shape && result)
                result = compare(event, doubts[indexOf(shape)]);
        });
        return result;
    };
    return forEachSlice(events, 1, [&]() -> SliceVisitor { return visit; }, progress);
}

} // namespace

Result<CensusPointer> takeCensus(const Log &log, const EventSet &events, const Progress &progress)
{
    if (events.size() == log.events.size())
        return log.census;
    ASSIGN_OR_RETURN(const Tallies tallies, countByShape(log, events, progress));

    const auto samples = std::make_shared<TextStore>(log.census->storage);
    auto census = std::make_shared<Census>(Census{.settings = log.census->settings,
                                                  .byField = log.census->byField,
                                                  .idLimit = log.census->idLimit,
                                                  .withoutField = tallies.back().count,
                                                  .storage = samples});
    census->events = events.size() - census->withoutField;

    constexpr std::size_t shapesPerReport = 256;
    const std::string field = log.settings.field.toStdString();
    EventReader reader(log);
    platform::reserveLarge(census->shapes, std::ranges::count_if(tallies, &Tally::count));
    for (const Shape &whole : log.census->shapes) {
        Tally tally = tallies[indexOf(whole.id)];
        if (tally.count == 0)
            continue;
        if (census->shapes.size() % shapesPerReport == 0)
            RETURN_IF_ERROR(progress.report({census->shapes.size(), log.census->shapes.size()}));
        tally.firstSource = log.events.source(tally.firstEvent);
        tally.firstLine = log.events.line(tally.firstEvent);
        tally.sample = whole.tally.sample;
        if (tally.firstEvent != whole.tally.firstEvent) {
            ASSIGN_OR_RETURN(const EventView first, reader.read(tally.firstEvent));
            tally.sample = samples->store(first.field(field).value_or(""));
        }
        census->shapes.push_back(
            {whole.id, whole.outcome, whole.text, whole.by, tally, whole.varying});
    }
    const auto firstEventOf = [](const Shape &shape) { return shape.tally.firstEvent; };
    if (!std::ranges::is_sorted(census->shapes, {}, firstEventOf))
        std::ranges::sort(census->shapes, {}, firstEventOf);
    RETURN_IF_ERROR(compareValues(*census, log, events, progress));
    return census;
}

} // namespace thresher
