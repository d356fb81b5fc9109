#include "summary/logsummary.h"

#include "archive/coding/payload.h"
#include "core/tr.h"
#include "summary/summarywire.h"

namespace thresher {

/// A hash of the sources that decide how a log is read. The build makes it.
extern const char *const HashOfReadingRules;

namespace {

QString languageOfNotices()
{
    //: The name of the language that you translate into.
    return Tr::tr("English");
}

constexpr std::size_t LargestPart = std::size_t{64} << 20;
constexpr int SummaryCompression = 15;
/// Sums of so many fit every counter.
constexpr std::uint64_t MostEvents = std::uint64_t{1} << 46;

// Each of these lists the members of a part, for a SummaryWriter and for a SummaryReader.

constexpr auto listFacts = [](auto &wire, auto &summary) {
    wire.value(summary.events);
    wire.list(summary.fieldNames, [&](auto &name) { wire.value(name); });
    wire.list(summary.notices, [&](auto &notice) {
        for (auto *text : {&notice.message, &notice.source, &notice.cure.advice})
            wire.value(*text);
        wire.upTo(notice.cure.setting, Setting::Recovery);
        wire.value(notice.line);
        wire.value(notice.isFromLineOn);
        wire.value(notice.namesSource);
    });
    QString language = languageOfNotices();
    wire.value(language);
    wire.require(summary.notices.isEmpty() || language == languageOfNotices());
    wire.value(summary.dependsOnLocalTime);
    wire.value(summary.localOffset);
};

constexpr auto listShapes = [](auto &wire, auto &census) {
    wire.list(census.shapes, [&](auto &shape) {
        auto &tally = shape.tally;
        wire.value(shape.text);
        wire.value(tally.sample);
        wire.upTo(shape.outcome, Outcome::Failed);
        wire.upTo(tally.level, Level::Fatal);
        wire.upTo(tally.count, MostEvents);
        wire.require(tally.count > 0);
        for (auto *number : {&shape.varying, &tally.firstLine, &tally.firstEvent})
            wire.value(*number);
        wire.value(tally.firstSeen);
        wire.value(tally.lastSeen);
        wire.value(tally.isRed);
    });
};

constexpr auto listSegments = [](auto &wire, auto &summary) {
    auto &dating = summary.dating;
    wire.value(summary.start);
    wire.upTo(dating.order, NumberOrder::YearMonthDay);
    wire.upTo(dating.firstYear, 9999);
    for (auto &year : dating.yearOfMonth)
        wire.upTo(year, 9999);
    wire.value(dating.firstDay);
    wire.upTo(dating.firstMinute, 24 * 60);
    Offset end = 0;
    wire.list(summary.segments, [&](auto &segment) {
        for (auto *number : {&segment.start, &segment.end, &segment.lineEndsBefore})
            wire.value(*number);
        wire.require(std::exchange(end, segment.end) == segment.start && segment.start < end);
        wire.value(segment.times.firstSeen);
        wire.value(segment.times.lastSeen);
        wire.value(segment.levels);
        wire.value(segment.words);
    });
};

constexpr auto listAxisCounts = [](auto &wire, auto &counts) {
    Axis::forEachMember(counts.axis, [&](auto &member) { wire.value(member); });
    wire.require(counts.axis.isSound());
    wire.list(counts.rows, [&](auto &row) {
        wire.value(row.shape);
        wire.upTo(row.level, Level::Fatal);
        wire.list(row.counts, [&](auto &count) { wire.upTo(count, MostEvents); });
        wire.require(row.counts.size() == counts.placeCount());
    });
};

constexpr auto listClockCounts = [](auto &wire, auto &counts) {
    wire.value(counts.width);
    wire.require(counts.width > 0);
    Timestamp earlier;
    wire.list(counts.stretches, [&](auto &stretch) {
        wire.after(stretch.time, earlier);
        earlier = stretch.time;
        wire.upTo(stretch.level, Level::Fatal);
        wire.upTo(stretch.count, MostEvents);
    });
};

/// The size of the members of `value`, and those compressed. Empty if that exceeds `room`.
std::string encodePart(const auto &value, const auto &listMembers, std::size_t room)
{
    SummaryWriter writer;
    listMembers(writer, value);
    if (writer.bytes().size() > LargestPart)
        return {};
    const Result<std::string> packed = archive::encodeZstandard(writer.bytes(), SummaryCompression);
    std::string part;
    archive::appendVarint(part, writer.bytes().size());
    return packed && part.size() + packed->size() <= room ? part + *packed : std::string();
}

/// Gives what keeps the text behind the views in `value`. Empty unless the part is sound.
std::optional<std::shared_ptr<const void>> decodePart(std::string_view part, auto &value,
                                                      const auto &listMembers)
{
    archive::WireReader section(part);
    const std::size_t size = section.upTo(LargestPart);
    if (!section.isSound())
        return {};
    const Result<std::string> plain =
        archive::decodePayload({archive::Method::Zstandard, std::string(section.unread())}, size);
    if (!plain)
        return {};
    SummaryReader reader(*plain);
    listMembers(reader, value);
    return reader.isSound() ? std::optional(reader.storage()) : std::nullopt;
}

std::string encodeSegments(LogSummary &summary, std::size_t room)
{
    // In a small archive the filters save more than the block that is unpacked for the sample.
    if (room < summary.start.size() / 4)
        summary.start.clear();
    while (!summary.segments.empty()) {
        std::string part = encodePart(summary, listSegments, room);
        if (!part.empty() || summary.segments.front().words.bits().isEmpty())
            return part;
        for (LogSummary::Segment &segment : summary.segments)
            segment.words = segment.words.folded();
    }
    return {};
}

std::string encodeAxisCounts(const AxisCounts &counts, std::size_t room)
{
    if (counts.rows.empty())
        return {};
    const std::string part = encodePart(counts, listAxisCounts, room);
    return part.empty() ? encodePart(counts.byLevel(), listAxisCounts, room) : part;
}

std::string encodeClockCounts(ClockCounts counts, std::size_t room)
{
    for (; !counts.stretches.empty(); counts = counts.coarser()) {
        if (std::string part = encodePart(counts, listClockCounts, room); !part.empty())
            return part;
    }
    return {};
}

CensusPointer decodeCensus(std::string_view part)
{
    Census census;
    const auto storage = decodePart(part, census, listShapes);
    if (!storage)
        return {};
    census.storage = *storage;
    for (Shape &shape : census.shapes) {
        shape.id = static_cast<ShapeId>(census.idLimit++);
        census.events += shape.tally.count;
    }
    return std::make_shared<const Census>(std::move(census));
}

} // namespace

std::string encodeSummary(LogSummary summary, std::size_t room)
{
    constexpr std::size_t SizesOfParts = 20;
    std::string bytes;
    archive::appendSection(bytes, HashOfReadingRules);
    room -= std::min(room, bytes.size() + SizesOfParts);
    const auto append = [&](const std::string &part) {
        archive::appendSection(bytes, part);
        room -= part.size();
        return !part.empty();
    };
    if (!append(encodePart(summary, listFacts, room)))
        return {};
    // The more useful parts come first. One that can be made coarser leaves room for the others.
    const bool hasCensus =
        append(summary.census ? encodePart(*summary.census, listShapes, room) : std::string());
    const bool hasSegments = append(encodeSegments(summary, room * 3 / 4));
    append(hasCensus ? encodeAxisCounts(summary.alongAxis, room * 3 / 4) : std::string());
    const bool hasCounts = append(encodeClockCounts(std::move(summary.byClock), room));
    return hasCensus || hasSegments || hasCounts ? bytes : std::string();
}

std::optional<LogSummary> decodeSummary(std::string_view bytes, SummaryPart part)
{
    archive::WireReader sections(bytes);
    LogSummary summary;
    if (sections.section() != HashOfReadingRules
        || !decodePart(sections.section(), summary, listFacts))
        return {};
    const std::string_view census = sections.section();
    const std::string_view segments = sections.section();
    const std::string_view alongAxis = sections.section();
    const std::string_view byClock = sections.section();

    bool isThere = false;
    if (part == SummaryPart::Segments) {
        isThere = decodePart(segments, summary, listSegments).has_value();
    } else if (part == SummaryPart::ClockCounts) {
        isThere = decodePart(byClock, summary.byClock, listClockCounts).has_value();
    } else {
        summary.census = decodeCensus(census);
        isThere = summary.census != nullptr;
    }
    if (part == SummaryPart::Overview && !decodePart(alongAxis, summary.alongAxis, listAxisCounts))
        summary.alongAxis = {};
    return isThere ? std::optional(std::move(summary)) : std::nullopt;
}

} // namespace thresher
