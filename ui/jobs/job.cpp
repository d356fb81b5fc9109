#include "jobs/job.h"

#include "core/guarded.h"
#include "jobs/latestvalue.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>

namespace thresher {

using namespace std::chrono_literals;

namespace {

constexpr auto ProgressInterval = 50ms;
constexpr auto SettleTime = 120ms;

/// A Job holds one thread at most, and no Job should have to wait for another.
constexpr int ThreadsInALane = 32;

/// The application owns the pools, and so waits at its end for work that was cancelled.
QThreadPool *poolOf(Job::Lane lane)
{
    const QString name =
        lane == Job::Lane::Loading ? QStringLiteral("loading") : QStringLiteral("interaction");
    QObject *application = QCoreApplication::instance();
    auto *pool = application->findChild<QThreadPool *>(name, Qt::FindDirectChildrenOnly);
    if (!pool) {
        pool = new QThreadPool(application);
        pool->setObjectName(name);
        pool->setMaxThreadCount(ThreadsInALane);
    }
    return pool;
}

} // namespace

/// What the work's thread shares with the Job.
struct Job::Run {
    std::atomic<bool> isCancelled = false;
    LatestValue<Progress::State> state;
    Error thrown;

    void execute(const std::function<void(const Progress &)> &work)
    {
        const Result<> outcome = guarded([&] {
            work(Progress([this](const Progress::State &now) {
                state.put(now);
                return !isCancelled;
            }));
            return Result<>();
        });
        if (!outcome)
            thrown = outcome.error();
    }
};

Job::Job(Lane lane, QObject *parent)
    : QObject(parent)
    , m_lane(lane)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::finish);

    m_progressTimer.setInterval(ProgressInterval);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        m_state = m_run->state.take().value_or(m_state);
        emit progressed(m_state);
    });

    m_settleTimer.setInterval(SettleTime);
    m_settleTimer.setSingleShot(true);
    connect(&m_settleTimer, &QTimer::timeout, this, &Job::cancelRunning);
}

Job::~Job()
{
    cancelRunning();
}

void Job::cancel()
{
    m_waiting.clear();
    cancelRunning();
    updateBusy();
}

void Job::submit(Request request, Overtake overtake)
{
    if (overtake != Overtake::InTurn)
        m_waiting.clear();
    m_waiting.push_back(std::move(request));
    if (!m_run)
        launchWaiting();
    else if (overtake == Overtake::AtOnce)
        cancelRunning();
    else if (overtake == Overtake::WhenSettled)
        m_settleTimer.start();
    updateBusy();
}

void Job::launchWaiting()
{
    m_run = std::make_shared<Run>();
    m_state = {};
    m_handle = std::move(m_waiting.front().handle);
    m_watcher.setFuture(QtConcurrent::run(
        poolOf(m_lane), [run = m_run, work = std::move(m_waiting.front().work)]() mutable {
            // What the work captured may be large, and is better freed on this thread.
            run->execute(std::exchange(work, {}));
        }));
    m_waiting.pop_front();
    m_progressTimer.start();
}

void Job::cancelRunning()
{
    if (m_run)
        m_run->isCancelled = true;
    m_handle = {};
    m_progressTimer.stop();
    m_settleTimer.stop();
}

void Job::finish()
{
    const auto handle = std::exchange(m_handle, {});
    const auto run = std::exchange(m_run, {});
    m_progressTimer.stop();
    m_settleTimer.stop();

    const QPointer<Job> alive(this);
    if (handle)
        handle(run->thrown);
    if (!alive)
        return;
    if (!m_waiting.empty() && !m_run)
        launchWaiting();
    updateBusy();
}

void Job::updateBusy()
{
    const bool isBusy = m_handle || !m_waiting.empty();
    if (std::exchange(m_isBusy, isBusy) != isBusy)
        emit busyChanged(isBusy);
}

} // namespace thresher
