#include "core/text.h"
#include "core/tr.h"
#include "platform/filename.h"
#include "query/commandline.h"
#include "report/chart.h"
#include "report/sections.h"
#include "report/wording.h"

#include <QLocale>

namespace thresher::reporting {

namespace {

Span furtherItems(std::size_t count)
{
    return words(Tr::tr("Further ones that are left out: %L1.").arg(count));
}

/// Of files, notices, mutes and the like.
constexpr std::size_t LongestList = 100;

/// A line for each of the first items, and then one that counts the rest.
template <typename Items, typename Spell>
std::vector<Line> linesOf(const Items &items, Spell spell)
{
    std::vector<Line> lines;
    for (const auto &item : items) {
        if (lines.size() == LongestList) {
            lines.push_back({furtherItems(items.size() - LongestList)});
            break;
        }
        lines.push_back({spell(item)});
    }
    return lines;
}

void addFact(Facts &facts, QString name, const std::vector<Line> &lines)
{
    for (const Line &line : lines)
        facts.emplace_back(std::exchange(name, {}), line);
}

Span noticeSpan(const Notice &notice)
{
    return quote(describe(notice));
}

QString nameOfLog(const Material &material)
{
    const ReportSettings &settings = material.settings;
    if (!settings.table.isEmpty())
        return settings.table;
    if (!settings.command.isEmpty())
        return settings.command.join(u' ');
    QStringList names = settings.paths;
    if (const std::span<const Source> files = material.source().files();
        names.isEmpty() && !files.empty())
        names << files.front().input.name;
    for (QString &name : names) {
        name = name == u"-" ? Tr::tr("Standard input")
                            : name.section(u'/', -1, -1, QString::SectionSkipEmpty);
    }
    return names.mid(0, 3).join(u", ") + (names.size() > 3 ? QStringLiteral(", …") : QString());
}

std::uint64_t eventsRead(const EventSource &source)
{
    // An archive knows its count before it has been read.
    return std::max(source.log() ? source.log()->eventsRead : 0, source.eventCount());
}

Result<std::vector<Tally>> talliesOfFiles(const Log &log, const Progress &progress)
{
    constexpr EventNumber EventsPerReport = 1 << 16;
    std::vector<Tally> tallies(log.sources.size());
    for (EventNumber event = 0; event < log.events.size(); ++event) {
        if (event % EventsPerReport == 0)
            RETURN_IF_ERROR(progress.report({event, log.events.size()}));
        tallies[indexOf(log.events.source(event))].add(log.events.time(event),
                                                       log.events.level(event));
    }
    return tallies;
}

Result<> addFiles(Page &page, const Log &log, const Progress &progress)
{
    using Fit = Grid::Heading::Fit;
    ASSIGN_OR_RETURN(const std::vector<Tally> tallies, talliesOfFiles(log, progress));
    Grid grid{{{words(Tr::tr("File")), Fit::Wide},
               {words(Tr::tr("Events")), Fit::Number},
               {words(Tr::tr("Size")), Fit::Number},
               {words(Tr::tr("Worst level"))},
               {words(Tr::tr("First"))},
               {words(Tr::tr("Last"))},
               {words(Tr::tr("Layout"))}}};
    for (std::size_t index = 0; index < std::min(log.sources.size(), LongestList); ++index) {
        const Source &file = log.sources[index];
        const Tally &tally = tallies[index];
        grid.rows.push_back({{code(file.name)},
                             {words(countText(tally.count))},
                             {words(QLocale().formattedDataSize(static_cast<qint64>(file.size), 1,
                                                                QLocale::DataSizeSIFormat))},
                             {badge(tally.level)},
                             {words(timeText(tally.firstSeen))},
                             {words(timeText(tally.lastSeen))},
                             {quote(file.format ? file.format->description() : QString())}});
    }
    page.grid(grid);
    if (log.sources.size() > LongestList)
        page.paragraph({furtherItems(log.sources.size() - LongestList)});
    return {};
}

Result<> addSource(Page &page, const EventSource &source, const Progress &progress)
{
    if (source.can(EventSource::Ability::ListEvents))
        RETURN_IF_ERROR(addFiles(page, *source.log(), progress));
    if (const Notices notices = source.notices(); !notices.isEmpty())
        page.list(linesOf(notices, noticeSpan));
    return {};
}

Facts filterFacts(const Material &material)
{
    const Filters &filters = material.result.query.filters;
    const LogPointer log = material.source().log();
    const FilterSettings scanned = log ? log->settings.filter : FilterSettings();
    Facts facts;
    const auto add = [&](const QString &name, const Span &value) {
        if (!value.text.empty())
            facts.push_back({name, {value}});
    };
    add(Tr::tr("Search"), code(joinSearches(scanned.where, filters.search)));
    add(Tr::tr("SQL condition"), code(material.settings.tableCondition));
    add(Tr::tr("Since"), words(exactTimeText(scanned.since)));
    add(Tr::tr("Until"), words(exactTimeText(scanned.until)));
    if (filters.range)
        add(Tr::tr("Range"), words(rangeText(*filters.range, material.axis())));
    add(Tr::tr("Focus"), code(filters.focus));

    QStringList levels;
    for (std::size_t level = 0; level < LevelCount; ++level) {
        if (filters.hiddenLevels[level] || scanned.hiddenLevels[level])
            levels << legendOf(static_cast<Level>(level));
    }
    add(Tr::tr("Hidden levels"), words(levels.join(u", ")));
    addFact(facts, Tr::tr("Hidden files"),
            linesOf(filters.hiddenSources, [](const QString &name) { return code(name); }));
    addFact(facts, Tr::tr("Values"), linesOf(filters.values, [](const SlotFilter &filter) {
                return code(filter.name + '=' + filter.value);
            }));
    const auto patternOf = [](const Mute &mute) { return code(mute.pattern); };
    if (filters.only)
        addFact(facts, Tr::tr("Only these rows"), linesOf(*filters.only, patternOf));
    // The list is shared among logs, and what it holds of others is not for this report's readers.
    if (const std::uint64_t count = material.result.selection.mutedEvents; count > 0)
        add(Tr::tr("Muted events"), words(countText(count)));
    return facts;
}

void addCommandLine(Page &page, const Material &material)
{
    const ReportSettings &settings = material.settings;
    const LogPointer log = material.source().log();
    if (!log || settings.paths.isEmpty() || material.result.table().columns.empty())
        return;
    CommandLine line = CommandLine::of(material.result, settings.paths, settings.baselinePaths);
    line.add("--where", log->settings.filter.where);
    line.add("--since", toQString(log->settings.filter.since.toIso()));
    line.add("--until", toQString(log->settings.filter.until.toIso()));
    QStringList differences = line.differences();
    if (material.result.selection.mutedEvents > 0)
        differences << Tr::tr("it needs the same mutes");
    page.paragraph(
        {words(differences.isEmpty() ? Tr::tr("This command gives all the rows:")
                                     : Tr::tr("The rows of this command may differ, since %1:")
                                           .arg(QLocale().createSeparatedList(differences)))});
    page.excerpt(passage(spellFileNames(line.text()).toStdString()));
}

} // namespace

void addHeading(Page &page, const Material &material)
{
    const ReportSettings &settings = material.settings;
    page.title(settings.title.isEmpty()
                   ? Line{words(Tr::tr("Log report:")), quote(nameOfLog(material))}
                   : Line{quote(settings.title)});

    const Selection &selection = material.result.selection;
    Tally all;
    for (const Shape &shape : selection.census->shapes)
        all.absorb(shape.tally);
    const std::uint64_t read = eventsRead(material.source());
    QStringList parts{selection.size() == read
                          ? Tr::tr("Events: %L1").arg(read)
                          : Tr::tr("Events: %L1 of %L2").arg(selection.size()).arg(read)};
    if (!all.firstSeen.isNull())
        parts << spanText(all.firstSeen, all.lastSeen);
    parts << Tr::tr("Made by Thresher on %1")
                 .arg(timeText(Timestamp::fromUtc(settings.madeAt.toMSecsSinceEpoch() * 1000)));
    page.paragraph({aside(parts.join(u" · "))});
}

void addGaps(Page &page, const Material &material)
{
    const EventSource &source = material.source();
    const EventSourcePointer &baseline = material.result.sources.baseline;
    const Selection &selection = material.result.selection;
    std::vector<Line> gaps;
    const auto addIf = [&](bool holds, const QString &sentence) {
        if (holds)
            gaps.push_back({words(sentence)});
    };
    const auto addCount = [&](std::uint64_t count, const QString &sentence) {
        addIf(count > 0, sentence.arg(count));
    };
    const auto isPartial = [](const EventSource &log) {
        return log.state() != EventSource::State::Complete;
    };
    addIf(isPartial(source) || (baseline && isPartial(*baseline))
              || material.settings.isStillArriving,
          Tr::tr("Only a part of the log has been read."));
    addIf(!source.isWhole() || (baseline && !baseline->isWhole()),
          Tr::tr("Some of the logs could not be read."));
    addIf(!material.incidents,
          Tr::tr("Incidents are found only in files, and were not looked for."));
    addIf(!material.settings.tableCondition.isEmpty(),
          Tr::tr("The filters leave some events out."));
    addCount(eventsRead(source) - selection.size() - selection.mutedEvents,
             Tr::tr("Events that the filters leave out: %L1."));
    addCount(selection.mutedEvents, Tr::tr("Muted events are left out: %L1."));
    if (selection.mutedEvents > 0 && selection.worstMuted >= Level::Warn) {
        gaps.back().push_back(words(Tr::tr("Their worst level may be:")));
        gaps.back().push_back(badge(selection.worstMuted));
    }
    addCount(selection.census->withoutField,
             Tr::tr("Events without the grouped field are left out: %L1."));
    addIf(material.incidents && material.result.query.filters.picksPart(),
          Tr::tr("The range and the focus limit the rows, but not the timeline or the incidents."));
    for (const QString &notice : selection.notices)
        gaps.push_back({quote(notice)});
    addCount(source.notices().size() + (baseline ? baseline->notices().size() : 0),
             Tr::tr("Notices on what was assumed or passed over, under Sources: %L1."));
    if (!gaps.empty())
        page.warning(Tr::tr("Limits of this report"), gaps);
}

Result<> addSources(Page &page, const Material &material, const Progress &progress)
{
    const ReportSettings &settings = material.settings;
    page.section(Tr::tr("Sources"));
    if (!settings.table.isEmpty())
        page.facts({{Tr::tr("ClickHouse table"), {code(settings.table)}}});
    if (!settings.command.isEmpty())
        page.facts({{Tr::tr("Output of"), {code(settings.command.join(u' '))}}});
    RETURN_IF_ERROR(addSource(page, material.source(), progress));
    if (const EventSourcePointer &baseline = material.result.sources.baseline) {
        page.section(Tr::tr("Baseline"));
        RETURN_IF_ERROR(addSource(page, *baseline, progress));
    }
    return {};
}

void addFilters(Page &page, const Material &material)
{
    page.section(Tr::tr("Filters"));
    const Facts facts = filterFacts(material);
    if (facts.empty())
        page.paragraph({words(Tr::tr("No filter is set."))});
    page.facts(facts);
    addCommandLine(page, material);
}

} // namespace thresher::reporting
