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

namespace {

const QString Failures = "status>=500";
const QString LastMinutes = "time>=2026-03-01T13:36:00Z";

QuerySources open(const std::string &text)
{
    return {sourceOf(must(Scanner({inputFromMemory("test.log", text)}, {}).scan()))};
}

QueryResult explain(const QuerySources &sources, const Filters &filters)
{
    return must(run(sources, {filters, {.view = ExplainView}}));
}

QString causesOf(const QueryResult &result)
{
    QStringList causes;
    for (const Cause &cause : result.table().explanation->causes)
        causes << cause.where;
    return causes.join('|');
}

QString causesOf(const MadeUpService &service, const QString &focus = Failures)
{
    return causesOf(explain(open(service.log()), {.focus = focus}));
}

/// From the 60th minute to the 90th, most of the requests that are `affected` fail.
MadeUpService failing(const std::function<bool(const Request &)> &affected)
{
    return {.fault = [=](Request &request, Dice &dice) {
        request.hasFailed |= request.isBetween(60, 90) && affected(request) && dice.chance(0.8);
    }};
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheLevelThatExplains()
    {
        QCOMPARE(causesOf(failing([](auto &request) { return request.pod == 5; })), "pod=api-5");
        QCOMPARE(causesOf(failing([](auto &request) { return request.node() == 1; })),
                 "node=node-1");
        QStringList pods = causesOf(failing([](auto &request) {
                               return request.pod == 1 || request.pod == 5;
                           })).split('|');
        pods.sort();
        QCOMPARE(pods.join('|'), "pod=api-1|pod=api-5");
    }

    void combinesUpToThreeFields()
    {
        QCOMPARE(causesOf(failing([](auto &request) {
                     return request.node() == 2 && request.route == "/search"
                            && request.bitrate == 2000;
                 })),
                 "node=node-2 route=/search bitrate=2000");
    }

    void findsIndependentCauses()
    {
        QCOMPARE(causesOf(failing(
                     [](auto &request) { return request.pod == 3 || request.route == "/item"; })),
                 "route=/item|pod=api-3");
    }

    void takesNumbersAsAmountsAndAsCodes()
    {
        QCOMPARE(causesOf(failing([](auto &request) { return request.bytes > 10'000; })),
                 "bytes>10000");
        QCOMPARE(causesOf(failing([](auto &request) { return request.bitrate == 8000; })),
                 "bitrate=8000");
        QCOMPARE(causesOf(failing([](auto &request) { return request.tenant == 1002; })),
                 "tenant=1002");
    }

    void blamesNothingForChance()
    {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            MadeUpService service = failing([](auto &) { return true; });
            service.seed = seed;
            service.requests = 2000;
            QCOMPARE(causesOf(service), "");
        }
        const QueryResult result = explain(open(MadeUpService().log()), {.focus = "took_ms>1s"});
        QCOMPARE(result.table().rowCount, 0U);
        QCOMPARE(result.table().whenEmpty.title, "Nothing sets these apart");
    }

    void looksPastRestatementsAndEffects()
    {
        const MadeUpService service{.fault = [](Request &request, Dice &dice) {
            request.hasFailed |= request.pod == 7 && dice.chance(0.3);
            request.moreFields =
                request.hasFailed ? R"(,"fine":"no","why":"upstream")" : R"(,"fine":"yes")";
            if (request.hasFailed && dice.chance(0.8))
                request.took = 30'000;
        }};
        const QueryResult result = explain(open(service.log()), {.focus = Failures});
        QCOMPARE(causesOf(result), "pod=api-7");
        QCOMPARE(result.table().explanation->restatingFields.join(' '), "level fine why");
    }

    void keepsACauseThatEqualsTheFocus()
    {
        QCOMPARE(causesOf({.fault = [](auto &request,
                                       auto &) { request.hasFailed = request.pod == 7; }}),
                 "pod=api-7");
    }

    void givesRowsThatTheirSearchesBearOut()
    {
        const QuerySources sources =
            open(failing([](auto &request) { return request.pod == 5; }).log());
        const auto count = [&](const QString &search) {
            return must(run(sources, {{.search = search}})).selection.size();
        };
        const QueryResult result = explain(sources, {.focus = "level>=error"});
        const Explanation &explanation = *result.table().explanation;
        QCOMPARE(causesOf(result), "pod=api-5");
        QCOMPARE(explanation.focusCount, count(Failures));
        QCOMPARE(explanation.otherCount, count("status=200"));
        QCOMPARE(explanation.incomparableCount, count("logger=cache"));
        QCOMPARE(explanation.causes[0].focusCount, count("pod=api-5 status=503"));
        QCOMPARE(explanation.causes[0].otherCount, count("pod=api-5 status=200"));
        const Rank first = 0;
        QCOMPARE(must(result.table().eventsOf({&first, 1}, 0, {})).events->size(),
                 explanation.causes[0].focusCount);
        QCOMPARE(CommandLine::of(result, {"a.log"}).text(),
                 "thresh explain a.log --focus 'level>=error'");
    }

    void tellsARiseFromWhatWasAlwaysBad()
    {
        MadeUpService service{.fault = [](Request &request, Dice &dice) {
            request.hasFailed |= request.node() == 0 && dice.chance(0.4);
            request.hasFailed |=
                request.minute >= 96 && request.bitrate == 1200 && dice.chance(0.4);
        }};
        const QuerySources sources = open(service.log());
        QCOMPARE(causesOf(explain(sources, {.focus = Failures + ' ' + LastMinutes})),
                 "bitrate=1200");
        QCOMPARE(causesOf(explain(sources, {.search = Failures, .focus = LastMinutes})),
                 "bitrate=1200");
        QCOMPARE(causesOf(explain(sources, {.focus = Failures})), "node=node-0|bitrate=1200");
        QCOMPARE(causesOf(explain(sources, {.search = "time<2026-03-01T13:00:00Z",
                                            .focus = Failures + " time>=2026-03-01T12:30:00Z"})),
                 "node=node-0");
    }

    void doesNotBlameTheCounterForARange()
    {
        const QuerySources sources = open(MadeUpService().log());
        const Position start = sources.current->log()->events.time(6000).micros();
        QCOMPARE(causesOf(explain(sources, {.range = AxisRange{start, INT64_MAX}})), "");
    }

    void saysWhenThereIsNothingToCompare()
    {
        const QuerySources sources = open(MadeUpService{.requests = 50}.log());
        QCOMPARE(explain(sources, {.focus = "absent"}).table().whenEmpty.title,
                 "Nothing to explain");
        QCOMPARE(explain(sources, {.focus = "pod~*"}).table().whenEmpty.title,
                 "Nothing to compare with");
        QCOMPARE(explain(open(""), {.focus = Failures}).table().rowCount, 0U);
    }
};

THRESHER_TEST(ExplainTest)
#include "explaintest.moc"
