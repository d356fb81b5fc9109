#include "analysis/fieldtimeline.h"
#include "analysis/logtimeline.h"
#include "fields/logfields.h"
#include "log/selection.h"
#include "templates/miner.h"

#include <benchmark/benchmark.h>

#include <random>

using namespace thresher;

namespace {

constexpr int EventCount = 20'000'000;

/// Short lines, since the log is held in memory. `took` has a long tail, as durations do.
std::string requests()
{
    std::mt19937_64 random(1);
    std::lognormal_distribution<double> took(3.7, 0.8);
    std::string text;
    for (int event = 0; event < EventCount; ++event) {
        text += "ts=" + std::to_string(1'772'366'400 + event / 1000)
                + (random() % 4 == 0 ? " msg=stored" : " msg=served") + " pod=p"
                + std::to_string(random() % 24)
                + " took=" + std::to_string(static_cast<int>(took(random))) + "ms\n";
    }
    return text;
}

/// A log whose fields have been read, and three in four of its events, as a filter would leave.
struct Subject {
    LogPointer log = Scanner({inputFromMemory("bench.log", requests())}, {}).scan().value();
    LogFields fields{log};
    std::vector<FieldColumnPointer> columns = fields.columns().value();
    Axis axis = axisOf(*log);
    GroupingPointer templates = mineTemplates(log->census).value();
    EventSet events =
        eventsOfGroups(*log, allEvents(*log), *templates, {groupsBySize(*templates).data(), 1});
};

template <typename Use>
void measure(benchmark::State &state, const char *field, Use use)
{
    static const Subject subject;
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(use(subject, *subject.fields.column(field).value()).value());
}

void summaryOfField(benchmark::State &state)
{
    measure(state, "took", [](const Subject &subject, const FieldColumn &column) {
        return subject.fields.summary(column, subject.events);
    });
}

void percentilesOverTime(benchmark::State &state)
{
    measure(state, "took", [](const Subject &subject, const FieldColumn &column) {
        return numbersOverTime(*subject.log, column, subject.events, subject.axis);
    });
}

void percentilesOfGroups(benchmark::State &state)
{
    measure(state, "took", [](const Subject &subject, const FieldColumn &column) {
        return numbersOfGroups(*subject.log, column, subject.events, *subject.templates);
    });
}

void stackedTimeline(benchmark::State &state)
{
    measure(state, "pod", [](const Subject &subject, const FieldColumn &column) {
        return stackByValues(*subject.log, column, subject.events, subject.axis, 8);
    });
}

} // namespace

BENCHMARK(summaryOfField)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(percentilesOverTime)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(percentilesOfGroups)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(stackedTimeline)->Unit(benchmark::kMillisecond)->UseRealTime();

BENCHMARK_MAIN();
