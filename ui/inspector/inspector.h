#pragma once

#include "fields/slotstatistics.h"
#include "inspector/inspection.h"

#include <QWidget>

namespace thresher {

/// A side panel about one cluster or template: its pattern, the values in its slots, the templates
/// inside a cluster, and why an event is in it. It does its own work in the background, and reads
/// no events while it is hidden.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(QWidget *parent = nullptr);
    ~Inspector() override;

    /// Cheap enough to call on every change. A default Inspection shows the empty state.
    void inspect(const Inspection &inspection);

    /// The shape of the current event, for "Why grouped". ShapeId::None for no event.
    void setCurrentShape(ShapeId shape);

    /// Puts the pattern's regex on the clipboard. Does nothing in the empty state.
    void copyAsRegex();

signals:
    /// The user wants only the events with this value; see eventsWithValue().
    void filterRequested(const thresher::SlotFilter &filter);
    /// The user wants to know the values of a field among the inspected events.
    void fieldActivated(const std::string &name);

    /// A position in Inspection::templates.
    void templateActivated(thresher::GroupIndex templateIndex);
    /// The nearest other cluster, as a position in Inspection::grouping.
    void clusterActivated(thresher::GroupIndex cluster);
    /// The user wants the inspected template's events as CSV, with a column for each slot.
    void exportRequested(thresher::GroupIndex templateIndex);

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace thresher
