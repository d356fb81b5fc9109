#include "format/structured/batch.h"

#include "format/framing/framedparser.h"

namespace thresher::parsing {

namespace {

constexpr auto BatchKeys = std::to_array<std::string_view>(
    {"resourceLogs", "scopeLogs", "instrumentationLibraryLogs", "logRecords", "records",
     "logEvents", "events", "entries", "logs"});

/// OpenTelemetry has three lists in one another.
constexpr int MaxBatchDepth = 3;

/// Each record repeats what its batch says. Past this factor, that would only fill the memory.
constexpr std::size_t MaxBatchGrowth = 64;

bool isBatchList(const Field &field)
{
    return field.value.starts_with('[')
           && std::ranges::any_of(BatchKeys, [&](std::string_view key) {
                  return equalsIgnoringCase(key, field.name);
              });
}

/// Members of an object, with a comma after the last.
void appendMembers(std::string &out, std::string_view members)
{
    members = trimmed(members);
    members.remove_prefix(members.starts_with(',') ? 1 : 0);
    members.remove_suffix(members.ends_with(',') ? 1 : 0);
    if (!trimmed(members).empty())
        out.append(trimmed(members)).push_back(',');
}

class BatchUnpacker {
public:
    BatchUnpacker(JsonFlattener &flattener, TextArena &arena, std::size_t size)
        : m_flattener(flattener)
        , m_arena(arena)
        , m_room(size * MaxBatchGrowth)
    {
    }

    /// Returns false if `object` is no batch, or grows too much.
    bool unpack(std::string_view object, std::string shared, int depth)
    {
        const std::string_view members = object.substr(1, object.size() - 2);
        const std::string_view list = depth < MaxBatchDepth ? listIn(object) : "";
        const std::vector<std::string_view> objects = objectsIn(list);
        if (objects.empty())
            return depth > 0 && add(std::move(shared), members);
        const std::size_t start = list.data() - members.data();
        appendMembers(shared, members.substr(0, members.rfind('"', members.rfind('"', start) - 1)));
        appendMembers(shared, members.substr(start + list.size()));
        return std::ranges::all_of(
            objects, [&](std::string_view inner) { return unpack(inner, shared, depth + 1); });
    }

    std::vector<std::string_view> records;

private:
    std::string_view listIn(std::string_view object)
    {
        const auto list = m_flattener.flatten(object, m_record)
                              ? std::ranges::find_if(m_record, isBatchList)
                              : m_record.end();
        // A record that had to be mended is a copy.
        const bool isInside = list != m_record.end()
                              && std::less()(object.data(), list->value.data())
                              && std::less()(list->value.data(), object.data() + object.size());
        return isInside ? list->value : std::string_view();
    }

    bool add(std::string text, std::string_view members)
    {
        appendMembers(text, members);
        if (text.size() >= m_room)
            return false;
        m_room -= text.size();
        records.push_back(
            m_arena.join({"{", std::string_view(text).substr(0, text.size() - 1), "}"}));
        return true;
    }

    JsonFlattener &m_flattener;
    TextArena &m_arena;
    std::size_t m_room;
    Record m_record;
};

class BatchParser final : public BlockParser {
public:
    explicit BatchParser(std::shared_ptr<const Framing> framing)
        : m_framing(std::move(framing))
        , m_batches(m_framing)
        , m_context{TimeReader(m_framing->timeRules), {}}
        , m_records(m_context, m_framing->layout)
        , m_flattener(m_context.arena)
    {
    }

    Result<const ParsedBlock *> parse(std::string_view bytes) override
    {
        ASSIGN_OR_RETURN(const ParsedBlock *parsed, m_batches.parse(bytes));
        m_block = *parsed;
        m_block.events.clear();
        m_context.arena.clear();
        for (const Event &batch : parsed->events)
            addEventsOf(batch);
        return &m_block;
    }

    std::span<const Field> fields(const Event &event) override
    {
        m_fields.clear();
        m_records.appendFields(event, m_fields);
        return m_fields;
    }

    void recordTimesInto(TimeEvidence *times) override
    {
        m_batches.recordTimesInto(times);
        m_context.times.recordInto(times);
    }

    std::size_t lastBoundary(std::string_view bytes) override
    {
        return m_batches.lastBoundary(bytes);
    }

private:
    void addEventsOf(const Event &batch)
    {
        std::uint32_t part = 0;
        for (const std::string_view record :
             recordsOfBatch(batch.raw, m_flattener, m_context.arena)) {
            Event &event = m_block.events.emplace_back(Event{.raw = record,
                                                             .message = record,
                                                             .offset = batch.offset,
                                                             .size = batch.size,
                                                             .line = batch.line,
                                                             .part = ++part});
            m_records.open(event);
        }
        if (part == 0)
            m_block.events.push_back(batch);
    }

    std::shared_ptr<const Framing> m_framing;
    FramedParser m_batches;
    ReaderContext m_context;
    NestingReader m_records;
    JsonFlattener m_flattener;
    ParsedBlock m_block;
    std::vector<Field> m_fields;
};

} // namespace

std::vector<std::string_view> recordsOfBatch(std::string_view object, JsonFlattener &flattener,
                                             TextArena &arena)
{
    object = trimmed(object);
    BatchUnpacker unpacker(flattener, arena, object.size());
    if (!object.starts_with('{') || !object.ends_with('}') || !unpacker.unpack(object, {}, 0))
        return {};
    return std::move(unpacker.records);
}

bool startsAsBatch(std::string_view line)
{
    return line.starts_with("{\"resourceLogs\":");
}

void expandAttributes(Record &record, JsonFlattener &flattener)
{
    Record expanded;
    Record pair;
    for (const Field &field : record) {
        const std::size_t before = expanded.size();
        const bool isList =
            field.name.ends_with("attributes") || field.name.ends_with("kvlistValue.values");
        for (const std::string_view object : objectsIn(isList ? field.value : "")) {
            if (!flattener.flatten(object, pair) || pair.size() != 2)
                continue;
            const std::size_t key = pair[0].name == "key" ? 0 : 1;
            if (pair[key].name == "key")
                append(expanded, pair[key].value, pair[1 - key].value);
        }
        if (expanded.size() == before && !(isList && field.value == "[]"))
            expanded.push_back(field);
    }
    record = std::move(expanded);
}

std::unique_ptr<BlockParser> createBatchParser(std::shared_ptr<const Framing> framing)
{
    return std::make_unique<BatchParser>(std::move(framing));
}

} // namespace thresher::parsing
