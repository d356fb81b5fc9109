#include "log/scanreporter.h"

namespace thresher {

namespace {

constexpr qint64 MillisecondsToFirstInterim = 40;
constexpr qint64 MillisecondsBetweenInterims = 150;

/// Whoever shows an interim log works on it too, so they come further apart as a scan goes on.
constexpr qint64 ScanTimePerPause = 2;
constexpr qint64 MostMillisecondsBetweenInterims = 2000;

/// An interim log copies every shape, and must not slow the scan much or double its memory.
constexpr qint64 ScanTimePerInterimTime = 10;
constexpr std::size_t MostShapesOfAnInterim = 200'000;

} // namespace

ScanReporter::ScanReporter(const std::vector<Input> &inputs, const Progress &progress,
                           std::function<void(const ScanTotals &)> publish)
    : m_inputs(inputs)
    , m_progress(progress)
    , m_publish(std::move(publish))
    , m_nextInterim(MillisecondsToFirstInterim)
{
    m_clock.start();
    for (const Input &input : inputs) {
        m_sources.push_back({.total = input.bytes->expectedSize()});
        m_total.total += m_sources.back().total;
    }
}

Result<> ScanReporter::blockCommitted(const Block &block, const ScanTotals &totals)
{
    if (m_publish && m_nextInterim.hasExpired() && totals.shapes.size() < MostShapesOfAnInterim) {
        QElapsedTimer cost;
        cost.start();
        m_publish(totals);
        const qint64 pause =
            std::clamp(m_clock.elapsed() / ScanTimePerPause, MillisecondsBetweenInterims,
                       MostMillisecondsBetweenInterims);
        m_nextInterim.setRemainingTime(std::max(pause, cost.elapsed() * ScanTimePerInterimTime));
    }

    const std::size_t index = indexOf(block.source);
    const Progress::State now{totals.sources[index].size, m_inputs[index].bytes->expectedSize(),
                              totals.sources[index].eventsRead};
    const Progress::State before = std::exchange(m_sources[index], now);
    const std::scoped_lock lock(m_mutex);
    m_total.done += now.done - before.done;
    m_total.total += now.total - before.total;
    m_total.events += now.events - before.events;
    return m_progress.report(m_total);
}

Result<> ScanReporter::reportAgain()
{
    const std::scoped_lock lock(m_mutex);
    return m_progress.report(m_total);
}

} // namespace thresher
