#include "analysis/logtimeline.h"
#include "analysis/madelogs.h"
#include "log/selection.h"
#include "query/queryrunner.h"
#include "query/streamingplan.h"
#include "sources/logsource.h"
#include "sources/tablesource.h"
#include "support/testprogram.h"

#include <QRandomGenerator>

using namespace thresher;
using namespace thresher::test;

namespace {

using Extent = QueryRunner::Extent;

constexpr Position Minute = 60'000'000;

AxisRange incident()
{
    return {clockTime("2026-03-12T10:41:00").micros(), clockTime("2026-03-12T10:45:00").micros()};
}

QueryResult resultOf(const QuerySources &sources, const Query &query)
{
    return must(QueryRunner().run(sources, query, Extent::AllViews));
}

QString csvOf(const QueryResult &result)
{
    MemorySink sink;
    must(result.rows->write({sink, RowFormat::Csv}));
    return QString::fromStdString(sink.bytes());
}

std::vector<std::pair<std::string, std::uint64_t>> rowsOf(const QueryResult &result)
{
    std::vector<std::pair<std::string, std::uint64_t>> rows;
    rows.reserve(result.rows->size());
    for (Rank rank = 0; rank < result.rows->size(); ++rank)
        rows.emplace_back(result.groups()->group(rank).pattern, result.groups()->count(rank));
    return rows;
}

/// What a server would say of the same events.
EventSourcePointer tableOf(const Log &log)
{
    auto table = std::make_shared<clickhouse::Exploration>();
    table->census = log.census;
    table->bucketMicros = Minute;
    table->buckets.resize(log.census->idLimit);
    for (EventNumber event = 0; event < log.events.size(); ++event) {
        const Timestamp time = log.events.time(event);
        table->buckets[indexOf(log.events.shape(event))].push_back(
            {time.withMicros(time.micros() / Minute * Minute), 1, log.events.level(event)});
    }
    return sourceOf(table);
}

LogPointer repeated(const QByteArray &lines, int times, const QByteArray &more = {},
                    const ScanSettings &settings = {})
{
    return logOf((lines.repeated(times) + more).toStdString(), settings);
}

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT

    EventSourcePointer m_sample = sourceOf(sampleLog());

    MuteListPointer muteOfLargest() const
    {
        const GroupingPointer clusters = clustersOf(m_sample->census());
        return std::make_shared<const MuteList>(
            MuteList{muteOf(*clusters, groupsBySize(*clusters).front())});
    }

private slots:
    void touchesNoEventsForANewThreshold()
    {
        QueryRunner runner;
        Query query{{.search = "ms", .range = incident()}};
        const auto before = must(runner.run({m_sample}, query, Extent::AllViews));
        query.settings.cluster.threshold = 300;
        const auto after = must(runner.run({m_sample}, query, Extent::RowsAndCharts));

        QVERIFY(after.selection == before.selection);
        QVERIFY(after.timeline == before.timeline);
        QVERIFY(after.vectors == before.vectors);
        QVERIFY(after.templates == before.templates);
        QVERIFY(after.rowCount() < before.rowCount());
    }

    void hidesWholeShapesAsACountOfTheirEventsWould()
    {
        const LogPointer log = m_sample->log();
        for (const unsigned hidden : {0U, 0b1000U, 0b110100U}) {
            const Filters filters{
                .hiddenLevels = hidden, .zooms = {incident()}, .muted = muteOfLargest()};
            const QueryResult result = resultOf({m_sample}, {filters});
            const EventSet &events = *result.selection.events;
            const Census &found = *result.selection.census;
            const CensusPointer counted = must(takeCensus(*log, events));
            const auto summary = [](const Shape &shape) {
                return std::tuple(shape.id, shape.tally.count, shape.tally.firstLine);
            };
            QCOMPARE(found.events, counted->events);
            QVERIFY(std::ranges::equal(found.shapes, counted->shapes, {}, summary, summary));

            const Timeline &shown = *result.timeline;
            const TimelinePointer expected = must(takeTimeline(*log, events, shown.axis()));
            for (int bucket = 0; bucket < shown.axis().bucketCount(); ++bucket)
                QVERIFY(shown.levelsIn(bucket) == expected->levelsIn(bucket));
            QCOMPARE(shown.outside().before, expected->outside().before);
            QCOMPARE(shown.outside().after, expected->outside().after);
            const std::vector<GroupIndex> all = groupsBySize(*result.clusters);
            QVERIFY(shown.countsOf(*result.clusters, all)
                    == expected->countsOf(*result.clusters, all));
        }
    }

    void countsTheTimelineOfALoadingLogOnlyNowAndThen()
    {
        QueryRunner runner;
        const auto run = [&](int lines, EventSource::State state) {
            return must(runner.run({sourceOf(repeated("tick\n", lines), state)}, {},
                                   Extent::RowsAndCharts));
        };
        const QueryResult first = run(100, EventSource::State::Loading);
        const QueryResult second = run(150, EventSource::State::Loading);
        QCOMPARE(second.groups()->count(0), 150U);
        QVERIFY(second.timeline == first.timeline);
        QVERIFY(run(160, EventSource::State::Stopped).timeline->axis().range().contains(160));
    }

    void leavesOtherViewsForLater()
    {
        const auto result = must(QueryRunner().run({m_sample}, {}, Extent::RowsAndCharts));
        QVERIFY(result.clusters && !result.templates && !result.isComplete);
    }

    void answersAsIfNothingHadBeenAskedBefore()
    {
        const MuteListPointer mute = muteOfLargest();
        const EventSourcePointer baseline = sourceOf(m_sample->log());
        QuerySources sources{m_sample};
        Query query;
        Filters &filters = query.filters;
        const std::vector<std::function<void(int)>> edits = {
            [&](int n) { filters.search = n % 2 ? "ms" : ""; },
            [&](int n) { filters.focus = n % 3 ? "" : "order"; },
            [&](int n) { filters.hiddenLevels.flip(n % LevelCount); },
            [&](int n) { filters.range = n % 2 ? std::optional(incident()) : std::nullopt; },
            [&](int n) { filters.muted = n % 2 ? mute : nullptr; },
            [&](int n) { filters.only = n % 4 ? nullptr : mute; },
            [&](int n) { sources.baseline = n % 2 ? baseline : nullptr; },
            [&](int n) { query.settings.view = groupViews()[n % groupViews().size()]; },
            [&](int n) { query.settings.cluster.threshold = n % MaxThreshold; },
            [&](int n) { query.settings.rareListsTemplates = n % 2; },
        };
        QRandomGenerator random(1);
        QueryRunner runner;
        for (int step = 0; step < 150; ++step) {
            edits[random.bounded(static_cast<int>(edits.size()))](random.bounded(10'000));
            int patience = random.bounded(6);
            const Progress impatient([&](const Progress::State &) { return patience-- > 0; });
            std::ignore = runner.run(sources, query, Extent::AllViews, impatient);

            const QueryResult found = must(runner.run(sources, query, Extent::AllViews));
            const QueryResult fresh = resultOf(sources, query);
            QCOMPARE(csvOf(found), csvOf(fresh));
            QVERIFY(found.rowCounts == fresh.rowCounts);
            QCOMPARE(found.selection.mutedEvents, fresh.selection.mutedEvents);
            QCOMPARE(found.table().whenEmpty.detail, fresh.table().whenEmpty.detail);
        }
    }

    void streamsWithNoIndexToTheSameRows()
    {
        for (const View *view : {ClustersView, RareView, TemplatesView}) {
            const Query query{{.search = "ms", .hiddenLevels = 0b100, .muted = muteOfLargest()},
                              {.view = view, .rareLimit = 300}};
            const StreamingPlan plan = planStreaming({}, query);
            const QuerySources sources =
                must(scanSources({projectPath("resources/sample/sample.log")}, {}, plan.scan));
            QVERIFY(!sources.current->can(EventSource::Ability::ListEvents));
            QCOMPARE(csvOf(must(run(sources, plan.query))), csvOf(resultOf({m_sample}, query)));
        }
    }

    void sumsUpFieldsDuringTheScanToTheSameRows()
    {
        const StatsRequest stats{{"thread", "status"}, "took", 10 * Minute};
        for (const ViewSettings &settings : {ViewSettings{.view = FieldsView},
                                             {.view = FieldsView, .valuesOf = "status"},
                                             {.view = StatsView, .stats = stats}}) {
            const Query query{{.search = "took>20ms", .hiddenLevels = 0b100}, settings};
            const StreamingPlan plan = planStreaming({}, query);
            const QuerySources sources = must(scanSources(
                {projectPath("resources/sample/sample.log")}, {}, plan.scan, {}, plan.fields));
            QVERIFY(!sources.current->can(EventSource::Ability::ListEvents));
            const QueryResult streamed = must(run(sources, plan.query));
            QVERIFY(streamed.rowCount() > 1);
            QCOMPARE(csvOf(streamed), csvOf(resultOf({m_sample}, query)));
        }
    }

    void filtersATableLikeALog()
    {
        Query query{{.range = incident(), .muted = muteOfLargest()}, {.view = TemplatesView}};
        query.filters.hiddenLevels.set(static_cast<std::size_t>(Level::Warn));
        const EventSourcePointer table = tableOf(*m_sample->log());
        const QueryResult local = resultOf({m_sample}, query);
        const QueryResult remote = resultOf({table}, query);

        QVERIFY(remote.selection.mutedEvents > 0);
        QCOMPARE(remote.selection.mutedEvents, local.selection.mutedEvents);
        QCOMPARE(remote.selection.size(), local.selection.size());
        QVERIFY(std::ranges::is_permutation(rowsOf(remote), rowsOf(local)));
        QVERIFY(remote.rowCounts.at(ChangesView) > 0U);
        QVERIFY(run({table}, {{.search = "ms"}}).error().message.contains("SQL condition"));
    }

    void saysHowManyEventsHaveAMixedRowsLevel()
    {
        const auto log = repeated("INFO request served\n", 94, "ERROR request served\n",
                                  {.shape = {.mask = Mask::Numbers}});
        const QueryResult result = resultOf({sourceOf(log)}, {});
        QCOMPARE(std::get<std::string>(result.table().column("note")->cell(0)), "1 of 95");
    }

    void givesAnAllClearOnlyWhenItIsSure()
    {
        const auto isAllClear = [](const QuerySources &sources, const Query &query) {
            const QueryResult result = resultOf(sources, query);
            return result.rowCount() == 0 && result.table().whenEmpty.isAllClear;
        };
        const LogPointer calm = repeated("INFO request served\n", 500);
        const Query rare{{}, {RareView}};
        QVERIFY(isAllClear({sourceOf(calm)}, rare));
        QVERIFY(!isAllClear({sourceOf(calm, EventSource::State::Stopped)}, rare));
        QVERIFY(!isAllClear({sourceOf(calm)}, {{.search = "served"}, {RareView}}));
        QVERIFY(!isAllClear({sourceOf(repeated("INFO served\nERROR lost\n", 50))}, rare));

        const Query changes{{}, {ChangesView}};
        QVERIFY(isAllClear({sourceOf(calm), sourceOf(calm)}, changes));
        const auto withErrors = [](int count) {
            return sourceOf(
                repeated("INFO served\n", 500, QByteArray("ERROR lost\n").repeated(count)));
        };
        QVERIFY(!isAllClear({withErrors(6), withErrors(1)}, changes));
        for (const int times : {9, 5000}) {
            const auto other = sourceOf(repeated("INFO request served\n", times));
            QVERIFY(!isAllClear({other, sourceOf(calm)}, changes));
        }
    }

    void comparesAFocusThatIsNoStretchOfTimeByShareAlone()
    {
        QByteArray text;
        for (int minute = 10; minute < 60; ++minute) {
            const QByteArray time = "2026-03-12 10:" + QByteArray::number(minute) + ":00 ";
            text += (time + "INFO served pod=a\n" + time + "INFO served pod=b\n").repeated(9) + time
                    + "ERROR lost pod=a\n" + time + "ERROR lost pod=b\n";
        }
        const QueryResult result =
            resultOf({sourceOf(logOf(text.toStdString()))},
                     {{.focus = "\"pod=a\""}, {ChangesView, {.threshold = 500}}});
        QCOMPARE(result.rowCount(), 0);
        QVERIFY(result.table().notes.isEmpty());
    }
};

THRESHER_TEST(RunnerTest)
#include "runnertest.moc"
