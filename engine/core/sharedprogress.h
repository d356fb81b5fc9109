#pragma once

#include "core/progress.h"

#include <mutex>

namespace thresher {

/// Adds up what several threads have done, for one Progress. Once that cancels, it stops them all.
class SharedProgress {
public:
    /// `progress` must outlive it.
    SharedProgress(const Progress &progress, std::uint64_t total)
        : m_progress(progress)
        , m_state{0, total}
    {
    }

    [[nodiscard]] Result<> advance(std::uint64_t done)
    {
        const std::lock_guard lock(m_mutex);
        m_state.done += done;
        if (m_outcome)
            m_outcome = m_progress.report(m_state);
        return m_outcome;
    }

private:
    const Progress &m_progress;
    std::mutex m_mutex;
    Progress::State m_state;
    Result<> m_outcome;
};

} // namespace thresher
