#include "inspector/inspector.h"

#include "inspector/labels.h"
#include "inspector/markedtextview.h"
#include "inspector/slotspage.h"
#include "inspector/variantspage.h"
#include "inspector/whypage.h"
#include "templates/pattern.h"
#include "theme/emptystate.h"
#include "theme/localized.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace thresher {
namespace {

QToolButton *makeButton(const char *name, Icon icon, const QString &text, const QString &toolTip)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setToolTip(toolTip);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    return button;
}

QString titleOf(const Inspection &inspection)
{
    const std::uint32_t label = inspection.grouping->group(inspection.group).label;
    if (inspection.kind == Inspection::Kind::Template)
        return Inspector::tr("Template %1").arg(label);
    return label == 0 ? Inspector::tr("Unclustered") : Inspector::tr("Cluster %1").arg(label);
}

} // namespace

struct Inspector::Private {
    QWidget *makeContent();
    void showPattern() const;
    void showSummary(const QString &remark = {}) const;
    void findVariants();
    void showVariants(const std::vector<Variant> &variants) const;

    Group group() const { return inspection.grouping->group(inspection.group); }
    bool isCluster() const { return inspection.kind == Inspection::Kind::Cluster; }

    Inspection inspection;
    Job variantsJob;
    QStackedLayout *stack = nullptr;
    QLabel *title = makeLabel();
    QLabel *summary = makeQuietLabel();
    QToolButton *copyButton =
        makeButton("copyRegex", Icon::Copy, tr("Copy as regex"),
                   tr("Copy a regular expression with a group for each slot"));
    QToolButton *exportButton =
        makeButton("exportTemplate", Icon::Export, tr("Export…"),
                   tr("Save the events as CSV, with a column for each slot"));
    MarkedTextView *pattern = new MarkedTextView(tr("Pattern"));
    QTabWidget *tabs = new QTabWidget;
    SlotsPage *slotsPage = new SlotsPage;
    VariantsPage *variantsPage = new VariantsPage;
    WhyPage *whyPage = new WhyPage;
};

QWidget *Inspector::Private::makeContent()
{
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    title->setObjectName(QStringLiteral("inspectorTitle"));
    summary->setObjectName(QStringLiteral("inspectorSummary"));
    pattern->setObjectName(QStringLiteral("inspectedPattern"));
    exportButton->setToolButtonStyle(Qt::ToolButtonIconOnly);
    tabs->setDocumentMode(true);
    tabs->setAccessibleName(tr("Inspector sections"));
    tabs->tabBar()->setAccessibleName(tabs->accessibleName());
    tabs->addTab(slotsPage, tr("Slots"));
    tabs->addTab(variantsPage, tr("Templates"));
    tabs->addTab(whyPage, tr("Why grouped"));

    auto *titleRow = new QHBoxLayout;
    titleRow->setSpacing(2);
    titleRow->addWidget(title, 1);
    titleRow->addWidget(copyButton);
    titleRow->addWidget(exportButton);
    auto *head = new QVBoxLayout;
    head->setContentsMargins(PanelMargins);
    head->setSpacing(4);
    head->addLayout(titleRow);
    head->addWidget(pattern);
    head->addWidget(summary);

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(tabs, 1);
    return content;
}

void Inspector::Private::showPattern() const
{
    if (inspection.grouping)
        pattern->setPattern(group().pattern,
                            slotsPage->isVisible() ? slotsPage->currentSlot() : -1);
}

void Inspector::Private::showSummary(const QString &remark) const
{
    const std::uint64_t count = group().tally.count;
    const double share = static_cast<double>(count) / inspection.grouping->census()->events;
    const QString size = tr("Events: %1 (%2).").arg(countText(count), shareText(share));
    summary->setText((size + u' ' + remark).trimmed());
}

/// Unlike the other pages, this works behind a closed tab too, so that a rare variant is told of.
void Inspector::Private::findVariants()
{
    if (!inspection.grouping || !isCluster() || !inspection.templates)
        return variantsJob.cancel();
    variantsJob.start(
        [inspection = inspection](const Progress &) -> Result<std::vector<Variant>> {
            return templatesInCluster(*inspection.grouping, inspection.group,
                                      *inspection.templates);
        },
        [this](const Result<std::vector<Variant>> &variants) {
            if (variants)
                showVariants(*variants);
            else
                showSummary(variants.error().message);
        });
}

void Inspector::Private::showVariants(const std::vector<Variant> &variants) const
{
    variantsPage->setVariants(*inspection.templates, variants);
    tabs->setTabText(tabs->indexOf(variantsPage),
                     tr("Templates %1").arg(countText(variants.size())));
    if (variants.size() > 1)
        showSummary(
            tr("Events in the rarest template: %1.").arg(countText(variants.front().tally.count)));
}

Inspector::Inspector(QWidget *parent)
    : QWidget(parent)
    , m_private(std::make_unique<Private>())
{
    setAccessibleName(tr("Inspector"));
    auto *empty = new EmptyState;
    empty->setMessage(Icon::Sidebar, tr("Nothing is selected"),
                      tr("Select a cluster or a template to see the values that vary in it."));
    m_private->stack = new QStackedLayout(this);
    m_private->stack->addWidget(empty);
    m_private->stack->addWidget(m_private->makeContent());

    const auto showPattern = [this] { m_private->showPattern(); };
    connect(m_private->slotsPage, &SlotsPage::currentSlotChanged, this, showPattern);
    connect(m_private->tabs, &QTabWidget::currentChanged, this, showPattern);
    connect(m_private->copyButton, &QToolButton::clicked, this, &Inspector::copyAsRegex);
    connect(m_private->exportButton, &QToolButton::clicked, this,
            [this] { emit exportRequested(m_private->inspection.group); });
    connect(m_private->slotsPage, &SlotsPage::filterRequested, this, &Inspector::filterRequested);
    connect(m_private->slotsPage, &SlotsPage::fieldActivated, this, &Inspector::fieldActivated);
    connect(m_private->variantsPage, &VariantsPage::templateActivated, this,
            [this](GroupIndex templateIndex) {
                // While the job runs, the rows are those of the last inspection.
                if (!m_private->variantsJob.isBusy())
                    emit templateActivated(templateIndex);
            });
    connect(m_private->whyPage, &WhyPage::clusterActivated, this, &Inspector::clusterActivated);
}

Inspector::~Inspector()
{
    // The children outlive m_private, and signal as they are taken apart.
    m_private->tabs->disconnect(this);
    m_private->slotsPage->disconnect(this);
}

void Inspector::inspect(const Inspection &inspection)
{
    Private &panel = *m_private;
    if (inspection == panel.inspection)
        return;
    panel.inspection = inspection;
    panel.slotsPage->inspect(inspection);
    panel.whyPage->inspect(inspection);
    panel.findVariants();
    panel.stack->setCurrentIndex(inspection.grouping ? 1 : 0);
    if (!inspection.grouping)
        return;

    panel.title->setText(titleOf(inspection));
    panel.showPattern();
    panel.showSummary();
    panel.exportButton->setVisible(!panel.isCluster() && inspection.log);
    panel.tabs->setTabVisible(panel.tabs->indexOf(panel.variantsPage),
                              panel.isCluster() && inspection.templates);
    panel.tabs->setTabVisible(panel.tabs->indexOf(panel.whyPage),
                              panel.isCluster() && inspection.vectors && inspection.log);
}

void Inspector::setCurrentShape(ShapeId shape)
{
    m_private->whyPage->setShape(shape);
}

void Inspector::copyAsRegex()
{
    if (m_private->inspection.grouping) {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(patternRegex(m_private->group().pattern)));
    }
}

} // namespace thresher
