#include "window/bars/groupingoptions.h"

#include "export/settingnames.h"
#include "session/session.h"
#include "shape/masker.h"
#include "theme/logtext.h"
#include "window/labels.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QSpinBox>

namespace thresher {

GroupingOptions::GroupingOptions(Session &session, QWidget *parent)
    : QFrame(parent, Qt::Popup)
    , m_session(session)
    , m_form(new QFormLayout(this))
    , m_patterns(new QPlainTextEdit)
    , m_problem(new ProblemLabel)
    , m_delimiters(new QLineEdit)
    , m_maxClusters(new QSpinBox)
{
    setFrameShape(StyledPanel);
    setAttribute(Qt::WA_NoMouseReplay);
    setAccessibleName(tr("Grouping options"));
    m_form->setContentsMargins(14, 14, 14, 14);
    m_form->setVerticalSpacing(10);

    m_mask = addChoices(
        tr("Mask:"), settingNames<Mask>(),
        {tr("&Values: numbers, ids, addresses, times"), tr("&Numbers only"), tr("N&othing")});
    addTexts();
    m_linkage = addChoices(tr("Linkage:"), settingNames<Linkage>(),
                           {tr("&Greedy: join the most similar first event"),
                            tr("&Connected: join chains of similar events")});

    m_maxClusters->setRange(0, INT_MAX);
    m_maxClusters->setSpecialValueText(tr("No limit"));
    m_maxClusters->setKeyboardTracking(false);
    m_maxClusters->setToolTip(tr("Events that fit none of these clusters get the number 0."));
    m_form->addRow(tr("Clusters at &most:"), m_maxClusters);

    connect(m_mask, &QButtonGroup::idClicked, this, &GroupingOptions::applyShape);
    connect(m_linkage, &QButtonGroup::idClicked, this, &GroupingOptions::applyCluster);
    connect(m_maxClusters, &QSpinBox::valueChanged, this, &GroupingOptions::applyCluster);
}

QButtonGroup *GroupingOptions::addChoices(const QString &label, const QStringList &names,
                                          const QStringList &texts)
{
    auto *group = new QButtonGroup(this);
    auto *column = new QVBoxLayout;
    column->setSpacing(2);
    for (int index = 0; index < texts.size(); ++index) {
        auto *button = new QRadioButton(texts[index]);
        button->setObjectName(names[index]);
        group->addButton(button, index);
        column->addWidget(button);
    }
    m_form->addRow(label, column);
    return group;
}

void GroupingOptions::addTexts()
{
    m_patterns->setObjectName("maskPatterns");
    m_patterns->setFont(fixedFont());
    m_patterns->setTabChangesFocus(true);
    m_patterns->setPlaceholderText(tr("A regex on each line, such as user (\\w+)"));
    m_patterns->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_patterns->setMinimumWidth(48 * fontMetrics().averageCharWidth());
    m_form->addRow(tr("&Also mask:"), m_patterns);
    m_form->addRow(QString(), m_problem);

    m_delimiters->setObjectName("delimiters");
    m_delimiters->setFont(fixedFont());
    m_delimiters->setPlaceholderText(tr("Spaces and ASCII punctuation"));
    m_form->addRow(tr("&Delimiters:"), m_delimiters);

    connect(m_patterns, &QPlainTextEdit::textChanged, this, &GroupingOptions::checkPatterns);
    connect(m_delimiters, &QLineEdit::returnPressed, this, &GroupingOptions::applyShape);
}

void GroupingOptions::popUpBelow(const QWidget &anchor)
{
    showSettings();
    adjustSize();
    move(anchor.mapToGlobal(QPoint(anchor.width() - width(), anchor.height())));
    show();
    m_mask->checkedButton()->setFocus();
}

void GroupingOptions::hideEvent(QHideEvent *event)
{
    applyShape();
    QFrame::hideEvent(event);
}

QStringList GroupingOptions::patterns() const
{
    return m_patterns->toPlainText().split(u'\n', Qt::SkipEmptyParts);
}

bool GroupingOptions::checkPatterns()
{
    const Result<Masker> masker = Masker::create({.patterns = patterns()});
    m_problem->setProblem(masker ? QString() : masker.error().message);
    return masker.has_value();
}

void GroupingOptions::applyShape()
{
    m_session.changeScanSettings([this](ScanSettings &settings) {
        settings.shape.mask = static_cast<Mask>(m_mask->checkedId());
        settings.shape.delimiters = m_delimiters->text();
        if (checkPatterns())
            settings.shape.patterns = patterns();
    });
}

void GroupingOptions::applyCluster()
{
    m_session.changeViewSettings([this](ViewSettings &next) {
        next.cluster.linkage = static_cast<Linkage>(m_linkage->checkedId());
        next.cluster.maxClusters = m_maxClusters->value();
    });
}

void GroupingOptions::showSettings()
{
    const ShapeSettings shape = m_session.scanSettings().shape;
    const ClusterSettings cluster = m_session.viewSettings().cluster;
    m_mask->button(static_cast<int>(shape.mask))->setChecked(true);
    m_delimiters->setText(shape.delimiters);
    // Patterns with a mistake were not applied, and are kept to be corrected.
    if (checkPatterns())
        m_patterns->setPlainText(shape.patterns.join(u'\n'));
    m_linkage->button(static_cast<int>(cluster.linkage))->setChecked(true);
    m_maxClusters->setValue(static_cast<int>(cluster.maxClusters));
}

} // namespace thresher
