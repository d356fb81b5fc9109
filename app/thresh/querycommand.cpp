#include "querycommand.h"

#include "analysis/mutefile.h"
#include "console.h"
#include "core/pipeline.h"
#include "core/text.h"
#include "query/streamingplan.h"

#include <QFileInfo>

namespace thresher {

Result<ExitStatus> QueryCommand::run()
{
    RETURN_IF_ERROR(prepare());
    const Result<> written = output.writeRows(baselinePaths + reader.paths(),
                                              std::bind_front(&QueryCommand::answer, this));
    // A reader such as `head` that stops early must not open a gate.
    if (m_status != ExitStatus::Done && (written || written.error().kind == Error::Kind::Cancelled))
        return m_status;
    return written.map([] { return ExitStatus::Done; });
}

Result<> QueryCommand::answer(const RowOutput &rows)
{
    setUsualThreadCount(reader.settings.threads);
    Query asked = query;
    asked.filters.search = reader.settings.filter.where;
    const StreamingPlan plan = planStreaming(reader.settings, asked);
    ASSIGN_OR_RETURN(const QuerySources sources,
                     remote.isGiven() ? remote.open(reader.files, plan.scan)
                                      : reader.open(baselinePaths, plan.scan, plan.fields));
    ASSIGN_OR_RETURN(QueryResult result, thresher::run(sources, plan.query,
                                                       ProgressBar(Tr::tr("Grouping")).progress()));
    RETURN_IF_ERROR(applyOrder(result));
    sayNotes(result);
    m_status = judge(result);
    return output.withProgress(
        [&](const Progress &progress) { return result.rows->write(rows, progress); });
}

Result<> QueryCommand::applyOrder(QueryResult &result) const
{
    if (m_sortColumn.empty())
        return {};
    const Table &table = result.table();
    if (table.load)
        return usageError(Tr::tr("--sort orders rows of groups, not of events."));
    const TableColumn *column = table.column(m_sortColumn);
    if (!column) {
        QStringList names;
        for (const TableColumn &known : table.columns) {
            if ((known.audience & TableColumn::Output) != 0)
                names << toQString(known.name);
        }
        return usageError(Tr::tr("--sort: \"%1\" is not one of %2.")
                              .arg(toQString(m_sortColumn), names.join(u", ")));
    }
    const RowOrder order{column->key(), m_sortDirection.value_or(column->usualDirection())};
    result.query.settings.orders[result.view()] = order;
    result.rows = std::make_shared<const SortedRows>(result.rows->sharedTable(), order);
    return {};
}

void QueryCommand::sayNotes(const QueryResult &result) const
{
    const auto sayMuted = [](const Selection &selection, const QString &name) {
        const QString notice =
            selection.worstMuted < Level::Error
                ? Tr::tr("Muted events that are hidden: %1.").arg(selection.mutedEvents)
                : Tr::tr("Muted events that are hidden: %1, up to the level %2.")
                      .arg(selection.mutedEvents)
                      .arg(toQString(levelName(selection.worstMuted)));
        say(name.isEmpty() ? notice : Tr::tr("%1: %2").arg(name, notice));
    };
    if (query.filters.muted && result.sources.baseline)
        sayMuted(result.groups()->part(Side::Baseline).selection, baselinePaths.join(u' '));
    if (query.filters.muted)
        sayMuted(result.selection, result.sources.baseline ? reader.paths().join(u' ') : QString());

    const Table &table = result.table();
    for (const QString &note : result.selection.notices + table.notes)
        say(note);
    if (!query.filters.focus.isEmpty() && result.selection.size() == 0 && !table.explanation)
        say(Tr::tr("No event is in the focus."));
    if (table.rowCount == 0 && !table.whenEmpty.title.isEmpty())
        say(Tr::tr("%1. %2").arg(table.whenEmpty.title, table.whenEmpty.detail));
}

void QueryCommand::declareShaping(OptionParser &parser)
{
    ScanSettings &settings = reader.settings;
    const auto addPattern = [&settings](const QString &pattern) {
        settings.shape.patterns.append(pattern);
        return Result<>();
    };
    parser.addText("--field", "NAME", settings.field,
                   Tr::tr("The field to group. Default: message. _raw is the whole event."));
    parser.addText("--by", "FIELD", settings.byField,
                   Tr::tr("Group apart for each value of this field, which becomes a column."));
    parser.addChoice("--mask", settings.shape.mask,
                     Tr::tr("What is hidden before texts are compared. Default: values, such as "
                            "numbers, ids, addresses and times."));
    parser.addOption("--mask-pattern", "REGEX", addPattern,
                     Tr::tr("Also mask each match, or its first group. May be repeated."));
    parser.addText("--delims", "CHARS", settings.shape.delimiters,
                   Tr::tr("The characters between tokens. Default: all of ASCII but letters, "
                          "digits and _."));
    parser.addOption("--of", "FIELD", fieldSetter(view().measuredField),
                     Tr::tr("Add the p50, p90 and p99 of this numeric field to each row."));
}

OptionParser::Setter QueryCommand::fieldSetter(std::string &target)
{
    return [&target](const QString &name) -> Result<> {
        if (name.isEmpty())
            return usageError(Tr::tr("The value is empty."));
        target = name.toStdString();
        return {};
    };
}

void QueryCommand::declareClustering(OptionParser &parser)
{
    ClusterSettings &settings = view().cluster;
    const auto setThreshold = [&settings](const QString &text) {
        return parseThreshold(text).map([&](int threshold) { settings.threshold = threshold; });
    };
    parser.addOption("-t,--threshold", "X", setThreshold,
                     Tr::tr("How similar events must be, from 0 to 1. Default: 0.8."));
    parser.addChoice("--match", settings.match,
                     Tr::tr("Compare tokens in their positions (the default), tokens in any order, "
                            "or triples of characters."));
    parser.addChoice("--linkage", settings.linkage,
                     Tr::tr("Join the most similar first event (the default), or any similar "
                            "event, whatever the order of the lines."));
    parser.addNumber("--max-clusters", settings.maxClusters, 1, UINT32_MAX,
                     Tr::tr("Events that fit none of the first N clusters get label 0."));
    constexpr Steps UsualLimit = 300'000'000'000;
    settings.maxSteps = UsualLimit;
    parser.addNumber(
        "--max-steps", settings.maxSteps, 0, INT64_MAX,
        Tr::tr("Refuse to cluster if it would take more steps. 0 is no limit. Default: "
               "300000000000, 5 to 15 minutes."));
}

void QueryCommand::declareGroupRows(OptionParser &parser)
{
    const auto setRare = [this](const QString &text) -> Result<> {
        ASSIGN_OR_RETURN(view().rareLimit, OptionParser::parseNumber(text, 1, INT64_MAX));
        view().rareListsTemplates = view().listsTemplates();
        view().view = RareView;
        return {};
    };
    parser.addOption("--rare", "N", setRare,
                     Tr::tr("Only groups of at most N events, the likeliest to matter first."));
    parser.addFlag("--labelonly", view().listsEvents,
                   Tr::tr("A row for each event instead, with its label."));
}

void QueryCommand::declareFocus(OptionParser &parser, const QString &help)
{
    const auto addTerms = [this](const QString &terms) -> Result<> {
        RETURN_IF_ERROR(Filter::compile({terms}));
        if (terms.trimmed().isEmpty())
            return usageError(Tr::tr("The value is empty."));
        query.filters.focus = joinSearches(query.filters.focus, terms);
        return {};
    };
    parser.addOption("--focus", "EXPR", addTerms, help);
}

void QueryCommand::declareMutes(OptionParser &parser)
{
    const auto load = [this](const QString &path) -> Result<> {
        if (path != defaultMutePath() && !QFileInfo::exists(path))
            return usageError(Tr::tr("There is no file %1.").arg(path));
        ASSIGN_OR_RETURN(MuteList mutes, loadMutes(path));
        query.filters.muted = std::make_shared<const MuteList>(std::move(mutes));
        return {};
    };
    parser.addOptionalValue("--muted", "FILE", defaultMutePath(), isMeantAsMuteList, load,
                            Tr::tr("Hide what is muted in the window, or in this list."));
}

void QueryCommand::declareSorting(OptionParser &parser)
{
    const auto setOrder = [this](QString text) {
        m_sortDirection.reset();
        if (text.endsWith(u":up") || text.endsWith(u":down")) {
            m_sortDirection = text.endsWith(u":up") ? Qt::AscendingOrder : Qt::DescendingOrder;
            text.truncate(text.lastIndexOf(u':'));
        }
        m_sortColumn = text.toStdString();
        return Result<>();
    };
    parser.addOption("--sort", "COLUMN", setOrder,
                     Tr::tr("Order the rows by a column, as a click on its header does. Add :up "
                            "or :down for the direction."));
}

} // namespace thresher
