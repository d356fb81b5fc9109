#include "summary/packlog.h"

#include "core/pipeline.h"
#include "input/content.h"
#include "input/shrinkwatch.h"
#include "input/slice.h"
#include "input/sourcestream.h"
#include "log/blockreader.h"
#include "log/scanner.h"
#include "log/sourcetimes.h"
#include "summary/logsummary.h"

#include <QTimeZone>

namespace thresher {

namespace {

constexpr std::uint64_t PackedBytesPerSummaryByte = 22;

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
            m_found.words.add(event.raw);
            if (!isInside(event.message, event.raw))
                m_found.words.add(event.message);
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
    SurveyPass &m_pass;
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

Result<LogSummary> summarise(const Input &input, const PackSettings &packing,
                             const Progress &progress)
{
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
    ASSIGN_OR_RETURN(const std::string start, sampleOf(*input.bytes, progress));
    summary.start = QByteArray::fromStdString(start);
    summary.dating = source.format->timeGuess().dating;
    return summary;
}

bool isLargeLog(const ByteSource &bytes, const PackSettings &settings)
{
    if (!settings.modified || !bytes.canReadAgain() || bytes.isOpenPipe()
        || bytes.expectedSize() <= settings.blockSize)
        return false;
    std::string sample(ContentSampleSize, '\0');
    sample.resize(bytes.readAt(0, sample).value_or(0));
    return contentOf(sample) == Content::Text;
}

} // namespace

Result<PackSummary> packLog(const SourcePointer &bytes, ByteSink &archive, PackSettings settings,
                            const Progress &progress, const Progress &waiting)
{
    const ShrinkWatch watch(bytes);
    const auto makeSummary = [&](std::uint64_t original,
                                 std::uint64_t packed) -> Result<std::string> {
        const Progress pulse([&](const Progress::State &) {
            return progress.report({original, original}).has_value();
        });
        const Input input{.name = LogSummary::NameMark.toString(),
                          .modified =
                              QDateTime::fromSecsSinceEpoch(*settings.modified, QTimeZone::utc()),
                          .bytes = slice(bytes, 0, original)};
        Result<LogSummary> summary = summarise(input, settings, pulse);
        if (!summary && summary.error().kind == Error::Kind::Cancelled)
            return cancellation();
        // Whatever cannot be read as a log, or is no longer what was packed, is packed all the
        // same.
        if (!summary || !watch.check())
            return std::string();
        return encodeSummary(std::move(*summary), packed / PackedBytesPerSummaryByte);
    };
    if (isLargeLog(*bytes, settings))
        settings.makeTrailer = makeSummary;
    SourceStream original(bytes, waiting);
    return pack(original, archive, settings, progress);
}

} // namespace thresher
