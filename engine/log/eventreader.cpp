#include "log/eventreader.h"

#include "core/pipeline.h"
#include "core/tr.h"
#include "log/slices.h"

namespace thresher {

namespace {

constexpr std::size_t ReadAhead = std::size_t{64} << 10;

auto changed(const Source &source, const EventRecord &record)
{
    return failure(Tr::tr("%1 was cut or rewritten after it was read, and line %2 is gone. "
                          "Open it again.")
                       .arg(source.input.name, QString::number(record.line)));
}

/// What the workers of feedTap() share.
struct TapPass {
    EventTap &tap;
    const Log &log;
    const EventSet &events;
    const Progress &progress;
    std::size_t nextWord = 0;
};

class TapFeeder final : public PipelineWorker {
public:
    explicit TapFeeder(TapPass &pass)
        : m_pass(pass)
        , m_reader(pass.log)
        , m_worker(pass.tap.createWorker())
    {
    }

    ~TapFeeder() override { m_worker->finish(); }
    Q_DISABLE_COPY_MOVE(TapFeeder)

    Result<bool> fetch() override
    {
        const std::size_t end = std::min<std::size_t>(
            m_pass.nextWord + SliceSize / EventSet::WordBits, m_pass.events.words().size());
        m_slice = {&m_pass.events, std::exchange(m_pass.nextWord, end), end};
        return m_slice.firstWord < end;
    }

    Result<> process() override
    {
        Result<> outcome;
        m_slice.forEach([&](EventNumber event) {
            if (outcome)
                outcome =
                    m_reader.read(event).map([&](const EventView &view) { m_worker->add(view); });
        });
        return outcome;
    }

    Result<> commit() override
    {
        m_worker->commit();
        const std::uint64_t done = m_pass.events.rowOf(m_slice.endWord * EventSet::WordBits);
        return m_pass.progress.report({done, m_pass.events.size(), done});
    }

private:
    TapPass &m_pass;
    EventReader m_reader;
    std::unique_ptr<EventTap::Worker> m_worker;
    Slice m_slice;
};

} // namespace

/// The bytes last read from one source.
struct EventReader::Window {
    const Format *format = nullptr;
    std::unique_ptr<Parser> parser;
    const ParsedBlock *batch = nullptr; ///< The latest parse, if that was of a batch of records.
    Offset batchOffset = 0;
    Event event;
    std::vector<char> bytes;
    Offset start = 0;
    Offset end = 0;
};

EventReader::EventReader(const Log &log)
    : m_log(log)
    , m_windows(log.sources.size())
{
    if (log.settings.messageFields)
        m_messageReader = log.settings.messageFields->createReader();
}

EventReader::~EventReader() = default;

Result<EventView> EventReader::read(EventNumber event)
{
    const EventRecord record = m_log.events.record(event);
    const Source &source = m_log.sources[indexOf(record.source)];
    Window &window = m_windows[indexOf(record.source)];
    const auto next =
        std::ranges::upper_bound(source.stretches, record.offset, {}, &LayoutStretch::start);
    if (const Format *format = std::prev(next)->format.get(); format != window.format) {
        window.format = format;
        window.parser = format->createParser();
        window.batch = nullptr;
    }

    const std::uint32_t part = m_log.events.part(event);
    const ParsedBlock *block = std::exchange(window.batch, nullptr);
    if (!block || window.batchOffset != record.offset) {
        ASSIGN_OR_RETURN(const std::string_view bytes, bytesOf(event));
        ASSIGN_OR_RETURN(block, window.parser->parse(bytes));
    }
    const std::size_t index = part == 0 ? 0 : part - 1;
    if (index >= block->events.size())
        return changed(source, record);
    window.batch = part == 0 ? nullptr : block;
    window.batchOffset = record.offset;
    window.event = block->events[index];
    // A crash has its time from the event before it.
    if (window.event.time.isNull() && window.event.level >= Level::Error)
        window.event.time = record.time;
    if (window.event.time != record.time || window.event.level != record.level)
        return changed(source, record);
    return EventView(window.event, *window.parser, source.name, record.line, m_messageReader.get());
}

Result<std::string_view> EventReader::bytesOf(EventNumber event)
{
    const EventIndex &index = m_log.events;
    const Offset offset = index.offset(event);
    const std::size_t size = index.byteCount(event);
    Window &window = m_windows[indexOf(index.source(event))];
    if (offset < window.start || offset + size > window.end) {
        const Source &source = m_log.sources[indexOf(index.source(event))];
        // Reading ahead pays only while the events asked for lie close together.
        const bool isClose = offset >= window.start && offset < window.end + ReadAhead / 16;
        // Each of thousands of small sources must not cost a whole window.
        const Offset rest = source.size - std::min<Offset>(offset + size, source.size);
        const std::size_t wanted = size + (isClose ? std::min<Offset>(ReadAhead, rest) : 0);
        if (window.bytes.size() < wanted + ParsePadding)
            window.bytes.resize(wanted + ParsePadding);
        window.start = window.end = offset;
        window.batch = nullptr;
        ASSIGN_OR_RETURN(const std::size_t count,
                         source.input.bytes->readAt(offset, {window.bytes.data(), wanted}));
        window.end += count;
        if (count < size)
            return changed(source, index.record(event));
    }
    return std::string_view(window.bytes.data() + (offset - window.start), size);
}

Result<> feedTap(EventTap &tap, const Log &log, const EventSet &events, const Progress &progress)
{
    TapPass pass{tap, log, events, progress};
    return runPipeline(log.settings.threads, [&] { return std::make_unique<TapFeeder>(pass); });
}

Result<> forEachEvent(const Log &log, const EventSet &events, const EventVisitor &visit,
                      const Progress &progress)
{
    constexpr std::uint64_t eventsPerReport = 1024;
    EventReader reader(log);
    std::uint64_t done = 0;
    const auto readAndVisit = [&](EventNumber event) -> Result<> {
        if (done % eventsPerReport == 0)
            RETURN_IF_ERROR(progress.report({done, events.size(), done}));
        ++done;
        ASSIGN_OR_RETURN(const EventView view, reader.read(event));
        return visit(event, view);
    };

    for (std::size_t word = 0; word < events.words().size(); ++word) {
        for (std::uint64_t bits = events.words()[word]; bits != 0; bits &= bits - 1)
            RETURN_IF_ERROR(readAndVisit(word * EventSet::WordBits + std::countr_zero(bits)));
    }
    return {};
}

} // namespace thresher
