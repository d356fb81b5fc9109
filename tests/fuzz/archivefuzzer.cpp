#include "archive/coding/payload.h"
#include "archive/coding/textmodel.h"
#include "archive/coding/wire.h"
#include "archive/modelling/planner.h"
#include "archive/pack.h"
#include "archive/unpack.h"
#include "input/indexedarchive.h"
#include "summary/logsummary.h"

using namespace thresher;
using namespace thresher::archive;

namespace {

void require(bool condition)
{
    if (!condition)
        std::abort();
}

void unpackAnything(std::string_view bytes, bool recover)
{
    MemoryStream stream(bytes);
    MemorySink sink;
    if (const auto summary = unpack(stream, sink, {.recover = recover, .threads = 1}))
        require(summary->writtenSize == sink.bytes().size());
}

void decode(const Payload &payload, std::size_t size)
{
    if (const Result<std::string> decoded = decodePayload(payload, size))
        require(decoded->size() == size);
}

void decodeAnyPayload(WireReader input)
{
    const auto method = static_cast<Method>(input.littleEndian(1) % 8);
    const std::size_t size = input.littleEndian(2) % 4096;
    decode({method, std::string(input.unread())}, size);
}

Payload payloadOf(Effort effort, std::string_view layout, std::size_t valueCount,
                  const CodedBits &bits)
{
    const auto coded =
        effort == Effort::Best ? encodeMixedText(layout, {}) : encodeZstandard(layout, 1);
    return columnsPayload(effort, layout.size(), coded.value(), valueCount, bits);
}

/// The layout is compressed here, so that the fuzzer's mutations reach it unscrambled.
void decodeAnyLayout(WireReader input, Effort effort)
{
    const std::size_t size = input.littleEndian(2) % 4096;
    const std::size_t valueCount = input.littleEndian(1);
    const std::string bits(input.bytes(input.littleEndian(1) % 32));
    decode(payloadOf(effort, input.unread(), valueCount, {bits, bits}), size);
}

void checkRoundTrip(std::string_view original)
{
    MemoryStream stream(original);
    MemorySink archive;
    require(pack(stream, archive, {.threads = 1}).has_value());
    MemoryStream packed(archive.bytes());
    MemorySink unpacked;
    require(unpack(packed, unpacked, {.threads = 1}) && unpacked.bytes() == original);
}

/// The packer seldom keeps columns for an input this small, so they are made here in any case.
void checkColumnsRoundTrip(std::string_view original, Effort effort)
{
    std::optional<Tabulation> table = tabulate(original);
    if (!table)
        return;
    table->layout.plans = planColumns(*table, original.size(), effort, {}).value();
    const std::string layout = serialize(table->layout);
    if (layout.size() > maximumLayoutSize(original.size()))
        return;
    const CodedBits bits = encodeValues(table->layout, table->sequence, effort, {}).value().bits;
    const Payload payload = payloadOf(effort, layout, table->sequence.values.size(), bits);
    require(decodePayload(payload, original.size()).value() == original);
}

void readAtRandom(std::string_view bytes)
{
    const auto archive =
        IndexedArchive::open(inputFromMemory({}, std::string(bytes)).bytes, [](const Error &) {});
    std::array<char, 64> buffer{};
    if (archive)
        require(archive->readAt(archive->expectedSize() / 2, buffer).value() <= buffer.size());
}

/// One part is compressed here and put into a sound summary, so that the fuzzer's mutations reach
/// it.
void decodeAnySummary(WireReader input)
{
    constexpr int Sections = 6;
    static const std::string sound = encodeSummary(
        {.census = std::make_shared<const Census>(Census{.shapes = {{.tally = {.count = 1}}}})},
        4096);
    const auto replaced = static_cast<int>(1 + input.littleEndian(1) % (Sections - 1));
    std::string part;
    appendVarint(part, input.unread().size());
    part += encodeZstandard(input.unread(), 1).value();
    std::string bytes;
    WireReader sections(sound);
    for (int index = 0; index < Sections; ++index) {
        const std::string_view section = sections.section();
        appendSection(bytes, index == replaced ? part : section);
    }

    if (const auto summary = decodeSummary(bytes, SummaryPart::Segments)) {
        for (const LogSummary::Segment &segment : summary->segments)
            require(segment.words.mayHold("word") <= segment.words.folded().mayHold("word"));
    }
    if (const auto summary = decodeSummary(bytes, SummaryPart::Overview);
        summary && !summary->alongAxis.rows.empty()) {
        const TimelinePointer timeline = summary->alongAxis.timelineOf(*summary->census);
        require(timeline->axis().ticks(8).size() <= 8);
    }
    if (const auto summary = decodeSummary(bytes, SummaryPart::ClockCounts)) {
        StatsTap tap({.by = {"level"}, .everyMicros = 60'000'000});
        tap.addCounts(summary->byClock.stretches);
        require(tap.result().value().rows.size() <= summary->byClock.stretches.size());
    }
}

} // namespace

/// The first byte chooses what is done with the rest.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    WireReader input({reinterpret_cast<const char *>(data), size});
    const std::uint64_t choice = input.littleEndian(1);
    const bool variant = choice % 2;
    const Effort effort = variant ? Effort::Best : Effort::Fast;
    switch (choice / 2 % 6) {
    case 0:
        unpackAnything(input.unread(), variant);
        readAtRandom(input.unread());
        break;
    case 1:
        decodeAnyPayload(input);
        break;
    case 2:
        decodeAnyLayout(input, effort);
        break;
    case 3:
        checkRoundTrip(input.unread());
        break;
    case 4:
        checkColumnsRoundTrip(input.unread(), effort);
        break;
    default:
        decodeAnySummary(input);
    }
    return 0;
}
