#include "log/scanner.h"
#include "madeupservice.h"
#include "query/queryrunner.h"
#include "query/streamingplan.h"
#include "sources/logsource.h"

#include <benchmark/benchmark.h>

using namespace thresher;

namespace {

/// The shop writes six events for five requests. For twelve minutes, one node fails on one route.
std::string logOf(std::int64_t events)
{
    const auto fault = [](test::Request &request, test::Dice &dice) {
        request.hasFailed |= request.isBetween(70, 82) && request.node() == 2
                             && request.route == "/search" && dice.chance(0.5);
    };
    return test::MadeUpService{
        .requests = static_cast<int>(events * 5 / 6), .hasHabits = true, .fault = fault}
        .log();
}

/// All that `thresh` does for a query, from the scan to the table.
void answer(benchmark::State &state, const View *view, const char *focus)
{
    const Input input = inputFromMemory("bench.log", logOf(state.range()));
    const StreamingPlan plan = planStreaming({}, {{.focus = focus}, {.view = view}});
    for ([[maybe_unused]] const auto round : state) {
        const QuerySources sources{sourceOf(Scanner({input}, plan.scan).scan().value())};
        state.counters["rows"] = run(sources, plan.query).value().rowCount();
    }
}

void withSizes(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Arg(200'000)->Arg(2'000'000)->Unit(benchmark::kMillisecond);
    benchmark->MeasureProcessCPUTime()->UseRealTime();
}

} // namespace

BENCHMARK_CAPTURE(answer, cluster, ClustersView, "")->Apply(withSizes);
BENCHMARK_CAPTURE(answer, incidents, IncidentsView, "")->Apply(withSizes);
BENCHMARK_CAPTURE(answer, explain, ExplainView, "status>=500")->Apply(withSizes);
BENCHMARK_MAIN();
