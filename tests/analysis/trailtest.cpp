#include "analysis/trail.h"

#include "fields/logfields.h"
#include "log/eventreader.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QRandomGenerator>

using namespace thresher;
using test::must;

namespace {

LogPointer logOf(const std::vector<std::string> &sources)
{
    std::vector<Input> inputs;
    inputs.reserve(sources.size());
    for (const std::string &text : sources)
        inputs.push_back(inputFromMemory(QString::number(inputs.size()) + ".log", text));
    return must(Scanner(std::move(inputs), {}).scan());
}

/// "source:line+gap in milliseconds" for each step.
QString stepsText(const Log &log, const Trail &trail)
{
    QStringList steps;
    for (const auto &[event, gap] : trail.steps) {
        steps << QStringLiteral("%1:%2")
                         .arg(indexOf(log.events.source(event)))
                         .arg(log.events.line(event))
                     + (gap ? '+' + QString::number(*gap / 1000) : QString());
    }
    return steps.join(u' ');
}

} // namespace

class TrailTest : public QObject {
    Q_OBJECT

private slots:
    void picksTheIdOfARequest_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("id");
        const auto row = [](const char *name, const char *line, const char *id) {
            QTest::newRow(name) << QByteArray(line) << id;
        };
        row("trace first", R"({"msg":"ok","user_id":7,"requestId":"r-1","trace_id":"t-9"})", "t-9");
        row("request before a random value", R"({"msg":"ok","sha":"0a1b2c3d4e5f","req_id":"r-1"})",
            "r-1");
        row("random before a user", R"({"msg":"ok","user_id":7,"ctx":"7f3a09bc41d2"})",
            "7f3a09bc41d2");
        row("empty trace", R"({"msg":"ok","trace_id":"00000000","orderId":"81"})", "81");
        row("pair in a message", "2026-03-01 10:00:00 INFO paid, request_id=q17", "q17");
        row("none", R"({"msg":"ok","valid":"yes","pod":"api-4c894c","bytes":123456789})", "");
    }

    void picksTheIdOfARequest()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, id);
        const LogPointer log =
            must(LogFields(logOf({(line + '\n').repeated(3).toStdString()})).log());
        EventReader reader(*log);
        QCOMPARE(QString::fromStdString(idOf(must(reader.read(0))).value_or(NamedId()).value), id);
    }

    void findsWholeIdsInEverySourceInTimeOrder()
    {
        const LogPointer log =
            logOf({"2026-03-01 10:00:00.900 INFO [req-1] answered\n"
                   "2026-03-01 10:00:00.100 INFO [req-1] received\n"
                   "2026-03-01 10:00:00.950 INFO [req-12] received\n"
                   "2026-03-01 10:00:00.960 INFO [prereq-1] received\n",
                   R"({"ts":"2026-03-01T10:00:00.250Z","msg":"query","for":"REQ-1"})"
                   "\n"});
        const TrailPointer trail = must(followId(*log, {.value = "req-1"}));
        QCOMPARE(stepsText(*log, *trail), "0:2 1:1+150 0:1+650");
        QCOMPARE(trail->duration, 800'000);
        QCOMPARE(trail->longestGap, 650'000);
        QCOMPARE(trail->sourceCount, 2U);
    }

    void takesAnIdForTextAndNotForASearch()
    {
        const LogPointer log = logOf({"got -a=\"b\" /c/\ngot a=b c\n"});
        QCOMPARE(stepsText(*log, *must(followId(*log, {.value = "-a=\"b\" /c/"}))), "0:1");
    }

    void extendsToWhatAFreshSearchFinds()
    {
        QRandomGenerator random(3);
        std::string text;
        for (int line = 0; line < 200; ++line)
            text += QStringLiteral("2026-03-01 10:00:%1 INFO job j%2 ran\n")
                        .arg(random.bounded(10, 60))
                        .arg(random.bounded(12))
                        .toStdString();
        const LogPointer earlier = logOf({text.substr(0, text.size() / 2)});
        const LogPointer later = logOf({text});
        const TrailPointer fresh = must(followId(*later, {.value = "j1"}));
        QCOMPARE(stepsText(*later,
                           *must(extendTrail(*later, *must(followId(*earlier, {.value = "j1"}))))),
                 stepsText(*later, *fresh));
        for (std::uint32_t place = 0; const auto &[event, gap] : fresh->steps) {
            QVERIFY(gap.value_or(0) >= 0);
            QCOMPARE(fresh->stepOfMember[fresh->events->rowOf(event)], place++);
        }
    }

    void refusesAValueThatIsEverywhere()
    {
        const LogPointer log =
            logOf({QByteArray("a7\n").repeated(Trail::MostEvents + 1).toStdString()});
        QVERIFY(followId(*log, {.value = "a7"}).error().message.contains("Search for it instead"));
    }
};

THRESHER_TEST(TrailTest)
#include "trailtest.moc"
