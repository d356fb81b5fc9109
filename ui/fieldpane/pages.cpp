#include "fieldpane/pages.h"

#include "inspector/labels.h"
#include "inspector/numbersview.h"
#include "theme/accessibility.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>

namespace thresher {

namespace {

/// Fewer fields are quicker to scroll through than to type.
constexpr std::size_t FewestFieldsToFilter = 16;

QVBoxLayout *createColumn(QWidget *page)
{
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QHBoxLayout *createUseButtons(const FieldActions &actions)
{
    const QString labels[] = {FieldPage::tr("Group"), FieldPage::tr("Stack"),
                              FieldPage::tr("Column"), FieldPage::tr("p99")};
    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    for (const FieldUse use : AllFieldUses) {
        actions.of(use)->setIconText(labels[static_cast<std::size_t>(use)]);
        auto *button = new QToolButton;
        button->setDefaultAction(actions.of(use));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumWidth(1);
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

QString noteOn(const Breakdown &breakdown)
{
    QStringList notes;
    if (!breakdown.measured.empty())
        notes << FieldPage::tr("p99 is that of %1.").arg(displayLine(breakdown.measured));
    constexpr std::size_t Measured = BreakdownRequest::MostMeasuredValues;
    if (breakdown.order == BreakdownRequest::Order::P99 && breakdown.field.distinct > Measured)
        notes << FieldPage::tr("The %1 commonest values are compared.").arg(countText(Measured));
    if (breakdown.field.isEstimate)
        notes << FieldPage::tr(
            "There are too many values to count them all, and the rarest are drawn from a sample.");
    return notes.join(u' ');
}

} // namespace

OverviewPage::OverviewPage(const FieldActions &actions)
    : m_nameFilter(new QLineEdit)
    , m_list(new FieldList(actions, tr("Fields")))
{
    m_nameFilter->setObjectName(QStringLiteral("fieldNameFilter"));
    m_nameFilter->setPlaceholderText(tr("Find a field"));
    m_nameFilter->setAccessibleName(m_nameFilter->placeholderText());
    addClearButton(*m_nameFilter);
    m_nameFilter->setContentsMargins(PanelMargins.left(), 0, PanelMargins.right(), 6);
    m_nameFilter->hide();
    m_list->setObjectName(QStringLiteral("fieldOverview"));
    m_list->setHeaderHidden(true);

    QVBoxLayout *column = createColumn(this);
    column->addWidget(m_nameFilter);
    column->addWidget(m_list);
    setFocusProxy(m_list);

    connect(m_nameFilter, &QLineEdit::textChanged, this, &OverviewPage::showRows);
    connect(m_nameFilter, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
}

void OverviewPage::setCatalogue(FieldCatalogue catalogue)
{
    m_catalogue = std::move(catalogue);
    m_nameFilter->setVisible(m_catalogue.fields.size() >= FewestFieldsToFilter
                             || !m_nameFilter->text().isEmpty());
    showRows();
}

void OverviewPage::showRows()
{
    m_list->setRows(overviewRows(m_catalogue, m_nameFilter->text().trimmed()));
}

FieldPage::FieldPage(const FieldActions &actions)
    : m_description(makeQuietLabel())
    , m_numbers(new NumbersView)
    , m_list(new FieldList(actions, tr("Values")))
    , m_note(makeQuietLabel())
{
    m_description->setObjectName(QStringLiteral("fieldDescription"));
    m_numbers->setObjectName(QStringLiteral("fieldNumbers"));
    m_list->setObjectName(QStringLiteral("fieldValues"));
    m_list->setHeaderLabels({tr("Value"), tr("Events"), tr("Errors"), tr("p99")});
    for (const int column : {FieldList::CountColumn, FieldList::ErrorsColumn, FieldList::P99Column})
        m_list->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    m_list->header()->setSectionsClickable(true);
    m_list->header()->setSortIndicatorShown(true);
    m_note->setContentsMargins(PanelMargins.left(), 4, PanelMargins.right(), 4);

    auto *head = new QVBoxLayout;
    head->setContentsMargins(PanelMargins.left(), 0, PanelMargins.right(), 4);
    head->setSpacing(4);
    head->addWidget(m_description);
    head->addLayout(createUseButtons(actions));
    head->addWidget(m_numbers);
    QVBoxLayout *column = createColumn(this);
    column->addLayout(head);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    setFocusProxy(m_list);

    connect(m_list->header(), &QHeaderView::sectionClicked, this, [this, &actions](int column) {
        showOrder();
        actions.orders[std::max(column - FieldList::CountColumn, 0)]->trigger();
    });
    connect(m_numbers, &NumbersView::binsPicked, this, [this](int first, int last) {
        if (const QString search = searchForBins(m_breakdown.field, first, last); !search.isEmpty())
            emit filterRequested(search);
    });
}

void FieldPage::setBreakdown(Breakdown breakdown, bool canFilter)
{
    if (breakdown.field.name != m_breakdown.field.name || breakdown.order != m_breakdown.order)
        m_list->setRows({});
    m_breakdown = std::move(breakdown);
    const FieldSummary &field = m_breakdown.field;
    m_description->setText(fieldDescription(field, m_breakdown.events));
    if (isQuantity(field))
        m_numbers->setNumbers(field);
    m_numbers->setPickable(canFilter);
    m_numbers->setVisible(isQuantity(field));
    showOrder();
    m_list->setRows(valueRows(m_breakdown));
    showText(*m_note, noteOn(m_breakdown));
}

/// The header would turn its mark round at each click, but the values always descend.
void FieldPage::showOrder()
{
    m_list->header()->setSortIndicator(FieldList::CountColumn + static_cast<int>(m_breakdown.order),
                                       Qt::DescendingOrder);
}

} // namespace thresher
