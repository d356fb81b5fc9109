#include "window/bars/activityindicator.h"

#include "theme/localized.h"
#include "window/labels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace thresher {

using namespace std::chrono_literals;

namespace {

constexpr auto Delay = 150ms;
constexpr auto TimeToEstimate = 400ms;
constexpr int BarSteps = 1000;

double shareDone(const Progress::State &state)
{
    return std::min(1.0, static_cast<double>(state.done) / static_cast<double>(state.total));
}

} // namespace

ActivityIndicator::ActivityIndicator(Session &session, QAction *cancel, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_label(plainLabel())
    , m_bar(new QProgressBar)
{
    m_label->setObjectName("activity");
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(140, 8);
    auto *button = new QToolButton;
    button->setObjectName("cancelButton");
    button->setDefaultAction(cancel);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_label);
    layout->addWidget(m_bar);
    layout->addWidget(button);

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(&session, &Session::activityChanged, this, &ActivityIndicator::showActivity);
    connect(&session, &Session::progressed, this, &ActivityIndicator::showProgress);
    hide();
}

void ActivityIndicator::showActivity()
{
    if (std::exchange(m_activity, m_session.activity()) == m_session.activity())
        return;
    if (m_activity == Session::Activity::None) {
        m_delay.stop();
        hide();
        return;
    }
    m_elapsed.start();
    m_delay.start(Delay);
    showProgress({});
}

void ActivityIndicator::showProgress(const Progress::State &state)
{
    m_bar->setMaximum(state.total == 0 ? 0 : BarSteps);
    if (state.total > 0)
        m_bar->setValue(static_cast<int>(shareDone(state) * BarSteps));

    QStringList parts = {title()};
    const bool isLoading = m_activity == Session::Activity::Loading;
    const bool readsBytes = (isLoading && !m_session.loader().loadingOrigin().table)
                            || m_activity == Session::Activity::LoadingBaseline;
    if (readsBytes && state.done > 0) {
        parts << (state.total == 0
                      ? sizeText(state.done)
                      : tr("%1 of %2").arg(sizeText(state.done), sizeText(state.total)));
    }
    if ((isLoading || readsBytes) && state.events > 0)
        parts << eventCountText(state.events);
    parts << timeLeft(state);
    parts.removeAll(QString());
    m_label->setText(parts.join(u" · "));
}

QString ActivityIndicator::title() const
{
    switch (m_activity) {
    case Session::Activity::Loading:
        return tr("Reading");
    case Session::Activity::LoadingBaseline:
        return tr("Reading the baseline");
    case Session::Activity::Exporting:
        return tr("Saving");
    default:
        return tr("Filtering and grouping");
    }
}

QString ActivityIndicator::timeLeft(const Progress::State &state) const
{
    const std::chrono::milliseconds elapsed(m_elapsed.elapsed());
    // An analysis has several stages, each with its own total.
    if (state.total == 0 || state.done == 0 || elapsed < TimeToEstimate
        || m_activity == Session::Activity::Analyzing) {
        return {};
    }
    const auto left = std::chrono::ceil<std::chrono::seconds>(elapsed * (1 / shareDone(state) - 1));
    return tr("%1 left").arg(durationText(std::max(left, 1s)));
}

} // namespace thresher
