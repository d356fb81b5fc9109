// Opens a log in the real window, works its controls, and prints how long each takes to show in a
// repainted table. Nothing waits for the threshold curve, as no user would.

#include "platform/platform.h"
#include "stopwatch.h"
#include "table/grouptable.h"
#include "ui/window/windowdriver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFile>
#include <QLineEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTest>
#include <QThreadPool>

#include <cstdio>

using namespace thresher;
using namespace thresher::bench;

namespace {

/// With more shapes, trigrams and low thresholds take minutes, and are left out.
constexpr std::size_t ManyShapes = 50'000;

double peakMemory()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        throw std::runtime_error("Peak memory is read from /proc, which is missing");
    const QString text = status.readAll();
    return 1024 * text.section("VmHWM:", 1).section("kB", 0, 0).toDouble();
}

class WindowBench {
public:
    WindowBench(QString path, QString word)
        : m_path(std::move(path))
        , m_word(std::move(word))
    {
    }

    void run();

private:
    void load();
    void moveThreshold(const char *name, Match match);
    void moveMode();
    void filterByLevel();
    void filterByRange();
    void search();
    void sort(const char *name, const std::string &column);
    void scroll();
    void cancelLoading();

    Session &session() const { return m_driver.session(); }
    bool hasManyShapes() const
    {
        return session().document()->source->census()->shapes.size() > ManyShapes;
    }

    void waitForRows(const Stopwatch::Condition &condition);
    /// The delay ends with the repainted table; holds count until the other views are done too.
    void measure(const std::function<void()> &gesture);
    void settle();
    /// Prints the laps since the last report, if there are any.
    void report(const char *name);

    QString m_path;
    QString m_word;
    test::WindowDriver m_driver;
    GroupTable &m_table = m_driver.table();
    Stopwatch m_stopwatch;
    std::vector<Lap> m_laps;
    std::vector<Lap> m_guessLaps; ///< Until provisional rows, where there were any.
    Milliseconds m_longestHold{};
    double m_memoryOfIndex = 0;
};

void WindowBench::run()
{
    const double memoryWhenEmpty = peakMemory();
    std::printf("%-32s %6s %10s %10s %12s\n", "", "times", "median ms", "worst ms", "GUI held ms");
    load();
    const double memoryWhenLoaded = peakMemory();
    const auto events = static_cast<double>(session().document()->eventCount());
    const std::size_t shapes = session().document()->source->census()->shapes.size();
    const int rows = session().answer()->rowCount();

    scroll();
    sort("sort by pattern", "pattern");
    sort("sort by count", "count");
    filterByLevel();
    filterByRange();
    search();
    if (!hasManyShapes()) {
        moveMode();
        moveThreshold("threshold, trigrams", Match::NgramSet);
        moveThreshold("threshold, word set", Match::TermSet);
    }
    moveThreshold("threshold, word order", Match::TermList);
    const double memoryWhenUsed = peakMemory();
    cancelLoading();

    std::printf("\n%.0f events, %zu shapes, %d clusters\n", events, shapes, rows);
    std::printf("GUI thread held for at most %.1f ms\n", m_longestHold.count());
    std::printf("Peak memory, empty window: %.0f MB\n", memoryWhenEmpty / 1e6);
    for (const auto &[when, bytes] :
         {std::pair("loaded", m_memoryOfIndex), std::pair("with incidents", memoryWhenLoaded),
          std::pair("after use", memoryWhenUsed)}) {
        std::printf("Peak memory, %s: %.0f MB, or %.1f bytes an event over the empty window\n",
                    when, bytes / 1e6, (bytes - memoryWhenEmpty) / events);
    }
}

void WindowBench::load()
{
    m_stopwatch.start();
    session().open({{m_path}});
    waitForRows([] { return true; });
    m_laps = {m_stopwatch.lap()};
    report("first rows");

    const auto isLoaded = [this] { return session().activity() == Session::Activity::None; };
    if (!isLoaded())
        waitForRows(isLoaded);
    m_laps = {m_stopwatch.lap()};
    report("loaded");
    m_memoryOfIndex = peakMemory();

    settle();
    m_laps = {m_stopwatch.lap()};
    report("with templates and incidents");
}

void WindowBench::moveThreshold(const char *name, Match match)
{
    m_driver.find<QSlider>("mode").setValue(static_cast<int>(match));
    settle();
    auto &slider = m_driver.find<QSlider>("threshold");
    const int loosest = hasManyShapes() ? 85 : 5;
    for (int value = 95; value >= loosest; value -= 5)
        measure([&] { slider.setValue(value); });
    report(name);
}

void WindowBench::moveMode()
{
    auto &slider = m_driver.find<QSlider>("mode");
    for (const int stop : {1, 2, 0, 1, 2, 0})
        measure([&] { slider.setValue(stop); });
    report("mode");
}

void WindowBench::filterByLevel()
{
    for (const char *name : {"level-debug", "level-warn", "level-error"}) {
        auto &button = m_driver.find<QAbstractButton>(name);
        if (!button.isVisible())
            continue;
        measure([&] { button.click(); });
        button.click();
        settle();
    }
    report("level filter");
}

void WindowBench::filterByRange()
{
    const Axis axis = session().answer()->timeline->axis();
    const int last = axis.bucketCount() - 1;
    for (const int tenths : {9, 5, 1}) {
        const AxisRange range = axis.rangeOf(last - last * tenths / 10, last);
        measure([&] { session().filterEditor().setRange(range); });
    }
    report("time filter");
    session().filterEditor().setRange({});
    settle();
}

void WindowBench::search()
{
    auto &box = m_driver.find<QLineEdit>("search");
    // These mean the same, yet none can be answered from the one before.
    for (const QString &spelling : {m_word, QString(u'"' + m_word + u'"'), m_word.toUpper()}) {
        box.setText(spelling);
        measure([&] { QTest::keyClick(&box, Qt::Key_Return); });
    }
    report("text search");
    session().filterEditor().clearFilters();
    settle();
}

void WindowBench::sort(const char *name, const std::string &column)
{
    for (const Qt::SortOrder direction : {Qt::AscendingOrder, Qt::DescendingOrder})
        measure([&] { emit m_table.orderRequested({column, direction}); });
    report(name);
    emit m_table.orderRequested({});
    settle();
}

void WindowBench::scroll()
{
    QScrollBar &bar = *m_table.verticalScrollBar();
    bar.setValue(bar.maximum() / 2);
    while (m_laps.size() < 20 && bar.value() < bar.maximum())
        measure([&] { bar.triggerAction(QAbstractSlider::SliderPageStepAdd); });
    report("scroll a page");
}

/// The window obeys at once, so this waits until the reading thread has stopped too.
void WindowBench::cancelLoading()
{
    auto *readers = qApp->findChild<QThreadPool *>("loading");
    for (int round = 0; round < 3; ++round) {
        bool isWellUnderWay = false;
        const QObject scope;
        QObject::connect(
            &session().loader(), &Loader::progressed, &scope,
            [&](const Progress::State &state) { isWellUnderWay = 3 * state.done > state.total; });
        session().close();
        session().open({{m_path}});
        m_stopwatch.waitUntil([&] { return isWellUnderWay || !session().loader().isLoading(); });
        if (!session().loader().isLoading())
            continue;

        m_stopwatch.start();
        m_driver.find<QAction>("cancel").trigger();
        // With the event loop running, the search for incidents in what was read would start.
        readers->waitForDone();
        m_laps.push_back(m_stopwatch.lap());
    }
    report("cancel while loading");
}

void WindowBench::waitForRows(const Stopwatch::Condition &condition)
{
    const auto hasRows = [this] {
        return session().answer() && session().answer()->rowCount() > 0;
    };
    m_stopwatch.waitForPaint(
        *m_table.viewport(), [&] { return hasRows() && condition(); },
        [&] { return session().isIdle() && !hasRows(); });
    if (!hasRows())
        throw std::runtime_error("The table is empty. " + m_driver.notice().toStdString());
}

void WindowBench::measure(const std::function<void()> &gesture)
{
    m_stopwatch.start();
    const AnswerPointer::weak_type before = session().answer();
    gesture();
    const auto isExact = [this] { return !session().analyzer().isBehind(); };
    waitForRows([&] { return isExact() || session().answer() != before.lock(); });
    if (!isExact()) {
        m_guessLaps.push_back(m_stopwatch.lap());
        waitForRows(isExact);
    }
    const Milliseconds delay = m_stopwatch.lap().delay;
    settle();
    m_laps.push_back({delay, m_stopwatch.lap().longestHold});
}

void WindowBench::settle()
{
    m_stopwatch.waitUntil([this] { return session().isIdle(); });
    // The last result has yet to be painted.
    QCoreApplication::processEvents();
}

void WindowBench::report(const char *name)
{
    std::vector<Lap> laps = std::exchange(m_laps, {});
    if (laps.empty())
        return;
    std::ranges::sort(laps, {}, &Lap::delay);
    const Milliseconds median =
        (laps[(laps.size() - 1) / 2].delay + laps[laps.size() / 2].delay) / 2;
    const Milliseconds hold = std::ranges::max(laps, {}, &Lap::longestHold).longestHold;
    m_longestHold = std::max(m_longestHold, hold);
    std::printf("%-32s %6zu %10.1f %10.1f %12.1f\n", name, laps.size(), median.count(),
                laps.back().delay.count(), hold.count());
    std::fflush(stdout);
    m_laps = std::exchange(m_guessLaps, {});
    report("  its provisional rows");
}

} // namespace

int main(int argc, char **argv)
try {
    platform::tuneAllocatorForWindow();
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2 || arguments.size() > 3) {
        std::fputs("Usage: bench_window FILE [WORD]\n"
                   "WORD is searched for, and must be in the log. The default is error.\n",
                   stderr);
        return 2;
    }
    WindowBench(arguments[1], arguments.value(2, "error")).run();
    return 0;
} catch (const std::exception &exception) {
    std::fprintf(stderr, "bench_window: %s\n", exception.what());
    return 1;
}
