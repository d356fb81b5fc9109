#include "madedocuments.h"
#include "session/viewcommand.h"

#include <QRandomGenerator>

using namespace thresher;
using namespace thresher::test;

namespace {

constexpr Position Minute = 60'000'000;

AxisRange incident()
{
    return {clockTime("2026-03-12T10:41:00").micros(), clockTime("2026-03-12T10:45:00").micros()};
}

std::vector<std::pair<std::string, std::uint64_t>> rowsOf(const Findings &findings)
{
    std::vector<std::pair<std::string, std::uint64_t>> rows;
    for (int row = 0; row < findings.rowCount(); ++row) {
        const Listing &listing = findings.rows->listing();
        const Rank rank = findings.rows->rankAt(row);
        rows.emplace_back(listing.group(rank).pattern, listing.count(rank));
    }
    return rows;
}

/// What a server would say of the same events.
DocumentPointer tableOf(const Log &log)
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
    return std::make_shared<const Document>(Document{.exploration = table});
}

} // namespace

class EvaluatorTest : public QObject {
    Q_OBJECT

    DocumentPointer m_sample = documentOf(sampleLog());

    MuteListPointer muteOfLargest() const
    {
        const GroupingPointer clusters = clustersOf(m_sample->census());
        return std::make_shared<const MuteList>(
            MuteList{muteOf(*clusters, groupsBySize(*clusters).front())});
    }

private slots:
    void touchesNoEventsForANewThreshold()
    {
        Evaluator evaluator(*m_sample);
        Query query{.document = m_sample, .narrowing = {.search = "ms", .range = incident()}};
        const auto before = must(evaluator.evaluate(query, Evaluator::Extent::AllViews, {}));
        query.arrangement.cluster.threshold = 300;
        const auto after = must(evaluator.evaluate(query, Evaluator::Extent::ChosenView, {}));

        QVERIFY(after->sifted.shown == before->sifted.shown);
        QVERIFY(after->sifted.timeline == before->sifted.timeline);
        QVERIFY(after->vectors == before->vectors);
        QVERIFY(after->templates == before->templates);
        QVERIFY(after->rowCount() < before->rowCount());
    }

    void countsTheTimelineOfALoadingLogOnlyNowAndThen()
    {
        Evaluator evaluator(*m_sample);
        const auto evaluate = [&](int lines, Document::State state) {
            const LogPointer log = logOf(QByteArray("tick\n").repeated(lines).toStdString());
            const auto document = std::make_shared<Document>(Document{.log = log, .state = state});
            return must(evaluator.evaluate({document}, Evaluator::Extent::ChosenView, {}));
        };
        const FindingsPointer first = evaluate(100, Document::State::Loading);
        const FindingsPointer second = evaluate(150, Document::State::Loading);
        QCOMPARE(second->rows->listing().count(0), 150U);
        QVERIFY(second->sifted.timeline == first->sifted.timeline);
        QVERIFY(
            evaluate(160, Document::State::Stopped)->sifted.timeline->axis().range().contains(160));
    }

    void leavesOtherViewsForLater()
    {
        const auto findings =
            must(Evaluator(*m_sample).evaluate({m_sample}, Evaluator::Extent::ChosenView, {}));
        QVERIFY(findings->clusters && !findings->templates && !findings->isComplete);
    }

    void answersAsIfNothingHadBeenAskedBefore()
    {
        const MuteListPointer mute = muteOfLargest();
        const std::vector<std::function<void(Query &, int)>> edits = {
            [](Query &query, int n) { query.narrowing.search = n % 2 ? "ms" : ""; },
            [](Query &query, int n) { query.narrowing.hiddenLevels.flip(n % LevelCount); },
            [](Query &query, int n) {
                query.narrowing.range = n % 2 ? std::optional(incident()) : std::nullopt;
            },
            [&](Query &query, int n) { query.narrowing.muted = n % 2 ? mute : nullptr; },
            [&](Query &query, int n) { query.narrowing.only = n % 4 ? nullptr : mute; },
            [&](Query &query, int n) { query.baseline = n % 2 ? m_sample : nullptr; },
            [](Query &query, int n) { query.arrangement.view = AllViews[n % AllViews.size()]; },
            [](Query &query, int n) { query.arrangement.cluster.threshold = n % MaxThreshold; },
            [](Query &query, int n) { query.arrangement.rareListsTemplates = n % 2; },
        };
        QRandomGenerator random(1);
        Evaluator evaluator(*m_sample);
        Query query{m_sample};
        for (int step = 0; step < 150; ++step) {
            edits[random.bounded(static_cast<int>(edits.size()))](query, random.bounded(10'000));
            int patience = random.bounded(6);
            const Progress impatient([&](const Progress::State &) { return patience-- > 0; });
            std::ignore = evaluator.evaluate(query, Evaluator::Extent::AllViews, impatient);

            const auto found = must(evaluator.evaluate(query, Evaluator::Extent::AllViews, {}));
            const auto fresh = findingsOf(query);
            QVERIFY(rowsOf(*found) == rowsOf(*fresh));
            QVERIFY(found->rowCounts == fresh->rowCounts);
            QCOMPARE(found->sifted.shown.mutedEvents, fresh->sifted.shown.mutedEvents);
        }
    }

    void givesTheRowsOfAScanWithTheSameFilter()
    {
        Query query{.document = m_sample, .narrowing = {.search = "ms", .range = incident()}};
        query.narrowing.hiddenLevels.set(static_cast<std::size_t>(Level::Warn));
        const FindingsPointer findings = findingsOf(query);

        const FilterSettings filter{"ms", Timestamp::fromClock(incident().from),
                                    Timestamp::fromClock(incident().until),
                                    query.narrowing.hiddenLevels};
        const auto log =
            must(scanPaths({projectPath("resources/sample/sample.log")}, {.filter = filter}));
        QVERIFY(findings->rowCount() > 1);
        QVERIFY(rowsOf(*findings) == rowsOf(*findingsOf({documentOf(log)})));

        const ViewCommand command = commandFor(*findings);
        QVERIFY(command.isExact);
        QVERIFY(command.text.contains("--since 2026-03-12T10:41"));
    }

    void searchesTimesInTheZoneOfTheLog()
    {
        const auto log =
            must(Scanner({inputFromMemory(
                             "app.log",
                             "2026-03-12 10:00:00 INFO early\n2026-03-12 11:00:00 INFO late\n")},
                         {.format = {.timeZone = "Europe/Berlin"}})
                     .scan());
        const Query query{.document = documentOf(log),
                          .narrowing = {.search = "time<2026-03-12T10:30"}};
        QCOMPARE(findingsOf(query)->sifted.shown.size(), 1U);
    }

    void tellsOfAComparisonThatCannotBeMade()
    {
        const auto log = must(
            Scanner({inputFromMemory("app.log", "level=info msg=done took=45ms\n")}, {}).scan());
        const Query query{.document = documentOf(log), .narrowing = {.search = "took>30"}};
        QVERIFY(findingsOf(query)->sifted.failedComparisons.join(' ').contains("45ms"));
    }

    void saysWhenACommandLeavesSomethingOut()
    {
        const Query query{.document = m_sample, .narrowing = {.only = muteOfLargest()}};
        QVERIFY(!commandFor(*findingsOf(query)).isExact);
    }

    void narrowsATableLikeALog()
    {
        Query query{.document = m_sample,
                    .narrowing = {.range = incident(), .muted = muteOfLargest()}};
        query.narrowing.hiddenLevels.set(static_cast<std::size_t>(Level::Warn));
        query.arrangement.view = View::Templates;
        const FindingsPointer local = findingsOf(query);
        query.document = tableOf(*m_sample->log);
        const FindingsPointer remote = findingsOf(query);

        QVERIFY(remote->sifted.shown.mutedEvents > 0);
        QCOMPARE(remote->sifted.shown.mutedEvents, local->sifted.shown.mutedEvents);
        QCOMPARE(remote->sifted.shown.size(), local->sifted.shown.size());
        QVERIFY(std::ranges::is_permutation(rowsOf(*remote), rowsOf(*local)));
        QVERIFY(remote->rowCounts[indexOf(View::Changes)] > 0U);
    }
};

QTEST_GUILESS_MAIN(EvaluatorTest)
#include "evaluatortest.moc"
