#include "inspector/numbersview.h"

#include "charts/histogramchart.h"
#include "inspector/labels.h"
#include "theme/localized.h"

#include <QGridLayout>

namespace thresher {
namespace {

std::vector<HistogramChart::Bin> binsOf(const FieldSummary &field)
{
    std::vector<HistogramChart::Bin> bins;
    for (const auto &[from, until, count] : field.histogram) {
        const bool hasOneNumber = field.type == FieldType::Integer && until - from == 1;
        bins.push_back({figureText(from, unitOf(field.type)),
                        figureText(hasOneNumber ? from : until, unitOf(field.type)), count});
    }
    return bins;
}

} // namespace

NumbersView::NumbersView()
    : m_histogram(new HistogramChart)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    const QString titles[] = {tr("Min"), tr("p50"), tr("p90"), tr("p99"), tr("Max")};
    for (int column = 0; QLabel * &figure : m_figures) {
        figure = makeLabel();
        figure->setObjectName(QStringLiteral("figure"));
        figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        figure->setAlignment(Qt::AlignTop);
        figure->setAccessibleDescription(titles[column]);
        grid->addWidget(makeQuietLabel(titles[column]), 0, column);
        grid->addWidget(figure, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    m_histogram->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    grid->addWidget(m_histogram, 2, 0, 1, -1);
    connect(m_histogram, &HistogramChart::columnsPicked, this, &NumbersView::binsPicked);
}

void NumbersView::setNumbers(const FieldSummary &field)
{
    const NumberSummary &numbers = field.numbers;
    const auto exact = [&](double number) { return figureText(number, unitOf(field.type)); };
    const auto percentile = [&](double number) {
        return numbers.isEstimate ? tr("≈ %1").arg(exact(number)) : exact(number);
    };
    const QString texts[] = {exact(numbers.minimum), percentile(numbers.p50),
                             percentile(numbers.p90), percentile(numbers.p99),
                             exact(numbers.maximum)};
    for (std::size_t figure = 0; figure < m_figures.size(); ++figure) {
        m_figures[figure]->setText(texts[figure]);
        m_figures[figure]->setToolTip(texts[figure]);
    }
    m_histogram->setBins(binsOf(field));
}

void NumbersView::setPickable(bool isPickable)
{
    m_histogram->setPickable(isPickable);
}

} // namespace thresher
