#include "stopwatch.h"

#include <QDeadlineTimer>
#include <QEvent>
#include <QWidget>

#include <stdexcept>

namespace thresher::bench {

using namespace std::chrono_literals;

Stopwatch::Stopwatch()
{
    m_heartbeat.setTimerType(Qt::PreciseTimer);
    connect(&m_heartbeat, &QTimer::timeout, this, &Stopwatch::noteBeat);
    m_heartbeat.start(1ms);
    start();
}

void Stopwatch::start()
{
    m_start = m_lastBeat = Clock::now();
    m_longestHold = {};
}

Lap Stopwatch::lap()
{
    noteBeat();
    return {m_lastBeat - m_start, m_longestHold};
}

void Stopwatch::waitUntil(const Condition &condition)
{
    const QDeadlineTimer patience(10min);
    while (!condition()) {
        if (patience.hasExpired())
            throw std::runtime_error("The window did not get there in time");
        m_loop.processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void Stopwatch::waitForPaint(QWidget &widget, const Condition &condition, const Condition &givesUp)
{
    m_endsAtPaint = condition;
    widget.installEventFilter(this);
    waitUntil([&] { return !m_endsAtPaint || givesUp(); });
    widget.removeEventFilter(this);
}

bool Stopwatch::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Paint && m_endsAtPaint && m_endsAtPaint())
        m_endsAtPaint = {};
    return false;
}

void Stopwatch::noteBeat()
{
    const Clock::time_point before = std::exchange(m_lastBeat, Clock::now());
    m_longestHold = std::max<Milliseconds>(m_longestHold, m_lastBeat - before);
}

} // namespace thresher::bench
