#pragma once

#include "core/progress.h"

#include <QElapsedTimer>

namespace thresher {

/// Prints a notice, a warning or an error on standard error. Log text in it stays text.
void say(const QString &message);

/// As above, with the cure as an option.
void say(const Notice &notice);

/// From now on say() prints nothing, for when standard error is a log that is being read.
void keepQuiet();

/// Makes the exit status 1, whatever else the command goes on to do.
void noteFailure();
bool hasNotedFailure();

/// Shows nothing, and cancels on Ctrl-C.
Progress interruptible();

/// Shows how far a step is on standard error, if that is a terminal and the step takes a while, and
/// leaves no trace. Its progress() cancels on Ctrl-C, terminal or not.
class ProgressBar {
public:
    enum class Unit { Bytes, Other };

    explicit ProgressBar(QString activity, Unit unit = Unit::Other);
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    /// It must not outlive the bar.
    Progress progress();

    /// Clears its line for a message. It is drawn again below that.
    void hide();

private:
    void draw(const Progress::State &state);

    QString m_activity;
    Unit m_unit;
    QElapsedTimer m_clock;
    qint64 m_nextDrawing;
    bool m_isShown = false;
};

} // namespace thresher
