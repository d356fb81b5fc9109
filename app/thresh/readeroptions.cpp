#include "readeroptions.h"

#include "console.h"
#include "platform/platform.h"
#include "query/streamingplan.h"

namespace thresher {

namespace {

OptionParser::Setter bytesSetter(QByteArray &target)
{
    return [&target](const QString &text) {
        target = text.toUtf8();
        return Result<>();
    };
}

OptionParser::Setter timeSetter(Timestamp &target, const FormatSettings &format)
{
    return [&](const QString &text) -> Result<> {
        target = parseTime(text.toStdString(), format).value_or(Timestamp());
        // If only the time zone is at fault, the scan says so.
        if (!target.isNull() || (!format.timeZone.isEmpty() && parseTime(text.toStdString())))
            return {};
        return usageError(
            Tr::tr("\"%1\" is not a time such as 2026-03-01 or 2026-03-01T10:00:00.").arg(text));
    };
}

/// Reads `FILES=VALUE` into a new clock, whose value `set` takes.
OptionParser::Setter clockSetter(FormatSettings &format,
                                 Result<> (*set)(SourceClock &, const QString &))
{
    return [&format, set](const QString &text) -> Result<> {
        SourceClock clock{.files = text.section(u'=', 0, -2)};
        if (clock.files.isEmpty() || text.endsWith(u'='))
            return usageError(
                Tr::tr("\"%1\" is not a file's name or pattern, an equals sign and a value.")
                    .arg(text));
        RETURN_IF_ERROR(set(clock, text.section(u'=', -1)));
        format.sourceClocks.push_back(clock);
        return {};
    };
}

Result<> setZone(SourceClock &clock, const QString &zone)
{
    clock.timeZone = zone.toUtf8();
    return checkTimeSettings({.timeZone = clock.timeZone});
}

Result<> setOffset(SourceClock &clock, const QString &text)
{
    ASSIGN_OR_RETURN(clock.offset, parseClockOffset(text));
    return {};
}

void declareFormat(OptionParser &parser, ScanSettings &settings)
{
    FormatSettings &format = settings.format;
    parser.addChoice("--input-format", format.format,
                     Tr::tr("The log's format, which is inferred by default. With lines, each "
                            "line is an event and all of it the message."));
    parser.addText("--line-pattern", "REGEX", format.pattern,
                   Tr::tr("The first line of each event. Named groups, such as (?P<time>...), "
                          "are its fields."));
    parser.addOption("--encoding", "NAME", bytesSetter(settings.encoding),
                     Tr::tr("Default: UTF-8, or what a byte order mark says."));
    parser.addNumber("--year", format.year, 1000, 3000,
                     Tr::tr("The year of the first event, for dates without one."));
    parser.addChoice("--date-order", format.dateOrder,
                     Tr::tr("How to read a date like 03/04/2026."));
    parser.addOption("--timezone", "ZONE", bytesSetter(format.timeZone),
                     Tr::tr("For times without an offset: a name such as Europe/Berlin, or an "
                            "offset such as +02:00."));
    parser.addOption("--source-timezone", "FILES=ZONE", clockSetter(format, setZone),
                     Tr::tr("As --timezone, for the files whose names match, as in "
                            "'db*.log=Asia/Tokyo'. It can be repeated."));
    parser.addOption("--clock-offset", "FILES=DURATION", clockSetter(format, setOffset),
                     Tr::tr("Add this to the times of the files whose names match, as in "
                            "'web2/*=-90s'. It can be repeated."));
}

void declareFilter(OptionParser &parser, ScanSettings &settings)
{
    FilterSettings &filter = settings.filter;
    const auto addTerms = [&filter](const QString &terms) -> Result<> {
        RETURN_IF_ERROR(Filter::compile({terms}));
        filter.where = joinSearches(filter.where, terms);
        return {};
    };
    parser.addOption(
        "--where", "EXPR", addTerms,
        Tr::tr("Keep the events for which every term holds: word, \"some words\", "
               "/regex/, field=value, field!=value, status>=500, level>=warn, pod~api-*. "
               "A leading - negates a term. OR and parentheses join terms."));
    parser.addOption("--since", "TIME", timeSetter(filter.since, settings.format),
                     Tr::tr("Keep the events from this time on."));
    parser.addOption("--until", "TIME", timeSetter(filter.until, settings.format),
                     Tr::tr("Keep the events before this time."));
}

void sayNotices(const Log &log)
{
    for (const Notice &notice : log.notices)
        say(notice);
    if (!log.isWhole)
        noteFailure();
    if (log.eventsRead > 0 && log.census->events + log.census->withoutField == 0)
        say(Tr::tr("No event passes the filter."));
}

} // namespace

void ReaderOptions::declareFiles(OptionParser &parser)
{
    parser.addArguments("FILE", files,
                        Tr::tr("Files and folders, packed or not, which are read as one log. "
                               "None, or -, is standard input."));
}

void ReaderOptions::declare(OptionParser &parser)
{
    parser.beginSection(Tr::tr("Reading"));
    declareFormat(parser, settings);
    declareFilter(parser, settings);
    declareThreads(parser, settings.threads);
}

QStringList ReaderOptions::paths() const
{
    return files.isEmpty() ? QStringList{"-"} : files;
}

Result<> ReaderOptions::checkTimeRange() const
{
    if (!settings.filter.until.isNull() && settings.filter.since > settings.filter.until)
        return usageError(Tr::tr("--since is later than --until, so no event could pass."));
    return {};
}

Result<QuerySources> ReaderOptions::open(const QStringList &baselinePaths, const ScanSettings &scan,
                                         const WantedFields &fields) const
{
    RETURN_IF_ERROR(checkTimeRange());
    sayIfReadingKeyboard(baselinePaths + paths());
    ASSIGN_OR_RETURN(
        QuerySources sources,
        scanSources(paths(), baselinePaths, scan,
                    ProgressBar(Tr::tr("Reading"), ProgressBar::Unit::Bytes).progress(), fields));
    if (sources.baseline)
        sayNotices(*sources.baseline->log());
    sayNotices(*sources.current->log());
    return sources;
}

Result<LogPointer> ReaderOptions::readEventsOnly() const
{
    ScanSettings cheapest = settings;
    cheapest.field = QStringLiteral("source"); // Each source then has few shapes.
    cheapest.keep = Keep::Events;
    ASSIGN_OR_RETURN(const QuerySources sources, open({}, cheapest));
    return sources.current->log();
}

void declareThreads(OptionParser &parser, int &threads)
{
    parser.addNumber("--threads", threads, 1, 1024, Tr::tr("Default: one for each core."));
}

void sayIfReadingKeyboard(const QStringList &paths)
{
    if (paths.contains(u"-") && platform::terminalWidth(platform::StandardStream::Input))
        say(Tr::tr("Reading standard input, as no file was given. Ctrl-D ends it."));
}

} // namespace thresher
