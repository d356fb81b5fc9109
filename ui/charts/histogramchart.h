#pragma once

#include "charts/sweepchart.h"

namespace thresher {

/// How the numbers of a field are spread.
class HistogramChart : public SweepChart {
    Q_OBJECT

public:
    /// The bounds are plain text, formatted by the caller.
    struct Bin {
        QString from;
        QString to;
        std::uint64_t count = 0;
    };

    explicit HistogramChart(QWidget *parent = nullptr);

    /// In ascending order; a few dozen at most.
    void setBins(std::vector<Bin> bins);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QString summary() const override;
    QString describe(int column) const override;
    void restyle() override;
    void paintOverlay(QPainter &painter) override;

private:
    std::vector<Bin> m_bins;
    std::uint64_t m_total = 0;
};

} // namespace thresher
