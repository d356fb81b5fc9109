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
    grid->setVerticalSpacing(2);
    const QString titles[] = {tr("Minimum"), tr("Median"), tr("p99"), tr("Maximum")};
    const int places[][2] = {{0, 0}, {1, 0}, {1, 2}, {0, 2}};
    for (std::size_t figure = 0; figure < m_figures.size(); ++figure) {
        const auto [row, column] = places[figure];
        QLabel *title = makeQuietLabel(titles[figure]);
        m_figures[figure] = makeLabel();
        m_figures[figure]->setObjectName(QStringLiteral("figure"));
        m_figures[figure]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_figures[figure]->setWordWrap(false);
        m_figures[figure]->setAccessibleDescription(titles[figure]);
        grid->addWidget(title, row, column);
        grid->addWidget(m_figures[figure], row, column + 1);
        grid->setColumnStretch(column + 1, 1);
    }
    m_histogram->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    grid->addWidget(m_histogram, 2, 0, 1, -1);
}

void NumbersView::setNumbers(const FieldSummary &field)
{
    const NumberSummary &numbers = field.numbers;
    const std::string_view unit = unitOf(field.type);
    const QString estimate = numbers.isEstimate ? tr("≈ %1") : QStringLiteral("%1");
    const QString texts[] = {
        figureText(numbers.minimum, unit), estimate.arg(figureText(numbers.p50, unit)),
        estimate.arg(figureText(numbers.p99, unit)), figureText(numbers.maximum, unit)};
    for (std::size_t figure = 0; figure < m_figures.size(); ++figure) {
        m_figures[figure]->setText(texts[figure]);
        m_figures[figure]->setToolTip(texts[figure]);
    }
    m_histogram->setBins(binsOf(field));
}

} // namespace thresher
