#include "log/scantotals.h"

#include "log/notices.h"
#include "platform/largepages.h"
#include "shape/constants.h"

namespace thresher {

namespace {

/// The shapes stay where they are if they can, since there may be millions.
std::vector<Shape> takeShapesInOrder(ScanTotals &totals)
{
    std::vector<ShapeId> ids;
    for (Shape &shape : totals.shapes) {
        if (shape.tally.count > 0)
            ids.push_back(shape.id);
        if (shape.tally.count > MostComparedEvents)
            shape.varying = AllValues;
    }
    const auto order = [&](ShapeId id) { return totals.orderOf(id); };
    if (!std::ranges::is_sorted(ids, {}, order))
        std::ranges::sort(ids, {}, order);
    else if (ids.size() == totals.shapes.size())
        return std::move(totals.shapes);

    std::vector<Shape> shapes;
    platform::reserveLarge(shapes, ids.size());
    for (const ShapeId id : ids)
        shapes.push_back(totals.shapes[indexOf(id)]);
    return shapes;
}

/// The shapes' first events come up in the merged order just as the shapes are listed.
void numberFirstEvents(std::vector<Shape> &shapes, const EventIndex &events)
{
    auto next = shapes.begin();
    for (EventNumber event = 0; event < events.size() && next != shapes.end(); ++event) {
        if (events.shape(event) == next->id)
            next++->tally.firstEvent = event;
    }
}

} // namespace

ScanTotals ScanTotals::branch() const
{
    ScanTotals copy{.sources = sources,
                    .firstRanks = firstRanks,
                    .texts = std::make_shared<TextStore>(texts),
                    .withoutField = withoutField,
                    .withByField = withByField,
                    .fieldNames = fieldNames,
                    .hasSkimmed = hasSkimmed};
    // With room to spare, the few shapes that a pass adds do not move all the others.
    platform::reserveLarge(copy.shapes, shapes.size() + shapes.size() / 8);
    copy.shapes.assign(shapes.begin(), shapes.end());
    return copy;
}

bool ScanTotals::SourceEntry::allowsSkimming() const
{
    return undecodable.count + malformed.count + headers.count == 0 && times.withYear.all.empty()
           && times.withoutYear.all.empty() && times.withoutClock.all.empty()
           && !times.goesByClocks();
}

QStringList fieldNamesOf(const ScanTotals &totals, const ScanSettings &settings)
{
    QStringList names = totals.fieldNames;
    if (settings.messageFields)
        names += settings.messageFields->names();
    names.removeDuplicates();
    return names;
}

Log logOf(ScanTotals totals, const std::vector<Input> &inputs, const ScanSettings &settings)
{
    Log log{.settings = settings, .fieldNames = fieldNamesOf(totals, settings)};
    std::vector<EventIndex::Table> records;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const ScanTotals::SourceEntry &entry = totals.sources[index];
        log.sources.push_back({inputs[index], inputs[index].name.toStdString(),
                               entry.stretches.empty() ? nullptr : entry.stretches.front().format,
                               entry.size, entry.stretches});
        log.eventsRead += entry.eventsRead;
        records.push_back(entry.records);
    }
    log.events = EventIndex(std::move(records));

    Census census{.settings = settings.shape,
                  .byField = settings.byField,
                  .idLimit = totals.shapes.size(),
                  .withoutField = totals.withoutField,
                  .storage = totals.texts};
    census.shapes = takeShapesInOrder(totals);
    for (const Shape &shape : census.shapes)
        census.events += shape.tally.count;
    if (inputs.size() > 1)
        numberFirstEvents(census.shapes, log.events);
    log.census = std::make_shared<const Census>(std::move(census));
    log.notices = noticesOf(totals, inputs, settings);
    return log;
}

} // namespace thresher
