#include "inspector/whypage.h"

#include "inspector/labels.h"
#include "inspector/markedtextview.h"
#include "inspector/rowlist.h"
#include "theme/logtext.h"

#include <QVBoxLayout>

#include <cmath>

namespace thresher {
namespace {

int thousandths(double similarity)
{
    // Rounded down, so that a similarity below the threshold never reads as equal to it.
    return static_cast<int>(std::floor(similarity * MaxThreshold + 1e-9));
}

QString thousandthsText(int value)
{
    return QLocale().toString(static_cast<double>(value) / MaxThreshold, 'f', value % 10 ? 3 : 2);
}

} // namespace

WhyPage::WhyPage()
    : m_verdict(makeLabel())
    , m_comparison(new QWidget)
    , m_text(new MarkedTextView(tr("This event")))
    , m_firstText(new MarkedTextView(tr("The cluster's first event")))
    , m_nearestTitle(makeQuietLabel())
    , m_nearestList(new RowList(tr("Nearest other cluster"), 1))
{
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_text->setObjectName(QStringLiteral("comparedEvent"));
    m_nearestList->setObjectName(QStringLiteral("nearestCluster"));
    m_comparison->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto *comparison = new QVBoxLayout(m_comparison);
    comparison->setContentsMargins({});
    for (MarkedTextView *view : {m_text, m_firstText}) {
        comparison->addWidget(makeQuietLabel(view->accessibleName()));
        comparison->addWidget(view);
    }
    column().addWidget(m_verdict);
    column().addWidget(m_comparison);
    column().addWidget(m_nearestTitle);
    column().addWidget(m_nearestList);
    column().addStretch(1);
    showExplanation(std::nullopt);

    connect(m_nearestList, &RowList::picked, this, [this] {
        if (!job().isBusy())
            emit clusterActivated(m_nearest);
    });
}

void WhyPage::setShape(ShapeId shape)
{
    if (std::exchange(m_shape, shape) != shape)
        requestRefresh();
}

void WhyPage::refresh()
{
    if (!inspection().vectors || !inspection().grouping->groupOf(m_shape)) {
        job().cancel();
        return showExplanation(std::nullopt);
    }
    using Explanation = Result<std::optional<WhyGrouped>>;
    job().start(
        [inspection = inspection(), shape = m_shape](const Progress &) -> Explanation {
            return whyGrouped(*inspection.vectors, *inspection.grouping, shape);
        },
        [this](const Explanation &why) {
            showExplanation(why.value_or(std::nullopt));
            if (!why)
                m_verdict->setText(why.error().message);
        });
}

void WhyPage::showExplanation(const std::optional<WhyGrouped> &why)
{
    m_comparison->setVisible(why && !why->isFirstShape);
    m_nearestTitle->setVisible(why.has_value());
    showNearest(why ? why->nearestOther : std::nullopt);
    if (!why)
        return m_verdict->setText(tr("Select an event of this cluster to see why it is here."));
    const std::uint32_t label = inspection().grouping->group(why->group).label;
    const bool isElsewhere = why->group != inspection().group && label != 0;
    m_verdict->setText(isElsewhere
                           ? tr("This event is in cluster %1. %2").arg(label).arg(verdict(*why))
                           : verdict(*why));
    m_text->setMarkedText(why->text);
    m_firstText->setMarkedText(why->firstText);
}

QString WhyPage::verdict(const WhyGrouped &why) const
{
    const ClusterSettings &settings = inspection().clusterSettings;
    if (inspection().grouping->group(why.group).label == 0)
        return tr("This event resembles none of the clusters, and no more are allowed.");
    if (why.isFirstShape)
        return tr("Apart from masked values, this event is the same as the cluster's first.");
    const int similarity = thousandths(why.similarity);
    const QString sentence =
        similarity < settings.threshold && settings.linkage == Linkage::Connected
            ? tr("Its similarity to the cluster's first event is %1, below the threshold of %2, "
                 "but a chain of similar events connects them.")
            : tr("Its similarity to the cluster's first event is %1, and the threshold is %2.");
    return sentence.arg(thousandthsText(similarity), thousandthsText(settings.threshold));
}

void WhyPage::showNearest(const std::optional<WhyGrouped::Neighbour> &nearest)
{
    if (!nearest) {
        m_nearestTitle->setText(tr("No other cluster has anything in common with it."));
        return m_nearestList->setRows({});
    }
    constexpr std::size_t LongestPattern = 1000;
    const std::string_view pattern = inspection().grouping->group(nearest->group).pattern;
    m_nearest = nearest->group;
    m_nearestTitle->setText(tr("Nearest other cluster, with its similarity"));
    m_nearestList->setRows({{.text = std::string(clipped(pattern, LongestPattern)),
                             .figure = thousandthsText(thousandths(nearest->similarity)),
                             .toolTip = displayText(pattern)}});
}

} // namespace thresher
