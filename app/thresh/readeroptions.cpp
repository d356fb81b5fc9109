#include "readeroptions.h"

#include "console.h"
#include "input/platform.h"
#include "log/scanner.h"

namespace thresher {

namespace {

Syntax::Setter bytesSetter(QByteArray &target)
{
    return [&target](const QString &text) {
        target = text.toUtf8();
        return Result<>();
    };
}

Syntax::Setter timeSetter(Timestamp &target, const FormatSettings &format)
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

void declareFormat(Syntax &syntax, ScanSettings &settings)
{
    FormatSettings &format = settings.format;
    syntax.addChoice("--input-format", format.format,
                     Tr::tr("The log's format, which is inferred by default. With lines, each "
                            "line is an event and all of it the message."));
    syntax.addText("--line-pattern", "REGEX", format.pattern,
                   Tr::tr("The first line of each event. Named groups, such as (?P<time>...), "
                          "are its fields."));
    syntax.addOption("--encoding", "NAME", bytesSetter(settings.encoding),
                     Tr::tr("Default: UTF-8, or what a byte order mark says."));
    syntax.addNumber("--year", format.year, 1000, 3000,
                     Tr::tr("The year of the first event, for dates without one."));
    syntax.addChoice("--date-order", format.dateOrder,
                     Tr::tr("How to read a date like 03/04/2026."));
    syntax.addOption("--timezone", "ZONE", bytesSetter(format.timeZone),
                     Tr::tr("For times without an offset: a name such as Europe/Berlin, or an "
                            "offset such as +02:00."));
}

void declareFilter(Syntax &syntax, ScanSettings &settings)
{
    FilterSettings &filter = settings.filter;
    const auto addTerms = [&filter](const QString &terms) -> Result<> {
        RETURN_IF_ERROR(Filter::compile({terms}));
        filter.where = (filter.where + u' ' + terms).trimmed();
        return {};
    };
    syntax.addOption("--where", "EXPR", addTerms,
                     Tr::tr("Keep the events for which every term holds: word, \"some words\", "
                            "/regex/, field=value, field!=value, status>=500, level>=warn. "
                            "A leading - negates a term."));
    syntax.addOption("--since", "TIME", timeSetter(filter.since, settings.format),
                     Tr::tr("Keep the events from this time on."));
    syntax.addOption("--until", "TIME", timeSetter(filter.until, settings.format),
                     Tr::tr("Keep the events before this time."));
}

Result<ScanSettings> prepareScan(ScanSettings settings, const QStringList &paths, Keep keep)
{
    const FilterSettings &filter = settings.filter;
    if (!filter.until.isNull() && filter.since > filter.until)
        return usageError(Tr::tr("--since is later than --until, so no event could pass."));
    sayIfReadingKeyboard(paths);
    settings.keep = keep;
    return settings;
}

ProgressBar readingBar()
{
    return ProgressBar(Tr::tr("Reading"), ProgressBar::Unit::Bytes);
}

void sayNotices(const Log &log)
{
    for (const QString &notice : log.notices)
        say(notice);
    if (!log.isWhole)
        noteFailure();
    if (log.eventsRead > 0 && log.census->events + log.census->withoutField == 0)
        say(Tr::tr("No event passes the filter."));
}

} // namespace

void ReaderOptions::declareFiles(Syntax &syntax)
{
    syntax.addArguments("FILE", files,
                        Tr::tr("Files and folders, packed or not, which are read as one log. "
                               "None, or -, is standard input."));
}

void ReaderOptions::declare(Syntax &syntax)
{
    syntax.beginSection(Tr::tr("Reading"));
    declareFormat(syntax, settings);
    declareFilter(syntax, settings);
    declareThreads(syntax, settings.threads);
}

QStringList ReaderOptions::paths() const
{
    return files.isEmpty() ? QStringList{"-"} : files;
}

Result<LogPointer> ReaderOptions::read(const QStringList &logPaths, Keep keep) const
{
    ASSIGN_OR_RETURN(const ScanSettings scan, prepareScan(settings, logPaths, keep));
    ASSIGN_OR_RETURN(LogPointer log, scanPaths(logPaths, scan, readingBar().progress()));
    sayNotices(*log);
    return log;
}

Result<std::array<LogPointer, 2>> ReaderOptions::readBoth(Keep keep) const
{
    ASSIGN_OR_RETURN(const ScanSettings scan, prepareScan(settings, files, keep));
    ASSIGN_OR_RETURN(auto logs, scanBoth({QStringList{files[0]}, QStringList{files[1]}}, scan,
                                         readingBar().progress()));
    for (const LogPointer &log : logs)
        sayNotices(*log);
    return logs;
}

Result<LogPointer> ReaderOptions::readEventsOnly() const
{
    ReaderOptions cheapest = *this;
    cheapest.settings.field = QStringLiteral("source"); // Each source then has one shape.
    return cheapest.read(paths(), Keep::Events);
}

void declareThreads(Syntax &syntax, int &threads)
{
    syntax.addNumber("--threads", threads, 1, 1024, Tr::tr("Default: one for each core."));
}

void sayIfReadingKeyboard(const QStringList &paths)
{
    if (paths.contains(u"-") && platform::terminalWidth(platform::StandardStream::Input))
        say(Tr::tr("Reading standard input, as no file was given. Ctrl-D ends it."));
}

} // namespace thresher
