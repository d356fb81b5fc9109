#include "accuracy.h"

#include "cluster/cluster.h"
#include "log/scanner.h"
#include "shape/wildcard.h"
#include "templates/miner.h"

#include <QFile>
#include <QRegularExpression>

#include <map>

namespace thresher::test {
namespace {

/// For each label, how many of its lines have each label of the other side.
using Overlaps = std::map<std::string_view, std::map<std::string_view, std::size_t>>;
using Mistakes = std::multimap<std::size_t, std::string, std::greater<>>;

void addMistakes(const Overlaps &overlaps, std::string_view verb, Mistakes &mistakes)
{
    constexpr std::size_t MostParts = 4;
    constexpr std::size_t LongestLabel = 160;
    for (const auto &[label, parts] : overlaps) {
        if (parts.size() == 1)
            continue;
        std::size_t lines = 0;
        std::string text = std::string(verb).append(label.substr(0, LongestLabel));
        for (std::size_t listed = 0; const auto &[part, count] : parts) {
            lines += count;
            if (listed++ < MostParts)
                text.append("\n    " + std::to_string(count) + ' ')
                    .append(part.substr(0, LongestLabel));
        }
        mistakes.emplace(lines, std::to_string(lines) + " lines " + text);
    }
}

/// Of one line of CSV, with their quotes.
QStringList cellsOf(const QByteArray &line)
{
    static const QRegularExpression cell(",((?:\"[^\"]*\")+|[^,\r\n]*)");
    QStringList cells;
    for (const QRegularExpressionMatch &match : cell.globalMatch(',' + QString::fromUtf8(line)))
        cells << match.captured(1);
    return cells;
}

/// Labels look like log text, which would mislead the engine's inference of a table's layout.
Result<std::vector<std::string>> readLabels(const QString &path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return failure(QString("Cannot read %1: %2").arg(path, file.errorString()));
    const qsizetype column = cellsOf(file.readLine()).indexOf("template");
    std::vector<std::string> labels;
    while (!file.atEnd()) {
        const QStringList cells = cellsOf(file.readLine());
        if (column < 0 || column >= cells.size())
            return failure(QString("%1, line %2: no “template”.").arg(path).arg(labels.size() + 2));
        labels.push_back(cells[column].toStdString());
    }
    return labels;
}

/// A line that starts no event has the label of the event before it.
std::vector<std::string> labelsOfLines(const Log &log, const Grouping &grouping, std::size_t lines)
{
    std::vector<std::string> labels;
    std::string label;
    for (EventNumber event = 0; event < log.events.size(); ++event) {
        labels.resize(log.events.line(event) - 1, label);
        const Group group = grouping.group(*grouping.groupOf(log.events.shape(event)));
        label = '#' + std::to_string(group.label) + ' ' + spellWildcards(group.pattern);
    }
    labels.resize(lines, label);
    return labels;
}

} // namespace

Accuracy accuracyOf(std::span<const std::string> found, std::span<const std::string> truth)
{
    Overlaps ofFound;
    Overlaps ofTrue;
    for (std::size_t line = 0; line < truth.size(); ++line) {
        ++ofFound[found[line]][truth[line]];
        ++ofTrue[truth[line]][found[line]];
    }
    Accuracy accuracy;
    for (const auto &[label, parts] : ofTrue) {
        if (parts.size() == 1 && ofFound[parts.begin()->first].size() == 1) {
            accuracy.ofLines += 1.0 * parts.begin()->second / truth.size();
            accuracy.ofGroups += 2.0 / (ofFound.size() + ofTrue.size());
        }
    }
    Mistakes mistakes;
    addMistakes(ofTrue, "split: ", mistakes);
    addMistakes(ofFound, "merged: ", mistakes);
    for (auto &[lines, text] : mistakes)
        accuracy.mistakes.push_back(std::move(text));
    return accuracy;
}

Result<LogAccuracy> measureAccuracy(const QString &logPath)
{
    const QString labelsPath = logPath.left(logPath.lastIndexOf(u'.')) + ".labels.csv";
    ASSIGN_OR_RETURN(const std::vector<std::string> truth, readLabels(labelsPath));
    ASSIGN_OR_RETURN(const LogPointer log, scanPaths({logPath}, {}));
    if (log->events.size() == 0 || log->events.line(log->events.size() - 1) > truth.size())
        return failure(QString("%1 needs a row for each line of the log.").arg(labelsPath));
    ASSIGN_OR_RETURN(const GroupingPointer templates, mineTemplates(log->census));
    ASSIGN_OR_RETURN(const GroupingPointer clusters, cluster(log->census, {}));
    return LogAccuracy{accuracyOf(labelsOfLines(*log, *templates, truth.size()), truth),
                       accuracyOf(labelsOfLines(*log, *clusters, truth.size()), truth)};
}

} // namespace thresher::test
