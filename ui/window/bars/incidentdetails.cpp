#include "window/bars/incidentdetails.h"

#include "charts/axistext.h"
#include "session/explaining.h"
#include "session/session.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QHeaderView>

namespace thresher {

namespace {

enum DetailColumn { KindColumn, PlaceColumn, TextColumn, DetailColumnCount };

/// More would push the table out of a small window, so the rest scroll.
constexpr int MostDetailRows = 5;

} // namespace

IncidentDetails::IncidentDetails(Session &session, QWidget *parent)
    : QTreeWidget(parent)
    , m_session(session)
{
    setObjectName("incidentDetails");
    setAccessibleName(tr("The incident's cause, and what came just before it"));
    setColumnCount(DetailColumnCount);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(KindColumn, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(PlaceColumn, QHeaderView::ResizeToContents);
    hide();

    connect(&session.incidentFinder(), &IncidentFinder::changed, this,
            &IncidentDetails::showSelected);
    connect(&session.filterEditor(), &FilterEditor::changed, this, &IncidentDetails::showSelected);
    connect(this, &QTreeWidget::itemClicked, this, &IncidentDetails::activate);
    connect(this, &QTreeWidget::itemActivated, this, &IncidentDetails::activate);
}

void IncidentDetails::showSelected()
{
    const IncidentsPointer &incidents = m_session.incidentFinder().incidents();
    const std::optional<std::size_t> selected = selectedIncident(m_session);
    if (incidents == m_incidents && selected == m_selected)
        return;
    m_incidents = incidents;
    m_selected = selected;
    clear();
    if (selected)
        list(incidents->listed[*selected], incidents->axis);
    setVisible(topLevelItemCount() > 0);
    if (topLevelItemCount() > 0)
        setFixedHeight(std::min(topLevelItemCount(), MostDetailRows) * sizeHintForRow(0) + 2);
}

void IncidentDetails::list(const Incident &incident, const Axis &axis)
{
    const auto add = [this](const QString &kind, const QString &place, const QString &text) {
        auto *item = new QTreeWidgetItem(this, {kind, place, displayLine(text.toStdString())});
        item->setForeground(KindColumn, palette().placeholderText());
        item->setToolTip(TextColumn, plainToolTip(item->text(TextColumn)));
        return item;
    };
    if (!incident.causes.empty())
        add(tr("Cause"), {}, incident.where())->setFlags(Qt::ItemIsEnabled);
    for (const Precursor &precursor : incident.precursors) {
        const QString place = precursor.time.isNull()
                                  ? rangeText(axis, {precursor.position, precursor.position + 1})
                                  : timeText(precursor.time, TimeDetail::Clock);
        add(tr("Just before"), place, precursor.text)
            ->setData(KindColumn, Qt::UserRole, static_cast<qulonglong>(precursor.event));
    }
}

void IncidentDetails::activate(const QTreeWidgetItem *item)
{
    if (const QVariant number = item->data(KindColumn, Qt::UserRole); number.isValid())
        emit eventActivated(number.toULongLong());
}

} // namespace thresher
