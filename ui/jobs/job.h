#pragma once

#include "core/progress.h"

#include <QFutureWatcher>
#include <QTimer>

#include <deque>
#include <memory>
#include <optional>

namespace thresher {

/// Runs one kind of engine call in the background, one request at a time. The latest request wins.
///
///     m_job.start([log](const Progress &progress) { return takeCensus(*log, …, progress); },
///                 [this](Result<CensusPointer> census) { … });
///
/// The work runs on another thread and may outlive the Job, so it captures values and
/// `shared_ptr<const T>`, never `this`. The handler runs on the Job's thread and never after the
/// Job is gone, so it may capture the Job's owner. Cancelled work never reaches its handler.
class Job : public QObject {
    Q_OBJECT

public:
    /// Each lane has its own threads, so that a long read never delays a click.
    enum class Lane { Interaction, Loading };

    /// What a new request does to the one that is running.
    enum class Overtake {
        AtOnce, ///< Cancels it, since its result would be wrong now.
        WhenSettled, ///< Lets it deliver unless requests pause, as when a slider is let go.
        Never, ///< Lets it deliver, as for a log that keeps growing.
        InTurn, ///< Likewise, and drops no request that waits, as for a user's commands.
    };

    explicit Job(Lane lane = Lane::Interaction, QObject *parent = nullptr);
    /// Cancels the work without waiting for it.
    ~Job() override;

    /// `work` takes a `const Progress &` and returns a Result, which `handle` is given. An
    /// exception becomes an error. Requests that still wait are dropped, unless it is InTurn.
    template <typename Work, typename Handle>
    void start(Work work, Handle handle, Overtake overtake = Overtake::AtOnce)
    {
        auto outcome = std::make_shared<std::optional<decltype(work(Progress()))>>();
        submit({[outcome, work = std::move(work)](const Progress &progress) mutable {
                    outcome->emplace(work(progress));
                },
                [outcome, handle = std::move(handle)](const Error &thrown) mutable {
                    if (!*outcome)
                        outcome->emplace(tl::unexpected(thrown));
                    handle(std::move(**outcome));
                }},
               overtake);
    }

    /// No request made so far will be handled.
    void cancel();

    /// Whether a handler is still to be called.
    bool isBusy() const { return m_isBusy; }

signals:
    /// Not emitted between two requests that follow each other; false comes after the handler.
    void busyChanged(bool isBusy);

    /// The work's latest report, some twenty times a second. Short work emits none.
    void progressed(const thresher::Progress::State &state);

private:
    struct Request {
        std::function<void(const Progress &)> work;
        std::function<void(const Error &thrown)> handle;
    };
    struct Run;

    void submit(Request request, Overtake overtake);
    void launchWaiting();
    void cancelRunning();
    void finish();
    void updateBusy();

    Lane m_lane;
    bool m_isBusy = false;
    std::deque<Request> m_waiting;
    std::shared_ptr<Run> m_run;
    Progress::State m_state;
    std::function<void(const Error &)> m_handle;
    QFutureWatcher<void> m_watcher;
    QTimer m_progressTimer;
    QTimer m_settleTimer;
};

} // namespace thresher
