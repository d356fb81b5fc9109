#pragma once

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QSlider;

namespace thresher {

class CurveChart;
class Session;

/// The mode slider, and the threshold's slider, number box and curve. They act while dragged.
class SimilarityControls : public QWidget {
    Q_OBJECT

public:
    explicit SimilarityControls(Session &session, QWidget *parent = nullptr);

private:
    void setUpMode();
    void setUpThreshold();
    void setThreshold(int threshold);
    void showSettings();

    Session &m_session;
    QSlider *m_mode;
    QLabel *m_modeName;
    QSlider *m_threshold;
    QDoubleSpinBox *m_thresholdBox;
    CurveChart *m_curve;
};

} // namespace thresher
