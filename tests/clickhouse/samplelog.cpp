#include "samplelog.h"

#include "clickhouse/sql.h"
#include "cluster/cluster.h"
#include "core/text.h"
#include "log/scanner.h"
#include "shape/wildcard.h"
#include "support/checks.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTimeZone>

namespace thresher::test {

namespace {

QString message(QRandomGenerator &random, int number)
{
    const auto below = [&](int limit) { return random.bounded(limit); };
    const std::array users = {"alice", "bob", "carol", "dave", "erin"};
    switch (below(6)) {
    case 0:
        return QString::asprintf("INFO [web] request from 10.0.%d.%d:%d took %d.%02d ms", below(4),
                                 below(256), 1024 + below(60'000), below(90), below(100));
    case 1:
        return QString::asprintf("INFO [auth] session %08x-1b2c-4d3e-8f40-%012x opened for %s",
                                 random.generate(), random.generate(), users.at(below(5)));
    case 2:
        return QString::asprintf("WARN [store] block 0x%x of shard %03d is off by %d bytes",
                                 random.generate(), below(120), below(2000) - 1000);
    case 3:
        return QString::asprintf("INFO [store] commit %d has digest %08x%08x%08x%08x",
                                 50'000 + number, random.generate(), random.generate(),
                                 random.generate(), random.generate());
    case 4:
        return QString::asprintf(R"(ERROR [web] can't read "C:\logs\new" {} `x`; -- (%d) $1 ünï)",
                                 below(9));
    default:
        return QStringLiteral("DEBUG [auth] heartbeat");
    }
}

} // namespace

Lines serviceLines(int count)
{
    QRandomGenerator random(7);
    QDateTime time(QDate(2024, 3, 9), QTime(10, 0), QTimeZone::utc());
    Lines lines;
    for (int number = 0; number < count; ++number) {
        time = time.addMSecs(1 + random.bounded(900));
        lines.push_back(
            (time.toString(u"yyyy-MM-dd hh:mm:ss.zzz ") + message(random, number)).toStdString());
    }
    return lines;
}

Lines awkwardLines()
{
    return {"12 34 56",         "0 0 0",          "* * *",
            "é12 and 12é",      "é13 and 13é",    "é and é",
            "é 12 é",           "é 13 é",         "a1,2;3",
            "a2,22;33",         "ssh2 log4j e1",  "ssh3 log4j e2",
            "_1 x_1 x_12 1x",   "_2 x_2 x_13 2y", "it's 5 o'clock",
            R"(back\slash \N)", "tab\there 7",    "'); DROP TABLE logs; -- 1",
            "{0} {} %s $1 <*>", "第 12 行",       "第 13 行"};
}

LogPointer logOf(const Lines &lines, const ScanSettings &settings)
{
    std::string text;
    for (const std::string &line : lines)
        text += line + '\n';
    return must(Scanner({inputFromMemory(QStringLiteral("sample.log"), text)}, settings).scan());
}

clickhouse::LoadOutcome load(const Log &log, clickhouse::LoadSettings settings,
                             const Progress &progress)
{
    settings.stream.scan = log.settings;
    return clickhouse::load({.inputs = {log.sources.at(0).input}}, settings, progress);
}

ScanSettings wholeLines(const ShapeSettings &shape)
{
    return {.format = {.format = InputFormat::Lines}, .shape = shape};
}

QStringList describeClusters(const CensusPointer &census)
{
    const GroupingPointer clusters = must(cluster(census, {}));
    QStringList rows;
    for (GroupIndex index = 0; index < clusters->size(); ++index) {
        const Group group = clusters->group(index);
        // A table does not tell which values are constant.
        rows += toQString(std::to_string(group.tally.count) + " | "
                          + spellWildcards(group.maskedPattern) + " | "
                          + std::string(group.tally.sample));
    }
    return rows;
}

Lines linesOfMixedOutcomes()
{
    QRandomGenerator random(5);
    const auto any = [&](const QStringList &words) { return words[random.bounded(words.size())]; };
    const QStringList numbers = {"0",   "0",   "0",   "00",   "0x0", "1",
                                 "200", "404", "503", "5000", "5xx"};
    const QStringList templates = {"job 7 on ssh2 é: # passed, # failed, # warnings",
                                   "10.0.0.# GET /cart/# # took # ms",
                                   "call done status=# exit_code=#",
                                   "worker # exited with code #",
                                   "backup # finished, state=?",
                                   "Segmentation fault (core dumped)",
                                   "Killed",
                                   "panic: index # is out of range",
                                   "cache has # entries"};
    Lines lines;
    for (int i = 0; i < 1500; ++i) {
        QString line = any(templates).replace('?', any({"done", "failed"}));
        while (line.contains('#'))
            line.replace(line.indexOf('#'), 1, any(numbers));
        lines.push_back(line.toStdString());
    }
    return lines;
}

QStringList describeShapes(const CensusPointer &census)
{
    QStringList rows;
    for (const Shape &shape : census->shapes) {
        rows +=
            QStringList{QString::number(shape.tally.count), toQString(levelName(shape.tally.level)),
                        toQString(outcomeName(shape.outcome)),
                        toQString(spellWildcards(shape.text)), toQString(shape.tally.sample)}
                .join(" | ");
    }
    return rows;
}

Lines multilineTexts()
{
    return {"user ann\nsigned in",
            "user bob\nsigned in",
            "user ann\nwas locked out",
            "user bob",
            "a b",
            "a x b"};
}

CensusPointer censusOfTexts(const Lines &texts, const ShapeSettings &shape)
{
    Lines records;
    for (const std::string &text : texts) {
        const QJsonObject record{{"msg", toQString(text)}};
        records.push_back(QJsonDocument(record).toJson(QJsonDocument::Compact).toStdString());
    }
    return logOf(records, {.shape = shape})->census;
}

std::string insertTimed(const std::string &table, const Lines &lines, std::size_t first,
                        std::size_t step)
{
    std::string sql = "INSERT INTO " + table + " (Time, Body) VALUES ";
    for (std::size_t i = first; i < lines.size(); i += step)
        sql +=
            '(' + std::to_string(1'700'000'000 + i) + ", " + clickhouse::literal(lines[i]) + ") ";
    return sql;
}

} // namespace thresher::test
