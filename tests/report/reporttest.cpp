#include "report/report.h"
#include "analysis/madelogs.h"
#include "incidents/incidents.h"
#include "sources/logsource.h"
#include "sources/tablesource.h"
#include "support/testprogram.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace thresher;
using namespace thresher::test;

namespace {

constexpr ReportFormat Markdown = ReportFormat::Markdown;

QueryResult answerOf(const QuerySources &sources, const Query &query = {})
{
    return must(QueryRunner().run(sources, query, QueryRunner::Extent::RowsAndCharts));
}

QString reportOf(const QuerySources &sources, const Query &query = {},
                 const ReportSettings &settings = {})
{
    MemorySink sink;
    must(writeReport(sink, answerOf(sources, query), settings));
    return QString::fromStdString(sink.bytes());
}

/// Two hundred routine events, a second apart.
std::string calmText()
{
    QString text;
    for (int second = 0; second < 200; ++second) {
        text += QStringLiteral("2026-03-12 %1 INFO job %2 done\n")
                    .arg(QTime(10, 0).addSecs(second).toString())
                    .arg(second);
    }
    return text.toStdString();
}

QStringList matchesOf(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

/// A report that has `text` wherever a user or a log can put some.
QString reportWithText(const QString &text, ReportFormat format)
{
    const std::string lines = calmText() + "2026-03-12 10:03:20 ERROR " + text.toStdString() + '\n';
    const LogPointer log =
        must(Scanner({inputFromMemory(text, lines)}, {.byField = "source"}).scan());
    const QString search = "-/\\Qzz" + QString(text).remove(u'/') + "\\E/";
    return reportOf({sourceOf(log)}, {{.search = search, .hiddenSources = {"zz" + text}}},
                    {.format = format,
                     .title = text,
                     .paths = {text},
                     .command = {"cat", text},
                     .bookmarks = {{200, text + '\n' + text}}});
}

/// What a renderer reads as markup: all but fenced blocks and code spans.
QString outsideCode(QString markdown)
{
    markdown.remove(QRegularExpression("(?ms)^(`{3,})text\n.*?\n\\1`*$"));
    return markdown.remove(QRegularExpression("(?<!`)(`++)[^\n]*?(?<!`)\\1(?!`)"));
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void tellsTheSamplesStory()
    {
        const QuerySources sources{sourceOf(sampleLog())};
        const QueryResult found = answerOf(sources, {{}, {IncidentsView}});
        const Incident &incident = found.table().incidents->listed.front();
        for (const ReportFormat format : {ReportFormat::Html, Markdown}) {
            const QString report = reportOf(sources, {}, {format});
            const auto has = [&](const QString &text) {
                return report.contains(format == Markdown ? text : text.toHtmlEscaped());
            };
            QVERIFY(has(incident.summary));
            QVERIFY(has(incident.symptom));
            QVERIFY(has(spellWildcards(answerOf(sources).groups()->tally(0).sample).c_str()));
            QVERIFY(has("sample.log"));
            QVERIFY(has("Timeline"));
        }
        const QString page = reportOf(sources);
        QCOMPARE(matchesOf("<path class='bar (error|warn|info)'", page),
                 (QStringList{"info", "warn", "error"}));
        QVERIFY(page.contains("<a href='#entry-1'>") && page.contains("id='entry-1'"));
    }

    void allowsOnlyItsOwnStyleSheet()
    {
        const QString page = reportOf({sourceOf(sampleLog())});
        const QByteArray style = matchesOf("(?s)<style>(.*?)</style>", page).join("").toUtf8();
        const QByteArray hash = QCryptographicHash::hash(style, QCryptographicHash::Sha256);
        QVERIFY(page.contains("default-src 'none'; style-src 'sha256-" + hash.toBase64() + "';"));
        QVERIFY(!page.contains(QRegularExpression("<script| src=| style=|href='[^#]|url\\(")));
    }

    void keepsTextAsText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("tags") << "odd</code></title></pre><odd onload='x'>&odd;";
        QTest::newRow("links") << "![odd](odd.png) @odd <odd> **odd**";
        QTest::newRow("backticks") << "`odd`` <odd> ```";
        QTest::newRow("fence") << "````\n# odd <odd>";
        QTest::newRow("bars") << "odd | <odd> \\| <odd> \\\\|";
        QTest::newRow("placeholders") << "%1 <odd> %2 %3 %6";
        QTest::newRow("controls") << QStringLiteral("odd\r<odd>\a") + QChar(0x202E);
    }

    void keepsTextAsText()
    {
        QFETCH(QString, text);
        const QString page = reportWithText(text, ReportFormat::Html);
        QVERIFY(page.count("&lt;odd") >= 7);
        QVERIFY(!page.contains("<odd") && !page.contains("&odd"));
        for (const QString name : {"code", "title", "pre"})
            QCOMPARE(page.count("</" + name + '>'), page.count('<' + name + '>'));

        const QString markdown = reportWithText(text, Markdown);
        QVERIFY(markdown.count("<odd") >= 6);
        QVERIFY2(!outsideCode(markdown).contains("odd"), qPrintable(outsideCode(markdown)));
        for (const QString &row : matchesOf("(?m)^(\\|.*)", markdown))
            QVERIFY2(!row.contains("\\\\|"), qPrintable(row));
        QVERIFY(!(page + markdown).contains(QRegularExpression("[\\r\\a\\x{202E}]")));
    }

    void showsBookmarksThatTheFiltersHide()
    {
        const QString report =
            reportOf({sourceOf(logOf(calmText()))}, {{.search = "\"job 199 \""}},
                     {.format = Markdown,
                      .bookmarks = {{7, "Deployed here"}, {9, {}}, {5000, "Of another day"}}});
        QCOMPARE(matchesOf("(?m)^### (.*)", report),
                 (QStringList{"A. **info** 2026-03-12 10:00:07 `made.log:8`",
                              "B. **info** 2026-03-12 10:00:09 `made.log:10`",
                              "C. The event could not be read again"}));
        for (const char *text : {"Deployed here", "INFO job 7 done", "Of another day"})
            QVERIFY2(report.contains(text), text);
    }

    void keepsTheNoteOfAnEventThatWasCutOff()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.log"), calmText());
        const QueryResult result =
            answerOf({sourceOf(must(scanPaths({folder.filePath("a.log")}, {})))},
                     {{.hiddenLevels = 1 << static_cast<int>(Level::Info)}});
        writeFile(folder.filePath("a.log"), "");
        MemorySink sink;
        must(writeReport(sink, result, {.bookmarks = {{150, "Still wanted"}}}));
        const QString page = QString::fromStdString(sink.bytes());
        QVERIFY(page.contains("Still wanted") && page.contains("could not be read again"));
    }

    void hasAStatusColumnOnlyIfARowIsNew()
    {
        const LogPointer log = logOf(calmText());
        const auto reportAfter = [&](ShapeId firstNew) {
            return reportOf({sourceOf(log, EventSource::State::Complete, firstNew)});
        };
        QVERIFY(reportAfter(ShapeId{0}).contains("Status"));
        QVERIFY(!reportAfter(ShapeId{1}).contains("Status"));
    }

    void saysWhatItDoesNotCover()
    {
        const LogPointer log = logOf(calmText());
        const auto limitsOf = [](const EventSourcePointer &source, const Filters &filters = {},
                                 const ReportSettings &settings = {}) {
            return matchesOf("<aside>(.*)</aside>", reportOf({source}, {filters}, settings))
                .join("");
        };
        QCOMPARE(limitsOf(sourceOf(log)), "");
        QVERIFY(limitsOf(sourceOf(log, EventSource::State::Stopped)).contains("Only a part"));
        QVERIFY(limitsOf(sourceOf(log), {}, {.isStillArriving = true}).contains("Only a part"));
        QVERIFY(limitsOf(sourceOf(log), {.search = "199"}).contains("leave out: 199."));
        QVERIFY(limitsOf(sourceOf(log), {.focus = "199"}).contains("not the timeline"));
        QVERIFY(limitsOf(sourceOf(logOf(calmText(), {.filter = {.where = "199"}})))
                    .contains("leave out: 199."));
        const auto mutes = std::make_shared<const MuteList>(1, muteOf(*clustersOf(log->census), 0));
        QVERIFY(
            limitsOf(sourceOf(log), {.muted = mutes}).contains("Muted events are left out: 200."));

        auto damaged = std::make_shared<Log>(*log);
        damaged->isWhole = false;
        damaged->notices << Notice("b.log is locked.");
        QVERIFY(limitsOf(sourceOf(damaged)).contains("could not be read"));
        QVERIFY(reportOf({sourceOf(damaged)}).contains("b.log is locked."));
    }

    void countsFailuresThatMakeNoIncident()
    {
        const QString text = QString::fromStdString(calmText()).replace("INFO", "ERROR");
        const QString page = reportOf({sourceOf(logOf(text.toStdString()))});
        QVERIFY(page.contains("No incident") && page.contains("Failures: 200."));
    }

    void namesItsSourcesAndFilters()
    {
        const Position start = clockTime("2026-03-12T10:01:00").micros();
        const Filters filters{.search = "job",
                              .hiddenLevels = 1 << static_cast<int>(Level::Debug),
                              .range = AxisRange{start, start + 60'000'000},
                              .focus = "done",
                              .hiddenSources = {"noisy.log"}};
        const QString report = reportOf({sourceOf(logOf(calmText()))}, {filters},
                                        {.format = Markdown, .command = {"journalctl", "-b"}});
        QCOMPARE(matchesOf("(?m)^- \\*\\*(.*)", report),
                 (QStringList{"Output of:** `journalctl -b`", "Search:** `job`",
                              "Range:** 2026-03-12 10:01:00 – 10:02:00", "Focus:** `done`",
                              "Hidden levels:** debug", "Hidden files:** `noisy.log`"}));
        QVERIFY(report.contains("Events: 60 of 200") && report.contains("| `made.log` | 200 |"));
    }

    void reportsOnATable()
    {
        auto table = std::make_shared<clickhouse::Exploration>();
        table->census = censusOf({{"job # done", 500}});
        const QString page =
            reportOf({sourceOf(table)}, {}, {.table = "otel.logs", .tableCondition = "pod = 3"});
        for (const char *text : {"otel.logs", "pod = 3", "were not looked for", "job <var>"})
            QVERIFY2(page.contains(text), text);
        QVERIFY(!page.contains("No incident"));
    }

    void countsTheRowsThatItLeavesOut()
    {
        std::string text;
        for (int kind = 0; kind < 1000; ++kind) {
            text += "2026-03-12 10:00:00 " + std::string(kind < 950 ? "INFO" : "ERROR") + " kind"
                    + std::to_string(kind) + '\n';
        }
        const QString report = reportOf({sourceOf(logOf(text, {.shape = {.mask = Mask::None}}))},
                                        {}, {.format = Markdown, .rowLimit = 10});
        QCOMPARE(matchesOf("\\*\\*(info)\\*\\*.*`kind", report).size(), 10);
        QCOMPARE(matchesOf("(?m)^\\| 1 .*\\*\\*(error)\\*\\*.*`kind", report).size(), 10);
        QVERIFY(report.contains("Rows that are left out: 980 of 1,000. Their events: 980. "
                                "Rows of failures among them: 40."));
    }

    void cutsLongTextBetweenCharacters()
    {
        const std::string text = "x" + QString(100'000, u'ü').toStdString() + '\n';
        const QString page = reportOf({sourceOf(logOf(text))}, {}, {.bookmarks = {{0, {}}}});
        QVERIFY(page.size() < 20'000);
        QVERIFY(page.contains("ü… [bytes left out: 192,002]"));
    }

    void coversEveryViewAndAnEmptyLog()
    {
        const QuerySources sources{sourceOf(sampleLog()), sourceOf(logOf(calmText()))};
        for (const View *view : tabViews()) {
            const Query query{{.focus = "level>=error"}, {view}};
            const QString report = reportOf(sources, query, {Markdown});
            QVERIFY(report.contains("## " + view->title()) && report.contains("## Baseline"));
        }
        QVERIFY(reportOf({sourceOf(logOf(""))}).contains("Too few events"));
    }

    void writesNothingWhenCancelled()
    {
        MemorySink sink;
        const Result<> written = writeReport(sink, answerOf({sourceOf(logOf(calmText()))}), {},
                                             Progress([](const auto &) { return false; }));
        QVERIFY(!written && written.error().kind == Error::Kind::Cancelled);
        QVERIFY(sink.bytes().empty());
    }
};

THRESHER_TEST(ReportTest)
#include "reporttest.moc"
