#include "log/slices.h"

#include "core/pipeline.h"

#include <QScopeGuard>

#include <mutex>

namespace thresher {

namespace {

constexpr std::size_t SliceWords = SliceSize / EventSet::WordBits;

/// Hands out slices in order, and reports progress as it does.
class SliceQueue {
public:
    SliceQueue(const EventSet &events, const Progress &progress)
        : m_events(events)
        , m_progress(progress)
    {
    }

    /// An error ends the other threads' work too.
    Result<> drain(const SliceVisitor &visit)
    {
        const auto stopAll = qScopeGuard([this] {
            const std::scoped_lock lock(m_mutex);
            m_nextWord = m_events.words().size();
        });
        while (true) {
            ASSIGN_OR_RETURN(const Slice slice, next());
            if (slice.firstWord == slice.endWord)
                return {};
            RETURN_IF_ERROR(visit(slice));
        }
    }

private:
    Result<Slice> next()
    {
        const std::scoped_lock lock(m_mutex);
        const std::uint64_t done = m_events.rowOf(m_nextWord * EventSet::WordBits);
        RETURN_IF_ERROR(m_progress.report({done, m_events.size(), done}));
        const std::size_t end = std::min(m_nextWord + SliceWords, m_events.words().size());
        return Slice{&m_events, std::exchange(m_nextWord, end), end};
    }

    const EventSet &m_events;
    const Progress &m_progress;
    std::mutex m_mutex;
    std::size_t m_nextWord = 0;
};

} // namespace

Result<> forEachSlice(const EventSet &events, int threads,
                      const std::function<SliceVisitor()> &createVisitor, const Progress &progress)
{
    SliceQueue queue(events, progress);
    return runSideBySide(events.words().size() > SliceWords ? threads : 1, [&]() -> Task {
        return [&queue, visit = createVisitor()] { return queue.drain(visit); };
    });
}

} // namespace thresher
