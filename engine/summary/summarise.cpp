#include "summary/summarise.h"

#include "core/pipeline.h"
#include "fields/messagefields.h"
#include "log/blockreader.h"
#include "log/sourcetimes.h"

#include <QTimeZone>

namespace thresher {

namespace {

/// What the workers of a survey share.
struct SurveyPass {
    BlockReader reader;
    std::size_t archiveBlockSize;
    const Progress &progress;
    std::vector<LogSummary::Segment> segments;
    std::uint64_t lineEnds = 0;
};

class Surveyor final : public PipelineWorker {
public:
    explicit Surveyor(SurveyPass &pass)
        : m_pass(pass)
    {
    }

    Result<bool> fetch() override { return m_pass.reader.read(m_block); }

    Result<> process() override
    {
        if (!m_parser)
            m_parser = m_block.format->createParser();
        ASSIGN_OR_RETURN(const ParsedBlock *parsed, m_parser->parse(m_block.bytes()));
        m_found = {m_block.offset, m_block.offset + m_block.size};
        m_found.words = WordFilter();
        m_lineEnds = parsed->lineEnds;
        for (const Event &event : parsed->events) {
            m_found.times.widen(event.time);
            m_found.levels.set(static_cast<std::size_t>(event.level));
            addWords({event, *m_parser, {}, 0, m_messageReader.get()});
        }
        return {};
    }

    Result<> commit() override
    {
        m_pass.reader.noteCommitted();
        m_found.lineEndsBefore = std::exchange(m_pass.lineEnds, m_pass.lineEnds + m_lineEnds);
        std::vector<LogSummary::Segment> &segments = m_pass.segments;
        if (m_block.size == 0)
            return {};
        // Events that lie across two blocks are a segment apart, so that all others need only one.
        const std::size_t size = m_pass.archiveBlockSize;
        if (segments.empty() || segments.back().start / size != (m_found.end - 1) / size) {
            segments.push_back(m_found);
        } else {
            LogSummary::Segment &segment = segments.back();
            segment.end = m_found.end;
            segment.times.widen(m_found.times);
            segment.levels |= m_found.levels;
            segment.words.absorb(m_found.words);
        }
        return m_pass.progress.report({});
    }

private:
    /// A message or a value may be unescaped, or worked out from a number, and so have other words.
    void addWords(const EventView &event)
    {
        m_found.words.add(event.raw());
        if (!isInside(event.message(), event.raw()))
            m_found.words.add(event.message());
        for (const std::span<const Field> fields : {event.fields(), event.messageFields()}) {
            for (const Field &field : fields) {
                if (!isInside(field.value, event.raw()) && !isInside(field.value, event.message()))
                    m_found.words.add(field.value);
            }
        }
    }

    SurveyPass &m_pass;
    std::unique_ptr<MessageFields::Reader> m_messageReader = selfNamedFields()->createReader();
    Block m_block;
    std::unique_ptr<Parser> m_parser;
    LogSummary::Segment m_found;
    std::uint64_t m_lineEnds = 0;
};

Result<std::vector<LogSummary::Segment>> segmentsOf(const Log &log, std::size_t archiveBlockSize,
                                                    const Progress &progress)
{
    const std::vector<Input> inputs{log.sources.front().input};
    const ScanTotals fromStart{.sources = {{.stretches = log.sources.front().stretches}}};
    SurveyPass pass{{inputs, fromStart, log.settings, Extent::All, [] { return false; }},
                    archiveBlockSize,
                    progress};
    RETURN_IF_ERROR(
        runPipeline(log.settings.threads, [&] { return std::make_unique<Surveyor>(pass); }));
    return std::move(pass.segments);
}

} // namespace

Result<LogSummary> summarise(SourcePointer bytes, const PackSettings &packing,
                             const Progress &progress)
{
    const Input input{.name = LogSummary::NameMark.toString(),
                      .modified =
                          QDateTime::fromSecsSinceEpoch(packing.modified.value(), QTimeZone::utc()),
                      .bytes = std::move(bytes)};
    ScanSettings settings{.keep = Keep::Shapes, .threads = packing.threads};
    settings.blockSize = std::clamp<std::size_t>(packing.blockSize / 32, 1, settings.blockSize);
    ASSIGN_OR_RETURN(const LogPointer log, Scanner({input}, settings).scan(progress));
    LogSummary summary{log->eventsRead, log->fieldNames, log->notices, log->census};
    const Source &source = log->sources.front();
    summary.dependsOnLocalTime =
        std::ranges::any_of(source.stretches, [](const LayoutStretch &stretch) {
            return stretch.format->timeGuess().dating.firstDay.isValid();
        });
    summary.localOffset = input.modified.toLocalTime().offsetFromUtc();
    // Offsets must be the archive's own, which they are not in another encoding.
    if (source.input.bytes != input.bytes || source.stretches.size() != 1
        || source.stretches.front().start != 0)
        return summary;
    ASSIGN_OR_RETURN(summary.segments, segmentsOf(*log, packing.blockSize, progress));
    ASSIGN_OR_RETURN(summary.start, sampleOf(*input.bytes, progress));
    ASSIGN_OR_RETURN(std::tie(summary.alongAxis, summary.byClock), countOverTime(*log, progress));
    summary.dating = source.format->timeGuess().dating;
    return summary;
}

} // namespace thresher
