#include "incidents/precursors.h"

#include "core/text.h"
#include "log/eventreader.h"

#include <absl/container/flat_hash_map.h>

namespace thresher::detection {

namespace {

constexpr std::size_t MostPrecursors = 5;
/// A kind is rare if the log has had no more of it before.
constexpr std::uint64_t MostEarlierEvents = 2;
constexpr qsizetype LongestText = 300;

/// Five minutes, or 2% of a long log, but only the later half of the time before: early in a log
/// everything is new.
Span runUpTo(Span span, const Activity &activity)
{
    const int length = std::max(5 * activity.bucketsInAMinute(), activity.bucketCount() / 50);
    return {std::max(span.first - length, span.first / 2), span.first + 1};
}

} // namespace

Result<std::vector<Precursor>> precursorsOf(Span span, Position start, const Activity &activity)
{
    const Span runUp = runUpTo(span, activity);
    const EventIndex &index = activity.log().events;
    const Grouping &kinds = activity.kinds();
    std::vector<std::uint64_t> earlierCounts(kinds.size());
    absl::flat_hash_map<GroupIndex, EventNumber> firstInRunUp;
    const EventSet events = activity.within({0, runUp.end}, activity.events());
    Slice{&events, 0, events.words().size()}.forEach(
        index, [&](EventNumber event, ShapeId shape, Timestamp, Level) {
            const std::optional<GroupIndex> group = kinds.groupOf(shape);
            if (group && activity.bucketOf(event) < runUp.first)
                ++earlierCounts[*group];
            else if (group && activity.positionOf(event) < start)
                firstInRunUp.try_emplace(*group, event);
        });

    // Where the log is short, a common kind may happen not to have come yet.
    const double shareBefore =
        statistics::sumOf(activity.all(), {0, runUp.first}) / statistics::sumOf(activity.all());
    std::vector<Precursor> found;
    for (const auto &[group, event] : firstInRunUp) {
        const auto count = static_cast<double>(kinds.group(group).tally.count);
        const bool isNew = earlierCounts[group] == 0 && count * shareBefore >= 5;
        const bool isRare = earlierCounts[group] <= MostEarlierEvents && count <= 5;
        if (isNew || isRare)
            found.push_back(
                {event, activity.positionOf(event), index.time(event), index.level(event)});
    }
    std::ranges::sort(found, {},
                      [](const Precursor &each) { return std::pair(each.position, each.event); });
    if (found.size() > MostPrecursors)
        found.erase(found.begin(), found.end() - MostPrecursors);

    EventReader reader(activity.log());
    for (Precursor &precursor : found) {
        ASSIGN_OR_RETURN(const EventView event, reader.read(precursor.event));
        precursor.text = excerptOf(event.message(), LongestText);
    }
    return found;
}

QString excerptOf(std::string_view text, qsizetype length)
{
    constexpr std::size_t BytesInACharacter = 4;
    const std::size_t end =
        std::min<std::size_t>(text.find('\n'), BytesInACharacter * (length + 1));
    QString line = toQString(text.substr(0, end)).trimmed();
    if (line.size() <= length)
        return line;
    return line.left(line[length - 1].isHighSurrogate() ? length - 1 : length) + u'…';
}

} // namespace thresher::detection
