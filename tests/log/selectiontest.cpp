#include "log/selection.h"
#include "log/eventreader.h"
#include "logsamples.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <numeric>
#include <set>

using namespace thresher;
using test::must;

Q_DECLARE_METATYPE(FilterSettings)

class SelectionTest : public QObject {
    Q_OBJECT

private slots:
    void setsAgreeWithPlainOnes()
    {
        QVERIFY(test::holds([](const std::set<std::uint16_t> &members, std::uint16_t probe) {
            EventSet set;
            for (const EventNumber member : members)
                set = set.united(EventSet::range(member, member + 1));
            RC_ASSERT(set.size() == members.size());
            std::uint64_t row = 0;
            for (const EventNumber member : members) {
                RC_ASSERT(set.at(row) == member);
                RC_ASSERT(set.rowOf(member) == row++);
            }
            const EventSet below = EventSet::range(0, probe);
            RC_ASSERT(set.contains(probe) == members.contains(probe));
            RC_ASSERT(set.intersected(below).size() == set.rowOf(probe));
            RC_ASSERT(set.without(below).size() == set.size() - set.rowOf(probe));
        }));
    }

    void addressesHundredsOfMillionsOfRows()
    {
        const EventSet set = EventSet::range(5, 200'000'005);
        QCOMPARE(set.at(199'999'999), 200'000'004U);
        QCOMPARE(set.rowOf(150'000'005), 150'000'000U);
    }

    void filteringAfterAScanEqualsFilteringDuringIt_data()
    {
        QTest::addColumn<FilterSettings>("filter");
        QTest::newRow("level") << FilterSettings{"level>=warn"};
        QTest::newRow("word") << FilterSettings{"zürich -cache"};
        QTest::newRow("trace") << FilterSettings{"ioexception level=error"};
        QTest::newRow("time") << FilterSettings{.since = *parseTime("2026-03-01 14:00:00")};
        QTest::newRow("nothing") << FilterSettings{"absent"};
    }

    void filteringAfterAScanEqualsFilteringDuringIt()
    {
        QFETCH(FilterSettings, filter);
        const EventSet events =
            must(filterEvents(*m_log, allEvents(*m_log), must(Filter::compile(filter))));
        QCOMPARE(test::describe(*must(takeCensus(*m_log, events))),
                 test::describe(*test::scanTexts({m_text}, {.filter = filter})->census));
    }

    void findsWordsThatAreNotInTheStoredBytes_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("where");
        QTest::newRow("escaped") << QByteArray("{\"msg\":\"no \\u0064isk\"}\n") << "disk";
        QTest::newRow("coloured") << QByteArray("2026-03-01 10:00:00 INFO no \x1b[31mdisk\x1b[0m\n")
                                  << "\"no disk\"";
        QTest::newRow("added") << QByteArray("192.0.2.1 - - [01/Mar/2026:10:00:00 +0000] "
                                             "\"GET /a HTTP/1.1\" 404 12\n")
                               << "found";
    }

    void findsWordsThatAreNotInTheStoredBytes()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, where);
        const LogPointer log = test::scanTexts({line.repeated(10).toStdString()});
        const Filter filter = must(Filter::compile({where}));
        QCOMPARE(must(filterEvents(*log, allEvents(*log), filter)).size(), 10U);
    }

    void findsACrashInTheMinuteOfTheLineBeforeIt()
    {
        const LogPointer log =
            test::scanTexts({"2026-03-01 10:00:00 INFO up\nKilled\n2026-03-01 10:05:00 INFO up\n"});
        const Filter filter = must(Filter::compile({"killed level>=error time<2026-03-01T10:01"}));
        QCOMPARE(must(filterEvents(*log, allEvents(*log), filter)).size(), 1U);
    }

    void findsTheEventsOfAGroup()
    {
        std::vector<std::uint32_t> apart(m_log->census->shapes.size());
        std::iota(apart.begin(), apart.end(), 0);
        const Grouping grouping(m_log->census, apart);
        const EventSet events =
            eventsOfGroups(*m_log, allEvents(*m_log), grouping, std::vector<GroupIndex>{3});
        const Tally &tally = grouping.group(3).tally;
        QCOMPARE(events.size(), tally.count);

        std::vector<std::string> messages;
        must(forEachEvent(*m_log, events, [&](EventNumber, const EventView &event) {
            messages.emplace_back(event.message());
            return Result<>();
        }));
        QCOMPARE(messages.size(), tally.count);
        QCOMPARE(messages.front(), tally.sample);
    }

private:
    const std::string m_text = test::madeUpLog(40'000, 1);
    const LogPointer m_log = test::scanTexts({m_text});
};

THRESHER_TEST(SelectionTest)
#include "selectiontest.moc"
