#include "jobs/job.h"
#include "jobs/discard.h"
#include "jobs/latestvalue.h"
#include "support/testprogram.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace thresher;

namespace {

/// Work that goes on until the test opens the gate, or until it is cancelled.
struct Gate {
    QSemaphore opened;
    std::atomic<bool> wasCancelled = false;
};

auto waitingAt(const std::shared_ptr<Gate> &gate, int value)
{
    return [gate, value](const Progress &progress) -> Result<int> {
        while (!gate->opened.tryAcquire(1, 1)) {
            if (!progress.report({3, 10, 7})) {
                gate->wasCancelled = true;
                return cancellation();
            }
        }
        return value;
    };
}

auto giving(int value)
{
    return [value](const Progress &) -> Result<int> { return value; };
}

} // namespace

class JobTest : public QObject {
    Q_OBJECT

    std::shared_ptr<Gate> m_gate;
    QList<int> m_handled;

    std::function<void(Result<int>)> collect()
    {
        return [this](const Result<int> &value) { m_handled << value.value_or(-1); };
    }

private slots:
    void init()
    {
        m_gate = std::make_shared<Gate>();
        m_handled.clear();
    }

    void worksOnAnotherThread()
    {
        Job job;
        QSignalSpy busy(&job, &Job::busyChanged);
        QThread *worker = nullptr;
        job.start([](const Progress &) -> Result<QThread *> { return QThread::currentThread(); },
                  [&](const Result<QThread *> &thread) { worker = *thread; });
        QTRY_VERIFY(!job.isBusy());
        QVERIFY(worker && worker != QThread::currentThread());
        QCOMPARE(busy.size(), 2);
    }

    void handlesEveryRequestInTurn()
    {
        Job job;
        job.start(waitingAt(m_gate, 1), collect(), Job::Overtake::InTurn);
        job.start(giving(2), collect(), Job::Overtake::InTurn);
        job.start(giving(3), collect(), Job::Overtake::InTurn);
        m_gate->opened.release();
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(m_handled, (QList{1, 2, 3}));
    }

    void letsTheLatestRequestWin()
    {
        Job job;
        job.start(waitingAt(m_gate, 1), collect());
        job.start(giving(2), collect());
        job.start(giving(3), collect());
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(m_handled, QList{3});
        QVERIFY(m_gate->wasCancelled);
    }

    void deliversDuringAStreamOfRequests()
    {
        Job job;
        job.start(waitingAt(m_gate, 1), collect());
        job.start(giving(2), collect(), Job::Overtake::Never);
        job.start(giving(3), collect(), Job::Overtake::Never);
        m_gate->opened.release();
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(m_handled, (QList{1, 3}));
    }

    void givesUpStaleWorkOnceRequestsPause()
    {
        Job job;
        job.start(waitingAt(m_gate, 1), collect());
        job.start(giving(2), collect(), Job::Overtake::WhenSettled);
        QTRY_COMPARE(m_handled, QList{2});
    }

    void handlesNothingAfterCancel()
    {
        Job job;
        job.start(waitingAt(m_gate, 1), collect());
        job.start(giving(2), collect(), Job::Overtake::Never);
        job.cancel();
        QVERIFY(!job.isBusy());
        QTRY_VERIFY(m_gate->wasCancelled);
        job.start(giving(3), collect());
        QTRY_COMPARE(m_handled, QList{3});
    }

    void cancelsWhenItsOwnerDies()
    {
        auto job = std::make_unique<Job>(Job::Lane::Loading);
        job->start(waitingAt(m_gate, 1), collect());
        job.reset();
        QTRY_VERIFY(m_gate->wasCancelled);
        QVERIFY(m_handled.isEmpty());
    }

    void mayBeRestartedOrDestroyedByItsHandler()
    {
        auto job = std::make_unique<Job>();
        job->start(giving(1), [&](const Result<int> &) {
            job->start(giving(2), [&](const Result<int> &) { job.reset(); });
        });
        QTRY_VERIFY(!job);
    }

    void reportsProgress()
    {
        Job job;
        std::uint64_t events = 0;
        connect(&job, &Job::progressed, [&](const Progress::State &now) { events = now.events; });
        job.start(waitingAt(m_gate, 1), collect());
        QTRY_COMPARE(events, 7U);
    }

    void turnsAnExceptionIntoAnError()
    {
        Job job;
        QString message;
        job.start([](const Progress &) -> Result<> { throw std::bad_alloc(); },
                  [&](const Result<> &outcome) { message = outcome.error().message; });
        QTRY_VERIFY(message.contains("memory"));
    }

    void freesOnAnotherThread()
    {
        std::atomic<QThread *> freeing = nullptr;
        discardInBackground({this, [&](JobTest *) { freeing = QThread::currentThread(); }});
        QTRY_VERIFY(freeing.load());
        QVERIFY(freeing != QThread::currentThread());
    }

    void keepsOnlyTheLatestValue()
    {
        LatestValue<int> slot;
        slot.put(1);
        slot.put(2);
        QCOMPARE(slot.take(), 2);
        QVERIFY(!slot.take());
    }
};

THRESHER_TEST(JobTest)
#include "jobtest.moc"
