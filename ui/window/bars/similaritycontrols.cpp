#include "window/bars/similaritycontrols.h"

#include "charts/curvechart.h"
#include "session/session.h"
#include "theme/logtext.h"
#include "window/labels.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QSlider>

namespace thresher {

namespace {

/// The slider moves in hundredths, and the number box takes thousandths.
constexpr int SliderStep = 10;

QStringList modeNames()
{
    return {SimilarityControls::tr("Word order"), SimilarityControls::tr("Word set"),
            SimilarityControls::tr("Trigrams")};
}

} // namespace

SimilarityControls::SimilarityControls(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_mode(new QSlider(Qt::Horizontal))
    , m_modeName(plainLabel())
    , m_threshold(new QSlider(Qt::Horizontal))
    , m_thresholdBox(new QDoubleSpinBox)
    , m_curve(new CurveChart)
{
    setUpMode();
    setUpThreshold();

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(plainLabel(tr("Mode"), QPalette::PlaceholderText));
    layout->addWidget(m_mode);
    layout->addWidget(m_modeName);
    layout->addSpacing(12);
    layout->addWidget(plainLabel(tr("Loose"), QPalette::PlaceholderText));
    layout->addWidget(m_threshold, 1);
    layout->addWidget(plainLabel(tr("Strict"), QPalette::PlaceholderText));
    layout->addWidget(m_thresholdBox);
    layout->addWidget(m_curve);

    connect(&session, &Session::viewSettingsChanged, this, &SimilarityControls::showSettings);
    connect(&session.analyzer(), &Analyzer::curveChanged, m_curve, &CurveChart::setCurve);
    showSettings();
}

void SimilarityControls::setUpMode()
{
    m_mode->setObjectName("mode");
    m_mode->setAccessibleName(tr("Mode"));
    m_mode->setRange(0, static_cast<int>(Match::NgramSet));
    m_mode->setPageStep(1);
    m_mode->setTickPosition(QSlider::TicksBelow);
    m_mode->setFixedWidth(64);
    m_mode->setToolTip(plainToolTip(tr("Word order (termlist): the same words in the same places.\n"
                                       "Word set (termset): the same words anywhere.\n"
                                       "Trigrams (ngramset): similar spelling.")));
    for (const QString &name : modeNames()) {
        m_modeName->setMinimumWidth(
            std::max(m_modeName->minimumWidth(), fontMetrics().horizontalAdvance(name)));
    }
    connect(m_mode, &QSlider::valueChanged, this, [this](int stop) {
        m_session.changeViewSettings(
            [stop](ViewSettings &next) { next.cluster.match = static_cast<Match>(stop); });
    });
}

void SimilarityControls::setUpThreshold()
{
    m_threshold->setObjectName("threshold");
    m_threshold->setRange(0, MaxThreshold / SliderStep);
    m_threshold->setPageStep(5);
    m_threshold->setMinimumWidth(90);
    m_thresholdBox->setObjectName("thresholdBox");
    m_thresholdBox->setDecimals(3);
    m_thresholdBox->setRange(0, 1);
    m_thresholdBox->setSingleStep(0.01);
    m_thresholdBox->setKeyboardTracking(false);
    for (QWidget *control : std::initializer_list<QWidget *>{m_threshold, m_thresholdBox}) {
        control->setAccessibleName(tr("Threshold"));
        control->setToolTip(tr("How alike events must be to share a cluster (Alt+arrows)"));
    }

    connect(m_threshold, &QSlider::valueChanged, this,
            [this](int value) { setThreshold(value * SliderStep); });
    connect(m_thresholdBox, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { setThreshold(qRound(value * MaxThreshold)); });
    connect(m_curve, &CurveChart::thresholdPicked, this, &SimilarityControls::setThreshold);
}

void SimilarityControls::setThreshold(int threshold)
{
    m_session.changeViewSettings(
        [threshold](ViewSettings &next) { next.cluster.threshold = threshold; });
}

void SimilarityControls::showSettings()
{
    const ClusterSettings &settings = m_session.viewSettings().cluster;
    const QSignalBlocker mode(m_mode);
    const QSignalBlocker slider(m_threshold);
    const QSignalBlocker box(m_thresholdBox);
    m_mode->setValue(static_cast<int>(settings.match));
    m_modeName->setText(modeNames().at(m_mode->value()));
    m_mode->setAccessibleDescription(m_modeName->text());
    m_threshold->setValue((settings.threshold + SliderStep / 2) / SliderStep);
    m_thresholdBox->setValue(static_cast<double>(settings.threshold) / MaxThreshold);
    m_curve->setThreshold(settings.threshold);

    // Templates need no tuning.
    setEnabled(!m_session.viewSettings().listsTemplates());
}

} // namespace thresher
