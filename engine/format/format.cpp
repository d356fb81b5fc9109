#include "format/format.h"

#include "core/tr.h"
#include "format/framing/framedparser.h"
#include "format/registry.h"
#include "format/structured/jsonarray.h"
#include "format/systems/trace.h"
#include "format/text/levels.h"

#include <QScopeGuard>

namespace thresher {

using namespace parsing;

namespace {

/// A longer run of lines above the first record is output, and no title.
constexpr std::size_t MaxTitleLines = 30;

class FramedFormat final : public Format {
public:
    FramedFormat(Framing framing, QString description, Notices assumptions, TimeGuess timeGuess)
        : m_framing(std::make_shared<const Framing>(std::move(framing)))
        , m_description(std::move(description))
        , m_assumptions(std::move(assumptions))
        , m_timeGuess(std::move(timeGuess))
    {
    }

    QString description() const override { return m_description; }
    Notices assumptions() const override { return m_assumptions; }
    const TimeGuess &timeGuess() const override { return m_timeGuess; }

    std::size_t lastBoundary(std::string_view bytes) const override
    {
        return FramedParser(m_framing).lastBoundary(bytes);
    }

    std::unique_ptr<Parser> createParser() const override
    {
        return std::make_unique<FramedParser>(m_framing);
    }

private:
    std::shared_ptr<const Framing> m_framing;
    QString m_description;
    Notices m_assumptions;
    TimeGuess m_timeGuess;
};

/// The sample without a last line that was cut short.
std::string_view wholeLines(std::string_view sample, char lineEnd)
{
    const std::size_t end = sample.size() < FormatSampleSize ? NotFound : sample.rfind(lineEnd);
    return end == NotFound ? sample : sample.substr(0, end + 1);
}

Result<Layout> layoutOf(const Column &lines, const FormatSettings &settings, const TimeRules &rules)
{
    if (!settings.pattern.isEmpty())
        return patternLayout(settings.pattern);
    TimeReader times(rules);
    return chooseLayout(lines, times, settings.format);
}

/// Whether a loose line could be something that the program logged, or the end of a cut record.
bool mayBeLogged(const Event &event)
{
    const QString text = toQString(event.raw);
    const bool tellsOfTrouble = std::ranges::any_of(
        std::array{u"failed", u" fault", u"cannot ", u"could not ", u"unable to ", u"denied",
                   u"not found"},
        [&](QStringView words) { return text.contains(words, Qt::CaseInsensitive); });
    return tellsOfTrouble || !event.time.isNull() || event.level != Level::None
           || isTraceLine(event.raw) || isExceptionLine(event.raw) || event.raw.ends_with('}')
           || event.raw.starts_with("panic");
}

/// The few loose lines above the first record, if there is a record and they are only a title.
std::vector<std::string> findTitles(const Column &lines, const Framing &framing)
{
    if (framing.layout.looseLines == LooseLines::AreEvents)
        return {};
    ReaderContext context{TimeReader(framing.timeRules), {}};
    const std::unique_ptr<RecordReader> reader = framing.layout.createReader(context);
    std::vector<std::string> titles;
    for (const std::string_view line : lines) {
        Event event{line, line};
        const Opening opening = reader->open(event);
        if (opening != Opening::Loose && opening != Opening::Header)
            return titles;
        if (titles.size() == MaxTitleLines || mayBeLogged(event))
            break;
        titles.emplace_back(line);
    }
    return {};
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
    LineSplitter splitter(lineEnd);
    Column lines;
    for (const Line &line : splitter.split(bytes)) {
        if (!trimmed(line.text).empty())
            lines.add(line.text);
    }

    ASSIGN_OR_RETURN(Layout layout, layoutOf(lines, settings, rules));
    Framing framing{std::move(layout), std::move(rules), lineEnd};
    framing.titles = findTitles(lines, framing);
    TimeEvidence times;
    // An error comes up again when the source is read, and the times before it still count.
    std::ignore =
        FramedParser(std::make_shared<const Framing>(framing)).parseWithTimes(bytes, times);
    TimeGuess guess = timeGuess ? *timeGuess : guessTimes(times, modified, settings);
    framing.timeRules.setDating(guess.dating);

    QString description = describe(framing, times, settings);
    Notices assumptions;
    if (!settings.pattern.isEmpty() && lines.size() > 0 && !opensAnyRecord(lines, framing))
        assumptions << Notice(Tr::tr("The line pattern matches none of the first lines, so they "
                                     "are read as plain text."),
                              {Setting::LinePattern, Tr::tr("Correct %1.")});
    return std::make_shared<FramedFormat>(std::move(framing), std::move(description),
                                          std::move(assumptions), std::move(guess));
}

} // namespace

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
    std::string lines;
    ASSIGN_OR_RETURN(auto format, inferLineFormat(array->toLines(sample, lines), JsonArray::LineEnd,
                                                  modified, lineSettings, timeGuess));
    return array->formatAround(std::move(format));
}

std::optional<Level> parseLevel(std::string_view word)
{
    const LevelMatch match = consistsOf(word, isAsciiLetter) ? matchLevel(word) : LevelMatch();
    return match ? std::optional(match.level) : std::nullopt;
}

Result<> checkTimeSettings(const FormatSettings &settings)
{
    RETURN_IF_ERROR(TimeRules::create(settings, {}));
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
