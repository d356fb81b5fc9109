#include "window/bars/groupingbar.h"

#include "session/session.h"
#include "theme/icons.h"
#include "window/bars/groupingoptions.h"
#include "window/bars/similaritycontrols.h"
#include "window/labels.h"

#include <QComboBox>

namespace thresher {

GroupingBar::GroupingBar(Session &session, QWidget *parent)
    : QToolBar(tr("Grouping"), parent)
    , m_session(session)
{
    setObjectName("groupingBar");
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto *similarity = new SimilarityControls(session);
    similarity->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(similarity);
    addSeparator();
    m_field = addChooser("field", tr("Field"), tr("The field whose text is grouped"));
    m_byField = addChooser("byField", tr("Group by"),
                           tr("Events with different values of this field are kept apart"));
    addOptions();

    connect(m_field, &QComboBox::textActivated, this, [this](const QString &name) {
        m_session.changeScanSettings([&](ScanSettings &settings) { settings.field = name; });
    });
    connect(m_byField, &QComboBox::activated, this, [this](int index) {
        m_session.changeScanSettings(
            [&](ScanSettings &settings) { settings.byField = m_fieldNames.value(index - 1); });
    });
    connect(&session, &Session::documentChanged, this, &GroupingBar::showFields);
    connect(&session, &Session::scanSettingsChanged, this, &GroupingBar::showFields);
    showFields();
}

QComboBox *GroupingBar::addChooser(const char *name, const QString &label, const QString &help)
{
    QLabel *caption = plainLabel(label, QPalette::PlaceholderText);
    caption->setContentsMargins(6, 0, 2, 0);
    auto *chooser = new QComboBox;
    chooser->setObjectName(name);
    chooser->setAccessibleName(label);
    chooser->setToolTip(help);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(7);
    chooser->setMaxVisibleItems(25);
    addWidget(caption);
    addWidget(chooser);
    return chooser;
}

void GroupingBar::addOptions()
{
    m_options = addAction(themedIcon(Icon::Settings), tr("Mask, Delimiters and Lin&kage…"));
    m_options->setObjectName("groupingOptions");
    m_options->setToolTip(tr("Mask, delimiters and linkage"));
    m_options->setShortcut(tr("Ctrl+,"));

    auto *options = new GroupingOptions(m_session, this);
    connect(m_options, &QAction::triggered, this, [this, options] { options->popUpBelow(*this); });
    connect(&m_session, &Session::scanSettingsChanged, this, &GroupingBar::showOptionCount);
    connect(&m_session, &Session::viewSettingsChanged, this, &GroupingBar::showOptionCount);
    showOptionCount();
}

/// The options are remembered between runs, so it must show that some are set.
void GroupingBar::showOptionCount()
{
    const ShapeSettings shape = m_session.scanSettings().shape;
    const ClusterSettings &cluster = m_session.viewSettings().cluster;
    const std::array isSet = {shape.mask != ShapeSettings().mask, !shape.delimiters.isEmpty(),
                              !shape.patterns.isEmpty(), cluster.maxClusters > 0,
                              cluster.linkage != ClusterSettings().linkage};
    const auto count = std::ranges::count(isSet, true);
    m_options->setIconText(count == 0 ? tr("Options") : tr("Options (%1)").arg(count));
}

void GroupingBar::showFields()
{
    const DocumentPointer &document = m_session.document();
    const ScanSettings settings = m_session.scanSettings();
    const bool hasFields = document && document->can(EventSource::Ability::ReadAnotherWay);
    QStringList names = hasFields ? document->source->fieldNames() : QStringList();
    names << settings.field << settings.byField;
    names.removeAll(QString());
    names.removeDuplicates();

    if (std::exchange(m_fieldNames, names) != names) {
        m_field->clear();
        m_field->addItems(names);
        m_byField->clear();
        m_byField->addItems(QStringList(tr("nothing")) + names);
    }
    m_field->setCurrentIndex(static_cast<int>(names.indexOf(settings.field)));
    m_byField->setCurrentIndex(static_cast<int>(names.indexOf(settings.byField)) + 1);
    m_field->setEnabled(hasFields);
    m_byField->setEnabled(hasFields);
    m_options->setEnabled(document != nullptr);
}

} // namespace thresher
