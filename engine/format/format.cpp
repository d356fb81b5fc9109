#include "format/format.h"

#include "core/tr.h"
#include "format/framing/framedparser.h"
#include "format/framing/stretchend.h"
#include "format/framing/titles.h"
#include "format/headers/request.h"
#include "format/registry.h"
#include "format/structured/jsonarray.h"
#include "format/structured/jsonrecord.h"
#include "format/text/levels.h"

#include <QScopeGuard>

namespace thresher {

using namespace parsing;

namespace {

std::unique_ptr<BlockParser> parserFor(std::shared_ptr<const Framing> framing)
{
    const auto &create = framing->layout.createParser;
    return create ? create(framing) : std::make_unique<FramedParser>(framing);
}

/// Puts right the times of a source whose clock was wrong.
class OffsetParser final : public Parser {
public:
    OffsetParser(std::unique_ptr<Parser> parser, std::chrono::microseconds offset)
        : m_parser(std::move(parser))
        , m_offset(offset)
    {
    }

    Result<const ParsedBlock *> parse(std::string_view bytes) override
    {
        ASSIGN_OR_RETURN(const ParsedBlock *parsed, m_parser->parse(bytes));
        m_block = *parsed;
        for (Event &event : m_block.events) {
            if (!event.time.isNull())
                event.time = event.time.withMicros(event.time.micros() + m_offset.count());
        }
        return &m_block;
    }

    std::optional<std::uint32_t> skim(std::string_view bytes) const override
    {
        return m_parser->skim(bytes);
    }

    std::span<const Field> fields(const Event &event) override { return m_parser->fields(event); }
    void recordTimesInto(TimeEvidence *times) override { m_parser->recordTimesInto(times); }

private:
    std::unique_ptr<Parser> m_parser;
    std::chrono::microseconds m_offset;
    ParsedBlock m_block;
};

class FramedFormat final : public Format {
public:
    struct Parts {
        std::shared_ptr<const Framing> framing;
        StretchEnd end;
        QString description;
        Notices assumptions;
        TimeGuess timeGuess;
        std::chrono::microseconds clockOffset;
    };

    explicit FramedFormat(Parts parts)
        : m_parts(std::move(parts))
    {
    }

    QString description() const override { return m_parts.description; }
    Notices assumptions() const override { return m_parts.assumptions; }
    const TimeGuess &timeGuess() const override { return m_parts.timeGuess; }

    std::size_t lastBoundary(std::string_view bytes) const override
    {
        return parserFor(m_parts.framing)->lastBoundary(bytes);
    }

    Cut reach(std::string_view bytes, Place place) const override
    {
        return m_parts.end.find(bytes, place);
    }

    std::unique_ptr<Parser> createParser() const override
    {
        std::unique_ptr<Parser> parser = parserFor(m_parts.framing);
        if (m_parts.clockOffset.count() == 0)
            return parser;
        return std::make_unique<OffsetParser>(std::move(parser), m_parts.clockOffset);
    }

private:
    Parts m_parts;
};

/// The sample without a last line that was cut short.
std::string_view wholeLines(std::string_view sample, char lineEnd)
{
    const std::size_t end = sample.size() < FormatSampleSize ? NotFound : sample.rfind(lineEnd);
    return end == NotFound ? sample : sample.substr(0, end + 1);
}

/// A layout, and the start of a sample that it was inferred from.
struct Inferred {
    Layout layout;
    std::string_view bytes;
    Column lines;
};

/// The lines hold as long as `splitter` is not used again.
Result<Inferred> inferLayout(std::string_view bytes, LineSplitter &splitter,
                             const FormatSettings &settings, const TimeRules &rules)
{
    Inferred inferred{.bytes = bytes};
    for (const Line &line : splitter.split(bytes)) {
        if (!isBlankLine(line.text))
            inferred.lines.add(line.text);
    }
    if (settings.pattern.isEmpty()) {
        TimeReader times(rules);
        inferred.layout = chooseLayout(inferred.lines, times, settings.format);
    } else {
        ASSIGN_OR_RETURN(inferred.layout, patternLayout(settings.pattern));
    }
    return inferred;
}

/// Leaves out the lines of any later stretch. The layout may know better than their kinds where
/// that begins, and is then inferred again.
Result<Inferred> inferFirstStretch(std::string_view sample, StretchEnd &end, LineSplitter &splitter,
                                   const FormatSettings &settings, const TimeRules &rules)
{
    const auto ownPart = [&] {
        return sample.substr(0, end.find(sample, {.isStart = true, .isAll = true}).size);
    };
    ASSIGN_OR_RETURN(Inferred inferred, inferLayout(ownPart(), splitter, settings, rules));
    end.consult(inferred.layout);
    if (const std::string_view own = ownPart(); own.size() != inferred.bytes.size()) {
        ASSIGN_OR_RETURN(inferred, inferLayout(own, splitter, settings, rules));
        end.consult(inferred.layout);
    }
    return inferred;
}

bool opensAnyRecord(const Column &lines, const Framing &framing)
{
    ReaderContext context{TimeReader(framing.timeRules), {}};
    const std::unique_ptr<RecordReader> reader = framing.layout.createReader(context);
    return std::ranges::any_of(
        lines, [&](std::string_view line) { return reader->surelyStarts({}, line); });
}

QString describe(const Framing &framing, const TimeEvidence &times, const FormatSettings &settings)
{
    if (!times.hasTimesWithoutZone() || times.hasTimesWithZone())
        return framing.layout.description;
    if (settings.timeZone.isEmpty())
        return Tr::tr("%1 (UTC assumed)").arg(framing.layout.description);
    return Tr::tr("%1 (zone %2)")
        .arg(framing.layout.description, QString::fromUtf8(settings.timeZone));
}

Result<std::shared_ptr<const Format>> inferLineFormat(std::string_view sample, char lineEnd,
                                                      const QDateTime &modified,
                                                      const FormatSettings &settings,
                                                      const std::optional<TimeGuess> &timeGuess)
{
    ASSIGN_OR_RETURN(TimeRules rules, TimeRules::create(settings, modified));

    TextArena copy;
    const std::string_view bytes = copy.store(wholeLines(sample, lineEnd));
    StretchEnd end(bytes, lineEnd);
    if (settings.format != InputFormat::Auto || !settings.pattern.isEmpty())
        end.ignoreKinds();
    LineSplitter splitter(lineEnd, true, findNextObject);
    ASSIGN_OR_RETURN(Inferred inferred, inferFirstStretch(bytes, end, splitter, settings, rules));
    const Column &lines = inferred.lines;
    Framing framing{std::move(inferred.layout), std::move(rules), lineEnd};
    framing.titles = findTitles(lines, framing);
    TimeEvidence times;
    // An error comes up again when the source is read, and the times before it still count.
    std::ignore =
        parserFor(std::make_shared<const Framing>(framing))->parseWithTimes(inferred.bytes, times);
    TimeGuess guess = timeGuess ? *timeGuess : guessTimes(times, modified, settings);
    framing.timeRules.setDating(guess.dating);

    QString description = describe(framing, times, settings);
    Notices assumptions;
    if (!settings.pattern.isEmpty() && lines.size() > 0 && !opensAnyRecord(lines, framing))
        assumptions << Notice(Tr::tr("The line pattern matches none of the first lines, so they "
                                     "are read as plain text."),
                              {Setting::LinePattern, Tr::tr("Correct %1.")});
    return std::make_shared<FramedFormat>(FramedFormat::Parts{
        std::make_shared<const Framing>(std::move(framing)), std::move(end), std::move(description),
        std::move(assumptions), std::move(guess), settings.clockOffset});
}

} // namespace

Format::Cut Format::cut(std::string_view bytes, Place place) const
{
    const Cut own = reach(bytes, place);
    return own.endsStretch || place.isAll ? own : Cut{lastBoundary(bytes.substr(0, own.size))};
}

Result<const ParsedBlock *> Parser::parseWithTimes(std::string_view bytes, TimeEvidence &times)
{
    times = {};
    recordTimesInto(&times);
    const auto stopRecording = qScopeGuard([this] { recordTimesInto(nullptr); });
    return parse(bytes);
}

Result<std::shared_ptr<const Format>> inferFormat(std::string_view sample,
                                                  const QDateTime &modified,
                                                  const FormatSettings &settings,
                                                  const std::optional<TimeGuess> &timeGuess)
{
    const bool mayBeJson =
        settings.pattern.isEmpty()
        && (settings.format == InputFormat::Auto || settings.format == InputFormat::JsonLines);
    const std::optional<JsonArray> array = mayBeJson ? JsonArray::detect(sample) : std::nullopt;
    if (!array)
        return inferLineFormat(sample, inferLineEnd(sample), modified, settings, timeGuess);
    FormatSettings lineSettings = settings;
    lineSettings.format = InputFormat::JsonLines;
    StretchEnd end(sample, '\n');
    end.consult({.ownsLine = JsonArray::ownsLine});
    if (settings.format != InputFormat::Auto)
        end.ignoreKinds();
    sample = sample.substr(0, end.find(sample, {.isStart = true, .isAll = true}).size);
    std::string lines;
    ASSIGN_OR_RETURN(auto format, inferLineFormat(array->toLines(sample, lines), JsonArray::LineEnd,
                                                  modified, lineSettings, timeGuess));
    return array->formatAround(std::move(format), std::move(end));
}

std::string_view addedWords()
{
    static const std::string words = allStatusPhrases();
    return words;
}

std::optional<Level> parseLevel(std::string_view word)
{
    const LevelMatch match = consistsOf(word, isAsciiLetter) ? matchLevel(word) : LevelMatch();
    return match ? std::optional(match.level) : std::nullopt;
}

Result<> checkTimeSettings(const FormatSettings &settings)
{
    RETURN_IF_ERROR(TimeRules::create(settings, {}));
    for (const SourceClock &clock : settings.sourceClocks)
        RETURN_IF_ERROR(TimeRules::create({.timeZone = clock.timeZone}, {}));
    return {};
}

std::optional<Timestamp> parseTime(std::string_view text, const FormatSettings &settings)
{
    text = trimmed(text);
    const QDateTime now = QDateTime::currentDateTime();
    Result<TimeRules> rules = TimeRules::create(settings, now);
    const std::optional<WrittenTime> written = scanTime(text);
    if (!rules || !written || written->tail.end != text.size())
        return {};
    // A time of day stays today's, even if it is yet to come.
    if (written->kind != DateKind::None) {
        TimeEvidence evidence;
        evidence.add(*written);
        const Dating dating = guessTimes(evidence, now, settings).dating;
        if (written->kind == DateKind::Numbers && !dating.dateOf(OpenDate::of(*written)).isValid())
            return {};
        rules->setDating(dating);
    }
    const TimeMatch match = TimeReader(*rules).read(text);
    return match ? std::optional(match.time) : std::nullopt;
}

} // namespace thresher
