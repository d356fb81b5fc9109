#pragma once

#include "log/blockreader.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <mutex>

namespace thresher {

/// Tells a scan's caller how far it is, and paces its interim logs.
class ScanReporter {
public:
    /// `publish` may be empty. The arguments must outlive the reporter.
    ScanReporter(const std::vector<Input> &inputs, const Progress &progress,
                 std::function<void(const ScanTotals &)> publish);

    /// Blocks must come in order, but a pass may start again at the first source.
    [[nodiscard]] Result<> blockCommitted(const Block &block, const ScanTotals &totals);

    /// Gives the caller a chance to cancel while no block comes. Any thread may call it.
    [[nodiscard]] Result<> reportAgain();

private:
    const std::vector<Input> &m_inputs;
    const Progress &m_progress;
    std::function<void(const ScanTotals &)> m_publish;
    QElapsedTimer m_clock;
    QDeadlineTimer m_nextInterim;
    std::vector<Progress::State> m_sources;
    std::mutex m_mutex;
    Progress::State m_total;
};

} // namespace thresher
