#include "console.h"

#include "core/tr.h"
#include "export/terminaltext.h"
#include "platform/filename.h"
#include "platform/platform.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <cstdio>

namespace thresher {

namespace {

constexpr qint64 MillisecondsBeforeBar = 300;
constexpr qint64 MillisecondsPerDrawing = 100;
constexpr int BarWidth = 20;
constexpr const char *ClearLine = "\r\x1B[K";

// Like standard error and the exit status, these belong to the process.
bool isQuiet = false;
bool hasFailed = false;

std::optional<int> errorTerminalWidth()
{
    if (qgetenv("TERM") == "dumb")
        return {};
    return platform::terminalWidth(platform::StandardStream::Error);
}

QString gauge(double share)
{
    const int filled = qRound(share * BarWidth);
    return QString(filled, u'█') + QString(BarWidth - filled, u'░')
           + QStringLiteral(" %1%").arg(static_cast<int>(share * 100), 3);
}

QString optionFor(Setting setting)
{
    switch (setting) {
    case Setting::None:
        return {};
    case Setting::Encoding:
        return QStringLiteral("--encoding");
    case Setting::WholeLines:
        return QStringLiteral("--input-format lines");
    case Setting::LinePattern:
        return QStringLiteral("--line-pattern");
    case Setting::Year:
        return QStringLiteral("--year");
    case Setting::DateOrder:
        return QStringLiteral("--date-order");
    case Setting::TimeZone:
        return QStringLiteral("--timezone");
    case Setting::MaxShapes:
        return QStringLiteral("--max-shapes");
    case Setting::PlainPassword:
        return QStringLiteral("--allow-plain-password");
    case Setting::Recovery:
        return QStringLiteral("thresh unpack --recover");
    }
    Q_UNREACHABLE();
}

} // namespace

void say(const Notice &notice)
{
    say(describe(notice, optionFor));
}

void say(const QString &message)
{
    if (isQuiet)
        return;
    // A wrong call is quoted back, and may hold a password where none belongs.
    static const QRegularExpression password(
        QStringLiteral(R"(://[^/:@\s]*:\K[^/\s]+(?=@)|(?i)password=\K[^\s&"]+)"));
    const QString safe = spellFileNames(message).replace(password, QStringLiteral("***"));
    const std::string line = "thresh: " + visibleText(safe.toStdString()) + '\n';
    std::fputs(line.c_str(), stderr);
}

void keepQuiet()
{
    isQuiet = true;
}

void noteFailure()
{
    hasFailed = true;
}

bool hasNotedFailure()
{
    return hasFailed;
}

Progress interruptible()
{
    return Progress([](const Progress::State &) { return !platform::wasInterrupted(); });
}

ProgressBar::ProgressBar(QString activity, Unit unit)
    : m_activity(std::move(activity))
    , m_unit(unit)
    , m_nextDrawing(MillisecondsBeforeBar)
{
    m_clock.start();
}

ProgressBar::~ProgressBar()
{
    hide();
}

void ProgressBar::hide()
{
    if (std::exchange(m_isShown, false))
        std::fputs(ClearLine, stderr);
}

Progress ProgressBar::progress()
{
    if (!errorTerminalWidth())
        return interruptible();
    return Progress([this](const Progress::State &state) {
        if (m_clock.elapsed() >= m_nextDrawing && state.done > 0)
            draw(state);
        return !platform::wasInterrupted();
    });
}

void ProgressBar::draw(const Progress::State &state)
{
    const QLocale locale(QLocale::English);
    const double share =
        state.total > 0
            ? std::min(1.0, static_cast<double>(state.done) / static_cast<double>(state.total))
            : 0;
    QStringList parts{m_activity};
    if (share > 0)
        parts << gauge(share);
    if (m_unit == Unit::Bytes)
        parts << locale.formattedDataSize(static_cast<qint64>(state.done), 1);
    if (state.events > 0)
        parts << Tr::tr("%1 events").arg(locale.toString(qulonglong{state.events}));
    if (share > 0) {
        const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
        parts << Tr::tr("%1 s left").arg(std::ceil(seconds * (1 - share) / share), 0, 'f', 0);
    }

    const auto width = static_cast<std::size_t>(errorTerminalWidth().value_or(1) - 1);
    const std::string line = ClearLine + shortened(parts.join("  ").toStdString(), width);
    std::fputs(line.c_str(), stderr);
    m_isShown = true;
    m_nextDrawing = m_clock.elapsed() + MillisecondsPerDrawing;
}

} // namespace thresher
