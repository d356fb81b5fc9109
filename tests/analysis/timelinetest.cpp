#include "analysis/logtimeline.h"
#include "analysis/navigation.h"
#include "analysis/trends.h"
#include "log/selection.h"
#include "madelogs.h"
#include "support/testprogram.h"

#include <map>
#include <numeric>

using namespace thresher;
using namespace thresher::test;

namespace {

constexpr Position Second = 1'000'000;

/// An event each second from 10:00:00, every tenth of them an error.
std::string steadyLines(int count)
{
    std::string text;
    for (int second = 0; second < count; ++second) {
        text += clockTime("2026-03-01T10:00:00")
                    .withMicros(clockTime("2026-03-01T10:00:00").micros() + second * Second)
                    .toIso();
        text += second % 10 == 9 ? " ERROR lease lost\n" : " INFO request served\n";
    }
    return text;
}

TimelinePointer timelineOf(const Log &log, const Axis &axis)
{
    return must(takeTimeline(log, allEvents(log), axis));
}

std::uint64_t eventsOn(const Timeline &timeline)
{
    std::uint64_t sum = 0;
    for (int bucket = 0; bucket < timeline.axis().bucketCount(); ++bucket)
        sum += std::reduce(timeline.levelsIn(bucket).begin(), timeline.levelsIn(bucket).end());
    return sum;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void axisCoversItsTimesInRoundBuckets()
    {
        QVERIFY(holds([](std::int32_t start, std::uint16_t length) {
            const int offset = 15 * *rc::gen::inRange(-48, 56);
            const Timestamp first = Timestamp::fromClock(start * Second + 7, offset);
            const Position span = Position{length} << *rc::gen::inRange(0, 36);
            const Axis axis = Axis::ofTimes(first, first.withMicros(first.micros() + span));

            RC_ASSERT(axis.bucketCount() <= Axis::MaxBuckets);
            RC_ASSERT(axis.bucketOf(first.micros()) == 0);
            RC_ASSERT(axis.bucketOf(first.micros() + span) == axis.bucketCount() - 1);
            RC_ASSERT((axis.bucketWidth() == 1000 || axis.bucketCount() > Axis::MaxBuckets / 3));
            RC_ASSERT(axis.timeAt(axis.range().from).clockMicros() % axis.bucketWidth() == 0);
            RC_ASSERT(axis.ticks(8).size() <= 8U);
            for (const Position tick : axis.ticks(8))
                RC_ASSERT(axis.range().contains(tick));
        }));
    }

    void bucketsHoldWholeBucketsOfADatabase()
    {
        const Axis axis =
            Axis::ofTimes(Timestamp::fromUtc(0), Timestamp::fromUtc(9000 * Second), 7 * Second);
        QCOMPARE(axis.bucketWidth() % (7 * Second), 0);
        QCOMPARE(axis.zoomedTo({0, 20 * Second}).bucketWidth(), 7 * Second);
    }

    void countsByLevel()
    {
        const LogPointer log = logOf(steadyLines(2000));
        const TimelinePointer timeline = timelineOf(*log, axisOf(*log));
        QCOMPARE(timeline->axis().bucketWidth(), 10 * Second);
        QCOMPARE(timeline->axis().bucketCount(), 200);
        QCOMPARE(timeline->levelsIn(17), (LevelCounts{0, 0, 0, 9, 0, 1, 0}));
    }

    void leavesWildDatesOutside()
    {
        const LogPointer log = logOf(steadyLines(300) + "1999-01-01T00:00:00 INFO clock unset\n"
                                     + steadyLines(600) + "2037-01-01T00:00:00 INFO clock wrong\n");
        const TimelinePointer timeline = timelineOf(*log, axisOf(*log));
        QCOMPARE(timeline->axis().bucketWidth(), 5 * Second);
        QCOMPARE(timeline->outside().before, 1U);
        QCOMPARE(timeline->outside().after, 1U);
        QCOMPARE(eventsOn(*timeline), 900U);
    }

    void keepsAQuietTailAndASecondSession()
    {
        std::string tail = steadyLines(600);
        for (const char *time : {"10:30", "11:30", "14:00", "22:00"})
            tail += std::string("2026-03-01T") + time + ":00 INFO still here\n";
        const std::string sessions =
            steadyLines(60)
            + QByteArray::fromStdString(steadyLines(30)).replace("-03-", "-09-").toStdString();
        for (const std::string &text : {tail, sessions}) {
            const LogPointer log = logOf(text);
            QCOMPARE(eventsOn(*timelineOf(*log, axisOf(*log))), log->events.size());
        }
    }

    void countsEventsWithoutATime()
    {
        std::string text = R"({"msg":"undated"})"
                           "\n";
        for (int event = 0; event < 100; ++event)
            text += R"({"time":"2026-03-01T10:00:00Z","msg":"dated"})"
                    "\n";
        const LogPointer log = logOf(text);
        const Axis axis = axisOf(*log);
        QCOMPARE(axis.bucketCount(), 1);
        QCOMPARE(timelineOf(*log, axis)->outside().undated, 1U);
        QCOMPARE(eventsInRange(*log, allEvents(*log), axis, {INT64_MIN, INT64_MAX}).size(), 100U);
    }

    void goesByLineWithoutTimes()
    {
        const LogPointer log = logOf("alpha\n\n\nbeta\ngamma\n");
        const Axis axis = axisOf(*log);
        QCOMPARE(axis.unit(), Axis::Unit::Line);
        QCOMPARE(axis.range(), (AxisRange{1, 6}));
        QCOMPARE(eventsInRange(*log, allEvents(*log), axis, {2, 5}).words(),
                 std::vector<std::uint64_t>{0b010});
    }

    void goesByEventWithSeveralSourcesWithoutTimes()
    {
        const LogPointer log =
            must(Scanner({inputFromMemory("a", "one\ntwo\n"), inputFromMemory("b", "three\n")}, {})
                     .scan());
        QCOMPARE(axisOf(*log).unit(), Axis::Unit::Event);
        QCOMPARE(axisOf(*log).range(), (AxisRange{1, 4}));
    }

    void anEmptyLogHasNoBuckets()
    {
        const LogPointer log = logOf("");
        QCOMPARE(timelineOf(*log, axisOf(*log))->axis().bucketCount(), 0);
    }

    void zoomsToARange()
    {
        const LogPointer log = logOf(steadyLines(2000));
        const Axis axis = axisOf(*log);
        const AxisRange range = axis.rangeOf(10, 15);
        const TimelinePointer zoomed = timelineOf(*log, axis.zoomedTo(range));
        QCOMPARE(zoomed->axis().range(), range);
        QCOMPARE(zoomed->axis().bucketWidth(), Second);
        QCOMPARE(zoomed->outside().before, 100U);
        QCOMPARE(eventsOn(*zoomed), 60U);

        const EventSet events = eventsInRange(*log, allEvents(*log), axis, range);
        QCOMPARE(events.size(), 60U);
        QCOMPARE(events.at(0), 100U);
    }

    void isTheSameOnSeveralThreadsAndCanBeCancelled()
    {
        const LogPointer log = logOf(steadyLines(40'000), {.threads = 3});
        const GroupingPointer clusters = clustersOf(log->census);
        const BucketCounts errors =
            timelineOf(*log, axisOf(*log))->countsOf(*clusters, std::array{GroupIndex{1}});
        QCOMPARE(std::reduce(errors.begin(), errors.end()), 4000U);
        QCOMPARE(errors[100], 30U);

        const Progress cancel([](const Progress::State &) { return false; });
        QCOMPARE(takeTimeline(*log, allEvents(*log), axisOf(*log), cancel).error().kind,
                 Error::Kind::Cancelled);
    }

    void buildsFromCountsInAnyOrder()
    {
        QVERIFY(holds([](const std::vector<std::tuple<std::uint8_t, std::uint8_t, bool>> &rows) {
            const Axis axis = Axis::ofNumbers(Axis::Unit::Line, 10, 29);
            std::array builders = {TimelineBuilder(axis, 4), TimelineBuilder(axis, 4)};
            std::map<std::pair<std::uint32_t, int>, std::uint64_t> expected;
            std::uint64_t total = 0;
            for (const auto &[place, kind, isSecond] : rows) {
                const std::uint64_t count = (std::uint64_t{kind} << 32) + 1;
                builders[isSecond].add(place % 40, ShapeId{kind % 4U}, Level::Info, count);
                total += count;
                if (axis.range().contains(place % 40))
                    expected[{kind % 4U, place % 40 - 10}] += count;
            }
            builders[0].absorb(std::move(builders[1]));
            const TimelinePointer timeline = std::move(builders[0]).finish();

            decltype(expected) found;
            for (std::uint32_t shape = 0; shape < 4; ++shape) {
                for (const Timeline::Cell cell : timeline->cellsOf(ShapeId{shape}))
                    RC_ASSERT(found
                                  .emplace(std::pair(shape, static_cast<int>(cell.bucket)),
                                           std::uint64_t{cell.count})
                                  .second);
            }
            RC_ASSERT(found == expected);
            RC_ASSERT(eventsOn(*timeline) + timeline->outside().before + timeline->outside().after
                      == total);
        }));
    }

    void mergesMillionsOfTimesInDisorder()
    {
        TimelineBuilder builder(Axis::ofNumbers(Axis::Unit::Line, 0, 99), 3);
        for (std::uint32_t event = 0; event < 2'400'000; ++event)
            builder.add(event % 100, ShapeId{event % 3}, Level::Info);
        const TimelinePointer timeline = std::move(builder).finish();
        QCOMPARE(timeline->cellsOf(ShapeId{2}).size(), 100U);
        for (const Timeline::Cell cell : timeline->cellsOf(ShapeId{2}))
            QCOMPARE(std::uint64_t{cell.count}, 8000U);
    }

    void trendsAreFlatForSteadyRowsAndShowSingleEvents()
    {
        TimelineBuilder builder(Axis::ofNumbers(Axis::Unit::Line, 0, 99), 2);
        for (Position line = 0; line < 100; ++line)
            builder.add(line, ShapeId{0}, Level::Info, 12);
        builder.add(0, ShapeId{1}, Level::Info, 1'000'000);
        builder.add(99, ShapeId{1}, Level::Info, 1);
        const Trends trends(*std::move(builder).finish(),
                            *clustersOf(censusOf({{"steady"}, {"burst"}})));

        QCOMPARE(std::ranges::count(trends.of(0), 255), Trends::MaxBars);
        QCOMPARE(trends.of(1).front(), 255);
        QCOMPARE(trends.of(1)[1], 0);
        QCOMPARE(trends.of(1).back(), 1);
    }

    void findsTheEventAtALine()
    {
        const LogPointer log = logOf("\nalpha\n\n\nbeta\ngamma\n");
        QCOMPARE(eventAtLine(log->events, allEvents(*log), 1), 0U);
        QCOMPARE(eventAtLine(log->events, allEvents(*log), 4), 0U);
        QCOMPARE(eventAtLine(log->events, allEvents(*log), 5), 1U);
        QCOMPARE(eventAtLine(log->events, EventSet::range(0, 2), 99), 1U);
        QVERIFY(!eventAtLine(log->events, allEvents(*log), 1, SourceId{1}));
    }

    void findsTheEventAtATimeWhereTimesRunBackwards()
    {
        const LogPointer log = logOf(
            "2026-03-01T10:00:05 INFO a\n2026-03-01T10:00:09 INFO b\n2026-03-01T10:00:07 INFO c\n");
        const auto at = [&](const char *time) {
            return eventAtTime(log->events, allEvents(*log), clockTime(time));
        };
        QCOMPARE(at("2026-03-01T09:00:00"), 0U);
        QCOMPARE(at("2026-03-01T10:00:06"), 2U);
        QCOMPARE(at("2026-03-01T11:00:00"), 1U);
        QVERIFY(!eventAtTime(logOf("no time\n")->events, EventSet::range(0, 1),
                             clockTime("2026-03-01T09:00:00")));
    }

    void stepsFromErrorToError()
    {
        const LogPointer log = logOf(steadyLines(50));
        const EventSet within = EventSet::range(10, 45);
        QCOMPARE(nextError(log->events, within, {}, Direction::Forward), 19U);
        QCOMPARE(nextError(log->events, within, 19, Direction::Forward), 29U);
        QCOMPARE(nextError(log->events, within, {}, Direction::Backward), 39U);
        QVERIFY(!nextError(log->events, within, 39, Direction::Forward));
        QVERIFY(!nextError(log->events, within, 19, Direction::Backward));
        QVERIFY(!nextError(log->events, within, 0, Direction::Backward));
    }
};

THRESHER_TEST(TimelineTest)
#include "timelinetest.moc"
