#include "summary/summaryscan.h"

#include "core/logging.h"
#include "input/content.h"
#include "input/indexedarchive.h"
#include "input/slice.h"
#include "log/notices.h"
#include "log/scanworker.h"
#include "summary/logsummary.h"

namespace thresher {

namespace {

/// A format that is known to hold throughout. Seen alone, the odd lines at the end of a segment
/// could pass for the start of another layout.
class UnchangingFormat final : public Format {
public:
    explicit UnchangingFormat(std::shared_ptr<const Format> format)
        : m_format(std::move(format))
    {
    }

    QString description() const override { return m_format->description(); }
    Notices assumptions() const override { return m_format->assumptions(); }
    const TimeGuess &timeGuess() const override { return m_format->timeGuess(); }
    std::unique_ptr<Parser> createParser() const override { return m_format->createParser(); }

    std::size_t lastBoundary(std::string_view bytes) const override
    {
        return m_format->lastBoundary(bytes);
    }

private:
    std::shared_ptr<const Format> m_format;
};

bool readsByDefault(const ScanSettings &settings)
{
    return settings.encoding.isEmpty() && settings.format == FormatSettings()
           && settings.byField.isEmpty();
}

std::optional<LogSummary> summaryOf(const Input &input, SummaryPart part)
{
    std::optional<LogSummary> summary = decodeSummary(input.summarised->trailer(), part);
    if (summary && summary->dependsOnLocalTime
        && summary->localOffset != input.modified.toLocalTime().offsetFromUtc())
        return {};
    return summary;
}

/// Puts in what a scan of all events would have said.
void takeFacts(const LogSummary &summary, const Input &input, Log &log)
{
    log.eventsRead = summary.events;
    log.fieldNames = fieldNamesOf({.fieldNames = summary.fieldNames}, log.settings);
    log.notices = damageOf({&input, 1});
    log.isWhole = log.notices.isEmpty();
    for (Notice notice : summary.notices) {
        for (QString *text : {&notice.source, &notice.message})
            text->replace(LogSummary::NameMark.toString(), input.name);
        log.notices << notice;
    }
}

LogPointer logOfCensus(const Input &input, const ScanSettings &settings)
{
    const auto summary = summaryOf(input, SummaryPart::Census);
    if (!summary)
        return {};
    qCDebug(lcScan) << "Taking the census of" << input.name << "from its summary";
    Log log{
        .settings = settings,
        .sources = {{input, input.name.toStdString(), nullptr, input.summarised->expectedSize()}},
        .census = summary->census};
    takeFacts(*summary, input, log);
    return std::make_shared<const Log>(std::move(log));
}

/// The runs of segments in which the filter could find something.
std::vector<LogSummary::Segment> segmentsFor(const Filter &filter, const LogSummary &summary)
{
    std::vector<LogSummary::Segment> wanted;
    for (const LogSummary::Segment &segment : summary.segments) {
        const auto mayHold = std::bind_front(&WordFilter::mayHold, &segment.words);
        if (!filter.mayAcceptAny({segment.times, segment.levels, mayHold}))
            continue;
        if (wanted.empty() || wanted.back().end != segment.start)
            wanted.push_back(segment);
        wanted.back().end = segment.end;
    }
    return wanted;
}

/// Null if the summary would save nothing.
Result<LogPointer> logOfSegments(const Input &input, const ScanSettings &settings,
                                 const Progress &progress)
{
    const IndexedArchive &archive = *input.summarised;
    const auto summary = summaryOf(input, SummaryPart::Segments);
    if (!summary)
        return nullptr;
    ASSIGN_OR_RETURN(const Filter filter, Filter::compile(settings.filter, settings.format));
    // What a search says of a field's name and values depends on all the events.
    if (!filter.fieldNames().isEmpty())
        return nullptr;
    const std::vector<LogSummary::Segment> wanted = segmentsFor(filter, *summary);
    if (wanted.size() == 1 && wanted.front().end - wanted.front().start == archive.expectedSize())
        return nullptr;
    qCDebug(lcScan) << "Reading" << wanted.size() << "parts of" << input.name << "by its summary";

    ASSIGN_OR_RETURN(const Masker masker, Masker::create(settings.shape));
    ASSIGN_OR_RETURN(const std::string start, summary->start.isEmpty()
                                                  ? sampleOf(archive, progress)
                                                  : summary->start.toStdString());
    ASSIGN_OR_RETURN(auto format, inferFormat(start, input.modified, settings.format,
                                              TimeGuess{summary->dating}));
    ShapeIds ids;
    ScanTotals totals{
        .sources = {
            {.stretches = {{0, 1, std::make_shared<UnchangingFormat>(std::move(format))}}}}};
    std::vector<Input> inputs{input};
    if (settings.tap)
        settings.tap->restart();
    for (const LogSummary::Segment &segment : wanted) {
        archive.prepare(segment.start, segment.end);
        inputs.front().bytes = slice(input.summarised, 0, segment.end);
        totals.sources.front().size = segment.start;
        totals.sources.front().lineEnds = segment.lineEndsBefore;
        BlockReader reader(inputs, totals, settings, Extent::All, [] { return false; });
        const auto report = [&](const Block &block) {
            reader.noteCommitted();
            return progress.report({block.offset + block.size, archive.expectedSize()});
        };
        const ScanPass pass{settings, inputs, filter, masker, reader, ids, totals, report};
        RETURN_IF_ERROR(runPipeline(settings.threads, [&] { return createScanWorker(pass); }));
    }
    inputs.front().bytes = input.summarised;
    totals.sources.front().size = archive.expectedSize();

    Log log = logOf(std::move(totals), inputs, settings);
    takeFacts(*summary, input, log);
    log.notices += noticesOf(filter, log);
    return std::make_shared<const Log>(std::move(log));
}

} // namespace

Result<LogPointer> scanBySummary(const Input &input, const ScanSettings &settings,
                                 const Progress &progress)
{
    if (!input.summarised || !readsByDefault(settings))
        return nullptr;
    // Every event has these two fields, so no notice counts those without one.
    const bool isOfMessages = settings.field == ScanSettings().field;
    if (settings.filter != FilterSettings() && (isOfMessages || settings.field == u"source"))
        return logOfSegments(input, settings, progress);
    if (isOfMessages && settings.filter == FilterSettings() && settings.keep == Keep::Shapes
        && !settings.tap && settings.shape == ShapeSettings())
        return logOfCensus(input, settings);
    return nullptr;
}

} // namespace thresher
