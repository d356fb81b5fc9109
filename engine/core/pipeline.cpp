#include "core/pipeline.h"

#include "core/guarded.h"

#include <QThread>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace thresher {

namespace {

class Pipeline {
public:
    void run(PipelineWorker &worker)
    {
        while (runOnePiece(worker)) {}
    }

    const Result<> &outcome() const { return m_outcome; }

private:
    bool runOnePiece(PipelineWorker &worker)
    {
        std::unique_lock fetching(m_fetchMutex);
        if (m_isFinished)
            return false;
        const std::uint64_t turn = m_fetched++;
        const Result<bool> fetched = guarded([&] { return worker.fetch(); });
        if (!fetched.value_or(false))
            m_isFinished = true;
        fetching.unlock();
        if (fetched && !*fetched)
            return false;

        const Result<> processed =
            fetched.and_then([&](bool) { return guarded([&] { return worker.process(); }); });
        commitInTurn(worker, turn, processed);
        return true;
    }

    void commitInTurn(PipelineWorker &worker, std::uint64_t turn, const Result<> &processed)
    {
        std::unique_lock committing(m_commitMutex);
        m_turnChanged.wait(committing, [&] { return m_committed == turn; });
        if (m_outcome)
            m_outcome = processed ? guarded([&] { return worker.commit(); }) : processed;
        if (!m_outcome)
            m_isFinished = true;
        ++m_committed;
        m_turnChanged.notify_all();
    }

    std::atomic<bool> m_isFinished = false;
    std::mutex m_fetchMutex;
    std::uint64_t m_fetched = 0;
    std::mutex m_commitMutex;
    std::condition_variable m_turnChanged;
    std::uint64_t m_committed = 0;
    Result<> m_outcome;
};

} // namespace

// The threads are our own: in a shared pool, workers that wait for their turn could starve the
// window's short jobs.
Result<> runSideBySide(int threads, const std::function<Task()> &create)
{
    std::vector<Task> tasks(threads > 0 ? threads : QThread::idealThreadCount());
    std::vector<Result<>> outcomes(tasks.size());
    RETURN_IF_ERROR(guarded([&] {
        std::ranges::generate(tasks, create);
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < tasks.size(); ++i)
            helpers.emplace_back([&, i] { outcomes[i] = guarded(tasks[i]); });
        return tasks.front()();
    }));
    for (const Result<> &outcome : outcomes)
        RETURN_IF_ERROR(outcome);
    return {};
}

Result<> runPipeline(int threads, const std::function<std::unique_ptr<PipelineWorker>()> &create)
{
    Pipeline pipeline;
    RETURN_IF_ERROR(runSideBySide(threads, [&]() -> Task {
        return [&pipeline, worker = std::shared_ptr(create())] {
            pipeline.run(*worker);
            return Result<>();
        };
    }));
    return pipeline.outcome();
}

} // namespace thresher
