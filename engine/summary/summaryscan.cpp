#include "summary/summaryscan.h"

#include "core/logging.h"
#include "input/indexedarchive.h"
#include "input/slice.h"
#include "log/notices.h"
#include "log/scanworker.h"
#include "log/sourcetimes.h"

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

/// A log of which nothing was read.
Log logOfFacts(const LogSummary &summary, const Input &input, const ScanSettings &settings,
               CensusPointer census)
{
    Log log{
        .settings = settings,
        .sources = {{input, input.name.toStdString(), nullptr, input.summarised->expectedSize()}},
        .census = std::move(census)};
    takeFacts(summary, input, log);
    return log;
}

LogPointer logOfCensus(const Input &input, const ScanSettings &settings)
{
    const auto summary = summaryOf(input, SummaryPart::Census);
    if (!summary)
        return {};
    qCDebug(lcScan) << "Taking the census of" << input.name << "from its summary";
    return std::make_shared<const Log>(logOfFacts(*summary, input, settings, summary->census));
}

/// Null unless the counts of the summary add up to those that the settings' tap asks for.
LogPointer logOfCounts(const Input &input, const ScanSettings &settings, const Filter &filter)
{
    auto *tap = dynamic_cast<StatsTap *>(settings.tap.get());
    if (!tap || !tap->request().needsOnlyStamps() || filter.needsText() || filter.needsTime())
        return {};
    auto summary = summaryOf(input, SummaryPart::ClockCounts);
    if (!summary || tap->request().everyMicros % summary->byClock.width != 0)
        return {};
    qCDebug(lcScan) << "Taking the counts of" << input.name << "from its summary";

    std::vector<StampCount> &counts = summary->byClock.stretches;
    std::erase_if(counts, [&](const StampCount &each) { return !filter.acceptsLevel(each.level); });
    tap->restart();
    tap->addCounts(counts);
    // The events that a tap takes have no shapes.
    const auto census = std::make_shared<Census>(Census{.settings = settings.shape});
    for (const StampCount &each : counts)
        census->withoutField += each.count;
    Log log = logOfFacts(*summary, input, settings, census);
    log.notices += noticesOf(filter, log);
    return std::make_shared<const Log>(std::move(log));
}

EventSurvey surveyOf(const LogSummary::Segment &segment)
{
    return {segment.times, segment.levels,
            [&segment](std::string_view word) { return segment.words.mayHold(word); }};
}

/// The runs of segments in which the filter could find something.
std::vector<LogSummary::Segment> segmentsFor(const Filter &filter, const LogSummary &summary)
{
    std::vector<LogSummary::Segment> wanted;
    for (const LogSummary::Segment &segment : summary.segments) {
        if (!filter.mayAcceptAny(surveyOf(segment)))
            continue;
        if (wanted.empty() || wanted.back().end != segment.start)
            wanted.push_back(segment);
        wanted.back().end = segment.end;
    }
    return wanted;
}

/// It takes every event to tell that a name is misspelt, and is not that of a rare field.
bool knowsAllNames(const LogSummary &summary, const Filter &filter, const ScanSettings &settings)
{
    const QStringList known = fieldNamesOf({.fieldNames = summary.fieldNames}, settings);
    return std::ranges::all_of(
        filter.fieldNames() + settings.soughtFields, [&](const QString &name) {
            return name.isEmpty() || known.contains(name, Qt::CaseInsensitive);
        });
}

Result<LayoutStretch> layoutOf(const LogSummary &summary, const Input &input,
                               const ScanSettings &settings, const Progress &progress)
{
    ASSIGN_OR_RETURN(const std::string start,
                     summary.start.empty() ? sampleOf(*input.summarised, progress) : summary.start);
    ASSIGN_OR_RETURN(auto format, inferFormat(start, input.modified, settings.format,
                                              TimeGuess{summary.dating}));
    return LayoutStretch{0, 1, std::make_shared<UnchangingFormat>(std::move(format))};
}

/// Null if the summary would save nothing.
Result<LogPointer> logOfSegments(const Input &input, const ScanSettings &settings,
                                 const Filter &filter, const Progress &progress)
{
    const IndexedArchive &archive = *input.summarised;
    const auto summary = summaryOf(input, SummaryPart::Segments);
    if (!summary || !knowsAllNames(*summary, filter, settings))
        return nullptr;
    const std::vector<LogSummary::Segment> wanted = segmentsFor(filter, *summary);
    if (wanted.size() == 1 && wanted.front().end - wanted.front().start == archive.expectedSize())
        return nullptr;

    ASSIGN_OR_RETURN(const Masker masker, Masker::create(settings.shape));
    ASSIGN_OR_RETURN(const LayoutStretch layout, layoutOf(*summary, input, settings, progress));
    ShapeIds ids;
    ScanTotals totals{.sources = {{.stretches = {layout}}}};
    std::vector<Input> inputs{input};
    const auto scan = [&](const LogSummary::Segment &segment) {
        qCDebug(lcScan) << "Reading" << input.name << "from byte" << segment.start << "to"
                        << segment.end << "by its summary";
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
        return runPipeline(settings.threads, [&] { return createScanWorker(pass); });
    };
    if (settings.tap)
        settings.tap->restart();
    for (const LogSummary::Segment &segment : wanted)
        RETURN_IF_ERROR(scan(segment));
    // No event of the others passes, so their order does not matter. They may yet show why a term
    // on a field never held.
    for (const LogSummary::Segment &segment : summary->segments) {
        const EventSurvey survey = surveyOf(segment);
        if (!filter.mayAcceptAny(survey) && filter.mayLearnFrom(survey))
            RETURN_IF_ERROR(scan(segment));
    }
    inputs.front().bytes = input.summarised;
    totals.sources.front().size = archive.expectedSize();

    Log log = logOf(std::move(totals), inputs, settings);
    takeFacts(*summary, input, log);
    log.notices += noticesOf(filter, log);
    return std::make_shared<const Log>(std::move(log));
}

/// Whether a scan with these settings would find the census of the summary.
bool shapesByDefault(const ScanSettings &settings)
{
    return settings.field == ScanSettings().field && settings.filter == FilterSettings()
           && !settings.tap && settings.shape == ShapeSettings();
}

} // namespace

Result<LogPointer> scanBySummary(const Input &input, const ScanSettings &settings,
                                 const Progress &progress)
{
    // Every event has these two fields, so no notice counts those without one.
    if (!input.summarised || !readsByDefault(settings)
        || (settings.field != ScanSettings().field && settings.field != u"source"))
        return nullptr;
    if (shapesByDefault(settings) && settings.keep == Keep::Shapes)
        return logOfCensus(input, settings);
    ASSIGN_OR_RETURN(const Filter filter, Filter::compile(settings.filter, settings.format));
    if (LogPointer counted = logOfCounts(input, settings, filter))
        return counted;
    return filter.keepsEverything() ? nullptr : logOfSegments(input, settings, filter, progress);
}

SummaryPointer overviewOf(std::span<const Input> inputs, const ScanSettings &settings)
{
    if (inputs.size() != 1 || !inputs.front().summarised || !readsByDefault(settings)
        || !shapesByDefault(settings))
        return {};
    auto summary = summaryOf(inputs.front(), SummaryPart::Overview);
    return summary ? std::make_shared<const LogSummary>(std::move(*summary)) : nullptr;
}

} // namespace thresher
