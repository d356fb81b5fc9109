#pragma once

#include "fields/summary.h"

#include <QWidget>

#include <array>

class QLabel;

namespace thresher {

class HistogramChart;

/// The minimum, the percentiles, the maximum and the histogram of a field or a slot.
class NumbersView : public QWidget {
    Q_OBJECT

public:
    NumbersView();

    void setNumbers(const FieldSummary &field);
    /// Whether the user can pick some bins of the histogram.
    void setPickable(bool isPickable);

signals:
    /// Positions in FieldSummary::histogram. Both are included.
    void binsPicked(int first, int last);

private:
    std::array<QLabel *, 5> m_figures{};
    HistogramChart *m_histogram;
};

} // namespace thresher
