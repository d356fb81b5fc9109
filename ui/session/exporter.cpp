#include "session/exporter.h"

#include "archive/pack.h"
#include "input/sourcestream.h"
#include "log/eventreader.h"
#include "report/clusterrows.h"
#include "report/diffrows.h"
#include "report/templaterows.h"
#include "theme/localized.h"

#include <QLocale>

#include <numeric>

namespace thresher {

namespace {

RowFormat formatFor(const QString &path)
{
    if (path.endsWith(u".jsonl", Qt::CaseInsensitive))
        return RowFormat::JsonLines;
    return path.endsWith(u".md", Qt::CaseInsensitive) ? RowFormat::Markdown : RowFormat::Csv;
}

Result<> writeListed(const RowOutput &output, const Findings &findings, std::span<const int> rows)
{
    const Listing &listing = findings.rows->listing();
    if (listing.changes()) {
        std::vector<Change> changes;
        for (const int row : rows)
            changes.push_back(*listing.change(findings.rows->rankAt(row)));
        return writeChanges(output, *listing.changes(), changes);
    }

    std::vector<GroupIndex> order;
    for (const int row : rows)
        order.push_back(listing.groupIndex(findings.rows->rankAt(row)));
    const LogPointer &log = findings.sifted.shown.log;
    const auto sources = log ? std::span(log->sources) : std::span<const Source>();
    return findings.listsTemplates() ? writeTemplates(output, *listing.grouping(), order, sources)
                                     : writeClusters(output, *listing.grouping(), order, sources);
}

/// An archive of a file that was cut meanwhile would pass for one of the log on the screen.
Result<> checkLastEventIsThere(const Log &log)
{
    if (log.events.size() > 0)
        RETURN_IF_ERROR(EventReader(log).read(log.events.size() - 1));
    return {};
}

QStringList inputsOf(const Query &query)
{
    return query.document->origin.paths
           + (query.baseline ? query.baseline->origin.paths : QStringList());
}

Result<QString> packInto(const QString &path, const Query &query, const Progress &progress)
{
    const Input &input = query.document->inputs.front();
    // A followed file has changed since it was opened.
    const QDateTime modified = std::max(input.modified, lastChangeOf(input.path));
    const PackSettings settings{.expectedSize = input.bytes->expectedSize(),
                                .modified = modified.toSecsSinceEpoch()};
    PackSummary summary;
    const auto write = [&](ByteSink &sink) -> Result<> {
        SourceStream stream(input.bytes);
        ASSIGN_OR_RETURN(summary, pack(stream, sink, settings, progress));
        return checkLastEventIsThere(*query.document->log);
    };
    RETURN_IF_ERROR(writeOutput(path, inputsOf(query), write, Replace::AnyFile));
    return Exporter::tr("Saved %1: %2 in %3, which is %4 times smaller.")
        .arg(path, sizeText(summary.originalSize), sizeText(summary.packedSize),
             QLocale().toString(summary.ratio(), 'f', 1));
}

} // namespace

Exporter::Exporter()
{
    connect(&m_fileJob, &Job::busyChanged, this, &Exporter::busyChanged);
    connect(&m_fileJob, &Job::progressed, this, &Exporter::progressed);
}

void Exporter::exportRows(const FindingsPointer &findings, const QString &path)
{
    writeRows(findings->query, path, [findings](const RowOutput &output, const Progress &) {
        std::vector<int> rows(findings->rowCount());
        std::iota(rows.begin(), rows.end(), 0);
        return writeListed(output, *findings, rows);
    });
}

void Exporter::exportEvents(const FindingsPointer &findings, const QString &path)
{
    writeRows(findings->query, path, [findings](const RowOutput &output, const Progress &progress) {
        const Portion &shown = findings->sifted.shown;
        const Grouping &grouping = *findings->rows->listing().part(Side::Current).grouping;
        return findings->listsTemplates()
                   ? writeTemplateEvents(output, *shown.log, *shown.events, grouping, progress)
                   : writeClusterEvents(output, *shown.log, *shown.events, grouping, {}, progress);
    });
}

void Exporter::exportSlots(const FindingsPointer &findings, GroupIndex group, const QString &path)
{
    writeRows(findings->query, path,
              [findings, group](const RowOutput &output, const Progress &progress) {
                  const Portion &shown = findings->sifted.shown;
                  return writeSlotValues(output, *shown.log, *shown.events, *findings->templates,
                                         group, progress);
              });
}

void Exporter::saveArchive(const FindingsPointer &findings, const QString &path)
{
    m_fileJob.start(
        [findings, path](const Progress &progress) {
            return packInto(path, findings->query, progress);
        },
        [this](const Result<QString> &message) { report(message); }, Job::Overtake::Never);
}

void Exporter::copyRows(const FindingsPointer &findings, std::vector<int> rows, RowFormat format)
{
    m_copyJob.start(
        [findings, rows = std::move(rows), format](const Progress &) -> Result<QString> {
            MemorySink sink;
            RETURN_IF_ERROR(writeListed({sink, format}, *findings, rows));
            return QString::fromStdString(sink.bytes());
        },
        [this](const Result<QString> &text) {
            if (text)
                emit copied(*text);
            else
                emit failed(text.error().message);
        });
}

void Exporter::writeRows(const Query &query, const QString &path, RowJob job)
{
    m_fileJob.start(
        [path, inputs = inputsOf(query), isComplete = query.document->isComplete(),
         job = std::move(job)](const Progress &progress) -> Result<QString> {
            const auto write = [&](ByteSink &sink) -> Result<> {
                const RowFormat format = formatFor(path);
                RETURN_IF_ERROR(job({sink, format, format == RowFormat::Csv}, progress));
                return progress.report({});
            };
            RETURN_IF_ERROR(writeOutput(path, inputs, write, Replace::AnyFile));
            return (isComplete ? tr("Saved %1.")
                               : tr("Saved %1, from the part of the log that had been read."))
                .arg(path);
        },
        [this](const Result<QString> &message) { report(message); }, Job::Overtake::Never);
}

void Exporter::report(const Result<QString> &message)
{
    if (message)
        emit saved(*message);
    else
        emit failed(message.error().message);
}

} // namespace thresher
