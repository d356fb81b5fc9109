#include "incidents/incidents.h"
#include "log/scanner.h"
#include "madeupservice.h"
#include "query/commandline.h"
#include "sources/logsource.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using test::Dice;
using test::MadeUpService;
using test::must;
using test::Request;
using Kind = Incident::Kind;

namespace {

QuerySources open(const MadeUpService &service)
{
    return {sourceOf(must(Scanner({inputFromMemory("test.log", service.log())}, {}).scan()))};
}

QueryResult ask(const QuerySources &sources, const Filters &filters = {})
{
    return must(run(sources, {filters, {.view = IncidentsView}}));
}

std::vector<Incident> incidentsOf(const std::function<void(Request &, Dice &)> &fault)
{
    return ask(open({.hasHabits = true, .fault = fault})).table().incidents->listed;
}

/// To the nearest five minutes from 12:00, as in `60-70`.
QString minutesOf(const Incident &incident)
{
    const auto minute = [](Position position) {
        return 5 * std::lround((static_cast<double>(position) / 1e6 - 1'772'366'400) / 300);
    };
    return QString("%1-%2").arg(minute(incident.range.from)).arg(minute(incident.range.until));
}

QString describe(const std::vector<Incident> &incidents)
{
    QStringList rows;
    for (const Incident &incident : incidents) {
        // Beside a job that logs errors, the symptom names the kind too.
        const QString symptom = QString(incident.symptom).remove(R"( "request served")");
        rows << QStringList{minutesOf(incident), symptom, incident.where()}.join(';');
    }
    return rows.join('|');
}

void failOneNode(Request &request, Dice &dice)
{
    request.hasFailed |= request.isBetween(70, 80) && request.node() == 2 && dice.chance(0.6);
}

} // namespace

class IncidentsTest : public QObject {
    Q_OBJECT

private slots:
    void findsRisingErrorsAndWhatCameBefore()
    {
        QStringList steps{"deploying release 7", "feature flag flipped"};
        const std::vector<Incident> found = incidentsOf([&](Request &request, Dice &dice) {
            if (request.minute > 70 - steps.size() && !steps.isEmpty())
                request.lineBefore = steps.takeFirst().toStdString();
            failOneNode(request, dice);
        });
        QCOMPARE(describe(found), "70-80;level>=error;node=node-2");
        QCOMPARE(found[0].precursors.size(), 2U);
        QCOMPARE(found[0].precursors[0].text, "deploying release 7");
        QVERIFY(found[0].summary.endsWith("where node=node-2, after “feature flag flipped”."));
    }

    void findsSlowness()
    {
        const std::vector<Incident> found = incidentsOf([](Request &request, Dice &) {
            if (request.isBetween(40, 55) && request.route == "/item")
                request.took += 3000;
        });
        QCOMPARE(found.size(), 1U);
        QCOMPARE(minutesOf(found[0]), "40-55");
        QVERIFY(found[0].symptom.startsWith("took_ms>"));
        QCOMPARE(found[0].where(), "route=/item");
    }

    void namesNoCauseWhereThereIsNone()
    {
        QCOMPARE(describe(incidentsOf([](Request &request, Dice &dice) {
                     request.hasFailed |= request.minute > 90 && dice.chance(0.3);
                 })),
                 "90-120;level>=error;");
    }

    void blamesTheSourceThatFellSilent()
    {
        const std::vector<Incident> found = incidentsOf([](Request &request, Dice &dice) {
            request.isLogged = !request.isBetween(70, 80) || request.node() != 1;
            failOneNode(request, dice);
        });
        QCOMPARE(describe(found), "70-80;level>=error;node=node-1");
        QCOMPARE(found[0].causes.at(1).where, "node=node-2");
        QVERIFY(found[0].summary.contains("node=node-1 fell silent"));
    }

    void findsSilences()
    {
        QCOMPARE(describe(incidentsOf([](Request &request, Dice &) {
                     request.isLogged = request.minute < 80 || request.pod != 6;
                 })),
                 "80-120;pod=api-6;pod=api-6");
        const MadeUpService frozen{.fault = [](Request &request, Dice &) {
            request.isLogged = !request.isBetween(50, 60);
        }};
        QCOMPARE(describe(ask(open(frozen)).table().incidents->listed), "50-60;source~*;");
    }

    void takesAReplacedPodForNone()
    {
        QCOMPARE(describe(incidentsOf([](Request &request, Dice &) {
                     if (request.minute > 60 && request.pod == 6)
                         request.pod = 14;
                 })),
                 "");
    }

    void findsKindsThatStopOrAppear()
    {
        double due = 0;
        const std::vector<Incident> found = incidentsOf([&](Request &request, Dice &dice) {
            if (request.minute > due && request.minute < 95) {
                request.lineBefore = "lease renewed";
                due += 0.5;
            } else if (request.isBetween(30, 40) && dice.chance(0.3)) {
                request.lineBefore = "falling back to the replica";
            }
        });
        QCOMPARE(describe(found),
                 R"(95-120;"lease renewed";|30-40;"falling back to the replica";)");
        QCOMPARE(found[0].kind, Kind::Stopped);
        QCOMPARE(found[1].kind, Kind::Appeared);
    }

    void keepsSeparateIncidentsApart()
    {
        QCOMPARE(describe(incidentsOf([](Request &request, Dice &dice) {
                     request.hasFailed |= request.isBetween(25, 35) && request.pod == 3;
                     failOneNode(request, dice);
                 })),
                 "70-80;level>=error;node=node-2|25-35;level>=error;pod=api-3");
    }

    void goesByLineWithoutTimes()
    {
        const QueryResult result = ask(open({.hasTimes = false, .fault = failOneNode}));
        const Incidents &incidents = *result.table().incidents;
        QCOMPARE(incidents.axis.unit(), Axis::Unit::Line);
        QCOMPARE(incidents.listed.size(), 1U);
        QCOMPARE(incidents.listed[0].where(), "node=node-2");
        const auto start = std::get<std::uint64_t>(cellOf(result.table().column("start")->cell(0)));
        QVERIFY(start > 5400 && start < 5800);
    }

    void givesEventsThatItsSearchFinds()
    {
        const QuerySources sources = open({.fault = failOneNode});
        const QueryResult result = ask(sources);
        const Incident &incident = result.table().incidents->listed.at(0);
        const Filters picked{.range = incident.range, .focus = incident.symptom};
        const Rank first = 0;
        QCOMPARE(must(result.table().eventsOf({&first, 1}, 0, {})).events->words(),
                 must(run(sources, {picked})).selection.events->words());

        const QueryResult afterPicking = ask(sources, picked);
        QCOMPARE(describe(afterPicking.table().incidents->listed), describe({incident}));
        QCOMPARE(CommandLine::of(afterPicking, {"a.log"}).text(), "thresh incidents a.log");
    }

    void keepsQuietAboutHabits()
    {
        QStringList alarms;
        for (int seed = 1; seed <= 50; ++seed) {
            const QueryResult result = ask(open({.seed = static_cast<std::uint64_t>(seed),
                                                 .requests = 1000 * (1 + seed % 5),
                                                 .minutes = seed % 2 == 0 ? 120.0 : 1440.0,
                                                 .hasHabits = true}));
            if (const auto &found = result.table().incidents->listed; !found.empty())
                alarms << QString("%1: %2 %3").arg(seed).arg(minutesOf(found[0]), found[0].summary);
        }
        qInfo("%lld of 50 quiet logs have an incident", alarms.size());
        QVERIFY2(alarms.size() <= 2, qPrintable(alarms.join('\n')));
    }
};

THRESHER_TEST(IncidentsTest)
#include "incidentstest.moc"
