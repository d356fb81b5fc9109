#pragma once

#include "fields/summary.h"

#include <QWidget>

#include <array>

class QLabel;

namespace thresher {

class HistogramChart;

/// The minimum, median, 99th percentile, maximum and histogram of a slot.
class NumbersView : public QWidget {
    Q_OBJECT

public:
    NumbersView();

    void setNumbers(const FieldSummary &field);

private:
    std::array<QLabel *, 4> m_figures{};
    HistogramChart *m_histogram;
};

} // namespace thresher
